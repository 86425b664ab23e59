"""Random types, shapes, values and views, made in libthc and in NumPy alike."""

import dataclasses
import math

import ml_dtypes
import numpy
import thc_numpy as xp
from harness import is_float
from reference import Call, converted, evaluate
from thc_arrays import TYPES

FLOATS = ["float16", "bfloat16", "float32", "float64"]
INTEGERS = [name for name in TYPES if "int" in name]
# float32 is what most programs use, so it gets the most cases.
ANY_TYPE = [*TYPES, *FLOATS, *["float32"] * 4]
EXTENTS = [1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 8, 12, 16, 17, 31, 32, 33, 64, 100, 128, 257]
# Long, tall, wide and odd shapes, whose reductions are split among groups of threads.
LARGE_SHAPES = [(100_003,), (1 << 17,), (1 << 20,), (3, 40_001), (40_001, 3), (4, 32_768),
                (32_768, 4), (2048, 64), (64, 2048), (384, 384), (331, 397), (25, 4096),
                (5, 6000, 4), (48, 50, 52), (2, 3, 20_000), (130, 1, 1028)]


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def chance(rng, probability):
    return bool(rng.random() < probability)


def between(rng, low, high):
    """Both ends are included."""
    return int(rng.integers(low, high + 1))


def random_shape(rng, least_rank=0, most=6000, large=0.06, empty=0.06):
    fitting = [shape for shape in LARGE_SHAPES if len(shape) >= least_rank]
    if chance(rng, large):
        return pick(rng, fitting)
    rank = max(least_rank, pick(rng, [0, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 5]))
    extents = EXTENTS + [1000, 1024, 1025, 4096, 5001] * (rank <= 2)
    while math.prod(shape := [pick(rng, extents) for _ in range(rank)]) > most:
        pass
    if shape and chance(rng, empty):
        shape[rng.integers(rank)] = 0
    return tuple(shape)


def broadcastable(rng, shape):
    """A shape that broadcasts to this one."""
    if chance(rng, 0.5):
        return shape
    return tuple(1 if chance(rng, 0.35) else extent
                 for extent in shape[pick(rng, [0, between(rng, 0, len(shape))]):])


def random_axis(rng, rank):
    return between(rng, -rank, rank - 1)


def random_axes(rng, rank, count=None):
    """They are distinct, in any order, and some count from the end."""
    axes = rng.permutation(rank)[:between(rng, 0, rank) if count is None else count]
    return [int(axis) - rank * chance(rng, 0.3) for axis in axes]


def random_slice(rng, extent):
    if extent and chance(rng, 0.2):
        return random_axis(rng, extent)
    start, stop = (pick(rng, [None, between(rng, -extent - 2, extent + 2)]) for _ in range(2))
    return slice(start, stop, pick(rng, [1, 1, 1, 2, 3, -1, -2, 100]))


def slicing(parts):
    return [value for part in parts for value in xp.slice_integers(part)]


# Each kind of values is a function of a generator, a type and a count.


def moderate(rng, dtype, count):
    """No sum of them overflows."""
    if is_float(dtype):
        return converted(rng.normal(pick(rng, [0, 0, 1]), pick(rng, [0.5, 4]), count), dtype)
    return rng.integers(-100 * (dtype.kind == "i"), 2 if dtype == bool else 100, count, dtype)


def few(rng, dtype, count):
    """Small whole numbers, so that there are ties and zeros, and sums are exact."""
    low, high = {"b": (0, 2), "u": (0, 4)}.get(dtype.kind, (-3, 4))
    return rng.integers(low, high, count).astype(dtype)


def sprinkled(rng, values, extras, share):
    chosen = rng.random(len(values)) < share
    values[chosen] = extras[rng.integers(len(extras), size=chosen.sum())]
    return values


def edge_values(dtype):
    if dtype == bool:
        return numpy.array([False, True])
    if not is_float(dtype):
        limits, bits = numpy.iinfo(dtype), 8 * dtype.itemsize
        values = [0, 1, 2, -1, -2, bits - 1, bits, bits + 1, limits.min, limits.min + 1, limits.max,
                  limits.max - 1, 255, 256, 2049, (1 << 24) + 1, (1 << 53) + 1, 1 << 63]
        return numpy.array([each for each in values if limits.min <= each <= limits.max], dtype)
    limits = ml_dtypes.finfo(dtype)
    values = [0, 0.5, 1, 1.5, 2, 2.5, 3, 1e-4, math.pi / 2, 88.5, 127.5, 256, 710, 65504, 2.0**31,
              2.0**63, 2.0**64, math.inf, 1 + float(limits.eps), 1 - float(limits.epsneg),
              *map(float, [limits.max, limits.smallest_normal, limits.smallest_subnormal])]
    return converted([*values, *(-float(each) for each in values), math.nan], dtype)


