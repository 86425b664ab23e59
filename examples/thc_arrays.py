"""libthc beside NumPy, PyTorch, CuPy and JAX, through ctypes alone.

    ours = Tensor.new("float32", (2, 3))
    theirs = torch.from_dlpack(ours)             # the same memory
    back = Tensor.from_dlpack(theirs[1])         # and again

THC_LIBRARY names the library to load.
"""

from __future__ import annotations

import ctypes
import ctypes.util
import math
import os
import sys
import weakref
from abc import ABC, abstractmethod
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_int32, c_int64, c_uint32, c_void_p, py_object
from typing import Any

LIBRARY = os.environ.get("THC_LIBRARY") or ctypes.util.find_library("thc") or "libthc.so"
thc = ctypes.CDLL(LIBRARY)
thc.thc_error_get_message.restype = c_char_p

TYPES = ("uint8 int8 int16 int32 int64 float16 float32 float64 uint16 uint32 uint64 bool "
         "bfloat16").split()
HOST, CUDA, OPENCL = 1, 2, 3
DLPACK_DEVICES = {HOST: 1, CUDA: 2, OPENCL: 4}
VERSIONED, LEGACY = 0, 1
# A capsule keeps the address of its name, so these must live as long as it does.
FRESH_NAMES = (b"dltensor_versioned", b"dltensor")
USED_NAMES = (b"used_dltensor_versioned", b"used_dltensor")
CUDA_STREAM_LEGACY = 1
THC_ERROR_UNSUPPORTED = 4


def _python_call(name: str, result: Any, *parameters: Any) -> Any:
    return ctypes.PYFUNCTYPE(result, *parameters)((name, ctypes.pythonapi))


_new_capsule = _python_call("PyCapsule_New", py_object, c_void_p, c_char_p, c_void_p)
_is_named = _python_call("PyCapsule_IsValid", c_int32, py_object, c_char_p)
_pointer_in = _python_call("PyCapsule_GetPointer", c_void_p, py_object, c_char_p)
_rename = _python_call("PyCapsule_SetName", c_int32, py_object, c_char_p)
for _name in FRESH_NAMES + USED_NAMES:
    _python_call("Py_IncRef", None, py_object)(_name)


class Sized(ctypes.Structure):
    def __init__(self) -> None:
        super().__init__(ctypes.sizeof(self))


class Descriptor(Sized):
    _fields_ = [("struct_size", c_uint32), ("rank", c_int32), ("storage", c_void_p),
                ("offset", c_int64), ("shape", c_int64 * 32)]


class StorageInfo(Sized):
    _fields_ = [("struct_size", c_uint32), ("type", c_int32), ("size", c_int64),
                ("device", c_void_p), ("data", c_void_p), ("flags", c_int32)]


class DeviceInfo(Sized):
    _fields_ = [("struct_size", c_uint32), ("backend", c_int32), ("index", c_int32)]


class MemoryInfo(Sized):
    _fields_ = [("struct_size", c_uint32), ("reserved", c_uint32), ("live_bytes", c_int64),
                ("peak_live_bytes", c_int64), ("held_bytes", c_int64), ("peak_held_bytes", c_int64)]


class Error(ValueError):
    def __init__(self, message: str, code: int) -> None:
        super().__init__(message)
        self.code = code


class Unsupported(Error, BufferError):
    """The DLPack protocol asks for a BufferError."""


def call(name: str, *arguments: Any) -> None:
    """Calls a function that returns thc_error*."""
    function = getattr(thc, name)
    function.restype = c_void_p
    if error := c_void_p(function(*arguments)):
        code = thc.thc_error_get_code(error)
        message = thc.thc_error_get_message(error).decode()
        thc.thc_error_release(error)
        raise (Unsupported if code == THC_ERROR_UNSUPPORTED else Error)(message, code)


def handle_from(name: str, *arguments: Any) -> c_void_p:
    result = c_void_p()
    call(name, *arguments, byref(result))
    return result


def device(backend: int = 0, index: int = 0) -> c_void_p:
    return handle_from("thc_device_get", backend, index)


def memory_info(of: c_void_p) -> MemoryInfo:
    info = MemoryInfo()
    call("thc_memory_get_info", of, byref(info))
    return info


def new_stream(on: c_void_p) -> c_void_p:
    """One that is not ordered against CUDA's NULL stream. Free it with thc_stream_release."""
    return handle_from("thc_stream_new", on, (c_int32 * 3)(12, 1, 0))


# A capsule's destructor cannot be written with ctypes: it may run with an exception in flight, or
# after the interpreter has gone. So we keep each capsule until it is taken, or nobody else has it.
_offers: dict[int, tuple[object, int]] = {}


def _withdraw_offers() -> None:
    for key in list(_offers):
        if offer := _offers.pop(key, None):
            held_elsewhere = sys.getrefcount(offer[0]) > 2
            name = FRESH_NAMES[offer[1]]
            if not _is_named(offer[0], name):
                continue
            if held_elsewhere:
                _offers[key] = offer
            else:
                release = (thc.thc_dlpack_release, thc.thc_dlpack_release_legacy)[offer[1]]
                release(c_void_p(_pointer_in(offer[0], name)))


