module FaultSpec (spec, exitWhileBusy, endless) where

import Control.Concurrent
import Control.Exception
import Control.Monad
import Data.Int (Int32)
import Data.List (isInfixOf)
import qualified Data.Vector.Storable as Vector
import Data.Word (Word8)
import Support
import System.Environment (getExecutablePath)
import System.Exit (ExitCode (..))
import System.IO
import System.Posix.Process
import System.Posix.Resource
import System.Posix.Signals (sigINT, sigTERM, signalProcess)
import System.Process
import System.Timeout (timeout)
import qualified THC
import qualified THC.Kernel as Kernel
import Test.Hspec

-- Runs the actions at once, and gives their results.
together :: [IO a] -> IO [a]
together actions = do
  boxes <- forM actions $ \action -> do
    box <- newEmptyMVar
    box <$ forkFinally action (putMVar box)
  mapM (either throwIO pure <=< takeMVar) boxes

-- | Another process, which ends while a thread reads pages that a release would unmap.
exitWhileBusy :: FilePath -> IO ()
exitWhileBusy path = do
  host <- THC.getDevice THC.Host 0
  storage <- THC.mapFile @Word8 host THC.Shared path 0 (Just (mebibytes 16))
  _ <- forkIO (forever (THC.sum storage))
  threadDelay 20000

-- | Another process, which is stuck in a kernel until a timeout, and then until a signal.
endless :: IO ()
endless = do
  device <- THC.defaultDevice
  built <- Kernel.kernel "endless" $ \(start :: Kernel.Expr Int32) (out :: Kernel.Output Kernel.D1 Int32) -> do
    count <- Kernel.variable start
    Kernel.while (Kernel.value count Kernel./=. 1) $ (count Kernel.+= 2) >> Kernel.writeHere out (Kernel.value count)
  out <- THC.new device 1
  let run start = Kernel.launch built start out >> THC.toList out
  _ <- run 1
  hSetBuffering stdout LineBuffering
  print =<< timeout 100000 (run 0)
  print =<< run 0

