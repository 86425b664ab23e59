-- | Ready-made reductions, computed on the device.
module THC.Reduce (Total, sum, dot, minimum, maximum, argmax) where

import Control.Exception (throwIO)
import Control.Monad (when)
import Data.Proxy (Proxy (..))
import Foreign
import Foreign.C.Types (CBool)
import THC.Element
import THC.Error
import THC.Half
import THC.Internal.Call
import THC.Internal.Types
import THC.Raw.Native
import THC.Raw.Types
import THC.Storage (size)
import Prelude hiding (maximum, minimum, sum)

-- | The wide type of a sum. That of integers is exact, and throws 'OutOfRange' if it does not fit.
type family Total a where
  Total Int8 = Int64
  Total Int16 = Int64
  Total Int32 = Int64
  Total Int64 = Int64
  Total Word8 = Word64
  Total Word16 = Word64
  Total Word32 = Word64
  Total Word64 = Word64
  Total CBool = Word64
  Total Half = Double
  Total BFloat16 = Double
  Total Float = Double
  Total Double = Double

answer :: forall r a. Element r => Storage a -> (Ptr C'thc_storage -> Int32 -> Ptr () -> Ptr C'thc_stream -> Call) -> IO r
answer storage call = alloca $ \out -> do
  retrying (onStorage storage (\raw -> call raw (typeCode (Proxy @r)) (castPtr out)))
  peek out

reduce :: (Scalar a, Element r) => Int32 -> Storage a -> IO r
reduce reduction storage = do
  count <- fromIntegral <$> size storage
  answer storage (\raw -> thc_storage_reduce raw 0 count reduction)

-- | 0 for an empty storage.
sum :: (Scalar a, Element (Total a)) => Storage a -> IO (Total a)
sum = reduce THC_REDUCTION_SUM

-- | The sum of the products of two storages of one size.
dot :: (Scalar a, Element (Total a)) => Storage a -> Storage a -> IO (Total a)
dot first second = do
  count <- size first
  other <- size second
  when (count /= other) . throwIO . InvalidArgument $ "dot: the sizes are " ++ show count ++ " and " ++ show other
  withPointer second $ \right -> answer first (\left -> thc_storage_dot left 0 right 0 (fromIntegral count))

-- | Both throw on an empty storage. A NaN counts as the least and as the greatest.
minimum, maximum :: Scalar a => Storage a -> IO a
minimum = reduce THC_REDUCTION_MIN
maximum = reduce THC_REDUCTION_MAX

-- | The index of the first of the greatest.
argmax :: Scalar a => Storage a -> IO Int
argmax storage = fromIntegral @Int64 <$> reduce THC_REDUCTION_ARGMAX storage
