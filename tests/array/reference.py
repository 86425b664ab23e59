"""What each operation should give, in terms of NumPy 2."""

import dataclasses
import math

import ml_dtypes
import numpy
from harness import BFLOAT16, epsilon, is_float, widened
from thc_numpy import Flag

# NumPy refuses with these, and so do the rules here that are stricter than its own.
REFUSALS = (TypeError, ValueError, IndexError, OverflowError)


@dataclasses.dataclass
class Call:
    name: str
    operands: list
    integers: list = ()
    flags: int = 0
    dtype: str | None = None

    def has(self, flag):
        return bool(self.flags & flag)

    def axis(self, default=None):
        return self.integers[0] if self.integers else default

    def axes(self):
        return tuple(self.integers) if self.integers or self.has(Flag.LISTED_AXES) else None

    def on(self, operands):
        return dataclasses.replace(self, operands=list(operands))

    def __str__(self):
        options = [*(flag.name for flag in Flag if self.has(flag)), *filter(None, [self.dtype])]
        return (f"{self.name}({', '.join(map(str, self.operands))})"
                f"{list(self.integers) or ''}{set(options) or ''}")


@dataclasses.dataclass
class Near:
    """A result that rounding may move by up to `tolerance`."""

    values: numpy.ndarray
    tolerance: numpy.ndarray


RULES = {}


def evaluate(call):
    """An array, a Near, a tuple of arrays, or None after a write."""
    result = RULES[call.name](call, *call.operands)
    return numpy.asarray(result) if isinstance(result, numpy.generic) else result


def rule(*names):
    def declare(function):
        RULES.update(dict.fromkeys(names or [function.__name__], function))
        return function

    return declare


# Types and conversions


def is_array(operand):
    return isinstance(operand, numpy.ndarray)


def promoted(*operands):
    """As NumPy, and as PyTorch where bfloat16 takes part."""
    floats = {each.dtype for each in operands if is_array(each) and is_float(each.dtype)}
    if BFLOAT16 not in floats:
        return numpy.result_type(*operands)
    others = floats - {BFLOAT16}
    return numpy.result_type("float32", *others) if others else BFLOAT16


def converted(values, dtype):
    """As astype, but floats saturate on their way to integers, and bfloat16 is rounded once."""
    values, dtype = numpy.asarray(values), numpy.dtype(dtype)
    if values.dtype == dtype:
        return values
    if values.dtype == BFLOAT16:
        values = values.astype("float32")
    if dtype == BFLOAT16:
        exact = values.astype(numpy.longdouble)
        last_place = numpy.maximum(numpy.frexp(exact)[1], -125) - 8
        rounded = numpy.ldexp(numpy.rint(numpy.ldexp(exact, -last_place)), last_place)
        return numpy.asarray(rounded).astype("float32").astype(dtype)
    if values.dtype.kind == "f" and dtype.kind in "iu":
        limits = numpy.iinfo(dtype)
        exact = numpy.nan_to_num(values.astype(numpy.longdouble))
        values = numpy.asarray(exact.clip(*numpy.array([limits.min, limits.max], dtype)))
    return values.astype(dtype)


def fitted(operand, dtype):
    """An operand in this type. A bare number must fit."""
    if is_array(operand):
        return converted(operand, dtype)
    if not is_float(numpy.dtype(dtype)):
        return numpy.array(operand, dtype)
    result = converted(operand, dtype)
    if math.isfinite(operand) and not numpy.isfinite(result):
        raise OverflowError(f"{operand} does not fit in {dtype}")
    return result


def written(value, dtype):
    """What NumPy stores in a write, except that no kind is narrowed, and integers must fit."""
    if is_array(value):
        stand_ins = [numpy.dtype("float32") if each == BFLOAT16 else each
                     for each in (value.dtype, dtype)]
        are_integers = value.dtype.kind in "iu" and dtype.kind in "iu"
        if not are_integers and not numpy.can_cast(*stand_ins, "same_kind"):
            raise TypeError(f"{value.dtype} does not cast to {dtype}")
        if dtype.kind in "iu" and (value.astype(dtype) != value).any():
            raise OverflowError(f"a value does not fit in {dtype}")
    return fitted(value, dtype).copy()


