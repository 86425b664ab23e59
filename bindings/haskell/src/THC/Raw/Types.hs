-- Generated from abi/ by abi/generate.py. Do not edit.
{-# OPTIONS_GHC -Wno-unused-imports #-}

-- | The types and constants of both C surfaces.
module THC.Raw.Types where

import Foreign
import Foreign.C.Types

-- | An array, or a placeholder of libthc\/function.h. The call that makes one gives the caller one
-- reference. Its storage lives, and cannot be resized, for as long as it does.
data C'thc_array

-- | A source of random numbers: Philox4x32-10, with a seed and a count of the draws so far.
data C'thc_generator

-- | Array code in the making: see libthc\/function.h.
data C'thc_recording

-- | A kernel in the making. One thread at a time may use it.
data C'thc_builder

-- | A device of one back end. It lasts as long as the process, so there is no release.
data C'thc_device

-- | A code and a message. The caller owns it, and may pass it between threads.
data C'thc_error

-- | A file that is open for reading. Any threads may use it at once. Its texts last until its
-- release; storages loaded from it do not need it.
data C'thc_file

-- | A finished recording. It never changes, and any threads may call it at once.
data C'thc_function

-- | A checked program for any device. It never changes, and any threads may use it at once.
data C'thc_kernel

-- | Counts the bytes of all the calls that it is given to. It must outlive them.
data C'thc_progress

-- | A compiled kernel of one device. Any thread may launch it.
data C'thc_raw_kernel

-- | The call that makes a storage gives the caller one reference.
data C'thc_storage

-- | A queue of work on one device. Any thread may use it.
data C'thc_stream

-- | A point in a stream. It may outlive the stream.
data C'thc_event

-- | Which file a map allocator maps, and how.
data C'THMapAllocatorContext

-- | For bindings that read its fields, it starts as Torch7\'s did: three pointers, here NULL; the
-- ints numDevices, numUserStreams, numUserBlasHandles and numUserSparseHandles; and the addresses
-- of the host, UVA and device allocators. Only calls may change them. What follows them is private.
data C'THCState

-- | The bits of a half-precision number.
type C'THHalf = CUShort

data C'THAllocator

data C'THDescBuff

data C'THByteStorage

data C'THCharStorage

data C'THShortStorage

data C'THIntStorage

data C'THLongStorage

data C'THHalfStorage

data C'THFloatStorage

data C'THDoubleStorage

data C'THCDeviceAllocator

data C'THCByteStorage

data C'THCCharStorage

data C'THCShortStorage

data C'THCIntStorage

data C'THCLongStorage

data C'THCHalfStorage

data C'THCFloatStorage

data C'THCDoubleStorage

data C'THCStream

type C'thc_node = Int64

type C'THCudaByteStorage = C'THCByteStorage

type C'THCudaCharStorage = C'THCCharStorage

type C'THCudaShortStorage = C'THCShortStorage

type C'THCudaIntStorage = C'THCIntStorage

type C'THCudaLongStorage = C'THCLongStorage

type C'THCudaHalfStorage = C'THCHalfStorage

type C'THCudaFloatStorage = C'THCFloatStorage

type C'THCudaDoubleStorage = C'THCDoubleStorage

type C'THCudaStorage = C'THCFloatStorage

data C'thc_array_info = C'thc_array_info
  { thc_array_info'struct_size :: Word32
  , thc_array_info'type :: Int32
  , thc_array_info'rank :: Int32
  , thc_array_info'flags :: Int32
  , thc_array_info'device :: Ptr C'thc_device
  }

instance Storable C'thc_array_info where
  sizeOf _ = 24
  alignment _ = 8
  peek p = C'thc_array_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
  poke p x = do
    pokeByteOff p 0 (thc_array_info'struct_size x)
    pokeByteOff p 4 (thc_array_info'type x)
    pokeByteOff p 8 (thc_array_info'rank x)
    pokeByteOff p 12 (thc_array_info'flags x)
    pokeByteOff p 16 (thc_array_info'device x)

-- | An array or a number. In C, write @{x}@ or @THC_REAL(0.5)@.
data C'thc_operand = C'thc_operand
  { thc_operand'array :: Ptr C'thc_array
  , thc_operand'kind :: Int32
  , thc_operand'reserved :: Word32
  , thc_operand'integer :: Int64
  , thc_operand'real :: Double
  }

instance Storable C'thc_operand where
  sizeOf _ = 32
  alignment _ = 8
  peek p = C'thc_operand
    <$> peekByteOff p 0
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 24
  poke p x = do
    pokeByteOff p 0 (thc_operand'array x)
    pokeByteOff p 8 (thc_operand'kind x)
    pokeByteOff p 12 (thc_operand'reserved x)
    pokeByteOff p 16 (thc_operand'integer x)
    pokeByteOff p 24 (thc_operand'real x)

-- | What an operation takes. It borrows all of it. Zero is the default of every field.
data C'thc_call = C'thc_call
  { thc_call'struct_size :: Word32
  , thc_call'flags :: Int32
  , thc_call'operands :: Ptr C'thc_operand
  , thc_call'integers :: Ptr Int64
  , thc_call'operand_count :: Int32
  , thc_call'integer_count :: Int32
  , thc_call'type :: Int32
  , thc_call'reserved :: Word32
  , thc_call'device :: Ptr C'thc_device
  , thc_call'stream :: Ptr C'thc_stream
  , thc_call'generator :: Ptr C'thc_generator
  , thc_call'recording :: Ptr C'thc_recording
  }

instance Storable C'thc_call where
  sizeOf _ = 72
  alignment _ = 8
  peek p = C'thc_call
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 28
    <*> peekByteOff p 32
    <*> peekByteOff p 36
    <*> peekByteOff p 40
    <*> peekByteOff p 48
    <*> peekByteOff p 56
    <*> peekByteOff p 64
  poke p x = do
    pokeByteOff p 0 (thc_call'struct_size x)
    pokeByteOff p 4 (thc_call'flags x)
    pokeByteOff p 8 (thc_call'operands x)
    pokeByteOff p 16 (thc_call'integers x)
    pokeByteOff p 24 (thc_call'operand_count x)
    pokeByteOff p 28 (thc_call'integer_count x)
    pokeByteOff p 32 (thc_call'type x)
    pokeByteOff p 36 (thc_call'reserved x)
    pokeByteOff p 40 (thc_call'device x)
    pokeByteOff p 48 (thc_call'stream x)
    pokeByteOff p 56 (thc_call'generator x)
    pokeByteOff p 64 (thc_call'recording x)

data C'thc_operation_info = C'thc_operation_info
  { thc_operation_info'struct_size :: Word32
  , thc_operation_info'group :: Int32
  , thc_operation_info'name :: Ptr CChar
  , thc_operation_info'least_operands :: Int32
  , thc_operation_info'most_operands :: Int32
  , thc_operation_info'integers :: Int32
  , thc_operation_info'flags :: Int32
  , thc_operation_info'results :: Int32
  , thc_operation_info'reserved :: Word32
  }

instance Storable C'thc_operation_info where
  sizeOf _ = 40
  alignment _ = 8
  peek p = C'thc_operation_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 20
    <*> peekByteOff p 24
    <*> peekByteOff p 28
    <*> peekByteOff p 32
    <*> peekByteOff p 36
  poke p x = do
    pokeByteOff p 0 (thc_operation_info'struct_size x)
    pokeByteOff p 4 (thc_operation_info'group x)
    pokeByteOff p 8 (thc_operation_info'name x)
    pokeByteOff p 16 (thc_operation_info'least_operands x)
    pokeByteOff p 20 (thc_operation_info'most_operands x)
    pokeByteOff p 24 (thc_operation_info'integers x)
    pokeByteOff p 28 (thc_operation_info'flags x)
    pokeByteOff p 32 (thc_operation_info'results x)
    pokeByteOff p 36 (thc_operation_info'reserved x)

-- | A grid with a scalar, a vector or a matrix at each point. Its entries are the point\'s
-- elements.
data C'thc_field = C'thc_field
  { thc_field'struct_size :: Word32
  , thc_field'type :: Int32
  , thc_field'form :: Int32
  , thc_field'flags :: Int32
  , thc_field'axes :: Int32
  , thc_field'order :: Int32
  , thc_field'shape :: [Int32]
  , thc_field'extents :: [Int64]
  }

instance Storable C'thc_field where
  sizeOf _ = 56
  alignment _ = 8
  peek p = C'thc_field
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 20
    <*> peekArray 2 (plusPtr p 24)
    <*> peekArray 3 (plusPtr p 32)
  poke p x = do
    pokeByteOff p 0 (thc_field'struct_size x)
    pokeByteOff p 4 (thc_field'type x)
    pokeByteOff p 8 (thc_field'form x)
    pokeByteOff p 12 (thc_field'flags x)
    pokeByteOff p 16 (thc_field'axes x)
    pokeByteOff p 20 (thc_field'order x)
    pokeArray (plusPtr p 24) (take 2 (thc_field'shape x))
    pokeArray (plusPtr p 32) (take 3 (thc_field'extents x))

-- | A pointer has the type, space and volatility of what it points to, and an array or a field
-- those of an element.
data C'thc_node_info = C'thc_node_info
  { thc_node_info'struct_size :: Word32
  , thc_node_info'role :: Int32
  , thc_node_info'kind :: Int32
  , thc_node_info'width :: Int32
  , thc_node_info'space :: Int32
  , thc_node_info'flags :: Int32
  }

instance Storable C'thc_node_info where
  sizeOf _ = 24
  alignment _ = 8
  peek p = C'thc_node_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 20
  poke p x = do
    pokeByteOff p 0 (thc_node_info'struct_size x)
    pokeByteOff p 4 (thc_node_info'role x)
    pokeByteOff p 8 (thc_node_info'kind x)
    pokeByteOff p 12 (thc_node_info'width x)
    pokeByteOff p 16 (thc_node_info'space x)
    pokeByteOff p 20 (thc_node_info'flags x)

data C'thc_builtin_info = C'thc_builtin_info
  { thc_builtin_info'struct_size :: Word32
  , thc_builtin_info'arguments :: Int32
  , thc_builtin_info'domain :: Int32
  , thc_builtin_info'rule :: Int32
  , thc_builtin_info'name :: Ptr CChar
  }

instance Storable C'thc_builtin_info where
  sizeOf _ = 24
  alignment _ = 8
  peek p = C'thc_builtin_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
  poke p x = do
    pokeByteOff p 0 (thc_builtin_info'struct_size x)
    pokeByteOff p 4 (thc_builtin_info'arguments x)
    pokeByteOff p 8 (thc_builtin_info'domain x)
    pokeByteOff p 12 (thc_builtin_info'rule x)
    pokeByteOff p 16 (thc_builtin_info'name x)

-- | The texts last as long as the process.
data C'thc_device_info = C'thc_device_info
  { thc_device_info'struct_size :: Word32
  , thc_device_info'backend :: Int32
  , thc_device_info'index :: Int32
  , thc_device_info'flags :: Int32
  , thc_device_info'name :: Ptr CChar
  , thc_device_info'driver :: Ptr CChar
  , thc_device_info'total_bytes :: Int64
  , thc_device_info'compute_units :: Int64
  }

instance Storable C'thc_device_info where
  sizeOf _ = 48
  alignment _ = 8
  peek p = C'thc_device_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 40
  poke p x = do
    pokeByteOff p 0 (thc_device_info'struct_size x)
    pokeByteOff p 4 (thc_device_info'backend x)
    pokeByteOff p 8 (thc_device_info'index x)
    pokeByteOff p 12 (thc_device_info'flags x)
    pokeByteOff p 16 (thc_device_info'name x)
    pokeByteOff p 24 (thc_device_info'driver x)
    pokeByteOff p 32 (thc_device_info'total_bytes x)
    pokeByteOff p 40 (thc_device_info'compute_units x)

data C'thc_file_info = C'thc_file_info
  { thc_file_info'struct_size :: Word32
  , thc_file_info'format :: Int32
  , thc_file_info'tensor_count :: Int64
  , thc_file_info'metadata_count :: Int64
  }

instance Storable C'thc_file_info where
  sizeOf _ = 24
  alignment _ = 8
  peek p = C'thc_file_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 16
  poke p x = do
    pokeByteOff p 0 (thc_file_info'struct_size x)
    pokeByteOff p 4 (thc_file_info'format x)
    pokeByteOff p 8 (thc_file_info'tensor_count x)
    pokeByteOff p 16 (thc_file_info'metadata_count x)

-- | A tensor as its file describes it.
data C'thc_file_entry = C'thc_file_entry
  { thc_file_entry'struct_size :: Word32
  , thc_file_entry'type :: Int32
  , thc_file_entry'name :: Ptr CChar
  , thc_file_entry'stored_type :: Ptr CChar
  , thc_file_entry'refusal :: Ptr CChar
  , thc_file_entry'offset_bytes :: Int64
  , thc_file_entry'bytes :: Int64
  , thc_file_entry'rank :: Int32
  , thc_file_entry'reserved :: Word32
  , thc_file_entry'shape :: [Int64]
  }

instance Storable C'thc_file_entry where
  sizeOf _ = 312
  alignment _ = 8
  peek p = C'thc_file_entry
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 40
    <*> peekByteOff p 48
    <*> peekByteOff p 52
    <*> peekArray 32 (plusPtr p 56)
  poke p x = do
    pokeByteOff p 0 (thc_file_entry'struct_size x)
    pokeByteOff p 4 (thc_file_entry'type x)
    pokeByteOff p 8 (thc_file_entry'name x)
    pokeByteOff p 16 (thc_file_entry'stored_type x)
    pokeByteOff p 24 (thc_file_entry'refusal x)
    pokeByteOff p 32 (thc_file_entry'offset_bytes x)
    pokeByteOff p 40 (thc_file_entry'bytes x)
    pokeByteOff p 48 (thc_file_entry'rank x)
    pokeByteOff p 52 (thc_file_entry'reserved x)
    pokeArray (plusPtr p 56) (take 32 (thc_file_entry'shape x))

-- | Zeros are the defaults.
data C'thc_file_options = C'thc_file_options
  { thc_file_options'struct_size :: Word32
  , thc_file_options'convert :: Int32
  , thc_file_options'type :: Int32
  , thc_file_options'conversion :: Int32
  , thc_file_options'stream :: Ptr C'thc_stream
  , thc_file_options'progress :: Ptr C'thc_progress
  }

instance Storable C'thc_file_options where
  sizeOf _ = 32
  alignment _ = 8
  peek p = C'thc_file_options
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 24
  poke p x = do
    pokeByteOff p 0 (thc_file_options'struct_size x)
    pokeByteOff p 4 (thc_file_options'convert x)
    pokeByteOff p 8 (thc_file_options'type x)
    pokeByteOff p 12 (thc_file_options'conversion x)
    pokeByteOff p 16 (thc_file_options'stream x)
    pokeByteOff p 24 (thc_file_options'progress x)

data C'thc_named_tensor = C'thc_named_tensor
  { thc_named_tensor'name :: Ptr CChar
  , thc_named_tensor'tensor :: Ptr C'thc_tensor
  }

instance Storable C'thc_named_tensor where
  sizeOf _ = 16
  alignment _ = 8
  peek p = C'thc_named_tensor
    <$> peekByteOff p 0
    <*> peekByteOff p 8
  poke p x = do
    pokeByteOff p 0 (thc_named_tensor'name x)
    pokeByteOff p 8 (thc_named_tensor'tensor x)

data C'thc_metadata = C'thc_metadata
  { thc_metadata'key :: Ptr CChar
  , thc_metadata'value :: Ptr CChar
  }

instance Storable C'thc_metadata where
  sizeOf _ = 16
  alignment _ = 8
  peek p = C'thc_metadata
    <$> peekByteOff p 0
    <*> peekByteOff p 8
  poke p x = do
    pokeByteOff p 0 (thc_metadata'key x)
    pokeByteOff p 8 (thc_metadata'value x)

-- | What a function is called with. It borrows all of it.
data C'thc_function_arguments = C'thc_function_arguments
  { thc_function_arguments'struct_size :: Word32
  , thc_function_arguments'count :: Int32
  , thc_function_arguments'operands :: Ptr C'thc_operand
  , thc_function_arguments'stream :: Ptr C'thc_stream
  , thc_function_arguments'progress :: Ptr C'thc_progress
  , thc_function_arguments'steps :: Int64
  }

instance Storable C'thc_function_arguments where
  sizeOf _ = 40
  alignment _ = 8
  peek p = C'thc_function_arguments
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
  poke p x = do
    pokeByteOff p 0 (thc_function_arguments'struct_size x)
    pokeByteOff p 4 (thc_function_arguments'count x)
    pokeByteOff p 8 (thc_function_arguments'operands x)
    pokeByteOff p 16 (thc_function_arguments'stream x)
    pokeByteOff p 24 (thc_function_arguments'progress x)
    pokeByteOff p 32 (thc_function_arguments'steps x)

data C'thc_kernel_info = C'thc_kernel_info
  { thc_kernel_info'struct_size :: Word32
  , thc_kernel_info'inputs :: Int32
  , thc_kernel_info'outputs :: Int32
  , thc_kernel_info'parameters :: Int32
  , thc_kernel_info'parameter_bytes :: Int32
  , thc_kernel_info'variants :: Int32
  , thc_kernel_info'name :: Ptr CChar
  }

instance Storable C'thc_kernel_info where
  sizeOf _ = 32
  alignment _ = 8
  peek p = C'thc_kernel_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 20
    <*> peekByteOff p 24
  poke p x = do
    pokeByteOff p 0 (thc_kernel_info'struct_size x)
    pokeByteOff p 4 (thc_kernel_info'inputs x)
    pokeByteOff p 8 (thc_kernel_info'outputs x)
    pokeByteOff p 12 (thc_kernel_info'parameters x)
    pokeByteOff p 16 (thc_kernel_info'parameter_bytes x)
    pokeByteOff p 20 (thc_kernel_info'variants x)
    pokeByteOff p 24 (thc_kernel_info'name x)

data C'thc_kernel_parameter_info = C'thc_kernel_parameter_info
  { thc_kernel_parameter_info'struct_size :: Word32
  , thc_kernel_parameter_info'kind :: Int32
  , thc_kernel_parameter_info'width :: Int32
  , thc_kernel_parameter_info'offset :: Int32
  }

instance Storable C'thc_kernel_parameter_info where
  sizeOf _ = 16
  alignment _ = 8
  peek p = C'thc_kernel_parameter_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
  poke p x = do
    pokeByteOff p 0 (thc_kernel_parameter_info'struct_size x)
    pokeByteOff p 4 (thc_kernel_parameter_info'kind x)
    pokeByteOff p 8 (thc_kernel_parameter_info'width x)
    pokeByteOff p 12 (thc_kernel_parameter_info'offset x)

-- | A field\'s shape is its grid alone, or its whole row-major shape: for a planar field 2 if it is
-- complex, the tensor\'s shape and then the grid, and for an interleaved one the reverse order of
-- these three. One storage may be both an input and an output if each thread keeps to its own
-- point.
data C'thc_kernel_arguments = C'thc_kernel_arguments
  { thc_kernel_arguments'struct_size :: Word32
  , thc_kernel_arguments'flags :: Int32
  , thc_kernel_arguments'variant :: Int32
  , thc_kernel_arguments'input_count :: Int32
  , thc_kernel_arguments'output_count :: Int32
  , thc_kernel_arguments'parameter_bytes :: Int32
  , thc_kernel_arguments'inputs :: Ptr C'thc_tensor
  , thc_kernel_arguments'outputs :: Ptr C'thc_tensor
  , thc_kernel_arguments'parameters :: Ptr ()
  , thc_kernel_arguments'stream :: Ptr C'thc_stream
  }

instance Storable C'thc_kernel_arguments where
  sizeOf _ = 56
  alignment _ = 8
  peek p = C'thc_kernel_arguments
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 12
    <*> peekByteOff p 16
    <*> peekByteOff p 20
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 40
    <*> peekByteOff p 48
  poke p x = do
    pokeByteOff p 0 (thc_kernel_arguments'struct_size x)
    pokeByteOff p 4 (thc_kernel_arguments'flags x)
    pokeByteOff p 8 (thc_kernel_arguments'variant x)
    pokeByteOff p 12 (thc_kernel_arguments'input_count x)
    pokeByteOff p 16 (thc_kernel_arguments'output_count x)
    pokeByteOff p 20 (thc_kernel_arguments'parameter_bytes x)
    pokeByteOff p 24 (thc_kernel_arguments'inputs x)
    pokeByteOff p 32 (thc_kernel_arguments'outputs x)
    pokeByteOff p 40 (thc_kernel_arguments'parameters x)
    pokeByteOff p 48 (thc_kernel_arguments'stream x)

data C'thc_memory_info = C'thc_memory_info
  { thc_memory_info'struct_size :: Word32
  , thc_memory_info'reserved :: Word32
  , thc_memory_info'live_bytes :: Int64
  , thc_memory_info'peak_live_bytes :: Int64
  , thc_memory_info'held_bytes :: Int64
  , thc_memory_info'peak_held_bytes :: Int64
  , thc_memory_info'free_bytes :: Int64
  , thc_memory_info'limit_bytes :: Int64
  , thc_memory_info'pinned_live_bytes :: Int64
  , thc_memory_info'pinned_held_bytes :: Int64
  }

instance Storable C'thc_memory_info where
  sizeOf _ = 72
  alignment _ = 8
  peek p = C'thc_memory_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 40
    <*> peekByteOff p 48
    <*> peekByteOff p 56
    <*> peekByteOff p 64
  poke p x = do
    pokeByteOff p 0 (thc_memory_info'struct_size x)
    pokeByteOff p 4 (thc_memory_info'reserved x)
    pokeByteOff p 8 (thc_memory_info'live_bytes x)
    pokeByteOff p 16 (thc_memory_info'peak_live_bytes x)
    pokeByteOff p 24 (thc_memory_info'held_bytes x)
    pokeByteOff p 32 (thc_memory_info'peak_held_bytes x)
    pokeByteOff p 40 (thc_memory_info'free_bytes x)
    pokeByteOff p 48 (thc_memory_info'limit_bytes x)
    pokeByteOff p 56 (thc_memory_info'pinned_live_bytes x)
    pokeByteOff p 64 (thc_memory_info'pinned_held_bytes x)

-- | The extents of a launch along x, y and z. Use 1 for an axis that is not wanted.
data C'thc_raw_grid = C'thc_raw_grid
  { thc_raw_grid'struct_size :: Word32
  , thc_raw_grid'threads :: [Int32]
  , thc_raw_grid'groups :: [Int64]
  }

instance Storable C'thc_raw_grid where
  sizeOf _ = 40
  alignment _ = 8
  peek p = C'thc_raw_grid
    <$> peekByteOff p 0
    <*> peekArray 3 (plusPtr p 4)
    <*> peekArray 3 (plusPtr p 16)
  poke p x = do
    pokeByteOff p 0 (thc_raw_grid'struct_size x)
    pokeArray (plusPtr p 4) (take 3 (thc_raw_grid'threads x))
    pokeArray (plusPtr p 16) (take 3 (thc_raw_grid'groups x))

-- | Either a storage or a value, with the other NULL.
data C'thc_raw_argument = C'thc_raw_argument
  { thc_raw_argument'storage :: Ptr C'thc_storage
  , thc_raw_argument'value :: Ptr ()
  , thc_raw_argument'value_bytes :: Int64
  }

instance Storable C'thc_raw_argument where
  sizeOf _ = 24
  alignment _ = 8
  peek p = C'thc_raw_argument
    <$> peekByteOff p 0
    <*> peekByteOff p 8
    <*> peekByteOff p 16
  poke p x = do
    pokeByteOff p 0 (thc_raw_argument'storage x)
    pokeByteOff p 8 (thc_raw_argument'value x)
    pokeByteOff p 16 (thc_raw_argument'value_bytes x)

-- | low + middle * 2^64 + high * 2^128. It holds any sum or dot product of integers.
data C'thc_exact_integer = C'thc_exact_integer
  { thc_exact_integer'low :: Word64
  , thc_exact_integer'middle :: Word64
  , thc_exact_integer'high :: Int64
  }

instance Storable C'thc_exact_integer where
  sizeOf _ = 24
  alignment _ = 8
  peek p = C'thc_exact_integer
    <$> peekByteOff p 0
    <*> peekByteOff p 8
    <*> peekByteOff p 16
  poke p x = do
    pokeByteOff p 0 (thc_exact_integer'low x)
    pokeByteOff p 8 (thc_exact_integer'middle x)
    pokeByteOff p 16 (thc_exact_integer'high x)

data C'thc_storage_info = C'thc_storage_info
  { thc_storage_info'struct_size :: Word32
  , thc_storage_info'type :: Int32
  , thc_storage_info'size :: Int64
  , thc_storage_info'device :: Ptr C'thc_device
  , thc_storage_info'data :: Ptr ()
  , thc_storage_info'flags :: Int32
  , thc_storage_info'reserved :: Word32
  }

instance Storable C'thc_storage_info where
  sizeOf _ = 40
  alignment _ = 8
  peek p = C'thc_storage_info
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekByteOff p 24
    <*> peekByteOff p 32
    <*> peekByteOff p 36
  poke p x = do
    pokeByteOff p 0 (thc_storage_info'struct_size x)
    pokeByteOff p 4 (thc_storage_info'type x)
    pokeByteOff p 8 (thc_storage_info'size x)
    pokeByteOff p 16 (thc_storage_info'device x)
    pokeByteOff p 24 (thc_storage_info'data x)
    pokeByteOff p 32 (thc_storage_info'flags x)
    pokeByteOff p 36 (thc_storage_info'reserved x)

data C'thc_stream_options = C'thc_stream_options
  { thc_stream_options'struct_size :: Word32
  , thc_stream_options'flags :: Int32
  , thc_stream_options'priority :: Int32
  }

instance Storable C'thc_stream_options where
  sizeOf _ = 12
  alignment _ = 8
  peek p = C'thc_stream_options
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
  poke p x = do
    pokeByteOff p 0 (thc_stream_options'struct_size x)
    pokeByteOff p 4 (thc_stream_options'flags x)
    pokeByteOff p 8 (thc_stream_options'priority x)

-- | Elements of @storage@ from @offset@ on, in row-major order with no gaps. It is plain data: a
-- call that takes one borrows the storage, and a call that fills one in gives the caller a
-- reference.
data C'thc_tensor = C'thc_tensor
  { thc_tensor'struct_size :: Word32
  , thc_tensor'rank :: Int32
  , thc_tensor'storage :: Ptr C'thc_storage
  , thc_tensor'offset :: Int64
  , thc_tensor'shape :: [Int64]
  }

instance Storable C'thc_tensor where
  sizeOf _ = 280
  alignment _ = 8
  peek p = C'thc_tensor
    <$> peekByteOff p 0
    <*> peekByteOff p 4
    <*> peekByteOff p 8
    <*> peekByteOff p 16
    <*> peekArray 32 (plusPtr p 24)
  poke p x = do
    pokeByteOff p 0 (thc_tensor'struct_size x)
    pokeByteOff p 4 (thc_tensor'rank x)
    pokeByteOff p 8 (thc_tensor'storage x)
    pokeByteOff p 16 (thc_tensor'offset x)
    pokeArray (plusPtr p 24) (take 32 (thc_tensor'shape x))

-- | The most results of an operation.
pattern THC_MAX_RESULTS :: (Eq a, Num a) => a
pattern THC_MAX_RESULTS = 2

-- | The most calls in one recording.
pattern THC_MAX_RECORDED_CALLS :: (Eq a, Num a) => a
pattern THC_MAX_RECORDED_CALLS = 100000

-- | A size that stands for all the whole elements from the offset on.
pattern THC_MAP_TO_END :: (Eq a, Num a) => a
pattern THC_MAP_TO_END = (-1)

pattern THC_MEMORY_UNLIMITED :: (Eq a, Num a) => a
pattern THC_MEMORY_UNLIMITED = (-1)

-- | The size of a description.
pattern THC_SHARE_DESCRIPTION_BYTES :: (Eq a, Num a) => a
pattern THC_SHARE_DESCRIPTION_BYTES = 128

-- | The most bytes in a pattern of thc_storage_fill.
pattern THC_MAX_PATTERN_BYTES :: (Eq a, Num a) => a
pattern THC_MAX_PATTERN_BYTES = 128

pattern THC_MAX_RANK :: (Eq a, Num a) => a
pattern THC_MAX_RANK = 32

-- | Enough for the text of any vector, with its terminator.
pattern THC_MAX_VECTOR_TEXT_BYTES :: (Eq a, Num a) => a
pattern THC_MAX_VECTOR_TEXT_BYTES = 512

-- | Major * 1000000 + minor * 1000 + patch.
pattern THC_VERSION :: (Eq a, Num a) => a
pattern THC_VERSION = 1001000

-- | Writes reach the file, which is created or extended if need be. With neither this nor
-- SHAREDMEM, the mapping is a private copy.
pattern TH_ALLOCATOR_MAPPED_SHARED :: (Eq a, Num a) => a
pattern TH_ALLOCATOR_MAPPED_SHARED = 1

-- | The name is that of POSIX shared memory. Any holder\'s free removes it.
pattern TH_ALLOCATOR_MAPPED_SHAREDMEM :: (Eq a, Num a) => a
pattern TH_ALLOCATOR_MAPPED_SHAREDMEM = 2

-- | Fail if the file exists. Only for shared mappings.
pattern TH_ALLOCATOR_MAPPED_EXCLUSIVE :: (Eq a, Num a) => a
pattern TH_ALLOCATOR_MAPPED_EXCLUSIVE = 4

-- | Fail if the file does not exist.
pattern TH_ALLOCATOR_MAPPED_NOCREATE :: (Eq a, Num a) => a
pattern TH_ALLOCATOR_MAPPED_NOCREATE = 8

-- | Keep the descriptor open until the mapping is freed.
pattern TH_ALLOCATOR_MAPPED_KEEPFD :: (Eq a, Num a) => a
pattern TH_ALLOCATOR_MAPPED_KEEPFD = 16

-- | Take over the descriptor given to THMapAllocatorContext_newWithFd.
pattern TH_ALLOCATOR_MAPPED_FROMFD :: (Eq a, Num a) => a
pattern TH_ALLOCATOR_MAPPED_FROMFD = 32

-- | Remove the name once the file is mapped.
pattern TH_ALLOCATOR_MAPPED_UNLINK :: (Eq a, Num a) => a
pattern TH_ALLOCATOR_MAPPED_UNLINK = 64

-- | The bytes in a THDescBuff.
pattern TH_DESC_BUFF_LEN :: (Eq a, Num a) => a
pattern TH_DESC_BUFF_LEN = 64

-- | Without it, retain and free do nothing.
pattern TH_STORAGE_REFCOUNTED :: (Eq a, Num a) => a
pattern TH_STORAGE_REFCOUNTED = 1

-- | Without it, resize is an error.
pattern TH_STORAGE_RESIZABLE :: (Eq a, Num a) => a
pattern TH_STORAGE_RESIZABLE = 2

-- | The last free releases @data@.
pattern TH_STORAGE_FREEMEM :: (Eq a, Num a) => a
pattern TH_STORAGE_FREEMEM = 4

-- | The last free also frees @view@.
pattern TH_STORAGE_VIEW :: (Eq a, Num a) => a
pattern TH_STORAGE_VIEW = 8

-- | Its storage is read-only, or some of its elements share memory, as after a broadcast.
pattern THC_ARRAY_READ_ONLY :: Int32
pattern THC_ARRAY_READ_ONLY = 1

-- | Its elements lie in row-major order with no gaps.
pattern THC_ARRAY_CONTIGUOUS :: Int32
pattern THC_ARRAY_CONTIGUOUS = 2

pattern THC_ARRAY_PLACEHOLDER :: Int32
pattern THC_ARRAY_PLACEHOLDER = 4

pattern THC_OPERAND_ARRAY :: Int32
pattern THC_OPERAND_ARRAY = 0

-- | The next three are bare numbers, which adapt to the arrays beside them as in NumPy 2. One that
-- does not fit is an error.
pattern THC_OPERAND_INTEGER :: Int32
pattern THC_OPERAND_INTEGER = 1

pattern THC_OPERAND_REAL :: Int32
pattern THC_OPERAND_REAL = 2

-- | True unless @integer@ is 0.
pattern THC_OPERAND_BOOL :: Int32
pattern THC_OPERAND_BOOL = 3

-- | An integer from 2^63 up: @integer@ holds its bits.
pattern THC_OPERAND_UNSIGNED :: Int32
pattern THC_OPERAND_UNSIGNED = 4

-- | The result has the call\'s @type@.
pattern THC_CALL_TYPE :: Int32
pattern THC_CALL_TYPE = 1

-- | Reduced axes stay, with extent 1.
pattern THC_CALL_KEEPDIMS :: Int32
pattern THC_CALL_KEEPDIMS = 2

-- | An empty list of axes means none, and not all.
pattern THC_CALL_LISTED_AXES :: Int32
pattern THC_CALL_LISTED_AXES = 4

-- | sort and argsort put the greatest first.
pattern THC_CALL_DESCENDING :: Int32
pattern THC_CALL_DESCENDING = 8

-- | top_k gives the least.
pattern THC_CALL_SMALLEST :: Int32
pattern THC_CALL_SMALLEST = 16

-- | searchsorted gives the last place that keeps the order.
pattern THC_CALL_RIGHT :: Int32
pattern THC_CALL_RIGHT = 32

-- | pad repeats the edge.
pattern THC_CALL_EDGE :: Int32
pattern THC_CALL_EDGE = 64

-- | pad continues from the other side.
pattern THC_CALL_WRAP :: Int32
pattern THC_CALL_WRAP = 128

-- | linspace leaves out its end.
pattern THC_CALL_NO_ENDPOINT :: Int32
pattern THC_CALL_NO_ENDPOINT = 256

pattern THC_OPERATION_CREATION :: Int32
pattern THC_OPERATION_CREATION = 0

-- | The result shares its operand\'s memory. reshape copies if it must.
pattern THC_OPERATION_VIEW :: Int32
pattern THC_OPERATION_VIEW = 1

pattern THC_OPERATION_COPY :: Int32
pattern THC_OPERATION_COPY = 2

pattern THC_OPERATION_ELEMENTWISE :: Int32
pattern THC_OPERATION_ELEMENTWISE = 3

pattern THC_OPERATION_REDUCTION :: Int32
pattern THC_OPERATION_REDUCTION = 4

pattern THC_OPERATION_INDEXING :: Int32
pattern THC_OPERATION_INDEXING = 5

pattern THC_OPERATION_ORDER :: Int32
pattern THC_OPERATION_ORDER = 6

pattern THC_OPERATION_LINEAR_ALGEBRA :: Int32
pattern THC_OPERATION_LINEAR_ALGEBRA = 7

pattern THC_OPERATION_RANDOM :: Int32
pattern THC_OPERATION_RANDOM = 8

-- | It writes into its first operand, and has no result.
pattern THC_OPERATION_WRITE :: Int32
pattern THC_OPERATION_WRITE = 9

pattern THC_INTEGERS_NONE :: Int32
pattern THC_INTEGERS_NONE = 0

pattern THC_INTEGERS_SHAPE :: Int32
pattern THC_INTEGERS_SHAPE = 1

-- | None means all of them.
pattern THC_INTEGERS_AXES :: Int32
pattern THC_INTEGERS_AXES = 2

-- | One, or none for NumPy\'s default.
pattern THC_INTEGERS_AXIS :: Int32
pattern THC_INTEGERS_AXIS = 3

-- | Start, stop and step for each leading axis, clamped as in Python, so INT64_MAX and INT64_MIN
-- are open ends. A step of 0 takes the one index @start@, and drops the axis.
pattern THC_INTEGERS_SLICES :: Int32
pattern THC_INTEGERS_SLICES = 4

-- | Elements before and after, for each axis; or one such pair, or one number, for all.
pattern THC_INTEGERS_WIDTHS :: Int32
pattern THC_INTEGERS_WIDTHS = 5

-- | Pairs of a shift and an axis; or one shift, of the elements in row-major order.
pattern THC_INTEGERS_SHIFTS :: Int32
pattern THC_INTEGERS_SHIFTS = 6

-- | A count. top_k may add an axis, and eye a number of columns and a diagonal.
pattern THC_INTEGERS_COUNT :: Int32
pattern THC_INTEGERS_COUNT = 7

pattern THC_FIELD_FORM_REAL :: Int32
pattern THC_FIELD_FORM_REAL = 0

-- | Each element is two lanes of a floating kind. If planar, all real parts come first.
pattern THC_FIELD_FORM_COMPLEX :: Int32
pattern THC_FIELD_FORM_COMPLEX = 1

-- | RGBA bytes on 2 axes, with order 0, read and written as float4 from 0 to 1. Alpha is written as
-- 1.
pattern THC_FIELD_FORM_COLOUR :: Int32
pattern THC_FIELD_FORM_COLOUR = 2

-- | A point\'s elements lie together. Otherwise each element has a plane of its own.
pattern THC_FIELD_INTERLEAVED :: Int32
pattern THC_FIELD_INTERLEAVED = 1

pattern THC_AXIS_LAYER :: Int32
pattern THC_AXIS_LAYER = 0

pattern THC_AXIS_ROW :: Int32
pattern THC_AXIS_ROW = 1

pattern THC_AXIS_COLUMN :: Int32
pattern THC_AXIS_COLUMN = 2

-- | The thread\'s position in the work. It is an error along an axis that work of 1 or 2 axes
-- lacks.
pattern THC_INDEX_POSITION :: Int32
pattern THC_INDEX_POSITION = 0

-- | The work\'s extent, not rounded up to groups.
pattern THC_INDEX_EXTENT :: Int32
pattern THC_INDEX_EXTENT = 1

-- | The thread\'s position in its group.
pattern THC_INDEX_LOCAL_POSITION :: Int32
pattern THC_INDEX_LOCAL_POSITION = 2

-- | The group\'s extent.
pattern THC_INDEX_LOCAL_EXTENT :: Int32
pattern THC_INDEX_LOCAL_EXTENT = 3

-- | The group\'s number.
pattern THC_INDEX_GROUP :: Int32
pattern THC_INDEX_GROUP = 4

-- | The thread\'s element of its point, or the element loop\'s counter, or else 0. It has no axis.
pattern THC_INDEX_ELEMENT :: Int32
pattern THC_INDEX_ELEMENT = 5

-- | How many elements the threads of a point, or the element loop, cover.
pattern THC_INDEX_ELEMENT_COUNT :: Int32
pattern THC_INDEX_ELEMENT_COUNT = 6

-- | The group\'s threads share it.
pattern THC_VARIABLE_LOCAL :: Int32
pattern THC_VARIABLE_LOCAL = 1

-- | Every access reaches memory.
pattern THC_VARIABLE_VOLATILE :: Int32
pattern THC_VARIABLE_VOLATILE = 2

-- | All of a point, which has at most 4 real elements or 1 complex one.
pattern THC_FIELD_PART_TENSOR :: Int32
pattern THC_FIELD_PART_TENSOR = 0

pattern THC_FIELD_PART_ELEMENT :: Int32
pattern THC_FIELD_PART_ELEMENT = 1

pattern THC_BLOCK_SCOPE :: Int32
pattern THC_BLOCK_SCOPE = 0

pattern THC_BLOCK_IF :: Int32
pattern THC_BLOCK_IF = 1

-- | This and the next must begin directly after the end of an IF or an ELSE_IF.
pattern THC_BLOCK_ELSE_IF :: Int32
pattern THC_BLOCK_ELSE_IF = 2

pattern THC_BLOCK_ELSE :: Int32
pattern THC_BLOCK_ELSE = 3

pattern THC_BLOCK_LOOP :: Int32
pattern THC_BLOCK_LOOP = 4

-- | Directly in a LOOP, once: it runs after each pass, even one that ends in a continue. It cannot
-- use what the loop declares.
pattern THC_BLOCK_STEP :: Int32
pattern THC_BLOCK_STEP = 5

pattern THC_COMMAND_BREAK :: Int32
pattern THC_COMMAND_BREAK = 0

pattern THC_COMMAND_CONTINUE :: Int32
pattern THC_COMMAND_CONTINUE = 1

-- | Waits for the whole group, and orders its accesses to local memory.
pattern THC_COMMAND_SYNC_LOCAL :: Int32
pattern THC_COMMAND_SYNC_LOCAL = 2

-- | Waits for the whole group, and for no other, and orders its accesses to fields.
pattern THC_COMMAND_SYNC_GLOBAL :: Int32
pattern THC_COMMAND_SYNC_GLOBAL = 3

-- | Has the kernel\'s source printed on standard error when it is compiled.
pattern THC_COMMAND_DEBUG :: Int32
pattern THC_COMMAND_DEBUG = 4

-- | Says that the open block is meant to change nothing.
pattern THC_COMMAND_PASS :: Int32
pattern THC_COMMAND_PASS = 5

pattern THC_NODE_VALUE :: Int32
pattern THC_NODE_VALUE = 0

-- | A variable, an element of an array or of an output, or a variable\'s swizzle with no repeats.
pattern THC_NODE_PLACE :: Int32
pattern THC_NODE_PLACE = 1

pattern THC_NODE_POINTER :: Int32
pattern THC_NODE_POINTER = 2

pattern THC_NODE_ARRAY :: Int32
pattern THC_NODE_ARRAY = 3

pattern THC_NODE_INPUT :: Int32
pattern THC_NODE_INPUT = 4

pattern THC_NODE_OUTPUT :: Int32
pattern THC_NODE_OUTPUT = 5

pattern THC_ADDRESS_SPACE_PRIVATE :: Int32
pattern THC_ADDRESS_SPACE_PRIVATE = 0

pattern THC_ADDRESS_SPACE_LOCAL :: Int32
pattern THC_ADDRESS_SPACE_LOCAL = 1

pattern THC_ADDRESS_SPACE_GLOBAL :: Int32
pattern THC_ADDRESS_SPACE_GLOBAL = 2

pattern THC_ADDRESS_SPACE_CONSTANT :: Int32
pattern THC_ADDRESS_SPACE_CONSTANT = 3

pattern THC_BUILTIN_DOMAIN_ANY :: Int32
pattern THC_BUILTIN_DOMAIN_ANY = 0

pattern THC_BUILTIN_DOMAIN_FLOATING :: Int32
pattern THC_BUILTIN_DOMAIN_FLOATING = 1

pattern THC_BUILTIN_DOMAIN_FLOAT32 :: Int32
pattern THC_BUILTIN_DOMAIN_FLOAT32 = 2

pattern THC_BUILTIN_DOMAIN_INTEGER :: Int32
pattern THC_BUILTIN_DOMAIN_INTEGER = 3

-- | int and uint.
pattern THC_BUILTIN_DOMAIN_INTEGER32 :: Int32
pattern THC_BUILTIN_DOMAIN_INTEGER32 = 4

pattern THC_BUILTIN_DOMAIN_SIGNED_INTEGER :: Int32
pattern THC_BUILTIN_DOMAIN_SIGNED_INTEGER = 5

-- | T, lane by lane.
pattern THC_BUILTIN_RULE_SAME :: Int32
pattern THC_BUILTIN_RULE_SAME = 0

-- | The unsigned type of T\'s size.
pattern THC_BUILTIN_RULE_UNSIGNED :: Int32
pattern THC_BUILTIN_RULE_UNSIGNED = 1

-- | What comparing two of T gives.
pattern THC_BUILTIN_RULE_TRUTH :: Int32
pattern THC_BUILTIN_RULE_TRUTH = 2

-- | A scalar of T\'s kind.
pattern THC_BUILTIN_RULE_SCALAR :: Int32
pattern THC_BUILTIN_RULE_SCALAR = 3

-- | T, from all the lanes.
pattern THC_BUILTIN_RULE_WHOLE_VECTOR :: Int32
pattern THC_BUILTIN_RULE_WHOLE_VECTOR = 4

-- | T. The last argument is apart: int, as a scalar or of T\'s width.
pattern THC_BUILTIN_RULE_POWER :: Int32
pattern THC_BUILTIN_RULE_POWER = 5

-- | T. The last argument is apart: an integer of T\'s width and lane size.
pattern THC_BUILTIN_RULE_SELECT :: Int32
pattern THC_BUILTIN_RULE_SELECT = 6

-- | An int, from the lanes\' top bits.
pattern THC_BUILTIN_RULE_TEST_LANES :: Int32
pattern THC_BUILTIN_RULE_TEST_LANES = 7

-- | The back end that the variable THC_BACKEND names. Without it: CUDA, then an OpenCL GPU, then
-- the host.
pattern THC_BACKEND_DEFAULT :: Int32
pattern THC_BACKEND_DEFAULT = 0

pattern THC_BACKEND_HOST :: Int32
pattern THC_BACKEND_HOST = 1

pattern THC_BACKEND_CUDA :: Int32
pattern THC_BACKEND_CUDA = 2

pattern THC_BACKEND_OPENCL :: Int32
pattern THC_BACKEND_OPENCL = 3

pattern THC_DEVICE_GPU :: Int32
pattern THC_DEVICE_GPU = 1

-- | Its kernels can compute in double precision. Without it, the host converts float64.
pattern THC_DEVICE_FP64 :: Int32
pattern THC_DEVICE_FP64 = 2

-- | The host may read and write a storage\'s @data@, once the work queued on it has finished.
pattern THC_DEVICE_HOST_ADDRESSABLE :: Int32
pattern THC_DEVICE_HOST_ADDRESSABLE = 4

-- | A storage\'s @data@ is valid in kernels. OpenCL devices without shared virtual memory lack
-- this.
pattern THC_DEVICE_REAL_ADDRESSES :: Int32
pattern THC_DEVICE_REAL_ADDRESSES = 8

-- | A DLManagedTensorVersioned, of major version 1.
pattern THC_DLPACK_VERSIONED :: Int32
pattern THC_DLPACK_VERSIONED = 0

-- | A DLManagedTensor. It has no read-only flag.
pattern THC_DLPACK_LEGACY :: Int32
pattern THC_DLPACK_LEGACY = 1

pattern THC_UINT8 :: Int32
pattern THC_UINT8 = 0

pattern THC_INT8 :: Int32
pattern THC_INT8 = 1

pattern THC_INT16 :: Int32
pattern THC_INT16 = 2

pattern THC_INT32 :: Int32
pattern THC_INT32 = 3

pattern THC_INT64 :: Int32
pattern THC_INT64 = 4

pattern THC_FLOAT16 :: Int32
pattern THC_FLOAT16 = 5

pattern THC_FLOAT32 :: Int32
pattern THC_FLOAT32 = 6

pattern THC_FLOAT64 :: Int32
pattern THC_FLOAT64 = 7

pattern THC_UINT16 :: Int32
pattern THC_UINT16 = 8

pattern THC_UINT32 :: Int32
pattern THC_UINT32 = 9

pattern THC_UINT64 :: Int32
pattern THC_UINT64 = 10

-- | One byte. Every value but 0 is true, and true converts to 1.
pattern THC_BOOL :: Int32
pattern THC_BOOL = 11

pattern THC_BFLOAT16 :: Int32
pattern THC_BFLOAT16 = 12

-- | An integer type gets its nearest value, and 0 for NaN.
pattern THC_CONVERSION_SATURATE :: Int32
pattern THC_CONVERSION_SATURATE = 0

-- | The rule of TH\/THStorage.h: integers wrap. From floats, THC_UINT16 takes the low bits of the
-- THC_INT32 result; THC_UINT32 and THC_UINT64 take those of the THC_INT64 result, but THC_UINT64 is
-- also exact from 2^63 up to 2^64.
pattern THC_CONVERSION_TORCH7 :: Int32
pattern THC_CONVERSION_TORCH7 = 1

-- | The call fails with THC_ERROR_OUT_OF_RANGE, and writes nothing, if a value would change other
-- than by rounding to a floating type. An integer type takes whole numbers in its range, THC_BOOL
-- takes 0 and 1, and a finite value may not become infinite. Values on a device are read to the
-- host for the check, unless the new type can hold them all.
pattern THC_CONVERSION_CHECKED :: Int32
pattern THC_CONVERSION_CHECKED = 2

pattern THC_OK :: Int32
pattern THC_OK = 0

pattern THC_ERROR_INVALID_ARGUMENT :: Int32
pattern THC_ERROR_INVALID_ARGUMENT = 1

-- | An index or a range lies outside a storage, or a type cannot hold a value.
pattern THC_ERROR_OUT_OF_RANGE :: Int32
pattern THC_ERROR_OUT_OF_RANGE = 2

-- | Safe to retry once something has been released.
pattern THC_ERROR_OUT_OF_MEMORY :: Int32
pattern THC_ERROR_OUT_OF_MEMORY = 3

-- | This back end, device or version cannot do it.
pattern THC_ERROR_UNSUPPORTED :: Int32
pattern THC_ERROR_UNSUPPORTED = 4

-- | No driver or no device; or the back end was started before a fork; or the process is ending.
pattern THC_ERROR_UNAVAILABLE :: Int32
pattern THC_ERROR_UNAVAILABLE = 5

-- | The driver reported a failure.
pattern THC_ERROR_DEVICE :: Int32
pattern THC_ERROR_DEVICE = 6

pattern THC_ERROR_IO :: Int32
pattern THC_ERROR_IO = 7

-- | The storage cannot be resized while it has views or DLPack exports.
pattern THC_ERROR_BUSY :: Int32
pattern THC_ERROR_BUSY = 8

pattern THC_ERROR_INTERNAL :: Int32
pattern THC_ERROR_INTERNAL = 9

-- | A file or a description is damaged, or of a kind that libthc does not read.
pattern THC_ERROR_FORMAT :: Int32
pattern THC_ERROR_FORMAT = 10

pattern THC_ERROR_CANCELLED :: Int32
pattern THC_ERROR_CANCELLED = 11

-- | Misuse of the kernel language, found while building or running.
pattern THC_ERROR_KERNEL :: Int32
pattern THC_ERROR_KERNEL = 12

-- | The device\'s compiler refused a kernel. The message holds its log.
pattern THC_ERROR_COMPILE :: Int32
pattern THC_ERROR_COMPILE = 13

-- | For saving: the format whose suffix the path ends in.
pattern THC_FILE_FORMAT_BY_SUFFIX :: Int32
pattern THC_FILE_FORMAT_BY_SUFFIX = 0

pattern THC_FILE_FORMAT_NPY :: Int32
pattern THC_FILE_FORMAT_NPY = 1

pattern THC_FILE_FORMAT_SAFETENSORS :: Int32
pattern THC_FILE_FORMAT_SAFETENSORS = 2

pattern THC_FILE_FORMAT_NPZ :: Int32
pattern THC_FILE_FORMAT_NPZ = 3

-- | What torch.save writes. libthc cannot save it, and runs none of the code that it names.
pattern THC_FILE_FORMAT_PYTORCH :: Int32
pattern THC_FILE_FORMAT_PYTORCH = 4

-- | What Torch7\'s torch.save writes in binary mode.
pattern THC_FILE_FORMAT_T7 :: Int32
pattern THC_FILE_FORMAT_T7 = 5

pattern THC_FILE_CONVERT_NONE :: Int32
pattern THC_FILE_CONVERT_NONE = 0

pattern THC_FILE_CONVERT_ALL :: Int32
pattern THC_FILE_CONVERT_ALL = 1

-- | Only tensors of floating-point types change.
pattern THC_FILE_CONVERT_FLOATS :: Int32
pattern THC_FILE_CONVERT_FLOATS = 2

-- | Finishing fails if no result uses some recorded value. A language whose @if@ takes a
-- placeholder for true needs this.
pattern THC_RECORDING_REFUSE_UNUSED :: Int32
pattern THC_RECORDING_REFUSE_UNUSED = 1

pattern THC_LANGUAGE_OPENCL_C :: Int32
pattern THC_LANGUAGE_OPENCL_C = 0

pattern THC_LANGUAGE_CUDA_CPP :: Int32
pattern THC_LANGUAGE_CUDA_CPP = 1

-- | Use @variant@, and time nothing.
pattern THC_KERNEL_FORCE_VARIANT :: Int32
pattern THC_KERNEL_FORCE_VARIANT = 1

-- | Time the variants again, even if the fastest is known.
pattern THC_KERNEL_RETIME :: Int32
pattern THC_KERNEL_RETIME = 2

-- | Writes reach the file. A file that is missing or too short is created or extended, and its disk
-- space is reserved.  A device\'s copy is written back by thc_storage_flush, thc_storage_close and
-- thc_device_synchronize, which return a failure, and by the last release and normal exit, which
-- print it on stderr. Only changed elements are written. Where another mapping or process has
-- changed elements among ours within one 4 KiB page, that page is left alone and the write-back
-- fails with THC_ERROR_IO.
pattern THC_MAP_SHARED :: Int32
pattern THC_MAP_SHARED = 1

-- | Writing the storage is an error, and the file is never created or changed.
pattern THC_MAP_READ_ONLY :: Int32
pattern THC_MAP_READ_ONLY = 2

pattern THC_REDUCTION_SUM :: Int32
pattern THC_REDUCTION_SUM = 0

pattern THC_REDUCTION_MIN :: Int32
pattern THC_REDUCTION_MIN = 1

pattern THC_REDUCTION_MAX :: Int32
pattern THC_REDUCTION_MAX = 2

-- | The place of the first of the greatest, counted from @offset@.
pattern THC_REDUCTION_ARGMAX :: Int32
pattern THC_REDUCTION_ARGMAX = 3

-- | thc_storage_resize can succeed, once the storage has no views.
pattern THC_STORAGE_RESIZABLE :: Int32
pattern THC_STORAGE_RESIZABLE = 1

pattern THC_STORAGE_READ_ONLY :: Int32
pattern THC_STORAGE_READ_ONLY = 2

-- | Torch7 sees the storage as a TH\<T\>Storage. Without this flag, as a THC\<T\>Storage.
pattern THC_STORAGE_TORCH7_HOST :: Int32
pattern THC_STORAGE_TORCH7_HOST = 4

-- | Not ordered against CUDA\'s NULL stream.
pattern THC_STREAM_NON_BLOCKING :: Int32
pattern THC_STREAM_NON_BLOCKING = 1

-- | The event records the time, for thc_event_get_seconds.
pattern THC_EVENT_TIMED :: Int32
pattern THC_EVENT_TIMED = 1