def take_capsule(array: Any, stream: c_void_p | None, importer: str, result: Any) -> None:
    """Hands another library's array to the function of this name, which fills in `result`."""
    options = {}
    if array.__dlpack_device__()[0] == DLPACK_DEVICES[CUDA]:
        handle = handle_from("thc_stream_get_handle", stream).value if stream else None
        options["stream"] = handle or CUDA_STREAM_LEGACY
    try:
        capsule = array.__dlpack__(max_version=(1, 0), **options)
    except TypeError:
        capsule = array.__dlpack__(**options)
    form = VERSIONED if _is_named(capsule, FRESH_NAMES[VERSIONED]) else LEGACY
    call(importer, c_void_p(_pointer_in(capsule, FRESH_NAMES[form])), form, stream, byref(result))
    _rename(capsule, USED_NAMES[form])


class Producer(ABC):
    """The side of the DLPack protocol that offers memory."""

    @abstractmethod
    def _device(self) -> c_void_p: ...

    @abstractmethod
    def _export(self, form: int, consumer: c_void_p) -> c_void_p: ...

    def __dlpack_device__(self) -> tuple[int, int]:
        info = DeviceInfo()
        call("thc_device_get_info", self._device(), byref(info))
        return DLPACK_DEVICES[info.backend], info.index

    def __dlpack__(self, *, stream: int | None = None, max_version: tuple[int, int] | None = None,
                   dl_device: tuple[int, int] | None = None, copy: bool | None = None) -> object:
        if copy or dl_device not in (None, self.__dlpack_device__()):
            raise BufferError("libthc's memory is only shared where it is, never copied")
        _withdraw_offers()
        form = VERSIONED if max_version and max_version[0] >= 1 else LEGACY
        managed = self._export(form, c_void_p(None if stream == -1 else stream))
        capsule: object = _new_capsule(managed, FRESH_NAMES[form], None)
        _offers[id(capsule)] = (capsule, form)
        return capsule


class Tensor(Producer):
    """A shape over a storage, of which it owns one reference."""

    def __init__(self, descriptor: Descriptor) -> None:
        self.descriptor = descriptor
        self.storage = c_void_p(descriptor.storage)
        self.shape = tuple(descriptor.shape[:descriptor.rank])
        # Not at exit, when the owner of an imported tensor may be half gone.
        weakref.finalize(self, thc.thc_storage_release, self.storage).atexit = False

    @classmethod
    def new(cls, dtype: str, shape: Sequence[int], on: c_void_p | None = None) -> Tensor:
        _withdraw_offers()
        descriptor = Descriptor()
        descriptor.rank = len(shape)
        descriptor.shape[:len(shape)] = shape
        descriptor.storage = handle_from("thc_storage_new", on or device(), TYPES.index(dtype),
                                         c_int64(math.prod(shape)), None)
        return cls(descriptor)

    @classmethod
    def from_dlpack(cls, array: Any, stream: c_void_p | None = None) -> Tensor:
        """Shares another library's array. `stream` waits for the work that makes it."""
        descriptor = Descriptor()
        take_capsule(array, stream, "thc_dlpack_import", descriptor)
        return cls(descriptor)

    def _device(self) -> c_void_p:
        return c_void_p(self.info.device)

    def _export(self, form: int, consumer: c_void_p) -> c_void_p:
        return handle_from("thc_dlpack_export", byref(self.descriptor), form, consumer)

    @property
    def info(self) -> StorageInfo:
        info = StorageInfo()
        call("thc_storage_get_info", self.storage, byref(info))
        return info

    def fill(self, pattern: bytes, stream: c_void_p | None = None) -> None:
        call("thc_storage_fill", self.storage, c_int64(0), c_int64(self.info.size), pattern,
             c_int64(len(pattern)), stream)

    def to_bytes(self, stream: c_void_p | None = None) -> bytes:
        info, width = self.info, c_int64()
        call("thc_element_get_bytes", info.type, byref(width))
        host = ctypes.create_string_buffer(info.size * width.value)
        call("thc_storage_read", self.storage, c_int64(0), c_int64(info.size), host, stream)
        return host.raw


def _address_of(name: str) -> int | None:
    return ctypes.cast(getattr(thc, name), c_void_p).value


def use_pool_in_pytorch() -> None:
    """Call it before PyTorch's first use of CUDA."""
    import torch

    pool = torch.cuda.memory.CUDAPluggableAllocator(
        LIBRARY, "thc_pytorch_malloc", "thc_pytorch_free")
    pool.allocator().set_record_stream_fn(_address_of("thc_pytorch_record_stream"))
    pool.allocator().set_reset_fn(_address_of("thc_pytorch_empty_cache"))
    torch.cuda.memory.change_current_allocator(pool)


def use_pool_in_cupy() -> None:
    import cupy

    hooks = _address_of("thc_cupy_malloc"), _address_of("thc_cupy_free")

    def allocate(size: int) -> Any:
        stream = cupy.cuda.get_current_stream().ptr or CUDA_STREAM_LEGACY
        memory = cupy.cuda.memory.CFunctionAllocator(stream, *hooks, thc).malloc(size)
        if size and not memory.ptr:
            held = memory_info(device(CUDA, cupy.cuda.Device().id)).held_bytes
            raise cupy.cuda.memory.OutOfMemoryError(size, held)
        return memory

    cupy.cuda.set_allocator(allocate)
