-- Generated from abi/ by abi/generate.py. Do not edit.
{-# OPTIONS_GHC -Wno-unused-imports #-}

-- | The native surface. Calls that cannot block are @unsafe@ imports.
module THC.Raw.Native where

import Foreign
import Foreign.C.Types
import THC.Raw.Types

-- | How many operations there are. Later versions may add some.
foreign import ccall unsafe "thc_operation_count"
  thc_operation_count :: IO Int32

-- | One of them, counting from 0.
foreign import ccall unsafe "thc_operation_get_info"
  thc_operation_get_info :: Int32 -> Ptr C'thc_operation_info -> IO (Ptr C'thc_error)

-- | Runs an operation, or records it if an operand is a placeholder. @results@ has room for as many
-- as the operation gives, and may be NULL if that is none. New arrays are contiguous.
foreign import ccall interruptible "thc_array_apply"
  thc_array_apply :: Ptr CChar -> Ptr C'thc_call -> Ptr (Ptr C'thc_array) -> IO (Ptr C'thc_error)

-- | A new array with a copy of host memory, which is in row-major order. @shape@ may be NULL if
-- @rank@ is 0, and @host@ if there are no elements.
foreign import ccall interruptible "thc_array_from_host"
  thc_array_from_host :: Ptr C'thc_device -> Int32 -> Ptr Int64 -> Int32 -> Ptr () -> Ptr C'thc_stream -> Ptr (Ptr C'thc_array) -> IO (Ptr C'thc_error)

-- | An array over a tensor\'s storage, with no copy. @strides@ counts elements, one for each axis,
-- from the element at the tensor\'s offset; NULL means contiguous.
foreign import ccall interruptible "thc_array_from_tensor"
  thc_array_from_tensor :: Ptr C'thc_tensor -> Ptr Int64 -> Ptr (Ptr C'thc_array) -> IO (Ptr C'thc_error)

-- | As thc_dlpack_import, with any strides.
foreign import ccall interruptible "thc_array_from_dlpack"
  thc_array_from_dlpack :: Ptr () -> Int32 -> Ptr C'thc_stream -> Ptr (Ptr C'thc_array) -> IO (Ptr C'thc_error)

-- | Adds a reference. Does nothing to NULL.
foreign import ccall unsafe "thc_array_retain"
  thc_array_retain :: Ptr C'thc_array -> IO ()

-- | Drops a reference, as thc_storage_release does. Does nothing to NULL.
foreign import ccall safe "thc_array_release"
  thc_array_release :: Ptr C'thc_array -> IO ()

foreign import ccall "&thc_array_release"
  p_thc_array_release :: FunPtr (Ptr C'thc_array -> IO ())

-- | The type, rank and device.
foreign import ccall unsafe "thc_array_get_info"
  thc_array_get_info :: Ptr C'thc_array -> Ptr C'thc_array_info -> IO (Ptr C'thc_error)

-- | Stores an extent and a stride for each axis; either list may be NULL. What is recorded after
-- asking this of a placeholder may depend on the answer, so its function then accepts only the
-- shapes that it was recorded with.
foreign import ccall unsafe "thc_array_get_shape"
  thc_array_get_shape :: Ptr C'thc_array -> Ptr Int64 -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | Copies all the elements to host memory in row-major order, and waits. @bytes@ is their size.
foreign import ccall interruptible "thc_array_read"
  thc_array_read :: Ptr C'thc_array -> Ptr () -> Int64 -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | The elements as a tensor, for files, kernels, MPI and sharing. It shares the array\'s memory,
-- so it fails unless that is contiguous: apply \"copy\" first. The storage has just these elements.
foreign import ccall interruptible "thc_array_to_tensor"
  thc_array_to_tensor :: Ptr C'thc_array -> Ptr C'thc_tensor -> IO (Ptr C'thc_error)

-- | As thc_dlpack_export, with the array\'s strides.
foreign import ccall interruptible "thc_array_to_dlpack"
  thc_array_to_dlpack :: Ptr C'thc_array -> Int32 -> Ptr () -> Ptr (Ptr ()) -> IO (Ptr C'thc_error)

-- | The library that matmul uses on a device, which this call loads. The name lasts as long as the
-- process. With none it fails with THC_ERROR_UNAVAILABLE, and says why: matmul then has its own
-- kernel.
foreign import ccall interruptible "thc_device_get_blas"
  thc_device_get_blas :: Ptr C'thc_device -> Ptr (Ptr CChar) -> IO (Ptr C'thc_error)

-- | A generator whose next draw is number @draws@. Equal generators give equal bits on every back
-- end. Any threads may use it at once.
foreign import ccall unsafe "thc_generator_new"
  thc_generator_new :: Word64 -> Word64 -> Ptr (Ptr C'thc_generator) -> IO (Ptr C'thc_error)

-- | What thc_generator_new needs to go on from here.
foreign import ccall unsafe "thc_generator_get_state"
  thc_generator_get_state :: Ptr C'thc_generator -> Ptr Word64 -> Ptr Word64 -> IO (Ptr C'thc_error)

-- | Functions that draw from it keep it. Does nothing to NULL.
foreign import ccall unsafe "thc_generator_release"
  thc_generator_release :: Ptr C'thc_generator -> IO ()

foreign import ccall "&thc_generator_release"
  p_thc_generator_release :: FunPtr (Ptr C'thc_generator -> IO ())

-- | How many built-in functions there are. Later versions may add some.
foreign import ccall unsafe "thc_builtin_count"
  thc_builtin_count :: IO Int32

-- | One of them, counting from 0.
foreign import ccall unsafe "thc_builtin_get_info"
  thc_builtin_get_info :: Int32 -> Ptr C'thc_builtin_info -> IO (Ptr C'thc_error)

-- | An empty builder. The kernel\'s name is for messages, and may be NULL.
foreign import ccall unsafe "thc_builder_new"
  thc_builder_new :: Ptr CChar -> Ptr (Ptr C'thc_builder) -> IO (Ptr C'thc_error)

-- | Frees a builder and its nodes. Does nothing to NULL.
foreign import ccall unsafe "thc_builder_release"
  thc_builder_release :: Ptr C'thc_builder -> IO ()

foreign import ccall "&thc_builder_release"
  p_thc_builder_release :: FunPtr (Ptr C'thc_builder -> IO ())

-- | The place in the author\'s program that a failure of later calls names. A NULL file is none.
foreign import ccall unsafe "thc_builder_set_source_position"
  thc_builder_set_source_position :: Ptr C'thc_builder -> Ptr CChar -> Int32 -> IO ()

-- | Returns the failure that stuck, if there is one.
foreign import ccall unsafe "thc_builder_check"
  thc_builder_check :: Ptr C'thc_builder -> IO (Ptr C'thc_error)

-- | A kernel with one reference. Each variant must write every output, and every read and test must
-- have been used. The builder then records no more.
foreign import ccall interruptible "thc_builder_finish"
  thc_builder_finish :: Ptr C'thc_builder -> Ptr (Ptr C'thc_kernel) -> IO (Ptr C'thc_error)

-- | A node\'s type. A failure of this call does not stick.
foreign import ccall unsafe "thc_builder_get_node_info"
  thc_builder_get_node_info :: Ptr C'thc_builder -> C'thc_node -> Ptr C'thc_node_info -> IO (Ptr C'thc_error)

