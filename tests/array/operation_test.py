"""Every operation, on random operands, gives what NumPy gives, or refuses where NumPy does."""

import functools
import itertools
import math
import re
from pathlib import Path

import numpy
import reference
import thc_arrays
import thc_numpy as xp
from harness import assert_same, is_float, refused, test, widened
from reference import Call, Near, converted
from samples import (ANY_TYPE, FLOATS, INTEGERS, Sample, any_values, between, broadcastable, chance,
                     few, mask_values, moderate, pick, random_axes, random_axis, random_shape,
                     random_slice, sample, slicing, spoilt, sprinkled, within)
from thc_numpy import Flag

VIEW_GROUP = 1
# NumPy's sign of a zero from these depends on the processor, or on the order of the terms.
ANY_ZERO = """maximum minimum clip min max sum cumulative_sum mean var std matmul add_at bincount
    arange linspace""".split()
CALLS = {}


def calls(*names, weight=1):
    """Declares a function that makes random calls of the operations of these names."""
    def declare(make):
        for name in names:
            CALLS[name] = make
            test(functools.wraps(make)(lambda rng, name=name: check(make(rng, name))), name=name,
                 weight=weight)
        return make

    return declare


def side(call, library):
    return call.on(getattr(each, library, each) for each in call.operands)


def run(call, **options):
    return xp.apply(call.name, *call.operands, integers=call.integers, flags=call.flags,
                    dtype=call.dtype, **options)


def listed(result):
    return [] if result is None else list(result) if isinstance(result, tuple) else [result]


def check(call):
    try:
        compare(call)
    except Exception as error:
        error.add_note(f"  in {call}")
        if hasattr(error, "place") and call.name in reference.UNARY + reference.BINARY:
            operands = numpy.broadcast_arrays(*side(call, "theirs").operands)
            error.add_note(f"  of {[each[error.place] for each in operands]}")
        raise


def compare(call):
    bases = [each.base or each for each in call.operands if isinstance(each, Sample)]
    try:
        expected = listed(reference.evaluate(side(call, "theirs")))
    except reference.REFUSALS as reason:
        compare_refusal(call, bases, reason)
        return
    for ours, theirs in zip(listed(run(side(call, "ours"))), expected, strict=True):
        if isinstance(theirs, Near):
            assert_same(ours, theirs.values, theirs.tolerance, call.name not in ANY_ZERO)
        else:
            assert_same(ours, theirs, signed_zeros=call.name not in ANY_ZERO)
        if xp.OPERATIONS[call.name].group == VIEW_GROUP:
            compare_view(ours, theirs, bases[0])
        else:
            assert ours.info.flags == xp.CONTIGUOUS, "a new array is contiguous and writable"
    for base in bases:
        assert_same(base.ours, base.theirs, signed_zeros=call.name not in ANY_ZERO)


def compare_refusal(call, bases, reason):
    with refused():
        results = listed(run(side(call, "ours"))) or [bases[0].ours]
        for result in results:
            result.to_numpy()
        raise AssertionError(f"there was no error, where NumPy says: {reason}")
    for base in bases:
        assert_same(base.ours, base.theirs)


def compare_view(ours, theirs, base):
    if theirs.size and numpy.may_share_memory(theirs, base.theirs):
        for extent, our, their in zip(theirs.shape, ours.strides, theirs.strides):
            assert extent == 1 or our * theirs.itemsize == their, f"its strides are {ours.strides}"
        assert bool(ours.info.flags & xp.CONTIGUOUS) == theirs.flags.c_contiguous


@test
def every_operation_of_the_table_is_tested(rng):
    assert set(xp.OPERATIONS) == {*CALLS, "uniform", "normal", "integers", "random_bits"}, (
        set(xp.OPERATIONS) ^ set(CALLS))


