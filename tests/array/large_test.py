"""Arrays of more than 2^31 elements. They are bytes, so that each takes about 2 GiB."""

import numpy
import thc_numpy as xp
from harness import assert_same, test

ROWS, COLUMNS = (1 << 16) + 3, 1 << 15
COUNT = ROWS * COLUMNS
MARKS = [5, (1 << 31) - 1, 1 << 31, COUNT - 1]


def marked():
    """Ones, but for 2, 3, 4 and 5 at the marks."""
    x = xp.full(1, shape=COUNT, dtype="uint8")
    x[xp.asarray(MARKS)] = xp.asarray(numpy.uint8([2, 3, 4, 5]))
    return x


@test(slow=True)
def elementwise_work_and_indices_reach_the_end(rng):
    x = marked()
    assert_same((x + x)[xp.asarray([*MARKS, -2])], numpy.uint8([4, 6, 8, 10, 2]))
    assert_same(x[::-1].copy()[:2], numpy.uint8([5, 1]))
    assert_same(x.roll(shift=1)[:2], numpy.uint8([5, 1]))
    assert_same((x > 1).nonzero(), MARKS)


@test(slow=True)
def reductions_count_every_element(rng):
    x = marked()
    assert_same(x.sum(), numpy.uint64(COUNT + 10))
    assert_same(x.argmax(), COUNT - 1)
    matrix = x.reshape(shape=(ROWS, COLUMNS))
    for axis, length, other in (0, ROWS, COLUMNS), (1, COLUMNS, ROWS):
        expected = numpy.full(other, length, "uint64")
        for extra, mark in enumerate(MARKS, 1):
            expected[divmod(mark, COLUMNS)[1 - axis]] += extra
        assert_same(matrix.sum(axis=axis), expected)


@test(slow=True)
def a_transposed_copy_reaches_the_end(rng):
    copy = marked().reshape(shape=(ROWS, COLUMNS)).T.copy()
    for value, mark in enumerate(MARKS, 2):
        assert_same(copy[divmod(mark, COLUMNS)[::-1]], numpy.uint8(value))


@test(slow=True)
def a_fused_function_counts_past_2_to_the_32(rng):
    rows, columns = (xp.full(1, shape=count, dtype="int8") for count in ((1 << 17) + 1, 1 << 15))
    assert_same(xp.fuse(lambda a, b: (a[:, None] * b).sum())(rows, columns), (1 << 32) + (1 << 15))