-- | A value\'s text, stored as by thc_kernel_get_source. A failure of this call does not stick.
foreign import ccall unsafe "thc_builder_get_text"
  thc_builder_get_text :: Ptr C'thc_builder -> C'thc_node -> Int32 -> Ptr CChar -> Int64 -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | The next field that the kernel only reads.
foreign import ccall unsafe "thc_builder_input"
  thc_builder_input :: Ptr C'thc_builder -> Ptr C'thc_field -> IO C'thc_node

-- | The next field that it writes. The first one\'s grid is the work shape, unless that is set.
foreign import ccall unsafe "thc_builder_output"
  thc_builder_output :: Ptr C'thc_builder -> Ptr C'thc_field -> IO C'thc_node

-- | The next value that a launch gives.
foreign import ccall unsafe "thc_builder_parameter"
  thc_builder_parameter :: Ptr C'thc_builder -> Int32 -> Int32 -> IO C'thc_node

-- | Begins another body that gives the same outputs; the fastest is run. A kernel with one body
-- does not need this. Variants share fields, parameters and constants. @name@ may be NULL.
foreign import ccall unsafe "thc_builder_variant"
  thc_builder_variant :: Ptr C'thc_builder -> Ptr CChar -> IO Int32

-- | Sets the variant\'s work shape: one field, for its grid, or up to 3 extents, each a field\'s
-- extent or an integer known now. If @elements@ is not 0, each point has that many threads.
foreign import ccall unsafe "thc_builder_global_threads"
  thc_builder_global_threads :: Ptr C'thc_builder -> Ptr C'thc_node -> Int32 -> Int32 -> IO Int32

-- | Sets the variant\'s group, which is otherwise 16 by 16. Work of under 2 axes uses the product.
foreign import ccall unsafe "thc_builder_local_threads"
  thc_builder_local_threads :: Ptr C'thc_builder -> Int32 -> Int32 -> IO Int32

-- | A literal that fits the kind. THC_UINT64 takes the bits, and a floating kind rounds.
foreign import ccall unsafe "thc_builder_integer"
  thc_builder_integer :: Ptr C'thc_builder -> Int32 -> Int64 -> IO C'thc_node

-- | A literal of a floating kind, rounded to nearest even.
foreign import ccall unsafe "thc_builder_real"
  thc_builder_real :: Ptr C'thc_builder -> Int32 -> Double -> IO C'thc_node

-- | A literal with no type of its own. It takes the kind of the integer it meets, if it fits, and
-- is otherwise an int or a long. Storing it where it does not fit is an error.
foreign import ccall unsafe "thc_builder_untyped_integer"
  thc_builder_untyped_integer :: Ptr C'thc_builder -> Int64 -> IO C'thc_node

-- | A floating literal with no type of its own. It, and what is computed from it and integers,
-- takes the precision of the floating value or the destination that it meets, or is a float if none
-- does.
foreign import ccall unsafe "thc_builder_untyped_real"
  thc_builder_untyped_real :: Ptr C'thc_builder -> Double -> IO C'thc_node

-- | The value that a place or a pointer holds now. Given a value, it returns that, which then
-- counts as used.
foreign import ccall unsafe "thc_builder_value"
  thc_builder_value :: Ptr C'thc_builder -> C'thc_node -> IO C'thc_node

-- | @kind@ is THC_INT32, and then a launch too large for it fails, or THC_INT64.
foreign import ccall unsafe "thc_builder_index"
  thc_builder_index :: Ptr C'thc_builder -> Int32 -> Int32 -> Int32 -> IO C'thc_node

-- | The extent of a field\'s grid. @kind@ is as for thc_builder_index.
foreign import ccall unsafe "thc_builder_field_extent"
  thc_builder_field_extent :: Ptr C'thc_builder -> C'thc_node -> Int32 -> Int32 -> IO C'thc_node

