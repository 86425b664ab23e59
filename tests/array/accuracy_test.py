"""Sums, means and variances are accurate at any length, and the same on every run."""

import numpy
import thc_numpy as xp
from harness import BFLOAT16, assert_same, test
from operation_test import check
from reference import Call
from samples import Sample

LONG = 1 << 20
LAYOUTS = [((LONG,), []), ((LONG // 3, 3), [0]), ((3, LONG // 3), [1]), ((LONG // 64, 64), [0])]


def check_in_each_layout(names, values):
    for shape, axes in LAYOUTS:
        x = Sample.of(values[:numpy.prod(shape)].reshape(shape))
        for name in names:
            check(Call(name, [x], axes))


@test
def a_long_sum_of_tenths_does_not_drift(rng):
    check_in_each_layout(["sum", "mean", "cumulative_sum"], numpy.full(LONG, 0.1, "float32"))


@test
def a_long_sum_of_doubles_does_not_drift(rng):
    x = xp.full(0.1, shape=LONG)
    assert_same(x.sum(), LONG * 0.1, 16 * numpy.spacing(LONG * 0.1))


@test
def a_sum_of_ones_passes_2_to_the_24(rng):
    x = xp.full(1.0, shape=1, dtype="float32").broadcast_to(shape=(1 << 25) + 1024)
    assert_same(x.sum(), numpy.float32((1 << 25) + 1024))


@test
def a_variance_is_right_far_from_zero(rng):
    check_in_each_layout(["var"], rng.normal(10_000, 1, LONG).astype("float32"))


@test
def a_variance_is_right_when_the_first_value_is_far_from_the_rest(rng):
    values = rng.normal(0, 1, 1 << 20).astype("float32")
    values[0] = 10_000
    check(Call("var", [Sample.of(values)]))


@test
def equal_values_have_no_variance(rng):
    assert_same(xp.full(1234.567, shape=100_003, dtype="float32").std(), numpy.float32(0))


@test
def half_and_bfloat16_are_summed_in_float(rng):
    for dtype in "float16", BFLOAT16:
        x = Sample.of(rng.uniform(900, 1100, (100_000, 2)).astype(dtype))
        for name in "mean", "std":
            check(Call(name, [x], [0]))
        ones = Sample.of(numpy.ones((2, 8192), dtype))
        check(Call("sum", [ones], [1]))
        check(Call("matmul", [ones, ones.view("transpose", [])]))


@test
def a_product_of_floats_keeps_all_their_bits(rng):
    values = (1 + rng.integers(1 << 23, size=(256, 256)) / (1 << 23)).astype("float32")
    assert_same(xp.asarray(values) @ xp.eye(count=256, dtype="float32"), values)


@test
def the_same_call_gives_the_same_bits(rng):
    x = xp.asarray(rng.normal(size=(1000, 1001)).astype("float32"))
    codes = [x.sum, x.var, x.cumulative_sum, lambda: x.mean(axis=0), lambda: x[:8] @ x.T]
    for code in codes:
        first = code().to_numpy()
        for _ in range(3):
            assert_same(code(), first)