def near(exact, dtype, tolerance=0, ulps=1):
    """`tolerance` is what the computation may add, beside `ulps` of the result."""
    values = converted(exact, dtype)
    least = widened(numpy.asarray(ml_dtypes.finfo(dtype).smallest_subnormal))
    return Near(values, tolerance + ulps * (epsilon(dtype) * abs(exact) + least))


def working_epsilon(dtype):
    """Half and bfloat16 are computed in float."""
    return min(epsilon(dtype), epsilon(numpy.float32))


# Element-wise operations

# The error allowed in float32 and float64, in units of the last place. These are the limits
# of OpenCL, or of glibc's libmvec where that allows more.
ULPS = {
    **dict.fromkeys("acos acosh asin asinh cos cosh hypot sin sinh logaddexp".split(), 4),
    **dict.fromkeys("exp expm1 log log1p log2 log10".split(), 4),
    **dict.fromkeys("atan atanh tan tanh".split(), 5),
    "atan2": 6, "rsqrt": 2, "pow": 16, "erf": 16,
}
UNARY = """abs acos acosh asin asinh atan atanh bitwise_invert ceil cos cosh exp expm1 floor
    isfinite isinf isnan log log1p log2 log10 logical_not negative positive reciprocal round sign
    signbit sin sinh square sqrt tan tanh trunc erf rsqrt""".split()
BINARY = """add atan2 bitwise_and bitwise_left_shift bitwise_or bitwise_right_shift bitwise_xor
    copysign divide equal floor_divide greater greater_equal hypot less less_equal logaddexp
    logical_and logical_or logical_xor maximum minimum multiply nextafter not_equal pow remainder
    subtract""".split()


def erf(x):
    values = numpy.vectorize(math.erf, otypes="d")(x.astype("float64"))
    return values.astype(numpy.sqrt(x).dtype)


def rsqrt(x):
    return numpy.reciprocal(numpy.sqrt(x))


@rule(*UNARY, *BINARY)
def elementwise(call, *operands):
    function = {"erf": erf, "rsqrt": rsqrt}.get(call.name) or getattr(numpy, call.name)
    common = promoted(*operands)
    if any(is_array(each) and each.dtype == BFLOAT16 for each in operands):
        if call.name.startswith("logical"):
            return function(*(converted(each, bool) for each in operands))
        operands = [fitted(each, common) for each in operands]
        if common == BFLOAT16 and call.name != "nextafter":
            operands = [each.astype("float32") for each in operands]
    result = numpy.asarray(function(*operands))
    if not is_float(result.dtype):
        if is_float(common):
            for each in operands:
                fitted(each, common)
        return result
    dtype = common if common == BFLOAT16 else result.dtype
    operands = [fitted(each, dtype) for each in operands]
    if call.name not in ULPS:
        return converted(result, dtype)
    operands = [widened(each) for each in operands]
    # The two terms of logaddexp cancel where its result is near 0.
    cancelled = working_epsilon(dtype) * 4 if call.name == "logaddexp" else 0
    return near(function(*operands), dtype, cancelled, ULPS[call.name] if dtype.itemsize > 2 else 1)


@rule()
def where(call, condition, *choices):
    dtype = promoted(*choices)
    return numpy.where(converted(condition, bool), *(fitted(each, dtype) for each in choices))


@rule()
def clip(call, *operands):
    dtype = promoted(*operands)
    x, low, high = (widened(fitted(each, dtype)) for each in operands)
    return converted(numpy.minimum(numpy.maximum(x, low), high), dtype)


# Creation, views and copies


@rule()
def full(call, value):
    dtype = call.dtype or numpy.asarray(value).dtype
    return numpy.full(call.integers, fitted(value, dtype))


@rule()
def full_like(call, x, value):
    return numpy.full(x.shape, fitted(value, call.dtype or x.dtype))


@rule()
def arange(call, *bounds):
    values = numpy.arange(*bounds)
    dtype = numpy.dtype(call.dtype or values.dtype)
    if not is_float(dtype):
        return values.astype(dtype)
    # NumPy's step is the difference of its first two values, so its error grows with the index.
    scale = max(map(abs, bounds))
    drift = epsilon(numpy.float64) * len(values)
    return near(values.astype("float64"), dtype, (2 * working_epsilon(dtype) + drift) * scale)


