-- | GPU memory on CUDA, OpenCL and the host. Import this qualified. Arrays are in "THC.Array", and
-- kernels in "THC.Kernel".
--
-- > device <- THC.defaultDevice
-- > bytes <- THC.fromList device [1, 2, 3 :: Word8]
-- > floats <- THC.convertTo @Float device bytes
-- > THC.toList floats  -- [1.0,2.0,3.0]
module THC
  ( -- * Devices
    Device, Backend (Host, CUDA, OpenCL), defaultDevice, getDevice, devices, synchronize,
    DeviceInfo (deviceBackend, deviceIndex, deviceName, deviceDriver, deviceBytes, deviceIsGPU, deviceHasDouble),
    deviceInfo,

    -- ** Memory
    MemoryInfo (liveBytes, peakLiveBytes, heldBytes, peakHeldBytes, freeBytes, limitBytes, pinnedLiveBytes, pinnedHeldBytes),
    memoryInfo, setMemoryLimit, trimMemory, resetMemoryPeaks,

    -- * Storages
    -- | Sizes and indices count values of the element type. Every function is safe from any thread.
    Storage, new, withStorage, release, size, deviceOf, resize, view, get, set, fill,

    -- ** In bulk
    fromList, toList, fromVector, toVector, fromByteString, toByteString,
    readRange, writeRange, gather, scatter, copy, convertTo,

    -- ** Reductions
    -- | They run on the device, with the same result every time. Use 'view' for a part of a storage.
    Total, sum, dot, minimum, maximum, argmax,

    -- ** Shapes
    Tensor (..), newTensor,

    -- ** For the raw modules
    withRaw,

    -- * Files
    -- | @.npy@, @.npz@, safetensors, @.t7@ and (to load) PyTorch files, on any device. A load converts
    -- to the type that is asked for, and throws 'OutOfRange' if that cannot hold a value. It takes
    -- vectors from the last axis, where 3 lanes lie as 4.
    -- With the threaded runtime, an asynchronous exception such as Ctrl-C stops a load or a save.
    load, loadNamed, save, SomeTensor (..), saveAll,
    Contents (contentsEntries, contentsMetadata), Entry (entryName, entryShape, entryType), inspect,

    -- ** Mappings
    Mapping (..), mapFile, flush,

    -- * Streams
    -- | Streams run work in order, and side by side with each other. Work on one storage needs no
    -- waiting by hand: on whichever streams, it runs in the order of the calls.
    Stream, newStream, onStream, waitForStream,

    -- * Sharing
    -- | One storage in several processes, with no copy. Send the descriptor over a Unix socket, with
    -- the network package's @sendFd@ for example. A writer calls 'synchronize' before it tells the
    -- reader.
    newShareable, exportStorage, importStorage,

    -- * Errors
    THCError
      ( InvalidArgument, OutOfRange, OutOfMemory, Unsupported, Unavailable, DeviceFailure,
        FileFailure, Busy, BadFormat, BadKernel, CompileFailure, Released
      ),
    errorMessage,

    -- * Elements
    Element (Lane), Scalar,
    ElementType
      ( Word8Type, Word16Type, Word32Type, Word64Type, Int8Type, Int16Type, Int32Type, Int64Type,
        HalfType, BFloat16Type, FloatType, DoubleType, CBoolType
      ),
    elementType,

    -- ** 16-bit floats
    -- | They compute in 'Float' and round each result once. A literal that is too large throws 'OutOfRange'.
    Half (..), BFloat16 (..), Narrow (..),

    -- ** Vectors
    -- | They have OpenCL's layout: alignment equals size, and 3 lanes lie as 4. Arithmetic works
    -- lane by lane.
    V1 (..), V2 (..), V3 (..), V4 (..), V8 (..), V16 (..), Lanes, showVector,

    -- ** OpenCL's names
    -- | Int8, Int16, UInt8, UInt16 and Float16 would pass for scalars, so write @V8 Int32@ and so on.
    module THC.Vector.Names,
  )
where

import THC.Device
import THC.Element
import THC.Error
import THC.File
import THC.Half
import THC.Reduce
import THC.Share
import THC.Storage
import THC.Stream
import THC.Tensor
import THC.Vector
import THC.Vector.Names
import Prelude hiding (maximum, minimum, sum)
