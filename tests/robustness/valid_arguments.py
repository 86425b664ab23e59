"""A valid value for any parameter or field of the description, chosen by its type and name.

Each case has objects of its own, which are never released, since the call may have done that.
"""

from __future__ import annotations

import ctypes as c
import functools
import os
import re
from typing import Any

from described import CALLBACKS, CONSTANTS, OPAQUE, STRUCTS, Library, c_type, struct_type

SIZE = 4  # Of every storage.
ROOM = 1 << 16  # In every buffer.
FLOAT32 = CONSTANTS["THC_FLOAT32"]

# Numbers that are not listed are 0.
NUMBERS = {
    **dict.fromkeys(("size", "elements"), SIZE),
    **dict.fromkeys(("count", "width", "rank", "aRank", "bRank", "rows", "columns", "axes"), 1),
    **dict.fromkeys(("input_count", "output_count", "tensor_count", "metadata_count"), 1),
    **dict.fromkeys(("on", "condition", "code", "convert", "enable"), 1),
    **dict.fromkeys(("bytes", "pattern_bytes", "parameter_bytes"), 4),
    **dict.fromkeys(("text_bytes", "length"), ROOM),
    **dict.fromkeys(("type", "kind", "result_type"), FLOAT32),
    **dict.fromkeys(("operand_count", "integer_count", "steps"), 1),
    "description_bytes": 128,
    "fd": -1,
}
TEXTS = {"lanes": "x", "op": "=", "format": "text", "options": "", "entry": "mark",
         "operation": "sum"}
# By function and parameter, where the rules above give a value that the call refuses.
EXCEPTIONS: dict[str, Any] = {
    r"__THCudaCheck code": 0,
    r".*Handle(Index)? index": 1,
    r"thc_memory_set_limit bytes": -1,
    r"thc_builder_(index|field_extent|integer) kind": CONSTANTS["THC_INT32"],
    r"thc_builder_(index|field_extent) axis": CONSTANTS["THC_AXIS_COLUMN"],
    r"thc_builder_(global_threads|begin_element_loop) elements": 1,
    r"thc_builder_command command": CONSTANTS["THC_COMMAND_DEBUG"],
    r"thc_builder_apply name": b"sqrt",
    r"thc_builder_\w+ element": 0,
    r"thc_(array|recording|function)_\w+ kind": CONSTANTS["THC_OPERAND_ARRAY"],
    r"thc_array_read bytes": 4 * SIZE,
}
# Other libraries' objects, which cannot be made here, and pointers that are only handed back.
LEFT_NULL = {"context", "handle", "buffer", "consumer", "stream"}
LEFT_ZERO = {
    ("thc_call", "generator"),
    ("thc_call", "recording"),
    ("thc_field", "shape"),
    ("thc_field", "extents"),
    ("thc_raw_argument", "value"),
    ("thc_raw_argument", "value_bytes"),
}
RAW_SOURCE = """
#ifdef __OPENCL_VERSION__
kernel void mark(global float* out) { out[0] = 1; }
#else
extern "C" __global__ void mark(float* out) { out[0] = 1; }
#endif
"""


def new_state(library: Library) -> Any:
    state = library.THCState_alloc()
    library.THCudaInit(state)
    return state


shared_state = functools.cache(new_state)
cached_struct_type = functools.cache(struct_type)


