"""Large arrays, which the host gives to loops and kernel shapes of their own."""

import numpy
import thc_numpy as xp
from harness import assert_same, on_host, skip_unless, test
from operation_test import check
from reference import Call
from samples import (FLOATS, INTEGERS, Sample, any_values, between, few, moderate, pick, spoilt,
                     within)
from thc_arrays import TYPES

PAIRWISE = """add subtract multiply divide bitwise_and bitwise_or bitwise_xor logical_and logical_or
    logical_xor maximum minimum equal not_equal less less_equal greater greater_equal""".split()


def large(rng, shape, dtype, values=any_values):
    skip_unless(on_host(), "only the host has these")
    return Sample.of(values(rng, numpy.dtype(dtype), numpy.prod(shape)).reshape(shape))


def large_shape(rng):
    return pick(rng, [(65_536,), (200_003,), (1025, 67), (3, 70_001), (5, 130, 129)])


def transposed(x):
    return x.view("transpose", list(reversed(range(len(x.shape)))))


@test
def simple_functions_of_two_operands(rng):
    for name in PAIRWISE:
        shape, dtype = large_shape(rng), pick(rng, TYPES)
        operands = [large(rng, shape, dtype), pick(rng, [large(rng, shape, dtype), 3, True])]
        check(Call(name, operands[::pick(rng, [1, -1])]))


@test
def simple_functions_of_one_operand(rng):
    for name in "square", "negative", "abs", "bitwise_invert", "logical_not":
        for dtype in TYPES:
            check(Call(name, [large(rng, (65_537,), dtype)]))


@test
def whole_reductions_in_any_order_of_axes(rng):
    for name in "sum", "mean", "var", "min", "max", "any", "all":
        values = pick(rng, [few, moderate, spoilt if name.startswith("m") else few])
        x = large(rng, large_shape(rng), pick(rng, TYPES), values)
        check(Call(name, [pick(rng, [x, transposed(x)])]))


@test
def sums_along_memory(rng):
    for name in "sum", "mean":
        x = large(rng, large_shape(rng), pick(rng, FLOATS), pick(rng, [few, moderate, spoilt]))
        last = len(x.shape) - 1
        check(Call(name, [x], pick(rng, [[last], sorted({last, last // 2})])))
        check(Call(name, [transposed(x)], [0]))


@test
def the_first_extreme_of_each_row(rng):
    for dtype in TYPES:
        x = large(rng, large_shape(rng), dtype)
        check(Call(pick(rng, ["argmin", "argmax"]), [x], pick(rng, [[], [-1]])))


@test
def transposed_operands(rng):
    x = transposed(large(rng, pick(rng, [(1025, 67), (256, 256), (20, 70, 50)]), pick(rng, TYPES)))
    check(Call("copy", [x]))
    check(Call("maximum", [x, large(rng, x.shape[-1:], x.dtype)]))


@test
def rolled_and_joined_arrays(rng):
    x = large(rng, (300, between(rng, 200, 2100)), pick(rng, TYPES))
    check(Call("roll", [x], [between(rng, -2, 2), 0, pick(rng, [1, -1, 100]), 1]))
    check(Call("concat", [x, large(rng, (300, 5), x.dtype), x], [1]))


@test
def moving_halves_keeps_every_bit(rng):
    bits = numpy.arange(1 << 16, dtype="uint16").reshape(256, 256)
    for dtype in FLOATS[:2]:
        moved = xp.copy(xp.asarray(bits.view(dtype)).T)
        assert numpy.array_equal(moved.to_numpy().view("uint16"), bits.T)


@test
def histograms_of_few_and_many_bins(rng):
    for bins in 3, 4097, 70_000:
        x = large(rng, (between(rng, 70_000, 300_000),), pick(rng, INTEGERS), within(0, bins))
        weights = large(rng, x.shape, "float64", few)
        assert_same(xp.bincount(x.ours), numpy.bincount(x.theirs.astype("int64")))
        assert_same(xp.bincount(x.ours, weights.ours),
                    numpy.bincount(x.theirs.astype("int64"), weights.theirs))
