"""The generator is Philox4x32-10, and its distributions are the ones that they are named for."""

import math

import numpy
import thc_numpy as xp
from harness import assert_same, in_threads, refused, test, widened
from samples import FLOATS, INTEGERS, pick, random_shape

COUNT = 200_000
# Each statistic may lie this many standard deviations out, which happens once in 10^8 cases.
SIGMAS = 5.8


def philox(counter, key):
    """Four words for each counter. The words of both are uint64 values below 2^32."""
    (a, b, c, d), (first, second) = counter, key
    for _ in range(10):
        left, right = a * numpy.uint64(0xD2511F53), c * numpy.uint64(0xCD9E8D57)
        a, b, c, d = right >> 32 ^ b ^ first, right & 0xFFFFFFFF, left >> 32 ^ d ^ second, (
            left & 0xFFFFFFFF)
        first, second = (first + 0x9E3779B9) & 0xFFFFFFFF, (second + 0xBB67AE85) & 0xFFFFFFFF
    return numpy.stack([a, b, c, d], -1).astype("uint32")


def halves(number):
    return number & 0xFFFFFFFF, number >> 32


def expected_bits(seed, draw, shape):
    count = math.prod(shape)
    blocks = numpy.arange(-(-count // 4), dtype="uint64")
    counter = [*halves(blocks), *(numpy.full_like(blocks, half) for half in halves(draw))]
    return philox(counter, halves(seed)).reshape(-1)[:count].reshape(shape)


@test
def the_model_gives_the_vectors_of_random123(rng):
    vectors = [
        ("0 0 0 0", "0 0", "6627e8d5 e169c58d bc57ac4c 9b00dbd8"),
        ("ffffffff " * 4, "ffffffff " * 2, "408f276d 41c83b0e a20bc7c6 6d5451fd"),
        ("243f6a88 85a308d3 13198a2e 03707344", "a4093822 299f31d0",
         "d16cfe09 94fdcceb 5001e420 24126ea1"),
    ]
    for vector in vectors:
        counter, key, words = ([int(word, 16) for word in part.split()] for part in vector)
        assert philox(numpy.uint64(counter), key).tolist() == words


@test(weight=1)
def bits_are_those_of_philox(rng):
    seed, draw = (pick(rng, [0, 1, (1 << 32) - 1, (1 << 64) - 3, int(rng.integers(1 << 63))])
                  for _ in range(2))
    generator = xp.Generator(seed, draw)
    for taken in range(2):
        shape = random_shape(rng)
        assert_same(xp.random_bits(shape=shape, generator=generator),
                    expected_bits(seed, draw + taken, shape))
    assert generator.state == (seed, draw + 2)


@test
def a_generator_goes_on_from_its_state(rng):
    generator = xp.Generator(7)
    for draw in xp.uniform, xp.normal, lambda **options: xp.integers(0, 1000, **options):
        twin = xp.Generator(*generator.state)
        values = draw(shape=(5, 21), generator=generator).to_numpy()
        assert values.dtype in ("float64", "int64")
        assert_same(draw(shape=105, generator=twin), values.reshape(-1))
        assert (draw(shape=(5, 21), generator=generator).to_numpy() != values).mean() > 0.9
    assert generator.state == (7, 6)


@test
def a_refused_call_takes_no_draw(rng):
    generator = xp.Generator(7)
    for shape in -1, (1 << 25, 1 << 25):
        with refused():
            xp.uniform(shape=shape, generator=generator)
    assert generator.state == (7, 0)


@test
def threads_never_share_a_draw(rng):
    generator = xp.Generator(3)
    drawn = in_threads(lambda _: [xp.random_bits(shape=4, generator=generator).to_numpy().tolist()
                                  for _ in range(50)], range(4))
    assert sorted(sum(drawn, [])) == sorted(
        expected_bits(3, draw, [4]).tolist() for draw in range(200))


def draw(rng, name, *operands, dtype):
    generator = xp.Generator(int(rng.integers(1 << 63)))
    values = xp.apply(name, *operands, integers=[COUNT], dtype=dtype, generator=generator)
    assert values.dtype == dtype
    return values.to_numpy()


def assert_near_zero(what, statistic, deviation):
    assert abs(statistic) <= SIGMAS * deviation, f"{what} is {statistic / deviation:.1f} sigmas out"


def assert_counts_fit(counts, shares):
    """Pearson's test, by Wilson and Hilferty's normal approximation."""
    expected, freedom = counts.sum() * numpy.asarray(shares), len(counts) - 1
    chi_squared = ((counts - expected) ** 2 / expected).sum()
    variance = 2 / (9 * freedom)
    excess = (chi_squared / freedom) ** (1 / 3) - (1 - variance)
    assert_near_zero("chi-squared", max(excess, 0), math.sqrt(variance))


def assert_independent(values):
    scores = (values - values.mean()) / values.std()
    for power in 1, 2:
        terms = scores**power - (scores**power).mean()
        for lag in 1, 2, 3, 4, 32:
            assert_near_zero(f"the correlation of power {power} at lag {lag}",
                             (terms[lag:] * terms[:-lag]).mean(), terms.var() / math.sqrt(COUNT))


@test(weight=1)
def uniform_fills_its_range_evenly(rng):
    dtype = pick(rng, FLOATS)
    bounds = pick(rng, [(), (-4.0, 4.0), (0, 64)])
    low, high = bounds or (0, 1)
    values = widened(draw(rng, "uniform", *bounds, dtype=dtype)).astype("float64")
    assert low <= values.min() and values.max() < high, (dtype, values.min(), values.max())
    shares = (values - low) / (high - low)
    bins = {"bfloat16": 4, "float16": 16}.get(dtype, 256)
    assert_counts_fit(numpy.bincount((shares * bins).astype(int)), numpy.full(bins, 1 / bins))
    assert_independent(shares)
    if dtype == "float64":
        assert len(numpy.unique(values)) == COUNT, "doubles have more than 32 random bits"


@test(weight=1)
def normal_has_its_bell_and_tails(rng):
    dtype = pick(rng, FLOATS)
    parameters = pick(rng, [(), (0.0, 0.25), (10.0, 3.0) if dtype in FLOATS[2:] else (0, 4)])
    mean, deviation = parameters or (0, 1)
    scores = (widened(draw(rng, "normal", *parameters, dtype=dtype)).astype("d") - mean) / deviation
    for power, expected, variance in (1, 0, 1), (2, 1, 2), (3, 0, 15), (4, 3, 96):
        assert_near_zero(f"moment {power}", (scores**power).mean() - expected,
                         math.sqrt(variance / COUNT))
    assert 3.7 < abs(scores).max() < 7.5
    assert_independent(scores)
    if dtype != "bfloat16":
        edges = numpy.arange(-3.5, 3.6, 0.25)
        below = [0, *(math.erfc(-edge / math.sqrt(2)) / 2 for edge in edges), 1]
        assert_counts_fit(numpy.bincount(edges.searchsorted(scores)), numpy.diff(below))


@test(weight=1)
def integers_are_equally_likely(rng):
    dtype = pick(rng, INTEGERS)
    limits = numpy.iinfo(dtype)
    least, whole = int(limits.min), int(limits.max) - int(limits.min) + 1
    # A remainder would favour the first third of three quarters of the type.
    low, span = pick(rng, [(3, 6), (0, 120), (least, whole // 4 * 3), (least + whole - 10, 9)])
    values = draw(rng, "integers", low, low + span, dtype=dtype)
    assert low <= int(values.min()) and int(values.max()) < low + span
    offsets = (values - numpy.array(low, dtype)).view(f"u{values.itemsize}").astype("uint64")
    for cells in offsets // (span // 3), offsets % 3:
        assert_counts_fit(numpy.bincount(cells.astype(int), minlength=3), numpy.full(3, 1 / 3))
    if span <= 200:
        assert_counts_fit(numpy.bincount(offsets.astype(int), minlength=span),
                          numpy.full(span, 1 / span))
    assert_independent(offsets.astype("float64"))
