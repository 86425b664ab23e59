{-# LANGUAGE MagicHash #-}
{-# LANGUAGE UnboxedTuples #-}

-- | An object of libthc's that is released once: by hand, or else by the collector.
--
-- A release by hand may race with calls on other threads, so calls are counted, and whoever is last
-- out does the releasing.
module THC.Internal.Handle (Handle, Kind (..), acquire, withHandle, alone, close) where

import Control.Exception (finally, mask_, onException, throwIO)
import Control.Monad (unless, when)
import Foreign (FinalizerPtr, ForeignPtr, finalizeForeignPtr, newForeignPtr, testBit, touchForeignPtr)
import Foreign.ForeignPtr.Unsafe (unsafeForeignPtrToPtr)
import GHC.Exts
import GHC.IO (IO (..))
import THC.Error

data Kind p = Kind {noun :: String, retain :: Ptr p -> IO (), finalizer :: FinalizerPtr p}

-- Only the release of the last reference can block.
foreign import ccall unsafe "dynamic" releaseSpare :: FinalizerPtr p -> Ptr p -> IO ()

foreign import ccall safe "dynamic" releaseLast :: FinalizerPtr p -> Ptr p -> IO ()

-- The counter holds 4 for each call under way, plus 2 while one runs 'alone', plus 1 once closed.
data Handle p = Handle (Kind p) {-# UNPACK #-} !(ForeignPtr p) (MutableByteArray# RealWorld)

instance Eq (Handle p) where
  Handle _ _ one == Handle _ _ other = isTrue# (sameMutableByteArray# one other)

-- | Takes over the reference that the action makes.
acquire :: Kind p -> IO (Ptr p) -> IO (Handle p)
acquire kind make = mask_ $ do
  pointer <- newForeignPtr (finalizer kind) =<< make
  IO $ \world -> case newByteArray# 8# world of
    (# made, counter #) -> (# writeIntArray# counter 0# 0# made, Handle kind pointer counter #)

-- | Runs the action masked: it is meant to be a foreign call, which an exception ends only through libthc.
withHandle :: Handle p -> (Ptr p -> IO a) -> IO a
withHandle handle@(Handle _ pointer _) use = mask_ $ do
  enter handle
  (use (unsafeForeignPtrToPtr pointer) `onException` leave handle) <* leave handle
{-# INLINE withHandle #-}

-- | 'withHandle', for a resize. Of this and another call, the later throws 'Busy'.
alone :: Handle p -> (Ptr p -> IO a) -> IO a
alone handle@(Handle kind _ counter) use = withHandle handle $ \raw -> do
  seen <- boxed (casIntArray# counter 0# 4# 6#)
  when (seen /= 4) (refuse kind seen)
  use raw `finally` boxed (fetchAddIntArray# counter 0# -2#)

-- A call holds a reference of its own, since GHC runs every finalizer at exit, and does not first
-- wait for the calls of other threads.
enter :: Handle p -> IO ()
enter (Handle kind pointer counter) = from =<< boxed (readIntArray# counter 0#)
  where
    from seen@(I# expected)
      | testBit seen 0 || testBit seen 1 = refuse kind seen
      | otherwise = do
        found <- boxed (casIntArray# counter 0# expected (expected +# 4#))
        if found == seen then retain kind (unsafeForeignPtrToPtr pointer) else from found

refuse :: Kind p -> Int -> IO ()
refuse kind seen
  | testBit seen 0 = throwIO (Released ("the " ++ noun kind ++ " has been released"))
  | otherwise = throwIO (Busy ("a resize needs the " ++ noun kind ++ " to itself, and two calls are using it"))

leave :: Handle p -> IO ()
leave handle@(Handle kind pointer counter) = do
  releaseSpare (finalizer kind) (unsafeForeignPtrToPtr pointer)
  before <- boxed (fetchAddIntArray# counter 0# -4#)
  when (before == 5) (finish handle)
  touchForeignPtr pointer

-- | Releases the object now, or as soon as the calls under way return. The action is then given one
-- more reference, to drop. A second close does nothing.
close :: (Ptr p -> IO ()) -> Handle p -> IO ()
close dropLast (Handle kind pointer counter) = mask_ (from =<< boxed (readIntArray# counter 0#))
  where
    raw = unsafeForeignPtrToPtr pointer
    -- This counts as a call until it has that reference.
    from seen@(I# expected) = unless (testBit seen 0) $ do
      found <- boxed (casIntArray# counter 0# expected (expected +# 5#))
      if found /= seen
        then from found
        else do
          retain kind raw
          before <- boxed (fetchAddIntArray# counter 0# -4#)
          when (before == 5) (finalizeForeignPtr pointer)
          dropLast raw
          touchForeignPtr pointer

-- A finalizer runs as an unsafe call, so it is not left the last reference.
finish :: Handle p -> IO ()
finish (Handle kind pointer _) = retain kind raw >> finalizeForeignPtr pointer >> releaseLast (finalizer kind) raw
  where
    raw = unsafeForeignPtrToPtr pointer

boxed :: (State# RealWorld -> (# State# RealWorld, Int# #)) -> IO Int
boxed step = IO (\world -> case step world of (# next, value #) -> (# next, I# value #))
{-# INLINE boxed #-}
