-- | Calling the native surface: errors, results and texts.
module THC.Internal.Call
  ( Call,
    check,
    result,
    sized,
    structSize,
    withStruct,
    narrow,
    retrying,
    watchInterrupts,
    collectGarbage,
    peekText,
    withText,
    withPath,
  )
where

import Control.Exception (IOException, allowInterrupt, catch, catchJust, evaluate, mask_, throwIO)
import Control.Monad (when)
import Data.ByteString (packCStringLen, useAsCString)
import Foreign
import Foreign.C.String (CString)
import qualified GHC.Foreign as Encoded
import GHC.IO.Encoding (getFileSystemEncoding)
import GHC.IO.Encoding.Failure (CodingFailureMode (RoundtripFailure))
import GHC.IO.Encoding.UTF8 (mkUTF8)
import System.IO (TextEncoding)
import System.IO.Unsafe (unsafePerformIO)
import System.Mem (performGC)
import THC.Error
import THC.Raw.Native
import THC.Raw.Types

type Call = IO (Ptr C'thc_error)

foreign import ccall unsafe thc_haskell_watch_interrupts :: IO ()

foreign import ccall unsafe thc_haskell_forget_interrupt :: IO ()

foreign import ccall "&thc_haskell_is_interrupted" isInterrupted :: FunPtr (Ptr () -> Double -> IO Int32)

-- | From now on, an asynchronous exception ends a long call: see cbits/interrupt.c.
watchInterrupts :: IO ()
watchInterrupts = evaluate watching

watching :: ()
watching = unsafePerformIO (thc_haskell_watch_interrupts >> check (thc_set_interrupt_check isInterrupted nullPtr))
{-# NOINLINE watching #-}

-- | Masked, so that an asynchronous exception cannot leak the error.
check :: Call -> IO ()
check call = mask_ $ do
  problem <- thc_haskell_forget_interrupt *> call <* thc_haskell_forget_interrupt
  when (problem /= nullPtr) (raise problem)
{-# INLINE check #-}

raise :: Ptr C'thc_error -> IO ()
raise problem = do
  code <- thc_error_get_code problem
  message <- peekText =<< thc_error_get_message problem
  thc_error_release problem
  when (code == THC_ERROR_CANCELLED) allowInterrupt
  throwIO $ case code of
    THC_ERROR_INVALID_ARGUMENT -> InvalidArgument message
    THC_ERROR_OUT_OF_RANGE -> OutOfRange message
    THC_ERROR_OUT_OF_MEMORY -> OutOfMemory message
    THC_ERROR_UNSUPPORTED -> Unsupported message
    THC_ERROR_UNAVAILABLE -> Unavailable message
    THC_ERROR_DEVICE -> DeviceFailure message
    THC_ERROR_IO -> FileFailure message
    THC_ERROR_BUSY -> Busy message
    THC_ERROR_FORMAT -> BadFormat message
    THC_ERROR_KERNEL -> BadKernel message
    THC_ERROR_COMPILE -> CompileFailure message
    _ -> OtherError (fromIntegral code) message

-- | What a call stores through its last argument.
result :: Storable a => (Ptr a -> Call) -> IO a
result call = alloca $ \out -> check (call out) >> peek out
{-# INLINE result #-}

-- | What goes in the first field of a struct that starts with its size.
structSize :: forall a. Storable a => Ptr a -> Word32
structSize _ = fromIntegral (sizeOf (undefined :: a))

-- | Such a struct, made from its size.
withStruct :: Storable a => (Word32 -> a) -> (Ptr a -> IO b) -> IO b
withStruct make use = alloca $ \struct -> poke struct (make (structSize struct)) >> use struct

-- | 'result', for such a struct.
sized :: Storable a => (Ptr a -> Call) -> IO a
sized call = result $ \out -> poke (castPtr out) (structSize out) >> call out
{-# INLINE sized #-}

-- | For an argument of 32 bits, which the noun describes.
narrow :: String -> Int -> IO Int32
narrow noun number = maybe (throwIO (OutOfRange (show number ++ " is not " ++ noun))) pure (toIntegralSized number)

-- | The first collection finds what is dead, and the second runs its finalizers.
collectGarbage :: IO ()
collectGarbage = performGC >> performGC

-- | Tries again after a collection when memory or file descriptors run out.
retrying :: IO a -> IO a
retrying action = catchJust curable action (\() -> collectGarbage >> action)
  where
    curable (OutOfMemory _) = Just ()
    curable _ = Nothing

utf8 :: TextEncoding
utf8 = mkUTF8 RoundtripFailure

peekText :: CString -> IO String
peekText = Encoded.peekCString utf8

withText :: String -> (CString -> IO a) -> IO a
withText = withEncoded utf8

withPath :: FilePath -> (CString -> IO a) -> IO a
withPath path use = getFileSystemEncoding >>= \encoding -> withEncoded encoding path use

withEncoded :: TextEncoding -> String -> (CString -> IO a) -> IO a
withEncoded encoding text use
  | '\0' `elem` text = refuse "holds a NUL character"
  | otherwise = do
    bytes <- Encoded.withCStringLen encoding text packCStringLen `catch` \(_ :: IOException) ->
      refuse ("cannot be encoded as " ++ show encoding)
    useAsCString bytes use
  where
    refuse :: String -> IO b
    refuse reason = throwIO (InvalidArgument (show text ++ " " ++ reason))
