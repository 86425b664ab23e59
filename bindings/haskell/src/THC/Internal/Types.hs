-- | The representations that the public modules share.
module THC.Internal.Types
  ( Device (..),
    Stream (..),
    Storage (..),
    Tensor (..),
    withStream,
    withTensors,
    withPointer,
    onStorage,
    storageInfo,
    ownStorage,
    makeStorage,
    openStorage,
    scaled,
  )
where

import Control.Exception (throwIO)
import Data.Proxy (Proxy (..))
import Foreign
import THC.Element
import THC.Error
import THC.Internal.Call
import THC.Internal.Handle
import THC.Internal.Pressure
import THC.Raw.Native
import THC.Raw.Types

-- | A device of one back end. It lasts as long as the process.
newtype Device = Device (Ptr C'thc_device) deriving (Eq, Ord)

-- | A queue of work on one device.
newtype Stream = Stream (Handle C'thc_stream) deriving (Eq)

-- | A flat array on a device. The collector releases it, unless you do so first. '==' is identity.
data Storage a = Storage
  { storageHandle :: !(Handle C'thc_storage),
    storageStream :: !(Maybe Stream)
  }

type role Storage nominal

instance Eq (Storage a) where
  one == other = storageHandle one == storageHandle other

-- | The first elements of a storage, in row-major order.
data Tensor a = Tensor {tensorShape :: [Int], tensorStorage :: Storage a}

-- | Descriptors of storages, each under its shape.
withTensors :: [(Handle C'thc_storage, [Int])] -> (Ptr C'thc_tensor -> IO b) -> IO b
withTensors tensors use = allocaArray (length tensors) $ \array ->
  let describe _ [] = use array
      describe slot ((handle, shape) : rest) = withHandle handle $ \storage -> do
        poke slot (C'thc_tensor (structSize slot) (fromIntegral (length shape)) storage 0 (map fromIntegral shape))
        describe (advancePtr slot 1) rest
   in describe array tensors

withStream :: Maybe Stream -> (Ptr C'thc_stream -> IO b) -> IO b
withStream Nothing use = use nullPtr
withStream (Just (Stream handle)) use = withHandle handle use
{-# INLINE withStream #-}

withPointer :: Storage a -> (Ptr C'thc_storage -> IO b) -> IO b
withPointer = withHandle . storageHandle
{-# INLINE withPointer #-}

-- | A call on a storage and its stream.
onStorage :: Storage a -> (Ptr C'thc_storage -> Ptr C'thc_stream -> Call) -> IO ()
onStorage storage call = withPointer storage $ \raw -> withStream (storageStream storage) (check . call raw)
{-# INLINE onStorage #-}

storageInfo :: Storage a -> IO C'thc_storage_info
storageInfo storage = withPointer storage (sized . thc_storage_get_info)
{-# INLINE storageInfo #-}

storageKind :: Kind C'thc_storage
storageKind = Kind "storage" thc_storage_retain p_thc_storage_release

-- | Takes over the reference that the action makes.
ownStorage :: IO (Ptr C'thc_storage) -> IO (Storage a)
ownStorage make = (`Storage` Nothing) <$> acquire storageKind make

-- | 'ownStorage', for one that takes about this many bytes of a device's pool.
makeStorage :: Device -> Int -> IO (Ptr C'thc_storage) -> IO (Storage a)
makeStorage (Device device) bytes make = relieve device bytes >> retrying (ownStorage make)

-- | 'ownStorage', for one that holds a file descriptor, of which garbage may have taken the last.
openStorage :: IO (Ptr C'thc_storage) -> IO (Storage a)
openStorage make = watchInterrupts >> retrying (ownStorage make)

-- | A count of @a@ as one of libthc's elements, which are the lanes of a vector.
scaled :: forall proxy a. Element a => proxy a -> Int -> IO Int64
scaled _ count
  | lanes == 1 || abs (toInteger count) * toInteger lanes < 2 ^ (63 :: Int) = pure (fromIntegral (count * lanes))
  | otherwise = throwIO (OutOfRange (show count ++ " vectors are more than 2^63 lanes"))
  where
    lanes = lanesOf (Proxy @a)
{-# INLINE scaled #-}
