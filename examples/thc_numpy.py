"""libthc's arrays and fused functions in NumPy's notation, through ctypes alone.

    import thc_numpy as xp

    @xp.fuse
    def softmax(x):
        e = xp.exp(x - x.max(axis=-1, keepdims=True))
        return e / e.sum(axis=-1, keepdims=True)

    print(softmax(xp.asarray(numpy.eye(3))).to_numpy())

Each row of the library's table of operations is a function of this module, and a method.
"""

from __future__ import annotations

import ctypes
import enum
import functools
from collections.abc import Callable, Sequence
from ctypes import byref, c_char_p, c_double, c_int32, c_int64, c_uint32, c_uint64, c_void_p
from typing import Any

import numpy
import thc_arrays
from thc_arrays import TYPES, Producer, Sized, call, handle_from, thc

READ_ONLY, CONTIGUOUS, PLACEHOLDER = 1, 2, 4
REFUSE_UNUSED = 1
INT64_MIN, INT64_MAX = -1 << 63, (1 << 63) - 1
Flag = enum.IntFlag(
    "Flag", "TYPE KEEPDIMS LISTED_AXES DESCENDING SMALLEST RIGHT EDGE WRAP NO_ENDPOINT")
Kind = enum.IntEnum("Kind", "ARRAY INTEGER REAL BOOL UNSIGNED", start=0)


class ArrayInfo(Sized):
    _fields_ = [("struct_size", c_uint32), ("type", c_int32), ("rank", c_int32),
                ("flags", c_int32), ("device", c_void_p)]


class OperationInfo(Sized):
    _fields_ = [("struct_size", c_uint32), ("group", c_int32), ("name", c_char_p),
                ("least_operands", c_int32), ("most_operands", c_int32), ("integers", c_int32),
                ("flags", c_int32), ("results", c_int32), ("reserved", c_uint32)]


class Operand(ctypes.Structure):
    _fields_ = [("array", c_void_p), ("kind", c_int32), ("reserved", c_uint32),
                ("integer", c_int64), ("real", c_double)]


class Call(ctypes.Structure):
    _fields_ = [("struct_size", c_uint32), ("flags", c_int32),
                ("operands", ctypes.POINTER(Operand)), ("integers", ctypes.POINTER(c_int64)),
                ("operand_count", c_int32), ("integer_count", c_int32), ("type", c_int32),
                ("reserved", c_uint32), ("device", c_void_p), ("stream", c_void_p),
                ("generator", c_void_p), ("recording", c_void_p)]


class Arguments(ctypes.Structure):
    _fields_ = [("struct_size", c_uint32), ("count", c_int32),
                ("operands", ctypes.POINTER(Operand)), ("stream", c_void_p),
                ("progress", c_void_p), ("steps", c_int64)]


def _operation(index: int) -> tuple[str, OperationInfo]:
    info = OperationInfo()
    call("thc_operation_get_info", index, byref(info))
    return info.name.decode(), info


OPERATIONS = dict(map(_operation, range(thc.thc_operation_count())))


def _integers(values: Sequence[int]) -> Any:
    return (c_int64 * len(values))(*values)


def _operands(values: Sequence[Array | float]) -> Any:
    operands = (Operand * len(values))()
    for operand, value in zip(operands, values):
        if isinstance(value, Array):
            operand.array = value.handle
        elif isinstance(value, float):
            operand.kind, operand.real = Kind.REAL, value
        elif isinstance(value, bool):
            operand.kind, operand.integer = Kind.BOOL, value
        elif INT64_MIN <= value < 1 << 64:
            operand.kind = Kind.INTEGER if value <= INT64_MAX else Kind.UNSIGNED
            operand.integer = value
        else:
            raise OverflowError(f"{value} does not fit in 64 bits")
    return operands


def _results(handles: Any) -> Any:
    arrays = tuple(Array(c_void_p(handle)) for handle in handles)
    return arrays[0] if len(arrays) == 1 else arrays or None


def apply(name: str, *operands: Array | float, integers: Sequence[int] = (), flags: int = 0,
          dtype: str | None = None, device: c_void_p | None = None, stream: c_void_p | None = None,
          generator: Generator | None = None, recording: Recording | None = None) -> Any:
    """thc_array_apply. It gives an array, a tuple of them, or None."""
    request = Call(ctypes.sizeof(Call), flags | Flag.TYPE if dtype else flags, _operands(operands),
                   _integers(integers), len(operands), len(integers),
                   TYPES.index(dtype) if dtype else 0, 0, device, stream,
                   generator and generator.handle, recording and recording.handle)
    handles = (c_void_p * (OPERATIONS[name].results if name in OPERATIONS else 0))()
    call("thc_array_apply", name.encode(), byref(request), handles)
    return _results(handles)


