-- | One storage in several processes.
module THC.Share (newShareable, exportStorage, importStorage) where

import Control.Exception (onException, throwIO)
import Control.Monad (unless)
import Data.ByteString (ByteString, packCStringLen, useAsCStringLen)
import Data.Proxy (Proxy (..))
import Foreign
import System.Posix.Types (Fd)
import THC.Element
import THC.Error
import THC.Internal.Call
import THC.Internal.Types
import THC.Raw.Native
import THC.Raw.Types
import THC.Storage (release)

-- | Zeros that other processes can import. It cannot be resized. OpenCL throws 'Unsupported'.
newShareable :: forall a. Element a => Device -> Int -> IO (Storage a)
newShareable (Device device) count = do
  lanes <- scaled (Proxy @a) count
  openStorage (result (thc_storage_new_shareable device (typeCode (Proxy @a)) lanes))

-- | A descriptor, for you to send and then close, and a description to send with it.
exportStorage :: Storage a -> IO (Fd, ByteString)
exportStorage storage = withPointer storage $ \raw -> allocaBytes THC_SHARE_DESCRIPTION_BYTES $ \description -> do
  descriptor <- retrying $ result (thc_storage_export_fd raw (castPtr description) THC_SHARE_DESCRIPTION_BYTES)
  (,) (fromIntegral descriptor) <$> packCStringLen (description, THC_SHARE_DESCRIPTION_BYTES)

-- | The exported storage, which must have this element type. You still close the descriptor.
importStorage :: forall a. Element a => Fd -> ByteString -> IO (Storage a)
importStorage descriptor description = useAsCStringLen description $ \(bytes, count) -> do
  storage <- openStorage (result (thc_storage_import_fd (fromIntegral descriptor) (castPtr bytes) (fromIntegral count)))
  storage <$ checkType storage `onException` release storage
  where
    checkType storage = do
      found <- typeOfCode . thc_storage_info'type <$> storageInfo storage
      unless (found == elementType (Proxy @a)) . throwIO . InvalidArgument $
        "importStorage: it holds " ++ show found ++ ", not " ++ show (elementType (Proxy @a))