@test
def the_manual_lists_every_operation(rng):
    page = (Path(__file__).parents[2] / "docs/arrays.md").read_text(encoding="utf-8")
    table = page.partition("| Group | Operations |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"`(\w+)`", table)) == sorted(xp.OPERATIONS)


def some_flags(rng, *flags):
    return sum(flag for flag in flags if chance(rng, 0.5))


def optional(rng, value, probability=0.7):
    return [value] if chance(rng, probability) else []


def optional_axis(rng, x):
    return optional(rng, random_axis(rng, len(x.shape))) if x.shape else []


def any_sample(rng, least_rank=0, values=any_values, **options):
    return sample(rng, random_shape(rng, least_rank), values=values, **options)


def number_for(rng, dtype):
    """A bare number of the type's own kind, which fits."""
    if is_float(dtype):
        return pick(rng, [0.0, -1.5, 0.1, 7, math.inf, math.nan])
    if dtype == bool:
        return chance(rng, 0.5)
    return pick(rng, [0, 1, 100, int(numpy.iinfo(dtype).max), int(numpy.iinfo(dtype).min)])


# Element-wise operations

SMALL_NUMBERS = [0, 1, 2, 3, 7, True, False, 0.0, 0.5, 2.0, -1.5, 0.1]
NUMBERS = [*SMALL_NUMBERS * 2, -1, -3, 127, 128, 255, 300, -129, 70000, 1 << 31, 1 << 40, -1 << 63,
           (1 << 63) - 1, 1 << 63, -0.0, 70000.0, 1e300, 1e-10, math.inf, -math.inf, math.nan]


def mixed_operands(rng, count, types=ANY_TYPE, numbers=NUMBERS):
    """They broadcast together. At least one is an array, and most often they have one type."""
    shape, dtype = random_shape(rng, large=0.02), pick(rng, types)
    operands = [sample(rng, shape, dtype)]
    while len(operands) < count:
        if chance(rng, 0.25):
            operands.append(pick(rng, numbers))
        else:
            other = dtype if chance(rng, 0.6) else pick(rng, types)
            operands.append(sample(rng, broadcastable(rng, shape), other))
    return [operands[index] for index in rng.permutation(count)]


@calls(*reference.UNARY, *reference.BINARY)
def elementwise(rng, name):
    types = INTEGERS * 3 + ["bool"] * 3 + ["float32"] if name.startswith("bitwise") else ANY_TYPE
    numbers = SMALL_NUMBERS if name.startswith("logical") else NUMBERS
    operands = mixed_operands(rng, 1 if name in reference.UNARY else 2, types, numbers)
    if name == "reciprocal" and not is_float(operands[0].dtype):
        # NumPy's integer reciprocal of 0 depends on the processor.
        operands = [Sample.of(numpy.where(operands[0].theirs, operands[0].theirs, True))]
    if name == "pow" and chance(rng, 0.3):
        x = any_sample(rng)
        operands = [x, sample(rng, x.shape, pick(rng, INTEGERS), within(0, 70))]
    return Call(name, operands)


@calls("where", weight=2)
def where(rng, name):
    choices = mixed_operands(rng, 2)
    shape = numpy.broadcast_shapes(*(getattr(each, "shape", ()) for each in choices))
    dtype = "bool" if chance(rng, 0.8) else None
    if chance(rng, 0.1):
        choices = [pick(rng, SMALL_NUMBERS) for _ in choices]
    return Call(name, [sample(rng, broadcastable(rng, shape), dtype), *choices])


@calls("clip")
def clip(rng, name):
    return Call(name, sorted(mixed_operands(rng, 3), key=lambda each: not isinstance(each, Sample)))


# Creation


@calls("full", "full_like")
def full(rng, name):
    x = any_sample(rng)
    dtype = pick(rng, [None, pick(rng, ANY_TYPE)])
    value = number_for(rng, numpy.dtype(dtype or x.dtype))
    if name == "full":
        return Call(name, [value], x.shape, dtype=dtype)
    return Call(name, [x, value], dtype=dtype)


@calls("arange")
def arange(rng, name):
    if chance(rng, 0.4):
        step = pick(rng, [0.1, -0.75, 2])
        bounds = [between(rng, -40, 40) / 4, between(rng, -400, 400) / 4, step]
        return Call(name, bounds[:between(rng, 1, 3)], dtype=pick(rng, [None, *FLOATS]))
    start = pick(rng, [0, 5, -7, 1 << 60])
    bounds = [start, start + between(rng, -100, 100), pick(rng, [1, 3, -1, -7])]
    bounds = pick(rng, [[between(rng, -2, 120)], bounds[:2], bounds, [100_003]])
    narrow = ["int32", "float32"] if max(bounds) < 1 << 31 else []
    return Call(name, bounds, dtype=pick(rng, [None, "int64", *narrow]))


@calls("linspace")
def linspace(rng, name):
    ends = [pick(rng, [0, 1, -3, 0.1, 2.5, 1000.0]) for _ in range(2)]
    return Call(name, ends, [pick(rng, [0, 1, 2, 5, 50, 1001, 100_000])],
                some_flags(rng, Flag.NO_ENDPOINT), pick(rng, [None, *FLOATS]))


@calls("eye")
def eye(rng, name):
    integers = [between(rng, 0, 40), between(rng, 0, 40), between(rng, -45, 45)]
    return Call(name, [], integers[:between(rng, 1, 3)], dtype=pick(rng, [None, *ANY_TYPE]))


# Views


@calls("slice", weight=2)
def sliced(rng, name):
    x = any_sample(rng, 1)
    parts = [random_slice(rng, extent) for extent in x.shape[:between(rng, 1, len(x.shape))]]
    return Call(name, [x], slicing(parts))


@calls("reshape", weight=2)
def reshape(rng, name):
    x = any_sample(rng)
    shape = [1] if x.shape else []
    for extent in x.shape if chance(rng, 0.7) else x.shape[::-1]:
        factor = math.gcd(extent, pick(rng, [1, 2, 3, 4]))
        shape[-1] *= factor
        shape += [extent // factor] if chance(rng, 0.6) else [shape.pop() * extent // factor]
    if shape and chance(rng, 0.4):
        shape[rng.integers(len(shape))] = -1
    return Call(name, [x], shape)


@calls("transpose", "matrix_transpose", "flip", "squeeze", "expand_dims")
def rearranged(rng, name):
    x = any_sample(rng, 2 if name == "matrix_transpose" else 0)
    rank, added = len(x.shape), between(rng, 1, 3)
    axes = {
        "transpose": random_axes(rng, rank, pick(rng, [0, rank, rank])),
        "matrix_transpose": [],
        "flip": random_axes(rng, rank),
        "squeeze": [axis for axis in random_axes(rng, rank) if x.shape[axis] == 1],
        "expand_dims": random_axes(rng, rank + added, added),
    }
    return Call(name, [x], axes[name])


@calls("broadcast_to")
def broadcast_to(rng, name):
    shape = random_shape(rng)
    return Call(name, [sample(rng, broadcastable(rng, shape))], shape)


# Copies


@calls("copy", "astype", weight=4)
def copy(rng, name):
    return Call(name, [any_sample(rng)], dtype=pick(rng, ANY_TYPE) if name == "astype" else None)


@test(weight=1)
def to_device(rng):
    x = any_sample(rng)
    there = x.ours
    for device in thc_arrays.device(thc_arrays.HOST), thc_arrays.device():
        there = xp.to_device(there, device=device)
        assert there.info.device == device.value
        assert_same(there, x.theirs, signed_zeros=True)


CALLS["to_device"] = to_device


@calls("concat", "stack", weight=2)
def joined(rng, name):
    shape = list(random_shape(rng, 1 if name == "concat" else 0, large=0.02))
    integers = optional(rng, random_axis(rng, len(shape) + (name == "stack")))
    dtype, parts = pick(rng, ANY_TYPE), []
    mixed = chance(rng, 0.3)
    for _ in range(pick(rng, [1, 2, 2, 3, 4, 40 if math.prod(shape) < 500 else 2])):
        parts.append(sample(rng, tuple(shape), None if mixed else dtype))
        if name == "concat" and math.prod(shape) < 10_000:
            shape[integers[0] if integers else 0] = pick(rng, [0, 1, 3, 4, 8])
    return Call(name, parts, integers)


@test
def the_order_of_operands_does_not_change_the_type(rng):
    for types in itertools.permutations([reference.BFLOAT16, "float16", "uint64"]):
        check(Call("stack", [sample(rng, (2,), numpy.dtype(each)) for each in types]))


@test
def extremes_of_long_rows_of_narrow_types(rng):
    """Such rows are split into parts, of which the last may be empty."""
    for dtype, length in itertools.product(["bool", "int8", "int16"], [40_001, 350_000]):
        for name, value in ("max", -5), ("argmax", -5), ("min", 5), ("argmin", 5), ("any", 0):
            rows = Sample.of(numpy.full((length, 3), value).astype(dtype))
            check(Call(name, [rows], [0]))


@calls("roll", weight=2)
def roll(rng, name):
    x = any_sample(rng)
    shifts = [0, 1, -1, 4, -5, 1000, -(1 << 40)]
    if not x.shape or chance(rng, 0.25):
        return Call(name, [x], [pick(rng, shifts)])
    pairs = [(pick(rng, shifts), random_axis(rng, len(x.shape))) for _ in range(between(rng, 1, 3))]
    return Call(name, [x], [value for pair in pairs for value in pair])


@calls("pad", weight=2)
def pad(rng, name):
    x = sample(rng, random_shape(rng, 1, most=1500, large=0.02))
    choices = [0, 1, 2, 4, 9] if len(x.shape) < 4 else [0, 1, 2]
    widths = [pick(rng, choices) for _ in range(pick(rng, [1, 2, 2 * len(x.shape)]))]
    flags = pick(rng, [0, 0, Flag.EDGE, Flag.WRAP])
    constant = [] if flags else optional(rng, number_for(rng, x.dtype))
    return Call(name, [x, *constant], widths, flags)


# Reductions


def factors(rng, dtype, count):
    """Floats whose product is exact in any order, or integers, which wrap."""
    if not is_float(dtype):
        return moderate(rng, dtype, count) | numpy.array(chance(rng, 0.8), dtype)
    extras = converted([2, 0.5, -1, 3, 0, math.inf, math.nan][:pick(rng, [4, 4, 7])], dtype)
    return sprinkled(rng, numpy.ones(count, dtype), extras, 3 / (count + 3))


def reduced_sample(rng, values, **options):
    return sample(rng, random_shape(rng, large=0.15), values=values, **options)


def accumulator(rng, x):
    if chance(rng, 0.7):
        return None
    return pick(rng, ["float32", "float64"] + ([] if is_float(x.dtype) else INTEGERS))


@calls("sum", "prod", "mean", "var", "std", "min", "max", "any", "all", weight=3)
def reduction(rng, name):
    values = {"prod": factors, "min": any_values, "max": any_values, "any": mask_values,
              "all": mask_values}.get(name) or pick(rng, [moderate, moderate, few, spoilt])
    # A broadcast would repeat a factor until the product overflows in some orders.
    x = reduced_sample(rng, values, writable=name == "prod")
    correction = optional(rng, pick(rng, [0, 1, 1, 1.5]), 0.5) if name in ("var", "std") else []
    dtype = accumulator(rng, x) if name in ("sum", "prod") else None
    if name == "prod" and dtype in FLOATS and not is_float(x.dtype):
        dtype = None
    flags = some_flags(rng, Flag.KEEPDIMS) | (Flag.LISTED_AXES if chance(rng, 0.2) else 0)
    return Call(name, [x, *correction], random_axes(rng, len(x.shape)), flags, dtype)


@calls("argmin", "argmax", weight=3)
def place_of_extreme(rng, name):
    x = reduced_sample(rng, any_values)
    return Call(name, [x], optional_axis(rng, x), some_flags(rng, Flag.KEEPDIMS))


@calls("cumulative_sum", weight=3)
def cumulative_sum(rng, name):
    x = reduced_sample(rng, pick(rng, [moderate, few, spoilt]))
    return Call(name, [x], optional_axis(rng, x), dtype=accumulator(rng, x))


# Indexing


def indices_into(rng, extent, shape):
    """Now and then some are out of range."""
    reach = extent + 1 if extent == 0 or chance(rng, 0.08) else extent
    return sample(rng, shape, pick(rng, INTEGERS + ["int64"] * 8), within(-reach, reach))


def indexed(rng, x):
    """An optional axis, indices along it, and the shape that they select."""
    integers = optional_axis(rng, x)
    before, extent, after = (), math.prod(x.shape), ()
    if integers:
        axis = integers[0] % len(x.shape)
        before, extent, after = x.shape[:axis], x.shape[axis], x.shape[axis + 1:]
    others = math.prod(before + after)
    shape = random_shape(rng, most=max(4, 20_000 // max(others, 1)), large=0.1 * (others == 1))
    # NumPy does not check indices that select nothing.
    shape = shape if others else (0,)
    return integers, indices_into(rng, extent, shape), before + shape + after


@calls("take", weight=3)
def take(rng, name):
    x = any_sample(rng)
    integers, indices, _ = indexed(rng, x)
    return Call(name, [x, indices], integers)


@calls("take_along_axis", weight=2)
def take_along_axis(rng, name):
    x = sample(rng, random_shape(rng, 1, empty=0))
    integers = optional_axis(rng, x)
    axis = integers[0] if integers else -1
    shape = [1 if chance(rng, 0.15) else extent for extent in x.shape]
    shape[axis] = pick(rng, [0, 1, 1, 3, 4, x.shape[axis]])
    return Call(name, [x, indices_into(rng, x.shape[axis], tuple(shape))], integers)


@calls("bincount", weight=2)
def bincount(rng, name):
    shape, bins = (pick(rng, [0, 1, 5, 64, 1001, 200_003]),), pick(rng, [1, 3, 256, 5000, 70_000])
    x = sample(rng, shape, pick(rng, INTEGERS), within(-chance(rng, 0.05), bins))
    weights = [sample(rng, shape, values=few)] if chance(rng, 0.4) else []
    return Call(name, [x, *weights], optional(rng, pick(rng, [0, 2, bins, bins + 7]), 0.5))


@calls("argwhere", "nonzero")
def nonzero(rng, name):
    x = any_sample(rng, int(name == "nonzero"), pick(rng, [mask_values, any_values]))
    return Call(name, [x], optional_axis(rng, x) if name == "nonzero" else [])


def mask_over(rng, x):
    return sample(rng, x.shape[:between(rng, 1, len(x.shape))], "bool", mask_values)


@calls("select", weight=2)
def select(rng, name):
    x = any_sample(rng, 1)
    return Call(name, [x, mask_over(rng, x)])


# Writes


def value_for(rng, x, shape, values=any_values):
    if chance(rng, 0.25):
        return number_for(rng, x.dtype) if values is any_values else x.dtype.type(1).item()
    return sample(rng, broadcastable(rng, shape), x.dtype if chance(rng, 0.6) else None, values)


@calls("assign", weight=3)
def assign(rng, name):
    x = any_sample(rng, writable=True)
    if not x.shape or chance(rng, 0.6):
        return Call(name, [x, value_for(rng, x, x.shape)])
    axis = between(rng, 0, len(x.shape) - 1)
    shift, leading = pick(rng, [1, 1, 4]), [slice(None)] * axis
    parts = [slice(shift, None), slice(None, -shift), slice(None, shift - 1, -1)]
    target, source = (x.view("slice", slicing([*leading, parts[index]]))
                      for index in rng.permutation(3)[:2])
    return Call(name, [target, source])


@calls("put", "add_at", weight=3)
def scatter(rng, name):
    if name == "put":
        x, values = any_sample(rng, writable=True), any_values
    else:
        x, values = any_sample(rng, values=few, writable=True), few
    integers, indices, shape = indexed(rng, x)
    if name == "add_at" and is_float(x.dtype) and x.dtype.itemsize == 2:
        # Sums stay exact in any order while they are small.
        indices = Sample.of(indices.theirs.reshape(-1)[:60])
        shape = ()
    return Call(name, [x, indices, value_for(rng, x, shape, values)], integers)


@calls("assign_where", weight=2)
def assign_where(rng, name):
    x = any_sample(rng, 1, writable=True)
    mask = mask_over(rng, x)
    return Call(name, [x, mask, value_for(rng, x, x.theirs[mask.theirs].shape)])


# Order and products of matrices


@calls("sort", "argsort", weight=2)
def sort(rng, name):
    x = any_sample(rng, 1)
    return Call(name, [x], optional_axis(rng, x), some_flags(rng, Flag.DESCENDING))


@calls("top_k", weight=2)
def top_k(rng, name):
    x = sample(rng, random_shape(rng, 1, large=0.15))
    axis = optional_axis(rng, x)
    extent = x.shape[axis[0] if axis else -1]
    count = min(extent, pick(rng, [0, 1, 1, 2, 10, 10, 33, 100, 1500, extent]))
    return Call(name, [x], [count, *axis], some_flags(rng, Flag.SMALLEST))


@calls("searchsorted")
def searchsorted(rng, name):
    dtype = numpy.dtype(pick(rng, ANY_TYPE))
    values = any_values(rng, dtype, pick(rng, [0, 1, 2, 7, 64, 1000, 100_000]))
    ordered = Sample.of(values[numpy.argsort(widened(values))[::-1]]).view("flip", [])
    wanted = any_sample(rng, dtype=dtype if chance(rng, 0.7) else None)
    return Call(name, [ordered, wanted if chance(rng, 0.9) else number_for(rng, dtype)],
                flags=some_flags(rng, Flag.RIGHT))


@calls("matmul", weight=4)
def matmul(rng, name):
    extents = [0, *[1, 2, 3, 4, 8, 16, 17, 32, 33, 64, 65, 130] * 3]
    rows, inner, columns = (pick(rng, extents) for _ in range(3))
    batch = pick(rng, [(), (), (), (1,), (3,), (2, 3)])
    if not batch and chance(rng, 0.1):
        rows, inner, columns = pick(rng, [(1, 384, 3000), (3000, 64, 1), (3, 50_000, 2)])
    left = pick(rng, [(inner,), *[(*broadcastable(rng, batch), rows, inner)] * 5])
    right = pick(rng, [(inner,), *[(*broadcastable(rng, batch), inner, columns)] * 5])
    dtype = pick(rng, ANY_TYPE + FLOATS)
    values = pick(rng, [moderate, moderate, few, spoilt])
    other = sample(rng, right, dtype) if dtype in INTEGERS else sample(rng, right, dtype, values)
    if chance(rng, 0.2):
        other = sample(rng, right, values=few)
    return Call(name, [sample(rng, left, dtype, values), other])


@test
def long_rows_and_whole_arrays_are_reduced(rng):
    """The host shares a long row among lanes, and has plain loops for a whole array."""
    for shape in (5, 777), (2, 3, 2049), (2, 200_001):
        for dtype in "float32", "int64":
            values = rng.integers(-50, 50, shape).astype(dtype)
            x = xp.asarray(values)
            for name in "sum", "max", "argmax":
                found = getattr(xp, name)(x, axis=-1).to_numpy()
                assert numpy.array_equal(found, getattr(values, name)(axis=-1)), (name, shape)
            for name in "sum", "min", "max":
                assert getattr(xp, name)(x[1:]).to_numpy() == getattr(values[1:], name)(), name