spec device = do
  let settledLive = THC.trimMemory device >> THC.liveBytes <$> THC.memoryInfo device
      churn = replicateM_ 1000 $ THC.new @Word8 device (mebibytes 16) >>= \storage -> THC.set storage 0 1
      limited bytes = bracket_ (THC.setMemoryLimit device (Just bytes)) (THC.setMemoryLimit device Nothing)

  it "1,000 dropped storages of 16 MiB fit under a limit of 256 MiB" $ do
    _ <- settledLive
    THC.resetMemoryPeaks device
    limited (mebibytes 256) churn
    (`shouldSatisfy` (<= mebibytes 256)) . THC.peakHeldBytes =<< THC.memoryInfo device

  it "running out of memory collects garbage and tries again" $ do
    _ <- settledLive
    limited (mebibytes 24) . replicateM_ 20 $ (THC.size =<< THC.new @Word8 device (mebibytes 14)) `shouldReturn` mebibytes 14

  it "with no limit, the peak stays near the live set" $ do
    _ <- settledLive
    THC.resetMemoryPeaks device
    churn
    (`shouldSatisfy` (<= mebibytes 128)) . THC.peakLiveBytes =<< THC.memoryInfo device

  it "asking for 2^50 bytes gives the sizes, and the next request succeeds" $ do
    THC.new @Word8 device (2 ^ 50) `failsAs` ("OutOfMemory", "asked for 1125899906842624 bytes")
    (`holds` [1]) =<< THC.fromList @Word8 device [1]

  it "a storage released by hand and then collected is released once" $ do
    start <- settledLive
    storage <- THC.new @Word8 device 1000
    kept <- THC.view storage 0 10
    THC.release storage >> THC.release storage
    THC.size storage `failsAs` ("Released", "storage")
    settledLive >>= (`shouldSatisfy` (> start))
    THC.release kept
    settledLive `shouldReturn` start

  it "withStorage releases at once, also on an exception" $ do
    start <- settledLive
    THC.withStorage @Word8 device 4096 (const (ioError (userError "stop"))) `shouldThrow` anyIOException
    THC.liveBytes <$> THC.memoryInfo device `shouldReturn` start

  it "a release that races with calls gives them the data or Released" . replicateM_ 30 $ do
    storage <- THC.fromList device (replicate 1000 (7 :: Int32))
    let reader = forever (THC.get storage 999 `shouldReturn` 7) `failsAs` ("Released", "")
    void $ together [reader, reader, threadDelay 300 >> THC.release storage]

  it "a resize that races with calls succeeds or is Busy, and so are they" $ do
    storage <- THC.fromList @Word8 device [7]
    let unlessBusy = handle (\problem -> case problem of THC.Busy _ -> threadDelay 50; _ -> throwIO problem)
        resizer = forM_ (take 40 (cycle [4, 1])) $ \count -> unlessBusy (THC.resize storage (mebibytes count)) >> THC.trimMemory device
        filler = replicateM_ 100 (unlessBusy (THC.writeRange storage 0 (Vector.replicate (mebibytes 1) 7)) >> yield)
    THC.resize storage (mebibytes 1)
    void (together [resizer, filler])
    THC.get storage 0 `shouldReturn` 7

  it "withRaw can be interrupted, and holds off a resize and a release" $ do
    storage <- THC.fromList @Word8 device [7]
    THC.withRaw storage (const getMaskingState) `shouldReturn` Unmasked
    THC.withRaw storage (const (THC.resize storage 2)) `failsAs` ("Busy", "to itself")
    THC.resize storage 3
    live <- settledLive
    THC.withRaw storage (const (THC.release storage >> settledLive)) `shouldReturn` live
    settledLive >>= (`shouldSatisfy` (< live))

  it "a program may end while another thread is in a call" . inScratch $ \folder -> do
    self <- getExecutablePath
    replicateM 3 (rawSystem self ["exit-while-busy", folder ++ "/raw"]) `shouldReturn` replicate 3 ExitSuccess

  it "dropped storages give back their file descriptors before those run out" . inScratch $ \folder -> do
    host <- THC.getDevice THC.Host 0
    limits <- getResourceLimit ResourceOpenFiles
    let limitTo = setResourceLimit ResourceOpenFiles
        fits make = replicateM_ 300 ((THC.size =<< make) `shouldReturn` 1)
    bracket_ (limitTo limits {softLimit = ResourceLimit 128}) (limitTo limits >> settledLive) $ do
      THC.save (folder ++ "/x.npy") =<< THC.newTensor @Word8 host [1]
      fits (THC.newShareable @Word8 host 1 >> THC.tensorStorage <$> THC.load @Word8 host (folder ++ "/x.npy"))
      fits (THC.newShareable @Word8 host 1)
      fits (THC.mapFile @Word8 device THC.Shared (folder ++ "/raw") 0 (Just 1))

  it "a timeout, Ctrl-C and SIGTERM end a kernel that never does" $ do
    self <- getExecutablePath
    gpu <- THC.deviceIsGPU <$> THC.deviceInfo device
    when gpu (pendingWith "it would occupy a GPU that other tests are using")
    forM_ [sigINT, sigTERM] $ \signal ->
      withCreateProcess (proc self ["endless"]) {std_out = CreatePipe} $ \_ printed _ child -> do
        timeout 60000000 (mapM hGetLine printed) `shouldReturn` Just (Just "Nothing")
        threadDelay 100000
        mapM_ (signalProcess signal) =<< getPid child
        timeout 60000000 (waitForProcess child) `shouldReturn` Just (ExitFailure (negate (fromIntegral signal)))

  it "asynchronous exceptions leak nothing" $ do
    start <- settledLive
    forM_ [1 .. 200] $ \delay -> timeout delay . forever . THC.withStorage @Int32 device 100 $ \storage ->
      THC.fill storage 1 >> try @THC.THCError (THC.get storage 100)
    settledLive `shouldReturn` start

  it "8 threads that fail at once each see their own error" $ do
    storage <- THC.new @Word8 device 1
    let failing index = replicateM 50 $ do
          threadDelay (index `mod` 7 * 20)
          Left (THC.OutOfRange message) <- try (THC.get storage index)
          pure (show index `isInfixOf` message)
    concat <$> together (map failing [1001 .. 1008]) `shouldReturn` replicate 400 True

  it "a forked child gets a prompt error that names fork, or a host that works" $ do
    backend <- THC.deviceBackend <$> THC.deviceInfo device
    child <- forkProcess $ do
      outcome <- try (THC.toList =<< THC.fromList @Word8 device [5])
      let right = case outcome of
            Left (THC.Unavailable message) -> backend /= THC.Host && "fork" `isInfixOf` message
            _ -> backend == THC.Host && outcome == Right [5]
      exitImmediately (if right then ExitSuccess else ExitFailure 1)
    getProcessStatus True False child `shouldReturn` Just (Exited ExitSuccess)