class ValidArguments:
    """For one call of `function`. Files go into the current directory."""

    def __init__(self, library: Library, function: str) -> None:
        self.library = library
        self.function = function
        self.kept: list[Any] = []
        self.structs: dict[str, Any] = {}  # By the path to them, such as "arguments.inputs".

    def value(self, path: str, kind: Any, out: bool = False) -> Any:
        name = path.rpartition(".")[2]
        if (exception := exception_for(self.function, name)) is not None:
            return exception
        if kind.base in CALLBACKS:
            return None
        if kind.base == "thc_node":
            return self.array(self.node(name)) if kind.pointers else self.node(name)
        if not kind.pointers:
            return self.shared[0] if name == "descriptor" else NUMBERS.get(name, 0)
        if kind.pointers == 1 and kind.base in STRUCTS and kind.base.startswith("thc_"):
            return self.struct(path, kind.base, out)
        if out:
            return self.buffer()
        if kind.pointers > 1 and kind.base == "thc_array":
            return self.buffer()
        if kind.pointers > 1:
            return self.array(self.array(SIZE))
        if kind.base.endswith("Storage"):
            return self.torch7_storage(kind.base)
        if kind.base in OPAQUE or kind.base in STRUCTS and kind.base != "THHalf":
            # A new kind of object is NULL until it has a maker here.
            return getattr(self, kind.base, None)
        return self.text(name) if str(kind) == "const char*" else self.memory(name, kind)

    def keep(self, value: Any) -> int:
        self.kept.append(value)
        return c.addressof(value)

    def buffer(self) -> int:
        return self.keep(c.create_string_buffer(ROOM))

    def array(self, element: int) -> int:
        return self.keep((c.c_int64 * 64)(*[element] * 64))

    def text(self, name: str) -> int:
        text = TEXTS.get(name, "name")
        if name == "source":
            text = RAW_SOURCE
        elif self.function == "thc_file_save" and name == "path":
            text = "saved.safetensors"
        elif name in ("path", "file") and not self.function.startswith("_"):
            text = self.tensor_file
        return self.keep(c.create_string_buffer(text.encode()))

    def struct(self, path: str, name: str, out: bool = False) -> int:
        made = self.structs[path] = cached_struct_type(name)()
        for field in STRUCTS[name].fields:
            if field.name == "struct_size":
                made.struct_size = c.sizeof(made)
            elif out or (name, field.name) in LEFT_ZERO:
                continue
            elif field.length:
                getattr(made, field.name)[0] = SIZE
                if name == "thc_raw_grid":
                    getattr(made, field.name)[:] = [1, 1, 1]
            else:
                setattr(made, field.name, self.value(f"{path}.{field.name}", field.type))
        return self.keep(made)

    def memory(self, name: str, kind: Any) -> Any:
        library, function = self.library, self.function
        if name in LEFT_NULL:
            return None
        if name == "torch7":
            return library.THFloatStorage_newWithSize(SIZE)
        if name == "managed":
            form = int(function.endswith("legacy"))
            return library.make("thc_dlpack_export", self.struct("", "thc_tensor"), form, None)
        if name == "description" and kind.const:
            return self.shared[1]
        if function.startswith("THRefcountedMap"):
            return self.counted_block
        if name in ("block", "data", "source", "address"):
            if re.match(r"THCudaHost|THCCachingHost", function):
                return library.THCudaHostAlloc(self.THCState, 64)
            if re.match(r"THC(?!harStorage)|thc_", function):
                block = c.c_void_p()
                library.THCudaMalloc(self.THCState, c.byref(block), 64)
                return block.value
            return library.THAlloc(64)
        if function.startswith("THLongStorage_infer") and c_type(kind.pointee()) is c.c_int64:
            return self.array(1)
        return self.buffer()

    def torch7_storage(self, struct: str) -> Any:
        on_device = STRUCTS[struct].fields[-1].name == "device"
        state = [self.THCState] if on_device else []
        storage = getattr(self.library, f"{struct}_newWithSize")(*state, SIZE)
        if struct == "THLongStorage":
            self.library.THLongStorage_fill(storage, 1)
            self.library.THLongStorage_set(storage, 0, SIZE)
        return storage

    def node(self, name: str) -> Any:
        library, builder = self.library, self.thc_builder
        if name in ("field", "output", "grid"):
            return self.fields[name != "field"]
        if name in ("indices", "extents", "condition"):
            return library.thc_builder_integer(builder, CONSTANTS["THC_INT32"], name != "indices")
        if self.function == "thc_builder_swizzle":
            return library.thc_builder_variable(builder, FLOAT32, 4, None, 0, 0)
        if name in ("place", "array"):
            extents = self.array(self.node("extents"))
            return library.thc_builder_variable(builder, FLOAT32, 1, extents, name == "array", 0)
        return library.thc_builder_real(builder, FLOAT32, 1.0)

    @functools.cached_property
    def fields(self) -> tuple[int, int]:
        field = cached_struct_type("thc_field")(type=FLOAT32, axes=1)
        field.struct_size = c.sizeof(field)
        builder = self.bare_builder
        return (
            self.library.thc_builder_input(builder, c.byref(field)),
            self.library.thc_builder_output(builder, c.byref(field)),
        )

    @functools.cached_property
    def tensor_file(self) -> str:
        header = b'{"__metadata__":{"a":"b"},'
        header += b'"name":{"dtype":"F32","shape":[16],"data_offsets":[0,64]}}'
        if os.path.exists(path := "given.safetensors"):
            os.remove(path)  # An earlier case may still have it mapped.
        with open(path, "wb") as file:
            file.write(len(header).to_bytes(8, "little") + header + bytes(64))
        return path

    @functools.cached_property
    def shared(self) -> tuple[int, int]:
        """The descriptor and description of a shareable storage, where there are any."""
        descriptor, description = c.c_int32(-1), self.buffer()
        self.library.message_of(
            self.library.thc_storage_export_fd(
                self.thc_storage, description, ROOM, c.byref(descriptor)
            )
        )
        return descriptor.value, description

    @property
    def counted_block(self) -> int:
        """As from THRefcountedMapAllocator, whose count lies before the data."""
        return self.array(2) + 64

    # Makers of objects, each named after its type.

    @property
    def THCState(self) -> Any:
        return shared_state(self.library) if "Storage_" in self.function else self.own_state

    @functools.cached_property
    def own_state(self) -> Any:
        fresh = self.function == "THCudaInit"
        return self.library.THCState_alloc() if fresh else new_state(self.library)

    @property
    def THCStream(self) -> Any:
        return self.library.THCStream_new(0)

    @property
    def THAllocator(self) -> Any:
        return self.library.address_of("THDefaultAllocator")

    @property
    def THCDeviceAllocator(self) -> Any:
        return self.library.THCCachingAllocator_get()

    @property
    def THMapAllocatorContext(self) -> Any:
        return self.library.THMapAllocatorContext_new(self.text("file"), 0)

    @property
    def thc_error(self) -> Any:
        return self.library.thc_error_new(1, b"call", b"problem")

    @property
    def thc_device(self) -> Any:
        return self.library.make("thc_device_get", 0, 0)

    @functools.cached_property
    def thc_stream(self) -> Any:
        return self.library.make("thc_stream_new", self.thc_device, None)

    @property
    def thc_event(self) -> Any:
        return self.library.make("thc_event_record", self.thc_stream, CONSTANTS["THC_EVENT_TIMED"])

    @property
    def thc_storage(self) -> Any:
        if self.function.endswith("_fd") and os.environ.get("THC_BACKEND") != "opencl":
            return self.library.make("thc_storage_new_shareable", self.thc_device, FLOAT32, SIZE)
        kind = CONSTANTS["THC_INT32"] if self.function.endswith("_exact") else FLOAT32
        return self.library.make("thc_storage_new", self.thc_device, kind, SIZE, None)

    @property
    def thc_progress(self) -> Any:
        return self.library.make("thc_progress_new")

    @property
    def thc_file(self) -> Any:
        return self.library.make("thc_file_open", self.text("file"))

    @functools.cached_property
    def bare_builder(self) -> Any:
        return self.library.make("thc_builder_new", None)

    @functools.cached_property
    def thc_builder(self) -> Any:
        """With an input, an output and a parameter, and inside a block where the call needs one."""
        builder = self.bare_builder
        assert self.fields
        self.library.thc_builder_parameter(builder, FLOAT32, 1)
        if self.function in ("thc_builder_test", "thc_builder_end"):
            block = "THC_BLOCK_IF" if self.function.endswith("test") else "THC_BLOCK_SCOPE"
            self.library.thc_builder_begin(builder, CONSTANTS[block])
        elif self.function == "thc_builder_finish":
            self.write_output()
        return builder

    def write_output(self) -> None:
        one = self.library.thc_builder_real(self.bare_builder, FLOAT32, 1.0)
        self.library.thc_builder_write(self.bare_builder, self.fields[1], None, 0, 0, one)

    @property
    def thc_kernel(self) -> Any:
        builder = self.thc_builder
        self.write_output()
        return self.library.make("thc_builder_finish", builder)

    @property
    def thc_array(self) -> Any:
        if self.function == "thc_recording_finish":
            return self.placeholder
        return self.real_array

    @property
    def real_array(self) -> Any:
        return self.library.make("thc_array_from_tensor", self.struct("", "thc_tensor"), None)

    @property
    def thc_generator(self) -> Any:
        return self.library.make("thc_generator_new", 1, 0)

    @functools.cached_property
    def thc_recording(self) -> Any:
        return self.library.make("thc_recording_new", 0)

    def operand(self, array: int) -> int:
        return self.keep(cached_struct_type("thc_operand")(array=array))

    @property
    def placeholder(self) -> Any:
        example = self.operand(self.real_array)
        return self.library.make("thc_recording_add_argument", self.thc_recording, example)

    @property
    def thc_function(self) -> Any:
        """It gives a copy of its argument."""
        result = self.operand(self.placeholder)
        return self.library.make("thc_recording_finish", self.thc_recording, result, 1)

    @property
    def thc_raw_kernel(self) -> Any:
        if os.environ.get("THC_BACKEND") == "host":
            return None
        source = RAW_SOURCE.encode()
        return self.library.make("thc_raw_kernel_compile", self.thc_device, source, b"mark", None)


@functools.cache
def exception_for(function: str, name: str) -> Any:
    matches = (key for key in EXCEPTIONS if re.fullmatch(key, f"{function} {name}"))
    return EXCEPTIONS.get(next(matches, ""))
