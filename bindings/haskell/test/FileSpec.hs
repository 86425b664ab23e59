module FileSpec (spec) where

import Control.Monad (forever, when)
import qualified Data.ByteString as Bytes
import Data.Int (Int32)
import Data.Word (Word8)
import Support
import System.Directory (getFileSize, listDirectory)
import System.Timeout (timeout)
import THC (Entry (..), SomeTensor (..), Tensor (..), V2 (..))
import qualified THC
import Test.Hspec

spec device = around inScratch $ do
  it "npy keeps the shape, and a load converts" $ \folder -> do
    THC.save (folder ++ "/x.npy") . Tensor [3, 2] =<< THC.fromList device [1 .. 6 :: Int32]
    Tensor shape halves <- THC.load @THC.Half device (folder ++ "/x.npy")
    shape `shouldBe` [3, 2]
    halves `holds` [1, 2, 3, 4, 5, 6]
    Tensor outer pairs <- THC.load @THC.Float2 device (folder ++ "/x.npy")
    outer `shouldBe` [3]
    pairs `holds` [V2 1 2, V2 3 4, V2 5 6]
    THC.load @THC.Float4 device (folder ++ "/x.npy") `failsAs` ("InvalidArgument", "[3,2]")

  it "a load refuses a value that the type cannot hold" $ \folder -> do
    THC.save (folder ++ "/x.npy") . Tensor [2] =<< THC.fromList device [1, 300 :: Float]
    THC.load @Word8 device (folder ++ "/x.npy") `failsAs` ("OutOfRange", "300")

  it "a release writes a mapping back even if it has a view, and throws if it cannot" $ \folder -> do
    let path = folder ++ "/raw"
    shared <- THC.mapFile @Word8 device THC.Shared path 0 (Just 2)
    kept <- THC.view shared 0 1
    THC.fill shared 65 >> THC.release shared
    Bytes.readFile path `shouldReturn` Bytes.pack [65, 65]
    backend <- THC.deviceBackend <$> THC.deviceInfo device
    when (backend /= THC.Host) $ do
      THC.fill kept 66 >> writeFile path ""
      THC.release kept `failsAs` ("FileFailure", "raw")
    THC.release kept

  it "safetensors keeps names and metadata" $ \folder -> do
    let path = folder ++ "/m.safetensors"
    one <- Tensor [] <$> THC.fromList device [2.5 :: Double]
    two <- Tensor [1] <$> THC.fromList device [V2 1 2 :: THC.UChar2]
    THC.saveAll path [("größe", SomeTensor one), ("b", SomeTensor two)] [("note", "日本")]
    contents <- THC.inspect path
    [(entryName each, entryShape each, entryType each) | each <- THC.contentsEntries contents]
      `shouldMatchList` [("größe", [], Right THC.DoubleType), ("b", [1, 2], Right THC.Word8Type)]
    THC.contentsMetadata contents `shouldBe` [("note", "日本")]
    (`holds` [2.5]) . tensorStorage =<< THC.loadNamed @Double device path "größe"
    THC.load @Float device path `failsAs` ("InvalidArgument", "2 tensors")

  it "a missing or foreign file gets a typed error" $ \folder -> do
    THC.load @Float device (folder ++ "/none.npy") `failsAs` ("FileFailure", "none.npy")
    writeFile (folder ++ "/text.npy") "not a tensor"
    THC.load @Float device (folder ++ "/text.npy") `failsAs` ("BadFormat", "text.npy")

  it "a path or a name that C cannot be given gets a typed error" $ \folder -> do
    tensor <- SomeTensor <$> THC.newTensor @Float device [1]
    THC.inspect "a\0.npy" `failsAs` ("InvalidArgument", "NUL")
    THC.inspect "\xd800.npy" `failsAs` ("InvalidArgument", "cannot be encoded")
    THC.saveAll (folder ++ "/x.safetensors") [("\xd800", tensor)] [] `failsAs` ("InvalidArgument", "UTF-8")
    listDirectory folder `shouldReturn` []

  it "a path that is not UTF-8 names the file that it does in base" $ \folder -> do
    THC.save (folder ++ "/\xdcff.npy") =<< THC.newTensor @Float device [1]
    listDirectory folder `shouldReturn` ["\xdcff.npy"]

  it "an interrupted save leaves a whole file and no litter" $ \folder -> do
    let path = folder ++ "/x.npy"
    storage <- THC.new @Word8 device (mebibytes 16)
    THC.fill storage 3
    THC.save path (Tensor [mebibytes 16] storage)
    timeout 5000 (forever (THC.save path (Tensor [mebibytes 16] storage))) `shouldReturn` (Nothing :: Maybe ())
    listDirectory folder `shouldReturn` ["x.npy"]
    (THC.sum . tensorStorage =<< THC.load @Word8 device path) `shouldReturn` fromIntegral (mebibytes 48)

  it "a shared mapping creates its file, and a read-only one refuses writes" $ \folder -> do
    let path = folder ++ "/raw"
    shared <- THC.mapFile @Float device THC.Shared path 0 (Just 10000)
    THC.set shared 17 1.5
    THC.release shared
    getFileSize path `shouldReturn` 40000
    fixed <- THC.mapFile @Float device THC.ReadOnly path 4 Nothing
    THC.get fixed 16 `shouldReturn` 1.5
    THC.set fixed 0 1 `failsAs` ("", "read-only")