@rule()
def linspace(call, start, stop):
    values = numpy.linspace(start, stop, *call.integers, endpoint=not call.has(Flag.NO_ENDPOINT))
    dtype = numpy.dtype(call.dtype or "float64")
    return near(values, dtype, 4 * working_epsilon(dtype) * max(abs(start), abs(stop)))


@rule()
def eye(call):
    return numpy.eye(*call.integers, dtype=call.dtype or "float64")


@rule("slice")
def sliced(call, x):
    triples = zip(*[iter(call.integers)] * 3)
    return x[(*(slice(start, stop, step) if step else start for start, stop, step in triples), ...)]


@rule("reshape", "broadcast_to", "expand_dims")
def with_integers(call, x):
    return getattr(numpy, call.name)(x, tuple(call.integers))


@rule("transpose", "squeeze")
def with_axes(call, x):
    return getattr(numpy, call.name)(x, call.axes())


@rule()
def flip(call, x):
    return numpy.flip(x, call.axes()) if x.ndim else x


@rule()
def matrix_transpose(call, x):
    return numpy.matrix_transpose(x)


@rule("copy", "to_device", "astype")
def copy(call, x):
    return converted(x, call.dtype or x.dtype).copy()


@rule("concat", "stack")
def joined(call, *parts):
    dtype = promoted(*parts)
    return getattr(numpy, call.name)([converted(part, dtype) for part in parts], call.axis(0))


@rule()
def roll(call, x):
    return numpy.roll(x, call.integers[::2], call.integers[1::2] or None)


@rule()
def pad(call, x, constant=0):
    widths = numpy.reshape(call.integers, (-1, 2)) if len(call.integers) > 1 else call.integers
    if call.has(Flag.EDGE | Flag.WRAP):
        return numpy.pad(x, widths, "edge" if call.has(Flag.EDGE) else "wrap")
    bits = f"u{x.itemsize}"
    constant = fitted(constant, x.dtype).view(bits)
    return numpy.pad(x.view(bits), widths, constant_values=constant).view(x.dtype)


# Reductions

# The rounding errors that a sum of any length may gather, relative to the sum of magnitudes.
SUM_ULPS = 16


def accumulated(call, x):
    """The operand of a sum or a product, in the result's type."""
    default = {"b": "int64", "i": "int64", "u": "uint64"}.get(x.dtype.kind, x.dtype)
    return converted(x, call.dtype or default)


def summed(x, add_up):
    if is_float(x.dtype):
        exact = x.astype("float64").astype(numpy.longdouble)
        spread = SUM_ULPS * working_epsilon(x.dtype) * add_up(abs(exact))
        return near(add_up(exact), x.dtype, spread)
    if x.itemsize == 8:
        carries = add_up(x & 0xFFFFFFFF) >> 32
        high = add_up(x >> 32) + carries
        limits = numpy.iinfo(x.dtype)
        if ((high < limits.min >> 32) | (high > limits.max >> 32)).any():
            raise OverflowError("the sum does not fit in 64 bits")
    return numpy.asarray(add_up(x)).astype(x.dtype)


def over_axes(call):
    return {"axis": call.axes(), "keepdims": call.has(Flag.KEEPDIMS)}


@rule("sum")
def total(call, x):
    return summed(accumulated(call, x), lambda values: values.sum(**over_axes(call)))


@rule()
def cumulative_sum(call, x):
    return summed(accumulated(call, x), lambda values: values.cumsum(call.axis()))


@rule()
def prod(call, x):
    x = accumulated(call, x)
    return converted(widened(x).prod(**over_axes(call)), x.dtype)


@rule("mean", "var", "std")
def moment(call, x, correction=0):
    dtype = x.dtype if is_float(x.dtype) else numpy.dtype("float64")
    exact = widened(x.astype(dtype)).astype(numpy.longdouble)
    error = SUM_ULPS * working_epsilon(dtype)
    size = abs(exact).mean(**over_axes(call))
    if call.name == "mean":
        return near(exact.mean(**over_axes(call)), dtype, error * size)
    variance = exact.var(ddof=correction, **over_axes(call))
    spread = error * (variance + size * numpy.sqrt(variance)) + (error * size) ** 2
    if call.name == "var":
        return near(variance, dtype, spread)
    return near(numpy.sqrt(variance), dtype, numpy.sqrt(variance + spread) - numpy.sqrt(variance))