def _by_keywords(name: str, *operands: Array | float, **options: Any) -> Any:
    """For example, sum(x, axis=(0, 2), keepdims=True) or top_k(x, count=3, axis=0)."""
    integers: list[int] = []
    for key in ("shape", "count", "widths", "shift", "axis", "axes"):
        if (value := options.pop(key, None)) is not None:
            integers += [value] if isinstance(value, int) else value
    flags = sum(Flag[key.upper()] for key in list(options)
                if key.upper() in Flag.__members__ and options.pop(key))
    return apply(name, *operands, integers=integers, flags=flags, **options)


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in OPERATIONS:
        raise AttributeError(f"libthc has no operation named {name}")
    return functools.partial(_by_keywords, name)


def slice_integers(index: int | slice) -> tuple[int, int, int]:
    """One axis of THC_INTEGERS_SLICES."""
    if isinstance(index, int):
        return index, 0, 0
    step = index.step or 1
    first, last = (INT64_MIN, INT64_MAX) if step > 0 else (INT64_MAX, INT64_MIN)
    return (first if index.start is None else index.start,
            last if index.stop is None else index.stop, step)


def _operator(name: str) -> Callable[..., Any]:
    return lambda *operands: apply(name, *operands)


def _operators(name: str) -> tuple[Callable[..., Any], Callable[..., Any]]:
    """The operator, and its reflection."""
    return _operator(name), lambda right, left: apply(name, left, right)


class Owner:
    """One reference to an object of the library."""

    release: Any
    handle = c_void_p()

    def __del__(self) -> None:
        self.release(self.handle)


class Array(Owner, Producer):
    release = thc.thc_array_release

    def __init__(self, handle: c_void_p) -> None:
        self.handle = handle

    @property
    def info(self) -> ArrayInfo:
        info = ArrayInfo()
        call("thc_array_get_info", self.handle, byref(info))
        return info

    @property
    def dtype(self) -> str:
        return str(TYPES[self.info.type])

    @property
    def shape(self) -> tuple[int, ...]:
        shape = (c_int64 * self.info.rank)()
        call("thc_array_get_shape", self.handle, shape, None)
        return tuple(shape)

    @property
    def strides(self) -> tuple[int, ...]:
        """They count elements."""
        strides = (c_int64 * self.info.rank)()
        call("thc_array_get_shape", self.handle, None, strides)
        return tuple(strides)

    @property
    def T(self) -> Any:
        return apply("transpose", self)

    def astype(self, dtype: str) -> Any:
        return apply("astype", self, dtype=dtype)

    def to_numpy(self, stream: c_void_p | None = None) -> Any:
        """A copy. NumPy knows bfloat16 once ml_dtypes is imported."""
        host = numpy.empty(self.shape, self.dtype)
        call("thc_array_read", self.handle, c_void_p(host.ctypes.data), c_int64(host.nbytes),
             stream)
        return host

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return functools.partial(__getattr__(name), self)

    def __getitem__(self, key: Any) -> Any:
        """It takes a mask, indices along the first axis, or any of numbers, slices and None."""
        if isinstance(key, Array):
            if key.dtype == "bool":
                return apply("select", self, key)
            return apply("take", self, key, integers=[0])
        parts = key if isinstance(key, tuple) else (key,)
        slices = [value for part in parts if part is not None for value in slice_integers(part)]
        kept = [part for part in parts if not isinstance(part, int)]
        added = [axis for axis, part in enumerate(kept) if part is None]
        view = apply("slice", self, integers=slices)
        return apply("expand_dims", view, integers=added) if added else view

    def __setitem__(self, key: Any, value: Array | float) -> None:
        if not isinstance(key, Array):
            apply("assign", self[key], value)
        elif key.dtype == "bool":
            apply("assign_where", self, key, value)
        else:
            apply("put", self, key, value, integers=[0])

    def __bool__(self) -> bool:
        return bool(self.to_numpy())

    def _device(self) -> c_void_p:
        return c_void_p(self.info.device)

    def _export(self, form: int, consumer: c_void_p) -> c_void_p:
        return handle_from("thc_array_to_dlpack", self.handle, form, consumer)

    __add__, __radd__ = _operators("add")
    __sub__, __rsub__ = _operators("subtract")
    __mul__, __rmul__ = _operators("multiply")
    __truediv__, __rtruediv__ = _operators("divide")
    __mod__, __rmod__ = _operators("remainder")
    __pow__, __rpow__ = _operators("pow")
    __and__, __rand__ = _operators("bitwise_and")
    __or__, __ror__ = _operators("bitwise_or")
    __matmul__ = _operator("matmul")
    __neg__ = _operator("negative")
    __eq__, __ne__ = _operator("equal"), _operator("not_equal")
    __lt__, __le__ = _operator("less"), _operator("less_equal")
    __gt__, __ge__ = _operator("greater"), _operator("greater_equal")


