-- | Storages, and their elements in and out.
module THC.Storage
  ( Storage,
    new,
    withStorage,
    release,
    size,
    deviceOf,
    resize,
    view,
    get,
    set,
    fill,
    fromList,
    toList,
    fromVector,
    toVector,
    fromByteString,
    toByteString,
    readRange,
    writeRange,
    gather,
    scatter,
    copy,
    convertTo,
    withRaw,
  )
where

import Control.Applicative ((<|>))
import Control.Exception (bracket, evaluate, mask, onException, throwIO)
import Control.Monad (when)
import Data.ByteString (ByteString)
import qualified Data.ByteString.Internal as Bytes
import Data.Proxy (Proxy (..))
import Data.Vector.Storable (Vector)
import qualified Data.Vector.Storable as Vector
import Foreign hiding (new)
import GHC.ForeignPtr (mallocPlainForeignPtrAlignedBytes)
import THC.Element
import THC.Error
import THC.Internal.Call
import THC.Internal.Handle
import THC.Internal.Pressure
import THC.Internal.Types
import THC.Raw.Native
import THC.Raw.Types

bytesOf :: forall a. Storable a => Storage a -> Int
bytesOf _ = sizeOf (undefined :: a)

-- | This many elements, not initialised.
new :: forall a. Element a => Device -> Int -> IO (Storage a)
new device@(Device raw) count = do
  lanes <- scaled (Proxy @a) count
  makeStorage device (count * sizeOf (undefined :: a)) $
    result (thc_storage_new raw (typeCode (Proxy @a)) lanes nullPtr)
{-# INLINEABLE new #-}

-- | 'new', released when the action ends.
withStorage :: Element a => Device -> Int -> (Storage a -> IO b) -> IO b
withStorage device count = bracket (new device count) release

-- | Gives the memory back without waiting for the collector. Later use throws 'Released'. A shared
-- mapping is first written back, even if it has views, and a failure of that is thrown.
release :: Storage a -> IO ()
release = close (check . thc_storage_close) . storageHandle

-- | How many elements it has.
size :: forall a. Element a => Storage a -> IO Int
size storage = (`quot` lanesOf (Proxy @a)) . fromIntegral . thc_storage_info'size <$> storageInfo storage
{-# INLINE size #-}

-- | Where it lives.
deviceOf :: Storage a -> IO Device
deviceOf storage = Device . thc_storage_info'device <$> storageInfo storage

-- | Keeps the elements that fit; new ones are not initialised. Throws 'Busy' while it has views.
-- It needs the storage to itself: of a resize and a call that overlaps it, the later throws 'Busy'.
resize :: Element a => Storage a -> Int -> IO ()
resize storage count = do
  lanes <- scaled storage count
  Device device <- deviceOf storage
  before <- size storage
  relieve device ((count - before) * bytesOf storage)
  retrying . alone (storageHandle storage) $ \raw ->
    withStream (storageStream storage) (check . thc_storage_resize raw lanes)

-- | @view storage offset count@ shares those elements, and keeps them alive.
view :: Element a => Storage a -> Int -> Int -> IO (Storage a)
view storage offset count = do
  (start, lanes) <- range storage offset count
  made <- withPointer storage $ \raw -> ownStorage (result (thc_storage_view raw start lanes))
  pure made {storageStream = storageStream storage}

range :: Element a => Storage a -> Int -> Int -> IO (Int64, Int64)
range storage offset count = (,) <$> scaled storage offset <*> scaled storage count
{-# INLINE range #-}

readInto :: Element a => Storage a -> Int -> Int -> Ptr a -> IO ()
readInto storage offset count host = do
  (start, lanes) <- range storage offset count
  onStorage storage $ \raw -> thc_storage_read raw start lanes (castPtr host)
{-# INLINE readInto #-}

writeFrom :: Element a => Storage a -> Int -> Int -> Ptr a -> IO ()
writeFrom storage offset count host = do
  (start, lanes) <- range storage offset count
  onStorage storage $ \raw -> thc_storage_write raw start lanes (castPtr host)
{-# INLINE writeFrom #-}

-- | One element, by a round trip to the device.
get :: Element a => Storage a -> Int -> IO a
get storage index = alloca $ \value -> readInto storage index 1 value >> peek value
{-# INLINE get #-}

-- | Writes one element.
set :: Element a => Storage a -> Int -> a -> IO ()
set storage index value = with value (writeFrom storage index 1)
{-# INLINE set #-}

-- | Writes every element.
fill :: Element a => Storage a -> a -> IO ()
fill storage value = do
  lanes <- scaled storage =<< size storage
  with value $ \bytes -> onStorage storage $ \raw ->
    thc_storage_fill raw 0 lanes (castPtr bytes) (fromIntegral (bytesOf storage))
{-# INLINEABLE fill #-}

-- | @readRange storage offset count@.
readRange :: Element a => Storage a -> Int -> Int -> IO (Vector a)
readRange storage offset count = do
  total <- size storage
  when (offset < 0 || count < 0 || count > total - offset) . throwIO . OutOfRange $
    "readRange: " ++ show count ++ " elements from " ++ show offset ++ ", in a storage of size " ++ show total
  host <- mallocPlainForeignPtrAlignedBytes (count * bytesOf storage) 128
  withForeignPtr host (readInto storage offset count)
  pure (Vector.unsafeFromForeignPtr0 host count)

-- | Writes the values from an offset on.
writeRange :: Element a => Storage a -> Int -> Vector a -> IO ()
writeRange storage offset values =
  Vector.unsafeWith values (writeFrom storage offset (Vector.length values))

-- | The elements at these indices, in one round trip.
gather :: Scalar a => Storage a -> Vector Int64 -> IO (Vector a)
gather storage indices = do
  host <- mallocForeignPtrArray count
  Vector.unsafeWith indices $ \list -> withForeignPtr host $ \values ->
    onStorage storage $ \raw -> thc_storage_gather raw list (fromIntegral count) (castPtr values)
  pure (Vector.unsafeFromForeignPtr0 host count)
  where
    count = Vector.length indices

-- | Writes each value at its index. Of equal indices the last wins.
scatter :: Scalar a => Storage a -> Vector Int64 -> Vector a -> IO ()
scatter storage indices values = do
  when (Vector.length values /= count) . throwIO . InvalidArgument $
    "scatter: " ++ show (Vector.length values) ++ " values for " ++ show count ++ " indices"
  Vector.unsafeWith indices $ \list -> Vector.unsafeWith values $ \host ->
    onStorage storage $ \raw -> thc_storage_scatter raw list (fromIntegral count) (castPtr host)
  where
    count = Vector.length indices

-- Releases the new storage if it cannot be given its contents.
initialised :: Element a => Device -> Int -> (Storage a -> IO ()) -> IO (Storage a)
initialised device count write = do
  storage <- new device count
  storage <$ write storage `onException` release storage

-- | A new storage with these values.
fromVector :: Element a => Device -> Vector a -> IO (Storage a)
fromVector device values = do
  count <- evaluate (Vector.length values)
  initialised device count (\storage -> writeRange storage 0 values)

-- | All the values, in one transfer.
toVector :: Element a => Storage a -> IO (Vector a)
toVector storage = readRange storage 0 =<< size storage

-- | As 'fromVector'.
fromList :: Element a => Device -> [a] -> IO (Storage a)
fromList device = fromVector device . Vector.fromList

-- | As 'toVector'.
toList :: Element a => Storage a -> IO [a]
toList storage = Vector.toList <$> toVector storage

-- | The bytes are elements in the machine's byte order, and must be a whole number of them.
fromByteString :: forall a. Element a => Device -> ByteString -> IO (Storage a)
fromByteString device bytes
  | extra /= 0 =
    throwIO . InvalidArgument $
      "fromByteString: " ++ show total ++ " bytes are not a whole number of elements of " ++ show each
  | otherwise = initialised device count $ \storage ->
    withForeignPtr host $ \base -> writeFrom storage 0 count (base `plusPtr` start)
  where
    (host, start, total) = Bytes.toForeignPtr bytes
    each = sizeOf (undefined :: a)
    (count, extra) = total `quotRem` each

-- | The elements' bytes, in the machine's byte order.
toByteString :: Element a => Storage a -> IO ByteString
toByteString storage = do
  count <- size storage
  Bytes.create (count * bytesOf storage) (readInto storage 0 count . castPtr)

-- | @copy to from@, between storages with as many lanes, of any types and devices. A value that
-- the destination cannot hold throws 'OutOfRange'. Use 'view' for a part.
copy :: (Element a, Element b) => Storage a -> Storage b -> IO ()
copy = copyBy THC_CONVERSION_CHECKED

copyBy :: (Element a, Element b) => Int32 -> Storage a -> Storage b -> IO ()
copyBy conversion to from = do
  room <- scaled to =<< size to
  lanes <- scaled from =<< size from
  when (room /= lanes) . throwIO . InvalidArgument $
    "copy: the destination has " ++ show room ++ " lanes, and the source " ++ show lanes
  retrying . withPointer from $ \source ->
    onStorage to {storageStream = storageStream to <|> storageStream from} $ \target ->
      thc_storage_copy target 0 source 0 lanes conversion

-- | A copy in a new storage on the device. A value that @b@ cannot hold becomes the nearest that it can.
convertTo :: forall b a. (Element b, Element a) => Device -> Storage a -> IO (Storage b)
convertTo device from = do
  lanes <- scaled from =<< size from
  initialised device (fromIntegral lanes `quot` lanesOf (Proxy @b)) (\to -> copyBy THC_CONVERSION_SATURATE to from)

-- | The C object, which stays alive until the action ends.
withRaw :: Storage a -> (Ptr C'thc_storage -> IO b) -> IO b
withRaw storage use = mask $ \restore -> withPointer storage (restore . use)
