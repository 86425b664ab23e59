-- | The package beside bare foreign calls, and the examples. It prints figures for @bench/run haskell@.
module Main (main) where

import Control.Monad (replicateM, replicateM_)
import Data.IORef (newIORef, readIORef)
import Data.List (sort)
import qualified Data.Vector.Storable as Vector
import Foreign
import GHC.Clock (getMonotonicTime)
import qualified Heat
import qualified KMeans
import System.Environment (getArgs)
import qualified THC
import qualified THC.Array as A
import THC.Raw.Native

-- The seconds of one call, among this many.
oneRound :: THC.Device -> Int -> IO a -> IO Double
oneRound device calls action = do
  start <- getMonotonicTime
  replicateM_ calls action >> THC.synchronize device
  (\end -> (end - start) / fromIntegral calls) <$> getMonotonicTime
{-# INLINE oneRound #-}

-- The first round warms up.
median :: [Double] -> Double
median rounds = sort (drop 1 rounds) !! ((length rounds - 1) `quot` 2)

-- Reports a figure of each one's seconds a call. They take turns, so that a busy machine slows them alike.
race :: THC.Device -> Int -> (Double -> Double) -> String -> IO a -> IO b -> IO ()
race device calls figure name package bare = do
  (packaged, bared) <- unzip <$> replicateM 32 ((,) <$> oneRound device calls package <*> oneRound device calls bare)
  report (name ++ "/package") (figure (median packaged))
  report (name ++ "/bare") (figure (median bared))
{-# INLINE race #-}

-- Reports the seconds of a call, by the method that times the peers.
time :: THC.Device -> Int -> String -> IO a -> IO ()
time device calls name action = report name . median =<< replicateM 8 (oneRound device calls action)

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

smallArrays :: THC.Device -> IO ()
smallArrays device = do
  -- The operands are read anew for each call, so that GHC cannot build the expression just once.
  operands <- newIORef =<< (,) <$> ones <*> ones
  time device 5000 "add" (readIORef operands >>= \(a, b) -> A.compute (a + b))
  time device 5000 "saxpy" (readIORef operands >>= \(x, y) -> A.compute (2 * x + y))
  where
    ones = A.fromVector device [1024] (Vector.replicate 1024 (1 :: Float))

examples :: THC.Device -> Int -> Int -> Int -> Int -> Int -> Int -> IO ()
examples device count axes centres rounds side steps = do
  generator <- A.newGenerator device 1
  (points, plate) <- A.draw generator ((,) <$> A.normal [count, axes] <*> A.uniform [side, side])
  time device 1 "k-means" (KMeans.kMeans rounds points (points A.! [A.To centres]) >>= A.release)
  sources <- A.compute (plate / 100)
  time device 1 "heat" (A.iterate steps (Heat.step sources) plate >>= A.release)

main :: IO ()
main = do
  device <- THC.defaultDevice
  arguments <- getArgs
  case arguments of
    ["arrays"] -> smallArrays device
    "examples" : sizes | [count, axes, centres, rounds, side, steps] <- map read sizes -> examples device count axes centres rounds side steps
    _ -> smallCalls device >> bulk device