-- | An operator (\"+\", \"\<\<\", \"&&\"), a built-in (\"sin\"), or an atomic, which takes a
-- pointer first and gives the old value: \"atomic_\" and add, sub, xchg, min, max, and, or, xor,
-- inc, dec or cmpxchg. \"where\" takes a condition, the value if it is not 0, and the value if it
-- is.  A warp is 32 consecutive threads of a group, row by row. \"shuffle\" takes a scalar and a
-- lane, and gives the scalar of the warp\'s thread @lane & 31@. \"ballot\" takes a condition, and
-- gives a uint with a bit for each of the warp\'s threads. All of a group, a multiple of 32
-- threads, must reach them.
foreign import ccall unsafe "thc_builder_apply"
  thc_builder_apply :: Ptr C'thc_builder -> Ptr CChar -> Ptr C'thc_node -> Int32 -> IO C'thc_node

-- | By value, to a type of the same width. Integers wrap; floating to integer truncates and
-- saturates.
foreign import ccall unsafe "thc_builder_convert"
  thc_builder_convert :: Ptr C'thc_builder -> Int32 -> Int32 -> C'thc_node -> IO C'thc_node

-- | By bits, to a type of the same size.
foreign import ccall unsafe "thc_builder_reinterpret"
  thc_builder_reinterpret :: Ptr C'thc_builder -> Int32 -> Int32 -> C'thc_node -> IO C'thc_node

-- | From one scalar, or from parts whose widths total @width@.
foreign import ccall unsafe "thc_builder_vector"
  thc_builder_vector :: Ptr C'thc_builder -> Int32 -> Int32 -> Ptr C'thc_node -> Int32 -> IO C'thc_node

-- | Lanes of a vector: 1 to 4 of \"xyzw\", or \"s\" and hexadecimal digits.
foreign import ccall unsafe "thc_builder_swizzle"
  thc_builder_swizzle :: Ptr C'thc_builder -> C'thc_node -> Ptr CChar -> IO C'thc_node

-- | A zeroed variable of the current block, or with 1 to 3 extents a zeroed array. Extents are
-- literals, group extents, fixed extents, and arithmetic on those.
foreign import ccall unsafe "thc_builder_variable"
  thc_builder_variable :: Ptr C'thc_builder -> Int32 -> Int32 -> Ptr C'thc_node -> Int32 -> Int32 -> IO C'thc_node

-- | The same, with the type of a field\'s point or element.
foreign import ccall unsafe "thc_builder_field_variable"
  thc_builder_field_variable :: Ptr C'thc_builder -> C'thc_node -> Int32 -> Ptr C'thc_node -> Int32 -> Int32 -> IO C'thc_node

-- | A read-only array. Its values are copied; they are in row-major order, with no padding.
foreign import ccall unsafe "thc_builder_constant_array"
  thc_builder_constant_array :: Ptr C'thc_builder -> Int32 -> Int32 -> Ptr C'thc_node -> Int32 -> Ptr () -> Int64 -> IO C'thc_node

-- | An element of an array, with one index for each axis. An index that is out of range at run time
-- touches nothing outside the array, and is an error by the next wait.
foreign import ccall unsafe "thc_builder_array_element"
  thc_builder_array_element :: Ptr C'thc_builder -> C'thc_node -> Ptr C'thc_node -> Int32 -> IO C'thc_node

-- | A pointer to a variable or an element. Atomics use the address; all else uses what is there.
foreign import ccall unsafe "thc_builder_pointer"
  thc_builder_pointer :: Ptr C'thc_builder -> C'thc_node -> IO C'thc_node

-- | @op@ is \"=\", or one of + - * \/ % & | ^ \<\< \>\> and then \"=\".
foreign import ccall unsafe "thc_builder_assign"
  thc_builder_assign :: Ptr C'thc_builder -> C'thc_node -> Ptr CChar -> C'thc_node -> IO Int32

-- | Reads at one index for each of the field\'s axes, or with none, at the thread\'s own point,
-- where an axis of extent 1 broadcasts. An @element@ of 0 is all of the point. Indices that are out
-- of bounds give zero. A launch fails if a field that is used at the own point does not fit the
-- work.
foreign import ccall unsafe "thc_builder_read"
  thc_builder_read :: Ptr C'thc_builder -> C'thc_node -> Ptr C'thc_node -> Int32 -> C'thc_node -> IO C'thc_node

-- | Writes, with @indices@ and @element@ as for a read. Out of bounds, it does nothing.
foreign import ccall unsafe "thc_builder_write"
  thc_builder_write :: Ptr C'thc_builder -> C'thc_node -> Ptr C'thc_node -> Int32 -> C'thc_node -> C'thc_node -> IO Int32

-- | A place in an output, to point at. @element@ may be 0 if a point has just one.
foreign import ccall unsafe "thc_builder_output_element"
  thc_builder_output_element :: Ptr C'thc_builder -> C'thc_node -> Ptr C'thc_node -> Int32 -> C'thc_node -> IO C'thc_node

-- | Opens a block. An IF, an ELSE_IF and a LOOP each need one thc_builder_test.
foreign import ccall unsafe "thc_builder_begin"
  thc_builder_begin :: Ptr C'thc_builder -> Int32 -> IO Int32

-- | Opens the variant\'s one loop over THC_INDEX_ELEMENT. With a thread for each element it runs
-- once.
foreign import ccall unsafe "thc_builder_begin_element_loop"
  thc_builder_begin_element_loop :: Ptr C'thc_builder -> Int32 -> IO Int32

-- | Gives the open block its condition, a scalar. What the block holds so far runs before each
-- test; what follows is its body. Make a loop\'s condition after its thc_builder_begin.
foreign import ccall unsafe "thc_builder_test"
  thc_builder_test :: Ptr C'thc_builder -> C'thc_node -> IO Int32

-- | Closes the innermost block. A branch, a loop or a step that changes nothing is an error, unless
-- it has THC_COMMAND_PASS.
foreign import ccall unsafe "thc_builder_end"
  thc_builder_end :: Ptr C'thc_builder -> IO Int32

-- | A statement that takes no arguments.
foreign import ccall unsafe "thc_builder_command"
  thc_builder_command :: Ptr C'thc_builder -> Int32 -> IO Int32

-- | Which back end THC_BACKEND_DEFAULT stands for. The Torch7 surface uses that one.
foreign import ccall interruptible "thc_backend_get_default"
  thc_backend_get_default :: Ptr Int32 -> IO (Ptr C'thc_error)

-- | \"host\", \"cuda\" or \"opencl\". It lasts as long as the process.
foreign import ccall interruptible "thc_backend_get_name"
  thc_backend_get_name :: Int32 -> Ptr (Ptr CChar) -> IO (Ptr C'thc_error)

-- | The number of devices, which is at least 1. A back end that cannot be used fails with
-- THC_ERROR_UNAVAILABLE, and says why.
foreign import ccall interruptible "thc_backend_count_devices"
  thc_backend_count_devices :: Int32 -> Ptr Int32 -> IO (Ptr C'thc_error)

-- | Devices count from 0, GPUs first. The same device always has the same handle. If THC_BACKEND
-- names a device, as in \"cuda:1\", then for THC_BACKEND_DEFAULT that device and device 0 change
-- places.
foreign import ccall interruptible "thc_device_get"
  thc_device_get :: Int32 -> Int32 -> Ptr (Ptr C'thc_device) -> IO (Ptr C'thc_error)

-- | The device of a name as THC_BACKEND takes it: \"cuda\", \"opencl:1\", \"host\" or \"cpu\", in
-- any case.
foreign import ccall interruptible "thc_device_find"
  thc_device_find :: Ptr CChar -> Ptr (Ptr C'thc_device) -> IO (Ptr C'thc_error)

-- | What the device is, and what it can do.
foreign import ccall unsafe "thc_device_get_info"
  thc_device_get_info :: Ptr C'thc_device -> Ptr C'thc_device_info -> IO (Ptr C'thc_error)

-- | The CUcontext and CUdevice, or the cl_context and cl_device_id, which stay libthc\'s. Both are
-- NULL on the host. Pass NULL for a result that is not wanted.
foreign import ccall interruptible "thc_device_get_handles"
  thc_device_get_handles :: Ptr C'thc_device -> Ptr (Ptr ()) -> Ptr (Ptr ()) -> IO (Ptr C'thc_error)

-- | Waits for all streams of the device, sends the release notices that are due, and writes shared
-- mappings back to their files.
foreign import ccall interruptible "thc_device_synchronize"
  thc_device_synchronize :: Ptr C'thc_device -> IO (Ptr C'thc_error)

-- | Describes a tensor to another library. The storage lives, and cannot be resized, until the
-- deleter is called, which any thread may do at any time. On OpenCL @data@ is a cl_mem.  @consumer@
-- is the CUstream or cl_command_queue that will use it, or NULL for the default stream; the host
-- ignores it. That stream waits for earlier uses of the storage. libthc\'s next use of the storage
-- waits for that stream, and so does its first use after the deleter is called.
foreign import ccall interruptible "thc_dlpack_export"
  thc_dlpack_export :: Ptr C'thc_tensor -> Int32 -> Ptr () -> Ptr (Ptr ()) -> IO (Ptr C'thc_error)

-- | Makes a storage over another library\'s contiguous tensor, and takes over @managed@. After a
-- failure that stays the caller\'s. @stream@ is the stream whose handle the producer was given; on
-- OpenCL it also picks the device, which must be in the context of the cl_mem.  The deleter is
-- called once. On the host the last release calls it. Elsewhere it is called when a release notice
-- would be: see thc_storage_borrow. It is not called once the process is exiting.
foreign import ccall interruptible "thc_dlpack_import"
  thc_dlpack_import :: Ptr () -> Int32 -> Ptr C'thc_stream -> Ptr C'thc_tensor -> IO (Ptr C'thc_error)

-- | Calls the deleter of a DLManagedTensorVersioned that no consumer took. Does nothing to NULL.
foreign import ccall safe "thc_dlpack_release"
  thc_dlpack_release :: Ptr () -> IO ()

foreign import ccall "&thc_dlpack_release"
  p_thc_dlpack_release :: FunPtr (Ptr () -> IO ())

-- | The same for a DLManagedTensor.
foreign import ccall safe "thc_dlpack_release_legacy"
  thc_dlpack_release_legacy :: Ptr () -> IO ()

-- | The bytes in an element.
foreign import ccall unsafe "thc_element_get_bytes"
  thc_element_get_bytes :: Int32 -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | A name such as \"float32\". It lasts as long as the process.
foreign import ccall unsafe "thc_element_get_name"
  thc_element_get_name :: Int32 -> Ptr (Ptr CChar) -> IO (Ptr C'thc_error)

-- | Converts @count@ elements in host memory. @to@ and @from@ may have any alignment, may overlap,
-- and may be NULL if @count@ is 0.
foreign import ccall interruptible "thc_element_convert"
  thc_element_convert :: Int32 -> Ptr () -> Int32 -> Ptr () -> Int64 -> Int32 -> IO (Ptr C'thc_error)

-- | The bits of the nearest THC_FLOAT16, ties to even. From 65520 up that is infinity.
foreign import ccall unsafe "thc_half_from_float"
  thc_half_from_float :: Float -> IO Word16

-- | The exact value of a THC_FLOAT16.
foreign import ccall unsafe "thc_half_to_float"
  thc_half_to_float :: Word16 -> IO Float

-- | The bits of the nearest THC_BFLOAT16, ties to even.
foreign import ccall unsafe "thc_bfloat16_from_float"
  thc_bfloat16_from_float :: Float -> IO Word16

-- | The exact value of a THC_BFLOAT16.
foreign import ccall unsafe "thc_bfloat16_to_float"
  thc_bfloat16_to_float :: Word16 -> IO Float

-- | An error whose message is \"@call@: @problem@\", for libraries built on libthc to return as
-- their own. Never NULL: a bad argument, THC_OK included, gives an error about that.
foreign import ccall unsafe "thc_error_new"
  thc_error_new :: Int32 -> Ptr CChar -> Ptr CChar -> IO (Ptr C'thc_error)

-- | The error\'s code, or THC_OK for NULL.
foreign import ccall unsafe "thc_error_get_code"
  thc_error_get_code :: Ptr C'thc_error -> IO Int32

-- | The message, which names the call, the value at fault and the limit, or \"\" for NULL. It lasts
-- until the error is released.
foreign import ccall unsafe "thc_error_get_message"
  thc_error_get_message :: Ptr C'thc_error -> IO (Ptr CChar)

-- | Frees an error. Does nothing to NULL.
foreign import ccall unsafe "thc_error_release"
  thc_error_release :: Ptr C'thc_error -> IO ()

foreign import ccall "&thc_error_release"
  p_thc_error_release :: FunPtr (Ptr C'thc_error -> IO ())

-- | Reads and checks a file\'s header. Its content tells the format, not its name. @path@ may also
-- be the JSON index of a sharded model, or a folder that holds one model: its shards open as one
-- file.
foreign import ccall interruptible "thc_file_open"
  thc_file_open :: Ptr CChar -> Ptr (Ptr C'thc_file) -> IO (Ptr C'thc_error)

-- | Closes the file. Does nothing to NULL.
foreign import ccall safe "thc_file_release"
  thc_file_release :: Ptr C'thc_file -> IO ()

foreign import ccall "&thc_file_release"
  p_thc_file_release :: FunPtr (Ptr C'thc_file -> IO ())

-- | The format, and how many tensors and pairs of metadata it has.
foreign import ccall unsafe "thc_file_get_info"
  thc_file_get_info :: Ptr C'thc_file -> Ptr C'thc_file_info -> IO (Ptr C'thc_error)

-- | Tensors are numbered from 0, in the header\'s order.
foreign import ccall unsafe "thc_file_get_entry"
  thc_file_get_entry :: Ptr C'thc_file -> Int64 -> Ptr C'thc_file_entry -> IO (Ptr C'thc_error)

-- | The pairs of metadata are numbered in the same way.
foreign import ccall unsafe "thc_file_get_metadata"
  thc_file_get_metadata :: Ptr C'thc_file -> Int64 -> Ptr C'thc_metadata -> IO (Ptr C'thc_error)

-- | The number of the tensor with this name. THC_ERROR_OUT_OF_RANGE if there is none.
foreign import ccall unsafe "thc_file_find"
  thc_file_find :: Ptr C'thc_file -> Ptr CChar -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | Loads one tensor into a new storage, in row-major order. Fails with THC_ERROR_FORMAT if the
-- tensor has a refusal that the options do not lift.
foreign import ccall interruptible "thc_file_load"
  thc_file_load :: Ptr C'thc_file -> Int64 -> Ptr C'thc_device -> Ptr C'thc_file_options -> Ptr C'thc_tensor -> IO (Ptr C'thc_error)

-- | Loads each tensor into a new storage, or none if it fails. @storages@ has room for @count@,
-- which is the file\'s tensor_count. A tensor with a refusal that the options do not lift gives
-- NULL.
foreign import ccall interruptible "thc_file_load_all"
  thc_file_load_all :: Ptr C'thc_file -> Ptr C'thc_device -> Ptr C'thc_file_options -> Ptr (Ptr C'thc_storage) -> Int64 -> IO (Ptr C'thc_error)

-- | Creates or replaces a file, and waits until it is on its disk. Whatever happens, the path holds
-- the whole old file or the whole new one. It follows symbolic links and keeps the old permissions.
-- Only safetensors takes metadata. An .npy file takes one tensor. Neither .npy nor .npz takes
-- THC_BFLOAT16, and .t7 takes only Torch7\'s eight types, unless the options convert the others.
foreign import ccall interruptible "thc_file_save"
  thc_file_save :: Ptr CChar -> Int32 -> Ptr C'thc_named_tensor -> Int64 -> Ptr C'thc_metadata -> Int64 -> Ptr C'thc_file_options -> IO (Ptr C'thc_error)

-- | An empty recording, which one thread at a time may use.
foreign import ccall unsafe "thc_recording_new"
  thc_recording_new :: Int32 -> Ptr (Ptr C'thc_recording) -> IO (Ptr C'thc_error)

-- | Placeholders may outlive it. Does nothing to NULL.
foreign import ccall safe "thc_recording_release"
  thc_recording_release :: Ptr C'thc_recording -> IO ()

foreign import ccall "&thc_recording_release"
  p_thc_recording_release :: FunPtr (Ptr C'thc_recording -> IO ())

-- | A placeholder for the next argument. @example@ gives its type, rank and device, or the kind of
-- a bare number, and a shape for the checks made while recording. Its values are not used.
foreign import ccall unsafe "thc_recording_add_argument"
  thc_recording_add_argument :: Ptr C'thc_recording -> Ptr C'thc_operand -> Ptr (Ptr C'thc_array) -> IO (Ptr C'thc_error)

-- | The place in the author\'s program that is named if the next calls\' results go unused.
foreign import ccall unsafe "thc_recording_set_source_position"
  thc_recording_set_source_position :: Ptr C'thc_recording -> Ptr CChar -> Int32 -> IO ()

-- | A function with one reference, which gives these results. The recording then takes no more
-- calls.
foreign import ccall interruptible "thc_recording_finish"
  thc_recording_finish :: Ptr C'thc_recording -> Ptr C'thc_operand -> Int32 -> Ptr (Ptr C'thc_function) -> IO (Ptr C'thc_error)

-- | Adds a reference. Does nothing to NULL.
foreign import ccall unsafe "thc_function_retain"
  thc_function_retain :: Ptr C'thc_function -> IO ()

-- | Drops a reference, without waiting: queued calls still run. Does nothing to NULL.
foreign import ccall safe "thc_function_release"
  thc_function_release :: Ptr C'thc_function -> IO ()

foreign import ccall "&thc_function_release"
  p_thc_function_release :: FunPtr (Ptr C'thc_function -> IO ())

-- | Stores 1 if the arguments have the types, ranks and device that it was recorded with, and the
-- shapes too if those were asked for while recording. Otherwise it stores 0: record the code again.
foreign import ccall unsafe "thc_function_accepts"
  thc_function_accepts :: Ptr C'thc_function -> Ptr C'thc_function_arguments -> Ptr Int32 -> IO (Ptr C'thc_error)

-- | Queues it, and stores a new array for each of its results. The arguments are never changed.
foreign import ccall interruptible "thc_function_call"
  thc_function_call :: Ptr C'thc_function -> Ptr C'thc_function_arguments -> Ptr (Ptr C'thc_array) -> IO (Ptr C'thc_error)

-- | Calls it @steps@ times, and stores the last results. Each step\'s results are the next one\'s
-- first arguments, so they must have their types and shapes. With no steps it copies those
-- arguments.
foreign import ccall interruptible "thc_function_iterate"
  thc_function_iterate :: Ptr C'thc_function -> Ptr C'thc_function_arguments -> Ptr (Ptr C'thc_array) -> IO (Ptr C'thc_error)

-- | The plan of such a call: its kernels, what each absorbed, and the bytes that each moves. The
-- text is stored as by thc_kernel_get_source.
foreign import ccall interruptible "thc_function_describe"
  thc_function_describe :: Ptr C'thc_function -> Ptr C'thc_function_arguments -> Ptr CChar -> Int64 -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | The memory is not reused before its own stream and the recorded ones have finished with it.
foreign import ccall safe "thc_pytorch_free"
  thc_pytorch_free :: Ptr () -> CSize -> Int32 -> Ptr () -> IO ()

-- | For the allocator\'s set_record_stream_fn. Without it, Tensor.record_stream does nothing.
foreign import ccall safe "thc_pytorch_record_stream"
  thc_pytorch_record_stream :: Ptr () -> Ptr () -> IO ()

-- | For the allocator\'s set_reset_fn: thc_memory_trim on each CUDA device that is in use.
foreign import ccall safe "thc_pytorch_empty_cache"
  thc_pytorch_empty_cache :: IO ()

-- | For cupy.cuda.CFunctionAllocator, whose @param@ is the stream: cudaStreamLegacy for the default
-- one, or NULL for memory that is safe on all streams, which costs a wait between them. NULL for 0
-- bytes. On failure it prints the reason and returns NULL, which CuPy does not check.
foreign import ccall safe "thc_cupy_malloc"
  thc_cupy_malloc :: Ptr () -> CSize -> Int32 -> IO (Ptr ())

-- | As thc_pytorch_free.
foreign import ccall safe "thc_cupy_free"
  thc_cupy_free :: Ptr () -> Ptr () -> Int32 -> IO ()

-- | The device that works in the caller\'s cl_context, on the cl_device_id @handle@. It has a pool
-- of its own, and retains the context for the life of the process. The same pair always gives the
-- same device. Its index is higher than any of thc_device_get, and the Torch7 surface does not see
-- it.
foreign import ccall interruptible "thc_device_adopt_opencl"
  thc_device_adopt_opencl :: Ptr () -> Ptr () -> Ptr (Ptr C'thc_device) -> IO (Ptr C'thc_error)

-- | A stream, with one reference, over the caller\'s own. NULL gives the default stream.  A
-- cl_command_queue is retained; it must run in order, on the device and in its context. A CUstream
-- must be of the device\'s primary context, as the CUDA runtime\'s are, and the caller may destroy
-- it after the last release. cudaStreamPerThread is refused.
foreign import ccall interruptible "thc_stream_adopt"
  thc_stream_adopt :: Ptr C'thc_device -> Ptr () -> Ptr (Ptr C'thc_stream) -> IO (Ptr C'thc_error)

-- | A storage over part of a cl_mem of the device\'s context, which it retains until its last
-- release and the end of its last queued use. It cannot be resized, and its @data@ is not valid in
-- the caller\'s kernels. A CL_MEM_READ_ONLY buffer gives a read-only storage.
foreign import ccall interruptible "thc_storage_borrow_opencl"
  thc_storage_borrow_opencl :: Ptr C'thc_device -> Int32 -> Ptr () -> Int64 -> Int64 -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | Sets the process\'s check; NULL removes it. Set it before launching. A kernel on the host, or a
-- wait for one on a device, calls it every 20 ms from the 20th on. Reads, writes and the
-- synchronize calls are such waits.  A call that is stopped fails with THC_ERROR_CANCELLED. A
-- kernel on the host has then ended, and its outputs are partly written. One on a device runs on,
-- but exit no longer waits for it.
foreign import ccall unsafe "thc_set_interrupt_check"
  thc_set_interrupt_check :: FunPtr (Ptr () -> Double -> IO Int32) -> Ptr () -> IO (Ptr C'thc_error)

-- | Adds a reference. Does nothing to NULL.
foreign import ccall unsafe "thc_kernel_retain"
  thc_kernel_retain :: Ptr C'thc_kernel -> IO ()

-- | Drops a reference, without waiting: queued launches still run. Does nothing to NULL.
foreign import ccall unsafe "thc_kernel_release"
  thc_kernel_release :: Ptr C'thc_kernel -> IO ()

foreign import ccall "&thc_kernel_release"
  p_thc_kernel_release :: FunPtr (Ptr C'thc_kernel -> IO ())

-- | What the kernel takes.
foreign import ccall unsafe "thc_kernel_get_info"
  thc_kernel_get_info :: Ptr C'thc_kernel -> Ptr C'thc_kernel_info -> IO (Ptr C'thc_error)

-- | A parameter\'s type, and where it goes.
foreign import ccall unsafe "thc_kernel_get_parameter_info"
  thc_kernel_get_parameter_info :: Ptr C'thc_kernel -> Int32 -> Ptr C'thc_kernel_parameter_info -> IO (Ptr C'thc_error)

-- | \"\" if it has none. It lasts as long as the kernel.
foreign import ccall unsafe "thc_kernel_get_variant_name"
  thc_kernel_get_variant_name :: Ptr C'thc_kernel -> Int32 -> Ptr (Ptr CChar) -> IO (Ptr C'thc_error)

-- | A variant\'s source. It stores the text\'s length, and unless @text@ is NULL, the text and a
-- final NUL; so @text_bytes@ must be more than the length.
foreign import ccall unsafe "thc_kernel_get_source"
  thc_kernel_get_source :: Ptr C'thc_kernel -> Int32 -> Int32 -> Ptr CChar -> Int64 -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | How source spells a THC_FLOAT32 or THC_FLOAT64: the fewest digits that give the same bits, as
-- in \"1.0f\", \"1e+10f\", \"-0.0\" or \"-INFINITY\". The text is stored as above; 32 bytes hold
-- any.
foreign import ccall unsafe "thc_kernel_format_literal"
  thc_kernel_format_literal :: Int32 -> Double -> Ptr CChar -> Int64 -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | Queues the kernel. The first launch on a device compiles it, and new extents never do. With
-- several variants, the first launch with new extents times them on scratch memory.
foreign import ccall interruptible "thc_kernel_launch"
  thc_kernel_launch :: Ptr C'thc_kernel -> Ptr C'thc_kernel_arguments -> IO (Ptr C'thc_error)

-- | The variant that such a launch runs, timing them if need be. No storage is changed.
foreign import ccall interruptible "thc_kernel_choose_variant"
  thc_kernel_choose_variant :: Ptr C'thc_kernel -> Ptr C'thc_kernel_arguments -> Ptr Int32 -> IO (Ptr C'thc_error)

-- | Which engine runs long kernels on the host: \"native code from \" and the C compiler\'s path,
-- or \"interpreter: \" and the reason. The first call tries the compiler. The text lasts for good.
foreign import ccall interruptible "thc_kernel_get_host_engine"
  thc_kernel_get_host_engine :: Ptr (Ptr CChar) -> IO (Ptr C'thc_error)

-- | Compiles for a device ahead of the first launch, or fails as that would.
foreign import ccall interruptible "thc_kernel_prepare"
  thc_kernel_prepare :: Ptr C'thc_kernel -> Ptr C'thc_device -> IO (Ptr C'thc_error)

-- | A storage of @size@ elements of a file, at least one, from @offset_bytes@. It cannot be
-- resized. The host maps the file\'s pages, so the file must not be cut short meanwhile; other
-- devices get a copy. The host gets a copy too if the offset is not a multiple of the element\'s
-- size. A mapping that writes to the file refuses such an offset.
foreign import ccall interruptible "thc_storage_map"
  thc_storage_map :: Ptr C'thc_device -> Int32 -> Ptr CChar -> Int64 -> Int64 -> Int32 -> Ptr C'thc_stream -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | Writes a shared mapping, or the one under a view, to its disk, and waits for that. Does nothing
-- to other storages.
foreign import ccall interruptible "thc_storage_flush"
  thc_storage_flush :: Ptr C'thc_storage -> IO (Ptr C'thc_error)

-- | Drops a reference to any storage, as thc_storage_release does, but first writes back the part
-- of a shared mapping that it covers, even if other references or views remain. The reference is
-- dropped even if that fails. It does not wait for the disk. Does nothing to NULL.
foreign import ccall interruptible "thc_storage_close"
  thc_storage_close :: Ptr C'thc_storage -> IO (Ptr C'thc_error)

-- | The pool\'s statistics.
foreign import ccall interruptible "thc_memory_get_info"
  thc_memory_get_info :: Ptr C'thc_device -> Ptr C'thc_memory_info -> IO (Ptr C'thc_error)

-- | Caps what the pool holds, in place of the variable THC_MEMORY_LIMIT. THC_MEMORY_UNLIMITED lifts
-- the cap. Storages that exist are left alone. The pool of pinned memory gives idle memory back
-- before it grows past the same size, but refuses nothing for it.
foreign import ccall interruptible "thc_memory_set_limit"
  thc_memory_set_limit :: Ptr C'thc_device -> Int64 -> IO (Ptr C'thc_error)

-- | Gives idle memory back, pinned memory too, after waiting for the streams that used it.
foreign import ccall interruptible "thc_memory_trim"
  thc_memory_trim :: Ptr C'thc_device -> IO (Ptr C'thc_error)

-- | Lowers both peaks to the present values.
foreign import ccall unsafe "thc_memory_reset_peaks"
  thc_memory_reset_peaks :: Ptr C'thc_device -> IO (Ptr C'thc_error)

-- | A progress whose two counts start at 0.
foreign import ccall unsafe "thc_progress_new"
  thc_progress_new :: Ptr (Ptr C'thc_progress) -> IO (Ptr C'thc_error)

-- | A call adds its bytes to the total when it starts, and to those done as it goes.
foreign import ccall unsafe "thc_progress_get"
  thc_progress_get :: Ptr C'thc_progress -> Ptr Int64 -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | Makes running and later calls that use this progress fail with THC_ERROR_CANCELLED, unless they
-- are about to succeed. It is safe in a signal handler. Does nothing to NULL.
foreign import ccall unsafe "thc_progress_cancel"
  thc_progress_cancel :: Ptr C'thc_progress -> IO ()

-- | Frees a progress. Does nothing to NULL.
foreign import ccall unsafe "thc_progress_release"
  thc_progress_release :: Ptr C'thc_progress -> IO ()

foreign import ccall "&thc_progress_release"
  p_thc_progress_release :: FunPtr (Ptr C'thc_progress -> IO ())

-- | Compiles @source@, or finds it in the cache, for its kernel named @entry@. In CUDA C++ that may
-- be qualified, or an instance of a template. @options@ are the compiler\'s, separated by spaces,
-- or NULL. Files that the source includes are not part of the cache\'s key.  Fails with
-- THC_ERROR_COMPILE and the compiler\'s log, and on the host with THC_ERROR_UNSUPPORTED.
foreign import ccall interruptible "thc_raw_kernel_compile"
  thc_raw_kernel_compile :: Ptr C'thc_device -> Ptr CChar -> Ptr CChar -> Ptr CChar -> Ptr (Ptr C'thc_raw_kernel) -> IO (Ptr C'thc_error)

-- | Queues the kernel, after earlier work on its storages and before later work on them. Values are
-- copied before the call returns. @stream@ may be NULL, and @arguments@ too if @count@ is 0.
foreign import ccall interruptible "thc_raw_kernel_launch"
  thc_raw_kernel_launch :: Ptr C'thc_raw_kernel -> Ptr C'thc_raw_grid -> Ptr C'thc_raw_argument -> Int32 -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | Frees a kernel, without waiting: queued launches still run. Does nothing to NULL.
foreign import ccall unsafe "thc_raw_kernel_release"
  thc_raw_kernel_release :: Ptr C'thc_raw_kernel -> IO ()

foreign import ccall "&thc_raw_kernel_release"
  p_thc_raw_kernel_release :: FunPtr (Ptr C'thc_raw_kernel -> IO ())

-- | The sum, the least, the greatest or its place.
foreign import ccall interruptible "thc_storage_reduce"
  thc_storage_reduce :: Ptr C'thc_storage -> Int64 -> Int64 -> Int32 -> Int32 -> Ptr () -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | The sum of the products of two ranges, of one type and on one device.
foreign import ccall interruptible "thc_storage_dot"
  thc_storage_dot :: Ptr C'thc_storage -> Int64 -> Ptr C'thc_storage -> Int64 -> Int64 -> Int32 -> Ptr () -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | The sum of a range of integers or THC_BOOL, however large.
foreign import ccall interruptible "thc_storage_sum_exact"
  thc_storage_sum_exact :: Ptr C'thc_storage -> Int64 -> Int64 -> Ptr C'thc_stream -> Ptr C'thc_exact_integer -> IO (Ptr C'thc_error)

-- | The same for a dot product.
foreign import ccall interruptible "thc_storage_dot_exact"
  thc_storage_dot_exact :: Ptr C'thc_storage -> Int64 -> Ptr C'thc_storage -> Int64 -> Int64 -> Ptr C'thc_stream -> Ptr C'thc_exact_integer -> IO (Ptr C'thc_error)

-- | A storage of zeros that other processes can import. It cannot be resized. It is an allocation
-- of its own, outside the pool, its statistics and its limit, and it holds one file descriptor.
-- THC_ERROR_UNSUPPORTED on OpenCL.
foreign import ccall interruptible "thc_storage_new_shareable"
  thc_storage_new_shareable :: Ptr C'thc_device -> Int32 -> Int64 -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | Gives what another process needs to import a shareable or imported storage, but not a view.
-- Send the descriptor over a Unix socket with SCM_RIGHTS, then close it: it holds the memory, and
-- is closed on exec. @description@ receives THC_SHARE_DESCRIPTION_BYTES bytes, and must have room
-- for them.
foreign import ccall unsafe "thc_storage_export_fd"
  thc_storage_export_fd :: Ptr C'thc_storage -> Ptr () -> Int64 -> Ptr Int32 -> IO (Ptr C'thc_error)

-- | Opens an exported storage, on the same physical device whatever its index here. The caller
-- still closes @descriptor@. The memory lasts until no process has a storage or a descriptor of it.
-- THC_ERROR_FORMAT for a damaged description, THC_ERROR_INVALID_ARGUMENT for a descriptor of
-- another kind or too small, and THC_ERROR_UNAVAILABLE if this process cannot see the device.
foreign import ccall interruptible "thc_storage_import_fd"
  thc_storage_import_fd :: Int32 -> Ptr () -> Int64 -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | A storage of @size@ elements from the device\'s pool. They are not initialised, and start at a
-- multiple of 256 bytes.
foreign import ccall interruptible "thc_storage_new"
  thc_storage_new :: Ptr C'thc_device -> Int32 -> Int64 -> Ptr C'thc_stream -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | A storage on the host, in memory that @device@ reaches by DMA. It cannot be resized.
foreign import ccall interruptible "thc_storage_new_pinned"
  thc_storage_new_pinned :: Ptr C'thc_device -> Int32 -> Int64 -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | A storage over part of @base@. While it lives, so does @base@, and neither can be resized.
foreign import ccall interruptible "thc_storage_view"
  thc_storage_view :: Ptr C'thc_storage -> Int64 -> Int64 -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | A storage over the caller\'s memory on @device@. It cannot be resized. @data@ is aligned to its
-- elements, and may be NULL if @size@ is 0.  @notice@ may be NULL. Otherwise it is called once with
-- @context@, after the last release and the last queued use: inside a later call for that device,
-- on a caller\'s thread, and at the latest in thc_device_synchronize. It is never called by a
-- release, or if this call fails.
foreign import ccall interruptible "thc_storage_borrow"
  thc_storage_borrow :: Ptr C'thc_device -> Int32 -> Ptr () -> Int64 -> FunPtr (Ptr () -> IO ()) -> Ptr () -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | Adds a reference. Does nothing to NULL.
foreign import ccall unsafe "thc_storage_retain"
  thc_storage_retain :: Ptr C'thc_storage -> IO ()

-- | Drops a reference. Does nothing to NULL. A finalizer may call it, on any thread and at any
-- time: queued work still completes. It waits only to write back a shared mapping: see
-- thc_storage_close.
foreign import ccall safe "thc_storage_release"
  thc_storage_release :: Ptr C'thc_storage -> IO ()

foreign import ccall "&thc_storage_release"
  p_thc_storage_release :: FunPtr (Ptr C'thc_storage -> IO ())

-- | The type, size, device and address.
foreign import ccall unsafe "thc_storage_get_info"
  thc_storage_get_info :: Ptr C'thc_storage -> Ptr C'thc_storage_info -> IO (Ptr C'thc_error)

-- | Call this before queueing your own work on @stream@. It makes that stream wait for earlier uses
-- of the storage, and makes later uses and the release wait for that stream.  On OpenCL, @handle@
-- is a cl_mem and the elements start at @offset_bytes@; elsewhere it is the address, and the offset
-- is 0. The handle lasts until a resize or the last release, and is NULL for an empty storage.
foreign import ccall interruptible "thc_storage_get_handle"
  thc_storage_get_handle :: Ptr C'thc_storage -> Ptr C'thc_stream -> Ptr (Ptr ()) -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | Keeps the elements that fit; new ones are not initialised. Fails with THC_ERROR_BUSY while the
-- storage has views or DLPack exports.
foreign import ccall interruptible "thc_storage_resize"
  thc_storage_resize :: Ptr C'thc_storage -> Int64 -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | Repeats a pattern over a range; the last repeat may be cut short. The pattern is a whole number
-- of elements, in at most THC_MAX_PATTERN_BYTES.
foreign import ccall interruptible "thc_storage_fill"
  thc_storage_fill :: Ptr C'thc_storage -> Int64 -> Int64 -> Ptr () -> Int64 -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | Copies a range to host memory, and waits for it. @host@ may be NULL if @count@ is 0.
foreign import ccall interruptible "thc_storage_read"
  thc_storage_read :: Ptr C'thc_storage -> Int64 -> Int64 -> Ptr () -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | Copies host memory into a range. @host@ may be NULL if @count@ is 0.
foreign import ccall interruptible "thc_storage_write"
  thc_storage_write :: Ptr C'thc_storage -> Int64 -> Int64 -> Ptr () -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | Copies a range between any two storages, converting if their types differ. They may overlap, or
-- be of different devices or back ends; @stream@ is then of either device.
foreign import ccall interruptible "thc_storage_copy"
  thc_storage_copy :: Ptr C'thc_storage -> Int64 -> Ptr C'thc_storage -> Int64 -> Int64 -> Int32 -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | A new reference to a TH\<T\>Storage or THC\<T\>Storage, as a thc_storage. Both are the same
-- object.
foreign import ccall unsafe "thc_storage_from_torch7"
  thc_storage_from_torch7 :: Ptr () -> Ptr (Ptr C'thc_storage) -> IO (Ptr C'thc_error)

-- | A new reference to the storage as Torch7\'s struct, to be released by Torch7\'s @free@.
-- THC_STORAGE_TORCH7_HOST tells which struct it is. Fails for element types that Torch7 lacks, and
-- for a THC\<T\>Storage outside the default back end.
foreign import ccall interruptible "thc_storage_to_torch7"
  thc_storage_to_torch7 :: Ptr C'thc_storage -> Ptr (Ptr ()) -> IO (Ptr C'thc_error)

-- | A stream with one reference. @options@ may be NULL.
foreign import ccall interruptible "thc_stream_new"
  thc_stream_new :: Ptr C'thc_device -> Ptr C'thc_stream_options -> Ptr (Ptr C'thc_stream) -> IO (Ptr C'thc_error)

-- | The stream that a storage\'s calls use when given NULL: on CUDA, the NULL stream. Its
-- references are not counted.
foreign import ccall unsafe "thc_stream_get_default"
  thc_stream_get_default :: Ptr C'thc_device -> Ptr (Ptr C'thc_stream) -> IO (Ptr C'thc_error)

-- | Adds a reference. Does nothing to NULL.
foreign import ccall unsafe "thc_stream_retain"
  thc_stream_retain :: Ptr C'thc_stream -> IO ()

-- | Drops a reference, without waiting: queued work still runs. Does nothing to NULL.
foreign import ccall unsafe "thc_stream_release"
  thc_stream_release :: Ptr C'thc_stream -> IO ()

foreign import ccall "&thc_stream_release"
  p_thc_stream_release :: FunPtr (Ptr C'thc_stream -> IO ())

-- | The CUstream or cl_command_queue, which stays libthc\'s.
foreign import ccall unsafe "thc_stream_get_handle"
  thc_stream_get_handle :: Ptr C'thc_stream -> Ptr (Ptr ()) -> IO (Ptr C'thc_error)

-- | Makes later work on the stream wait for an event. If that is of another device, this call
-- waits.
foreign import ccall interruptible "thc_stream_wait"
  thc_stream_wait :: Ptr C'thc_stream -> Ptr C'thc_event -> IO (Ptr C'thc_error)

-- | Waits for all that is queued, and sends the release notices that are due.
foreign import ccall interruptible "thc_stream_synchronize"
  thc_stream_synchronize :: Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | A new event, which finishes after all that the stream has queued so far.
foreign import ccall interruptible "thc_event_record"
  thc_event_record :: Ptr C'thc_stream -> Int32 -> Ptr (Ptr C'thc_event) -> IO (Ptr C'thc_error)

-- | Frees an event, finished or not. Does nothing to NULL.
foreign import ccall unsafe "thc_event_release"
  thc_event_release :: Ptr C'thc_event -> IO ()

foreign import ccall "&thc_event_release"
  p_thc_event_release :: FunPtr (Ptr C'thc_event -> IO ())

-- | Stores 1 if the event has finished, and 0 if not.
foreign import ccall unsafe "thc_event_query"
  thc_event_query :: Ptr C'thc_event -> Ptr Int32 -> IO (Ptr C'thc_error)

-- | Waits for the event.
foreign import ccall interruptible "thc_event_synchronize"
  thc_event_synchronize :: Ptr C'thc_event -> IO (Ptr C'thc_error)

-- | Waits for two timed events of one device, and gives the time between them.
foreign import ccall interruptible "thc_event_get_seconds"
  thc_event_get_seconds :: Ptr C'thc_event -> Ptr C'thc_event -> Ptr Double -> IO (Ptr C'thc_error)

-- | As thc_storage_read, but @host@ holds the elements only once the event has finished.  The call
-- returns at once if @host@ is pinned for the storage\'s device: by thc_storage_new_pinned, whose
-- memory may be released meanwhile, or by the CUDA driver. With any other memory it does the whole
-- copy first.
foreign import ccall interruptible "thc_storage_read_async"
  thc_storage_read_async :: Ptr C'thc_storage -> Int64 -> Int64 -> Ptr () -> Ptr C'thc_stream -> Ptr (Ptr C'thc_event) -> IO (Ptr C'thc_error)

-- | As thc_storage_write, but @host@ must not change until the event has finished. It returns at
-- once for the same memory as thc_storage_read_async.
foreign import ccall interruptible "thc_storage_write_async"
  thc_storage_write_async :: Ptr C'thc_storage -> Int64 -> Int64 -> Ptr () -> Ptr C'thc_stream -> Ptr (Ptr C'thc_event) -> IO (Ptr C'thc_error)

-- | host[i] = storage[indices[i]], for each i below @count@, and waits for them. Every index is
-- checked first. @host@ overlaps neither @indices@ nor the storage.
foreign import ccall interruptible "thc_storage_gather"
  thc_storage_gather :: Ptr C'thc_storage -> Ptr Int64 -> Int64 -> Ptr () -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | storage[indices[i]] = host[i], for each i below @count@. Every index is checked first, and of
-- equal indices the last wins. Neither @host@ nor @indices@ overlaps the storage.
foreign import ccall interruptible "thc_storage_scatter"
  thc_storage_scatter :: Ptr C'thc_storage -> Ptr Int64 -> Int64 -> Ptr () -> Ptr C'thc_stream -> IO (Ptr C'thc_error)

-- | A text such as \"Double4{ 1.0, 2.5, 0.0, 0.0 }\", the same in every locale, stored as by
-- thc_kernel_get_source. @lanes@ holds @width@ elements, at any alignment. The width is 1, 2, 3, 4,
-- 8 or 16, and the kind is neither THC_BOOL nor THC_BFLOAT16.  A floating lane is widened to double
-- and written as Ruby writes it, with the fewest digits that read back: 0.10000000149011612,
-- 1.0e+15, 1.0e-05, -0.0, NaN, Infinity.
foreign import ccall unsafe "thc_vector_format"
  thc_vector_format :: Int32 -> Int32 -> Ptr () -> Ptr CChar -> Int64 -> Ptr Int64 -> IO (Ptr C'thc_error)

-- | The library\'s version, in the form of THC_VERSION.
foreign import ccall unsafe "thc_version_get_number"
  thc_version_get_number :: IO Int32

-- | The library\'s version as text, such as \"1.2.3\". It lasts as long as the process.
foreign import ccall unsafe "thc_version_get_text"
  thc_version_get_text :: IO (Ptr CChar)
