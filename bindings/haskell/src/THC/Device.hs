-- | Back ends, their devices, and each device's pool of memory.
module THC.Device
  ( Backend (..),
    Device,
    defaultDevice,
    getDevice,
    devices,
    DeviceInfo (..),
    deviceInfo,
    synchronize,
    MemoryInfo (..),
    memoryInfo,
    setMemoryLimit,
    trimMemory,
    resetMemoryPeaks,
  )
where

import Control.Exception (throwIO)
import Data.List (find)
import Data.Maybe (fromMaybe)
import Foreign
import THC.Error
import THC.Internal.Call
import THC.Internal.Types
import THC.Raw.Native
import THC.Raw.Types

-- | All that are available can serve one process at once. A later libthc may have more.
data Backend = Host | CUDA | OpenCL | OtherBackend Int32 deriving (Eq, Ord, Show)

backendCode :: Backend -> Int32
backendCode Host = THC_BACKEND_HOST
backendCode CUDA = THC_BACKEND_CUDA
backendCode OpenCL = THC_BACKEND_OPENCL
backendCode (OtherBackend code) = code

backendOfCode :: Int32 -> Backend
backendOfCode code = fromMaybe (OtherBackend code) (find ((== code) . backendCode) [Host, CUDA, OpenCL])

-- | The first device of @THC_BACKEND@; with none named, CUDA, then an OpenCL GPU, then the host.
defaultDevice :: IO Device
defaultDevice = watchInterrupts >> Device <$> result (thc_device_get THC_BACKEND_DEFAULT 0)

-- | Devices count from 0, GPUs first.
getDevice :: Backend -> Int -> IO Device
getDevice backend index = do
  watchInterrupts
  fmap Device . result . thc_device_get (backendCode backend) =<< narrow "a device" index

-- | Throws 'Unavailable', with the reason, if there is none.
devices :: Backend -> IO [Device]
devices backend = do
  count <- result (thc_backend_count_devices (backendCode backend))
  mapM (getDevice backend) [0 .. fromIntegral count - 1]

-- | What a device is.
data DeviceInfo = DeviceInfo
  { deviceBackend :: Backend,
    deviceIndex :: Int,
    deviceName :: String,
    deviceDriver :: String,
    deviceBytes :: Int,
    deviceIsGPU :: Bool,
    deviceHasDouble :: Bool
  }
  deriving (Eq, Show)

-- | Asks the device.
deviceInfo :: Device -> IO DeviceInfo
deviceInfo (Device device) = do
  info <- sized (thc_device_get_info device)
  name <- peekText (thc_device_info'name info)
  driver <- peekText (thc_device_info'driver info)
  let has flag = thc_device_info'flags info .&. flag /= 0
  pure
    DeviceInfo
      { deviceBackend = backendOfCode (thc_device_info'backend info),
        deviceIndex = fromIntegral (thc_device_info'index info),
        deviceName = name,
        deviceDriver = driver,
        deviceBytes = fromIntegral (thc_device_info'total_bytes info),
        deviceIsGPU = has THC_DEVICE_GPU,
        deviceHasDouble = has THC_DEVICE_FP64
      }

-- | Waits for all the device's work, and writes its shared mappings back.
synchronize :: Device -> IO ()
synchronize (Device device) = check (thc_device_synchronize device)

-- | A pool's statistics. Live bytes are in use; held bytes are taken from the device, in use or not.
data MemoryInfo = MemoryInfo
  { liveBytes :: Int,
    peakLiveBytes :: Int,
    heldBytes :: Int,
    peakHeldBytes :: Int,
    freeBytes :: Int,
    limitBytes :: Maybe Int,
    -- | Host memory that is pinned for the device.
    pinnedLiveBytes, pinnedHeldBytes :: Int
  }
  deriving (Eq, Show)

-- | Asks the device's pool.
memoryInfo :: Device -> IO MemoryInfo
memoryInfo (Device device) = do
  info <- sized (thc_memory_get_info device)
  let bytes field = fromIntegral (field info :: Int64)
      limit = bytes thc_memory_info'limit_bytes
  pure
    MemoryInfo
      { liveBytes = bytes thc_memory_info'live_bytes,
        peakLiveBytes = bytes thc_memory_info'peak_live_bytes,
        heldBytes = bytes thc_memory_info'held_bytes,
        peakHeldBytes = bytes thc_memory_info'peak_held_bytes,
        freeBytes = bytes thc_memory_info'free_bytes,
        limitBytes = if limit == THC_MEMORY_UNLIMITED then Nothing else Just limit,
        pinnedLiveBytes = bytes thc_memory_info'pinned_live_bytes,
        pinnedHeldBytes = bytes thc_memory_info'pinned_held_bytes
      }

-- | Caps what the pool holds, in place of @THC_MEMORY_LIMIT@.
setMemoryLimit :: Device -> Maybe Int -> IO ()
setMemoryLimit _ (Just bytes) | bytes < 0 = throwIO (InvalidArgument ("the limit " ++ show bytes ++ " is negative"))
setMemoryLimit (Device device) limit =
  check (thc_memory_set_limit device (maybe THC_MEMORY_UNLIMITED fromIntegral limit))

-- | Collects garbage, and gives idle memory back to the device.
trimMemory :: Device -> IO ()
trimMemory (Device device) = collectGarbage >> check (thc_memory_trim device)

-- | Lowers both peaks to the present values.
resetMemoryPeaks :: Device -> IO ()
resetMemoryPeaks (Device device) = check (thc_memory_reset_peaks device)
