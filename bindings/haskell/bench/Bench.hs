-- | The package beside bare foreign calls. It prints figures for @bench/run haskell@.
module Main (main) where

import Control.Monad (replicateM, replicateM_)
import Data.List (sort)
import qualified Data.Vector.Storable as Vector
import Foreign
import GHC.Clock (getMonotonicTime)
import qualified THC
import THC.Raw.Native

-- Reports a figure of each one's seconds a call: the median of 31 rounds, after one to warm up.
-- They take turns, so that a busy machine slows them alike.
race :: THC.Device -> Int -> (Double -> Double) -> String -> IO a -> IO b -> IO ()
race device calls figure name package bare = do
  (packaged, bared) <- unzip . drop 1 <$> replicateM 32 ((,) <$> oneRound package <*> oneRound bare)
  report (name ++ "/package") (figure (sort packaged !! 15))
  report (name ++ "/bare") (figure (sort bared !! 15))
  where
    oneRound :: IO c -> IO Double
    oneRound action = do
      start <- getMonotonicTime
      replicateM_ calls action >> THC.synchronize device
      (\end -> (end - start) / fromIntegral calls) <$> getMonotonicTime
    {-# INLINE oneRound #-}
{-# INLINE race #-}

report :: String -> Double -> IO ()
report name figure = putStrLn (name ++ "\t" ++ show figure)

smallCalls :: THC.Device -> IO ()
smallCalls device = THC.withStorage @Float device 16 $ \storage -> with (1 :: Float) $ \value -> do
  raw <- THC.withRaw storage pure
  race device 5000 (* 1e9) "set" (THC.set storage 3 1) (thc_storage_write raw 3 1 (castPtr value) nullPtr)
  race device 5000 (* 1e9) "get" (THC.get storage 3) (thc_storage_read raw 3 1 (castPtr value) nullPtr)

-- A bare call's cost is lost in this much work, so it gives the C rate.
bulk :: THC.Device -> IO ()
bulk device = THC.withStorage @Word8 device bytes $ \storage -> Vector.unsafeWith values $ \host -> do
  raw <- THC.withRaw storage pure
  race device 2 rate "write" (THC.writeRange storage 0 values) $
    thc_storage_write raw 0 (fromIntegral bytes) (castPtr host) nullPtr
  allocaBytes bytes $ \buffer ->
    race device 2 rate "read" (THC.toVector storage) (thc_storage_read raw 0 (fromIntegral bytes) buffer nullPtr)
  where
    bytes = 256 * 1024 * 1024
    rate seconds = fromIntegral bytes / 1e9 / seconds
    values = Vector.replicate bytes 7

main :: IO ()
main = THC.defaultDevice >>= \device -> smallCalls device >> bulk device