def extreme(rng, dtype, count):
    """Any bits at all, among edge values and moderate ones."""
    values = moderate(rng, dtype, count)
    if dtype != bool:
        bits = rng.integers(256, size=64 * dtype.itemsize, dtype="uint8").view(dtype)
        # Arithmetic on a signalling NaN differs between C libraries.
        sprinkled(rng, values, bits[bits == bits], 0.2)
    return sprinkled(rng, values, edge_values(dtype), 0.4)


def spoilt(rng, dtype, count):
    """Moderate values, with a few that are not finite, or with integers of any size."""
    if not is_float(dtype):
        return sprinkled(rng, moderate(rng, dtype, count), edge_values(dtype), 3 / (count + 3))
    extras = converted([math.nan, math.inf, -math.inf, -0.0], dtype)
    return sprinkled(rng, moderate(rng, dtype, count), extras, 2 / (count + 4))


def any_values(rng, dtype, count):
    return pick(rng, [moderate, few, extreme, extreme, spoilt])(rng, dtype, count)


def within(low, high):
    """Integers from `low` up to `high`, which is left out, as far as the type has them."""
    def values(rng, dtype, count):
        limits = numpy.iinfo(dtype)
        return rng.integers(max(low, limits.min), min(high, limits.max + 1), count, dtype)

    return values


def mask_values(rng, dtype, count):
    return (rng.random(count) < pick(rng, [0, 0.02, 0.5, 0.5, 0.98, 1])).astype(dtype)


@dataclasses.dataclass
class Sample:
    """One array in both libraries. `base` is the whole of the memory that it is a view of."""

    ours: xp.Array
    theirs: numpy.ndarray
    base: "Sample | None" = None

    @classmethod
    def of(cls, values):
        return cls(xp.asarray(values), numpy.array(values))

    @property
    def shape(self):
        return self.theirs.shape

    @property
    def dtype(self):
        return self.theirs.dtype

    def view(self, name, integers):
        return Sample(xp.apply(name, self.ours, integers=integers),
                      evaluate(Call(name, [self.theirs], integers)), self.base or self)

    def __str__(self):
        strides = [stride // self.theirs.itemsize for stride in self.theirs.strides]
        start = self.theirs.ctypes.data - (self.base or self).theirs.ctypes.data
        layout = f" by {strides} from {start // self.theirs.itemsize}" if self.base else ""
        return f"{self.dtype}{list(self.shape)}{layout}"


def sample(rng, shape, dtype=None, values=any_values, writable=False):
    """An array of this shape, in a random layout."""
    dtype = numpy.dtype(pick(rng, ANY_TYPE) if dtype is None else dtype)
    rank, size = len(shape), math.prod(shape)

    def fresh(extents):
        return Sample.of(values(rng, dtype, math.prod(extents)).reshape(extents))

    layout = pick(rng, ["whole"] * 4 + ["offset", "sliced", "sliced", "transposed", "transposed",
                                        "mixed", "whole" if writable else "broadcast"])
    if layout == "whole":
        return fresh(shape)
    if layout == "offset":
        start = pick(rng, [1, 2, 3, 4, 8])
        return fresh([size + 9]).view("slice", [start, start + size, 1]).view("reshape", shape)
    if layout == "broadcast":
        return fresh([pick(rng, [1, extent]) for extent in shape]).view("broadcast_to", shape)

    order = rng.permutation(rank) if layout != "sliced" else numpy.arange(rank)
    extents, parts = [], []
    for axis in order:
        step, before, after = 1, 0, 0
        if layout != "transposed" and math.prod(extents) * size < 1 << 28 and chance(rng, 0.6):
            step = pick(rng, [1, 1, -1, 2, -3] if size < 10_000 else [1, -1])
            before, after = pick(rng, [0, 1, 4]), pick(rng, [0, 0, 1, 4])
        span = shape[axis] * abs(step)
        extents.append(before + span + after)
        parts.append((slice(before, before + span), slice(None, None, step)))
    result = fresh(extents)
    for index in zip(*parts):
        result = result.view("slice", slicing(index))
    return result.view("transpose", numpy.argsort(order).tolist())