@rule("min", "max")
def extreme(call, x):
    return converted(getattr(numpy, call.name)(widened(x), **over_axes(call)), x.dtype)


@rule("any", "all")
def quantified(call, x):
    return getattr(numpy, call.name)(converted(x, bool), **over_axes(call))


@rule("argmin", "argmax")
def place_of_extreme(call, x):
    return getattr(numpy, call.name)(widened(x), call.axis(), keepdims=call.has(Flag.KEEPDIMS))


# Indexing and writes


def signed(indices):
    if indices.dtype.kind not in "iu":
        raise TypeError("indices are integers")
    # Of equal indices NumPy's last is the last in memory, and libthc's the last in row-major order.
    return indices.astype("int64", order="C")


@rule()
def take(call, x, indices):
    return numpy.take(x, signed(indices), call.axis())


@rule()
def take_along_axis(call, x, indices):
    return numpy.take_along_axis(x, signed(indices), call.axis(-1))


@rule()
def bincount(call, x, *weights):
    counts = numpy.bincount(signed(x), *(converted(each, "float64") for each in weights),
                            minlength=call.axis(0))
    return counts.astype("float64" if weights else "int64")


@rule()
def argwhere(call, x):
    return numpy.argwhere(converted(x, bool))


@rule()
def nonzero(call, x):
    return numpy.nonzero(converted(x, bool))[call.axis(0)]


@rule()
def select(call, x, mask):
    return x[mask]


@rule()
def assign(call, x, value):
    x[...] = written(value, x.dtype)


@rule()
def assign_where(call, x, mask, values):
    x[mask.copy()] = written(values, x.dtype)


@rule("put", "add_at")
def scatter(call, x, indices, values):
    axis = call.axis()
    if axis is None:
        result, key = x.flatten(), signed(indices)
    else:
        result, key = x.copy(), (*[slice(None)] * range(x.ndim)[axis], signed(indices))
    if is_array(values) and result[key].size == 0:
        values = numpy.zeros_like(values)  # None of them is written, so none has to fit.
    values = written(values, x.dtype)
    if call.name == "put":
        result[key] = values
    else:
        result = widened(result)
        # NumPy 2.5 reads past values that it has to broadcast.
        numpy.add.at(result, key, numpy.broadcast_to(widened(values), result[key].shape).copy())
    x[...] = converted(result, x.dtype).reshape(x.shape)


# Order and products of matrices


def stable_order(x, axis, descending):
    """Equal elements keep their order in both directions."""
    keys = widened(x)
    if not descending:
        return numpy.argsort(keys, axis, stable=True)
    backwards = numpy.argsort(numpy.flip(keys, axis), axis, stable=True)
    return x.shape[axis] - 1 - numpy.flip(backwards, axis)


@rule("sort", "argsort")
def sort(call, x):
    order = stable_order(x, call.axis(-1), call.has(Flag.DESCENDING))
    return order if call.name == "argsort" else numpy.take_along_axis(x, order, call.axis(-1))


@rule()
def top_k(call, x):
    count, axis = [*call.integers, -1][:2]
    if count > x.shape[axis]:
        raise IndexError("k is over the extent")  # NumPy's take lets that pass for an empty array.
    order = stable_order(x, axis, not call.has(Flag.SMALLEST)).take(numpy.arange(count), axis)
    return numpy.take_along_axis(x, order, axis), order


@rule()
def searchsorted(call, *operands):
    ordered, values = (widened(fitted(each, promoted(*operands))) for each in operands)
    return numpy.searchsorted(ordered, values, "right" if call.has(Flag.RIGHT) else "left")


@rule()
def matmul(call, *operands):
    dtype = promoted(*operands)
    left, right = (widened(converted(each, dtype)) for each in operands)
    if not is_float(dtype):
        return left @ right
    error = (4 + math.sqrt(left.shape[-1])) * working_epsilon(dtype)
    return near(left @ right, dtype, error * (abs(left) @ abs(right)))