def asarray(values: Any, device: c_void_p | None = None, stream: c_void_p | None = None) -> Array:
    """A copy of anything that NumPy takes for an array."""
    host = numpy.asarray(values, order="C")
    return Array(handle_from(
        "thc_array_from_host", device or thc_arrays.device(), TYPES.index(host.dtype.name),
        _integers(host.shape), host.ndim, c_void_p(host.ctypes.data), stream))


def from_dlpack(array: Any, stream: c_void_p | None = None) -> Array:
    """Shares another library's array, whatever its strides."""
    handle = c_void_p()
    thc_arrays.take_capsule(array, stream, "thc_array_from_dlpack", handle)
    return Array(handle)


class Generator(Owner):
    release = thc.thc_generator_release

    def __init__(self, seed: int, draws: int = 0) -> None:
        self.handle = handle_from("thc_generator_new", c_uint64(seed), c_uint64(draws))

    @property
    def state(self) -> tuple[int, int]:
        """The seed, and the number of draws so far."""
        seed, draws = c_uint64(), c_uint64()
        call("thc_generator_get_state", self.handle, byref(seed), byref(draws))
        return seed.value, draws.value


class Recording(Owner):
    release = thc.thc_recording_release

    def __init__(self, flags: int = 0) -> None:
        self.handle = handle_from("thc_recording_new", flags)

    def argument(self, example: Array | float) -> Array:
        return Array(handle_from("thc_recording_add_argument", self.handle, _operands([example])))

    def finish(self, results: Array | Sequence[Array]) -> Function:
        listed = [results] if isinstance(results, Array) else results
        handle = handle_from("thc_recording_finish", self.handle, _operands(listed), len(listed))
        return Function(handle, len(listed))


def _arguments(values: Sequence[Array | float], stream: c_void_p | None = None,
               progress: c_void_p | None = None, steps: int = 0) -> Any:
    return byref(Arguments(ctypes.sizeof(Arguments), len(values), _operands(values), stream,
                           progress, steps))


class Function(Owner):
    """A finished recording."""

    release = thc.thc_function_release

    def __init__(self, handle: c_void_p, results: int) -> None:
        self.handle = handle
        self._room = c_void_p * results

    def accepts(self, *values: Array | float) -> bool:
        accepted = c_int32()
        call("thc_function_accepts", self.handle, _arguments(values), byref(accepted))
        return bool(accepted)

    def __call__(self, *values: Array | float, stream: c_void_p | None = None) -> Any:
        handles = self._room()
        call("thc_function_call", self.handle, _arguments(values, stream), handles)
        return _results(handles)

    def iterate(self, steps: int, *values: Array | float, stream: c_void_p | None = None,
                progress: c_void_p | None = None) -> Any:
        handles = self._room()
        call("thc_function_iterate", self.handle, _arguments(values, stream, progress, steps),
             handles)
        return _results(handles)

    def describe(self, *values: Array | float) -> str:
        length, arguments = c_int64(), _arguments(values)
        call("thc_function_describe", self.handle, arguments, None, c_int64(0), byref(length))
        text = ctypes.create_string_buffer(length.value + 1)
        call("thc_function_describe", self.handle, arguments, text, c_int64(len(text)),
             byref(length))
        return text.value.decode()


def record(code: Callable[..., Any], *examples: Array | float, flags: int = 0) -> Function:
    """Runs `code` once, on placeholders like the examples."""
    recording = Recording(flags)
    return recording.finish(code(*map(recording.argument, examples)))


def fuse(code: Callable[..., Any]) -> Callable[..., Any]:
    """A decorator, which records the code again for arguments of new types or ranks."""
    functions: list[Function] = []

    @functools.wraps(code)
    def fused(*values: Array | float) -> Any:
        for function in functions:
            if function.accepts(*values):
                return function(*values)
        functions.append(record(code, *values))
        return functions[-1](*values)

    return fused
