# frozen_string_literal: true

# Generated from abi/ by abi/generate.py. Do not edit.

module THC
  module Native
    # libthc/array.h
    THC_ARRAY_READ_ONLY = 1
    THC_ARRAY_CONTIGUOUS = 2
    THC_ARRAY_PLACEHOLDER = 4
    class ArrayInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :type, :int32, 4,
        :rank, :int32, 8,
        :flags, :int32, 12,
        :device, :pointer, 16,
      )
    end
    THC_OPERAND_ARRAY = 0
    THC_OPERAND_INTEGER = 1
    THC_OPERAND_REAL = 2
    THC_OPERAND_BOOL = 3
    THC_OPERAND_UNSIGNED = 4
    class Operand < FFI::Struct
      layout(
        :array, :pointer, 0,
        :kind, :int32, 8,
        :reserved, :uint32, 12,
        :integer, :int64, 16,
        :real, :double, 24,
      )
    end
    THC_CALL_TYPE = 1
    THC_CALL_KEEPDIMS = 2
    THC_CALL_LISTED_AXES = 4
    THC_CALL_DESCENDING = 8
    THC_CALL_SMALLEST = 16
    THC_CALL_RIGHT = 32
    THC_CALL_EDGE = 64
    THC_CALL_WRAP = 128
    THC_CALL_NO_ENDPOINT = 256
    class Call < Growable
      layout(
        :struct_size, :uint32, 0,
        :flags, :int32, 4,
        :operands, :pointer, 8,
        :integers, :pointer, 16,
        :operand_count, :int32, 24,
        :integer_count, :int32, 28,
        :type, :int32, 32,
        :reserved, :uint32, 36,
        :device, :pointer, 40,
        :stream, :pointer, 48,
        :generator, :pointer, 56,
        :recording, :pointer, 64,
      )
    end
    THC_OPERATION_CREATION = 0
    THC_OPERATION_VIEW = 1
    THC_OPERATION_COPY = 2
    THC_OPERATION_ELEMENTWISE = 3
    THC_OPERATION_REDUCTION = 4
    THC_OPERATION_INDEXING = 5
    THC_OPERATION_ORDER = 6
    THC_OPERATION_LINEAR_ALGEBRA = 7
    THC_OPERATION_RANDOM = 8
    THC_OPERATION_WRITE = 9
    THC_INTEGERS_NONE = 0
    THC_INTEGERS_SHAPE = 1
    THC_INTEGERS_AXES = 2
    THC_INTEGERS_AXIS = 3
    THC_INTEGERS_SLICES = 4
    THC_INTEGERS_WIDTHS = 5
    THC_INTEGERS_SHIFTS = 6
    THC_INTEGERS_COUNT = 7
    class OperationInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :group, :int32, 4,
        :name, :pointer, 8,
        :least_operands, :int32, 16,
        :most_operands, :int32, 20,
        :integers, :int32, 24,
        :flags, :int32, 28,
        :results, :int32, 32,
        :reserved, :uint32, 36,
      )
    end
    THC_MAX_RESULTS = 2
    function :thc_operation_count, [], :int32
    function :thc_operation_get_info, [:int32, :pointer], :pointer
    function :thc_array_apply, [:string, :pointer, :pointer], :pointer, blocks: true
    function :thc_array_from_host, [:pointer, :int32, :pointer, :int32, :pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_array_from_tensor, [:pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_array_from_dlpack, [:pointer, :int32, :pointer, :pointer], :pointer, blocks: true
    function :thc_array_retain, [:pointer], :void
    function :thc_array_release, [:pointer], :void, blocks: true
    function :thc_array_get_info, [:pointer, :pointer], :pointer
    function :thc_array_get_shape, [:pointer, :pointer, :pointer], :pointer
    function :thc_array_read, [:pointer, :pointer, :int64, :pointer], :pointer, blocks: true
    function :thc_array_to_tensor, [:pointer, :pointer], :pointer, blocks: true
    function :thc_array_to_dlpack, [:pointer, :int32, :pointer, :pointer], :pointer, blocks: true
    function :thc_device_get_blas, [:pointer, :pointer], :pointer, blocks: true
    function :thc_generator_new, [:uint64, :uint64, :pointer], :pointer
    function :thc_generator_get_state, [:pointer, :pointer, :pointer], :pointer
    function :thc_generator_release, [:pointer], :void

    # libthc/builder.h
    THC_FIELD_FORM_REAL = 0
    THC_FIELD_FORM_COMPLEX = 1
    THC_FIELD_FORM_COLOUR = 2
    THC_FIELD_INTERLEAVED = 1
    class Field < Growable
      layout(
        :struct_size, :uint32, 0,
        :type, :int32, 4,
        :form, :int32, 8,
        :flags, :int32, 12,
        :axes, :int32, 16,
        :order, :int32, 20,
        :shape, [:int32, 2], 24,
        :extents, [:int64, 3], 32,
      )
    end
    THC_AXIS_LAYER = 0
    THC_AXIS_ROW = 1
    THC_AXIS_COLUMN = 2
    THC_INDEX_POSITION = 0
    THC_INDEX_EXTENT = 1
    THC_INDEX_LOCAL_POSITION = 2
    THC_INDEX_LOCAL_EXTENT = 3
    THC_INDEX_GROUP = 4
    THC_INDEX_ELEMENT = 5
    THC_INDEX_ELEMENT_COUNT = 6
    THC_VARIABLE_LOCAL = 1
    THC_VARIABLE_VOLATILE = 2
    THC_FIELD_PART_TENSOR = 0
    THC_FIELD_PART_ELEMENT = 1
    THC_BLOCK_SCOPE = 0
    THC_BLOCK_IF = 1
    THC_BLOCK_ELSE_IF = 2
    THC_BLOCK_ELSE = 3
    THC_BLOCK_LOOP = 4
    THC_BLOCK_STEP = 5
    THC_COMMAND_BREAK = 0
    THC_COMMAND_CONTINUE = 1
    THC_COMMAND_SYNC_LOCAL = 2
    THC_COMMAND_SYNC_GLOBAL = 3
    THC_COMMAND_DEBUG = 4
    THC_COMMAND_PASS = 5
    THC_NODE_VALUE = 0
    THC_NODE_PLACE = 1
    THC_NODE_POINTER = 2
    THC_NODE_ARRAY = 3
    THC_NODE_INPUT = 4
    THC_NODE_OUTPUT = 5
    THC_ADDRESS_SPACE_PRIVATE = 0
    THC_ADDRESS_SPACE_LOCAL = 1
    THC_ADDRESS_SPACE_GLOBAL = 2
    THC_ADDRESS_SPACE_CONSTANT = 3
    class NodeInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :role, :int32, 4,
        :kind, :int32, 8,
        :width, :int32, 12,
        :space, :int32, 16,
        :flags, :int32, 20,
      )
    end
    THC_BUILTIN_DOMAIN_ANY = 0
    THC_BUILTIN_DOMAIN_FLOATING = 1
    THC_BUILTIN_DOMAIN_FLOAT32 = 2
    THC_BUILTIN_DOMAIN_INTEGER = 3
    THC_BUILTIN_DOMAIN_INTEGER32 = 4
    THC_BUILTIN_DOMAIN_SIGNED_INTEGER = 5
    THC_BUILTIN_RULE_SAME = 0
    THC_BUILTIN_RULE_UNSIGNED = 1
    THC_BUILTIN_RULE_TRUTH = 2
    THC_BUILTIN_RULE_SCALAR = 3
    THC_BUILTIN_RULE_WHOLE_VECTOR = 4
    THC_BUILTIN_RULE_POWER = 5
    THC_BUILTIN_RULE_SELECT = 6
    THC_BUILTIN_RULE_TEST_LANES = 7
    class BuiltinInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :arguments, :int32, 4,
        :domain, :int32, 8,
        :rule, :int32, 12,
        :name, :pointer, 16,
      )
    end
    function :thc_builtin_count, [], :int32
    function :thc_builtin_get_info, [:int32, :pointer], :pointer
    function :thc_builder_new, [:string, :pointer], :pointer
    function :thc_builder_release, [:pointer], :void
    function :thc_builder_set_source_position, [:pointer, :string, :int32], :void
    function :thc_builder_check, [:pointer], :pointer
    function :thc_builder_finish, [:pointer, :pointer], :pointer, blocks: true
    function :thc_builder_get_node_info, [:pointer, :int64, :pointer], :pointer
    function :thc_builder_get_text, [:pointer, :int64, :int32, :pointer, :int64, :pointer], :pointer
    function :thc_builder_input, [:pointer, :pointer], :int64
    function :thc_builder_output, [:pointer, :pointer], :int64
    function :thc_builder_parameter, [:pointer, :int32, :int32], :int64
    function :thc_builder_variant, [:pointer, :string], :int32
    function :thc_builder_global_threads, [:pointer, :pointer, :int32, :int32], :int32
    function :thc_builder_local_threads, [:pointer, :int32, :int32], :int32
    function :thc_builder_integer, [:pointer, :int32, :int64], :int64
    function :thc_builder_real, [:pointer, :int32, :double], :int64
    function :thc_builder_untyped_integer, [:pointer, :int64], :int64
    function :thc_builder_untyped_real, [:pointer, :double], :int64
    function :thc_builder_value, [:pointer, :int64], :int64
    function :thc_builder_index, [:pointer, :int32, :int32, :int32], :int64
    function :thc_builder_field_extent, [:pointer, :int64, :int32, :int32], :int64
    function :thc_builder_apply, [:pointer, :string, :pointer, :int32], :int64
    function :thc_builder_convert, [:pointer, :int32, :int32, :int64], :int64
    function :thc_builder_reinterpret, [:pointer, :int32, :int32, :int64], :int64
    function :thc_builder_vector, [:pointer, :int32, :int32, :pointer, :int32], :int64
    function :thc_builder_swizzle, [:pointer, :int64, :string], :int64
    function :thc_builder_variable, [:pointer, :int32, :int32, :pointer, :int32, :int32], :int64
    function :thc_builder_field_variable, [:pointer, :int64, :int32, :pointer, :int32, :int32], :int64
    function :thc_builder_constant_array, [:pointer, :int32, :int32, :pointer, :int32, :pointer, :int64], :int64
    function :thc_builder_array_element, [:pointer, :int64, :pointer, :int32], :int64
    function :thc_builder_pointer, [:pointer, :int64], :int64
    function :thc_builder_assign, [:pointer, :int64, :string, :int64], :int32
    function :thc_builder_read, [:pointer, :int64, :pointer, :int32, :int64], :int64
    function :thc_builder_write, [:pointer, :int64, :pointer, :int32, :int64, :int64], :int32
    function :thc_builder_output_element, [:pointer, :int64, :pointer, :int32, :int64], :int64
    function :thc_builder_begin, [:pointer, :int32], :int32
    function :thc_builder_begin_element_loop, [:pointer, :int32], :int32
    function :thc_builder_test, [:pointer, :int64], :int32
    function :thc_builder_end, [:pointer], :int32
    function :thc_builder_command, [:pointer, :int32], :int32

    # libthc/device.h
    THC_BACKEND_DEFAULT = 0
    THC_BACKEND_HOST = 1
    THC_BACKEND_CUDA = 2
    THC_BACKEND_OPENCL = 3
    THC_DEVICE_GPU = 1
    THC_DEVICE_FP64 = 2
    THC_DEVICE_HOST_ADDRESSABLE = 4
    THC_DEVICE_REAL_ADDRESSES = 8
    class DeviceInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :backend, :int32, 4,
        :index, :int32, 8,
        :flags, :int32, 12,
        :name, :pointer, 16,
        :driver, :pointer, 24,
        :total_bytes, :int64, 32,
        :compute_units, :int64, 40,
      )
    end
    function :thc_backend_get_default, [:pointer], :pointer, blocks: true
    function :thc_backend_get_name, [:int32, :pointer], :pointer, blocks: true
    function :thc_backend_count_devices, [:int32, :pointer], :pointer, blocks: true
    function :thc_device_get, [:int32, :int32, :pointer], :pointer, blocks: true
    function :thc_device_find, [:string, :pointer], :pointer, blocks: true
    function :thc_device_get_info, [:pointer, :pointer], :pointer
    function :thc_device_get_handles, [:pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_device_synchronize, [:pointer], :pointer, blocks: true

    # libthc/dlpack.h
    THC_DLPACK_VERSIONED = 0
    THC_DLPACK_LEGACY = 1
    function :thc_dlpack_export, [:pointer, :int32, :pointer, :pointer], :pointer, blocks: true
    function :thc_dlpack_import, [:pointer, :int32, :pointer, :pointer], :pointer, blocks: true
    function :thc_dlpack_release, [:pointer], :void, blocks: true
    function :thc_dlpack_release_legacy, [:pointer], :void, blocks: true

    # libthc/element.h
    THC_UINT8 = 0
    THC_INT8 = 1
    THC_INT16 = 2
    THC_INT32 = 3
    THC_INT64 = 4
    THC_FLOAT16 = 5
    THC_FLOAT32 = 6
    THC_FLOAT64 = 7
    THC_UINT16 = 8
    THC_UINT32 = 9
    THC_UINT64 = 10
    THC_BOOL = 11
    THC_BFLOAT16 = 12
    THC_CONVERSION_SATURATE = 0
    THC_CONVERSION_TORCH7 = 1
    THC_CONVERSION_CHECKED = 2
    function :thc_element_get_bytes, [:int32, :pointer], :pointer
    function :thc_element_get_name, [:int32, :pointer], :pointer
    function :thc_element_convert, [:int32, :pointer, :int32, :pointer, :int64, :int32], :pointer, blocks: true
    function :thc_half_from_float, [:float], :uint16
    function :thc_half_to_float, [:uint16], :float
    function :thc_bfloat16_from_float, [:float], :uint16
    function :thc_bfloat16_to_float, [:uint16], :float

    # libthc/error.h
    THC_OK = 0
    THC_ERROR_INVALID_ARGUMENT = 1
    THC_ERROR_OUT_OF_RANGE = 2
    THC_ERROR_OUT_OF_MEMORY = 3
    THC_ERROR_UNSUPPORTED = 4
    THC_ERROR_UNAVAILABLE = 5
    THC_ERROR_DEVICE = 6
    THC_ERROR_IO = 7
    THC_ERROR_BUSY = 8
    THC_ERROR_INTERNAL = 9
    THC_ERROR_FORMAT = 10
    THC_ERROR_CANCELLED = 11
    THC_ERROR_KERNEL = 12
    THC_ERROR_COMPILE = 13
    function :thc_error_new, [:int32, :string, :string], :pointer
    function :thc_error_get_code, [:pointer], :int32
    function :thc_error_get_message, [:pointer], :string
    function :thc_error_release, [:pointer], :void

    # libthc/file.h
    THC_FILE_FORMAT_BY_SUFFIX = 0
    THC_FILE_FORMAT_NPY = 1
    THC_FILE_FORMAT_SAFETENSORS = 2
    THC_FILE_FORMAT_NPZ = 3
    THC_FILE_FORMAT_PYTORCH = 4
    THC_FILE_FORMAT_T7 = 5
    THC_FILE_CONVERT_NONE = 0
    THC_FILE_CONVERT_ALL = 1
    THC_FILE_CONVERT_FLOATS = 2
    class FileInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :format, :int32, 4,
        :tensor_count, :int64, 8,
        :metadata_count, :int64, 16,
      )
    end
    class FileEntry < Growable
      layout(
        :struct_size, :uint32, 0,
        :type, :int32, 4,
        :name, :pointer, 8,
        :stored_type, :pointer, 16,
        :refusal, :pointer, 24,
        :offset_bytes, :int64, 32,
        :bytes, :int64, 40,
        :rank, :int32, 48,
        :reserved, :uint32, 52,
        :shape, [:int64, 32], 56,
      )
    end
    class FileOptions < Growable
      layout(
        :struct_size, :uint32, 0,
        :convert, :int32, 4,
        :type, :int32, 8,
        :conversion, :int32, 12,
        :stream, :pointer, 16,
        :progress, :pointer, 24,
      )
    end
    class NamedTensor < FFI::Struct
      layout(
        :name, :pointer, 0,
        :tensor, :pointer, 8,
      )
    end
    class Metadata < FFI::Struct
      layout(
        :key, :pointer, 0,
        :value, :pointer, 8,
      )
    end
    function :thc_file_open, [:string, :pointer], :pointer, blocks: true
    function :thc_file_release, [:pointer], :void, blocks: true
    function :thc_file_get_info, [:pointer, :pointer], :pointer
    function :thc_file_get_entry, [:pointer, :int64, :pointer], :pointer
    function :thc_file_get_metadata, [:pointer, :int64, :pointer], :pointer
    function :thc_file_find, [:pointer, :string, :pointer], :pointer
    function :thc_file_load, [:pointer, :int64, :pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_file_load_all, [:pointer, :pointer, :pointer, :pointer, :int64], :pointer, blocks: true
    function :thc_file_save, [:string, :int32, :pointer, :int64, :pointer, :int64, :pointer], :pointer, blocks: true

    # libthc/function.h
    THC_MAX_RECORDED_CALLS = 100000
    THC_RECORDING_REFUSE_UNUSED = 1
    class FunctionArguments < Growable
      layout(
        :struct_size, :uint32, 0,
        :count, :int32, 4,
        :operands, :pointer, 8,
        :stream, :pointer, 16,
        :progress, :pointer, 24,
        :steps, :int64, 32,
      )
    end
    function :thc_recording_new, [:int32, :pointer], :pointer
    function :thc_recording_release, [:pointer], :void, blocks: true
    function :thc_recording_add_argument, [:pointer, :pointer, :pointer], :pointer
    function :thc_recording_set_source_position, [:pointer, :string, :int32], :void
    function :thc_recording_finish, [:pointer, :pointer, :int32, :pointer], :pointer, blocks: true
    function :thc_function_retain, [:pointer], :void
    function :thc_function_release, [:pointer], :void, blocks: true
    function :thc_function_accepts, [:pointer, :pointer, :pointer], :pointer
    function :thc_function_call, [:pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_function_iterate, [:pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_function_describe, [:pointer, :pointer, :pointer, :int64, :pointer], :pointer, blocks: true

    # libthc/hooks.h
    function :thc_pytorch_malloc, [:size_t, :int32, :pointer], :pointer, blocks: true
    function :thc_pytorch_free, [:pointer, :size_t, :int32, :pointer], :void, blocks: true
    function :thc_pytorch_record_stream, [:pointer, :pointer], :void, blocks: true
    function :thc_pytorch_empty_cache, [], :void, blocks: true
    function :thc_cupy_malloc, [:pointer, :size_t, :int32], :pointer, blocks: true
    function :thc_cupy_free, [:pointer, :pointer, :int32], :void, blocks: true

    # libthc/interop.h
    function :thc_device_adopt_opencl, [:pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_stream_adopt, [:pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_borrow_opencl, [:pointer, :int32, :pointer, :int64, :int64, :pointer], :pointer, blocks: true

    # libthc/interrupt.h
    function :thc_set_interrupt_check, [:pointer, :pointer], :pointer

    # libthc/kernel.h
    THC_LANGUAGE_OPENCL_C = 0
    THC_LANGUAGE_CUDA_CPP = 1
    class KernelInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :inputs, :int32, 4,
        :outputs, :int32, 8,
        :parameters, :int32, 12,
        :parameter_bytes, :int32, 16,
        :variants, :int32, 20,
        :name, :pointer, 24,
      )
    end
    class KernelParameterInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :kind, :int32, 4,
        :width, :int32, 8,
        :offset, :int32, 12,
      )
    end
    THC_KERNEL_FORCE_VARIANT = 1
    THC_KERNEL_RETIME = 2
    class KernelArguments < Growable
      layout(
        :struct_size, :uint32, 0,
        :flags, :int32, 4,
        :variant, :int32, 8,
        :input_count, :int32, 12,
        :output_count, :int32, 16,
        :parameter_bytes, :int32, 20,
        :inputs, :pointer, 24,
        :outputs, :pointer, 32,
        :parameters, :pointer, 40,
        :stream, :pointer, 48,
      )
    end
    function :thc_kernel_retain, [:pointer], :void
    function :thc_kernel_release, [:pointer], :void
    function :thc_kernel_get_info, [:pointer, :pointer], :pointer
    function :thc_kernel_get_parameter_info, [:pointer, :int32, :pointer], :pointer
    function :thc_kernel_get_variant_name, [:pointer, :int32, :pointer], :pointer
    function :thc_kernel_get_source, [:pointer, :int32, :int32, :pointer, :int64, :pointer], :pointer
    function :thc_kernel_format_literal, [:int32, :double, :pointer, :int64, :pointer], :pointer
    function :thc_kernel_launch, [:pointer, :pointer], :pointer, blocks: true
    function :thc_kernel_choose_variant, [:pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_kernel_get_host_engine, [:pointer], :pointer, blocks: true
    function :thc_kernel_prepare, [:pointer, :pointer], :pointer, blocks: true

    # libthc/mapping.h
    THC_MAP_TO_END = -1
    THC_MAP_SHARED = 1
    THC_MAP_READ_ONLY = 2
    function :thc_storage_map, [:pointer, :int32, :string, :int64, :int64, :int32, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_flush, [:pointer], :pointer, blocks: true
    function :thc_storage_close, [:pointer], :pointer, blocks: true

    # libthc/memory.h
    THC_MEMORY_UNLIMITED = -1
    class MemoryInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :reserved, :uint32, 4,
        :live_bytes, :int64, 8,
        :peak_live_bytes, :int64, 16,
        :held_bytes, :int64, 24,
        :peak_held_bytes, :int64, 32,
        :free_bytes, :int64, 40,
        :limit_bytes, :int64, 48,
        :pinned_live_bytes, :int64, 56,
        :pinned_held_bytes, :int64, 64,
      )
    end
    function :thc_memory_get_info, [:pointer, :pointer], :pointer, blocks: true
    function :thc_memory_set_limit, [:pointer, :int64], :pointer, blocks: true
    function :thc_memory_trim, [:pointer], :pointer, blocks: true
    function :thc_memory_reset_peaks, [:pointer], :pointer

    # libthc/progress.h
    function :thc_progress_new, [:pointer], :pointer
    function :thc_progress_get, [:pointer, :pointer, :pointer], :pointer
    function :thc_progress_cancel, [:pointer], :void
    function :thc_progress_release, [:pointer], :void

    # libthc/raw_kernel.h
    class RawGrid < Growable
      layout(
        :struct_size, :uint32, 0,
        :threads, [:int32, 3], 4,
        :groups, [:int64, 3], 16,
      )
    end
    class RawArgument < FFI::Struct
      layout(
        :storage, :pointer, 0,
        :value, :pointer, 8,
        :value_bytes, :int64, 16,
      )
    end
    function :thc_raw_kernel_compile, [:pointer, :string, :string, :string, :pointer], :pointer, blocks: true
    function :thc_raw_kernel_launch, [:pointer, :pointer, :pointer, :int32, :pointer], :pointer, blocks: true
    function :thc_raw_kernel_release, [:pointer], :void

    # libthc/reduce.h
    THC_REDUCTION_SUM = 0
    THC_REDUCTION_MIN = 1
    THC_REDUCTION_MAX = 2
    THC_REDUCTION_ARGMAX = 3
    function :thc_storage_reduce, [:pointer, :int64, :int64, :int32, :int32, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_dot, [:pointer, :int64, :pointer, :int64, :int64, :int32, :pointer, :pointer], :pointer, blocks: true
    class ExactInteger < FFI::Struct
      layout(
        :low, :uint64, 0,
        :middle, :uint64, 8,
        :high, :int64, 16,
      )
    end
    function :thc_storage_sum_exact, [:pointer, :int64, :int64, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_dot_exact, [:pointer, :int64, :pointer, :int64, :int64, :pointer, :pointer], :pointer, blocks: true

    # libthc/share.h
    THC_SHARE_DESCRIPTION_BYTES = 128
    function :thc_storage_new_shareable, [:pointer, :int32, :int64, :pointer], :pointer, blocks: true
    function :thc_storage_export_fd, [:pointer, :pointer, :int64, :pointer], :pointer
    function :thc_storage_import_fd, [:int32, :pointer, :int64, :pointer], :pointer, blocks: true

    # libthc/storage.h
    THC_MAX_PATTERN_BYTES = 128
    THC_STORAGE_RESIZABLE = 1
    THC_STORAGE_READ_ONLY = 2
    THC_STORAGE_TORCH7_HOST = 4
    class StorageInfo < Growable
      layout(
        :struct_size, :uint32, 0,
        :type, :int32, 4,
        :size, :int64, 8,
        :device, :pointer, 16,
        :data, :pointer, 24,
        :flags, :int32, 32,
        :reserved, :uint32, 36,
      )
    end
    function :thc_storage_new, [:pointer, :int32, :int64, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_new_pinned, [:pointer, :int32, :int64, :pointer], :pointer, blocks: true
    function :thc_storage_view, [:pointer, :int64, :int64, :pointer], :pointer, blocks: true
    function :thc_storage_borrow, [:pointer, :int32, :pointer, :int64, :pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_retain, [:pointer], :void
    function :thc_storage_release, [:pointer], :void, blocks: true
    function :thc_storage_get_info, [:pointer, :pointer], :pointer
    function :thc_storage_get_handle, [:pointer, :pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_resize, [:pointer, :int64, :pointer], :pointer, blocks: true
    function :thc_storage_fill, [:pointer, :int64, :int64, :pointer, :int64, :pointer], :pointer, blocks: true
    function :thc_storage_read, [:pointer, :int64, :int64, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_write, [:pointer, :int64, :int64, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_copy, [:pointer, :int64, :pointer, :int64, :int64, :int32, :pointer], :pointer, blocks: true
    function :thc_storage_from_torch7, [:pointer, :pointer], :pointer
    function :thc_storage_to_torch7, [:pointer, :pointer], :pointer, blocks: true

    # libthc/stream.h
    THC_STREAM_NON_BLOCKING = 1
    class StreamOptions < Growable
      layout(
        :struct_size, :uint32, 0,
        :flags, :int32, 4,
        :priority, :int32, 8,
      )
    end
    THC_EVENT_TIMED = 1
    function :thc_stream_new, [:pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_stream_get_default, [:pointer, :pointer], :pointer
    function :thc_stream_retain, [:pointer], :void
    function :thc_stream_release, [:pointer], :void
    function :thc_stream_get_handle, [:pointer, :pointer], :pointer
    function :thc_stream_wait, [:pointer, :pointer], :pointer, blocks: true
    function :thc_stream_synchronize, [:pointer], :pointer, blocks: true
    function :thc_event_record, [:pointer, :int32, :pointer], :pointer, blocks: true
    function :thc_event_release, [:pointer], :void
    function :thc_event_query, [:pointer, :pointer], :pointer
    function :thc_event_synchronize, [:pointer], :pointer, blocks: true
    function :thc_event_get_seconds, [:pointer, :pointer, :pointer], :pointer, blocks: true

    # libthc/tensor.h
    THC_MAX_RANK = 32
    class Tensor < Growable
      layout(
        :struct_size, :uint32, 0,
        :rank, :int32, 4,
        :storage, :pointer, 8,
        :offset, :int64, 16,
        :shape, [:int64, 32], 24,
      )
    end

    # libthc/transfer.h
    function :thc_storage_read_async, [:pointer, :int64, :int64, :pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_write_async, [:pointer, :int64, :int64, :pointer, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_gather, [:pointer, :pointer, :int64, :pointer, :pointer], :pointer, blocks: true
    function :thc_storage_scatter, [:pointer, :pointer, :int64, :pointer, :pointer], :pointer, blocks: true

    # libthc/vector.h
    THC_MAX_VECTOR_TEXT_BYTES = 512
    function :thc_vector_format, [:int32, :int32, :pointer, :pointer, :int64, :pointer], :pointer

    # libthc/version.h
    THC_VERSION = 1001000
    function :thc_version_get_number, [], :int32
    function :thc_version_get_text, [], :string
  end
end
