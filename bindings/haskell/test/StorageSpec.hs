module StorageSpec (spec) where

import qualified Data.ByteString as Bytes
import Data.Proxy (Proxy (..))
import qualified Data.Vector.Storable as Vector
import Foreign
import Foreign.C.Types (CBool)
import Support
import THC (Half, V2 (..), V3 (..), V4 (..))
import qualified THC
import Test.Hspec
import Test.Hspec.QuickCheck (prop)
import Test.QuickCheck

roundTrips :: (THC.Element a, Eq a, Show a) => THC.Device -> String -> Gen a -> Spec
roundTrips device name values = prop ("keeps " ++ name) . forAll (listOf values) $ \list -> do
  storage <- THC.fromList device list
  storage `holds` list
  copied <- THC.fromByteString device =<< THC.toByteString storage
  copied `holds` list

spec device = do
  roundTrips device "Word8" (arbitrary @Word8)
  roundTrips device "Int16" (arbitrary @Int16)
  roundTrips device "Word64" (arbitrary @Word64)
  roundTrips device "Double" (arbitrary @Double)
  roundTrips device "Half" (THC.fromFloat @Half <$> arbitrary)
  roundTrips device "BFloat16" (THC.fromFloat @THC.BFloat16 <$> arbitrary)
  roundTrips device "CBool" (fromBool @CBool <$> arbitrary)
  roundTrips device "Float3" (sequenceA (pure arbitrary) :: Gen THC.Float3)
  roundTrips device "Long16" (sequenceA (pure arbitrary) :: Gen THC.Long16)

  prop "resize keeps the prefix" $ \(list :: [Int32]) (NonNegative count) -> do
    storage <- THC.fromList device list
    THC.resize storage count
    THC.size storage `shouldReturn` count
    take (length list) <$> THC.toList storage `shouldReturn` take count list

  prop "reductions agree with the Prelude" $ \(NonEmpty (list :: [Int16])) -> do
    storage <- THC.fromList device list
    let wide = map fromIntegral list
    THC.sum storage `shouldReturn` sum wide
    THC.dot storage storage `shouldReturn` sum (zipWith (*) wide wide)
    THC.minimum storage `shouldReturn` minimum list
    THC.maximum storage `shouldReturn` maximum list
    THC.argmax storage `shouldReturn` length (takeWhile (/= maximum list) list)

  it "fills, sets and gets, vectors too" . THC.withStorage device 3 $ \storage -> do
    THC.fill storage (V4 1 2.5 0 0 :: THC.Double4)
    THC.set storage 1 9
    THC.get storage 1 `shouldReturn` V4 9 9 9 9
    storage `holds` [V4 1 2.5 0 0, 9, V4 1 2.5 0 0]

  it "gathers and scatters" $ do
    storage <- THC.fromList device [0 .. 5 :: Int32]
    THC.scatter storage (Vector.fromList [4, 1]) (Vector.fromList [40, 10])
    THC.gather storage (Vector.fromList [1, 4, 5]) `shouldReturn` Vector.fromList [10, 40, 5]

  it "converts with saturation, and between vectors and their lanes" $ do
    floats <- THC.fromList device [-1, 300, 0 / 0, 2.9 :: Float]
    (`holds` [0, 255, 0, 2]) =<< THC.convertTo @Word8 device floats
    (`holds` [V2 (-1) 300, V2 0 2]) =<< THC.convertTo @THC.Int2 device floats

  it "a view shares, pins, and outlives its base" $ do
    base <- THC.fromList device [1 .. 4 :: Word8]
    middle <- THC.view base 1 2
    THC.fill middle 0
    base `holds` [1, 0, 0, 4]
    THC.resize base 9 `failsAs` ("Busy", "view")
    THC.release base
    middle `holds` [0, 0]

  it "work on one storage keeps its order across streams" $ do
    [first, second] <- sequence [THC.newStream device, THC.newStream device]
    storage <- THC.new @Int32 device (mebibytes 4)
    THC.fill (THC.onStream first storage) 1
    THC.set (THC.onStream second storage) 5 2
    THC.readRange storage 4 3 `shouldReturn` Vector.fromList [1, 2, 1]
    THC.waitForStream first

  it "bad input throws a typed error and changes nothing" $ do
    storage <- THC.fromList device [1, 2, 3 :: Int32]
    THC.get storage 3 `failsAs` ("OutOfRange", "3")
    THC.set storage (-1) 0 `failsAs` ("OutOfRange", "-1")
    THC.readRange storage 0 maxBound `failsAs` ("OutOfRange", show (maxBound :: Int))
    THC.writeRange storage 2 (Vector.fromList [8, 9]) `failsAs` ("OutOfRange", "size 3")
    THC.resize storage (-5) `failsAs` ("", "-5")
    (THC.copy storage =<< THC.new @Float device 4) `failsAs` ("InvalidArgument", "4")
    THC.new @THC.UChar16 device (2 ^ 60) `failsAs` ("OutOfRange", "2^63")
    THC.fromByteString @Float device (Bytes.pack [1, 2, 3]) `failsAs` ("InvalidArgument", "3 bytes")
    THC.getDevice THC.Host (2 ^ 32) `failsAs` ("OutOfRange", "not a device")
    storage `holds` [1, 2, 3]

  it "sums are exact or throw, and so do copies and literals" $ do
    THC.fromList @Int64 device [maxBound, 1, -2] >>= THC.sum >>= (`shouldBe` maxBound - 1)
    (THC.sum =<< THC.fromList @Int64 device (replicate 6 (17 * 10 ^ 17))) `failsAs` ("OutOfRange", "")
    largest <- THC.fromList @Int32 device (replicate 3 maxBound)
    THC.dot largest largest `failsAs` ("OutOfRange", "")
    (THC.new @Word8 device 3 >>= (`THC.copy` largest)) `failsAs` ("OutOfRange", "2147483647")
    THC.fromList @Half device [70000] `failsAs` ("OutOfRange", "70000")

  it "Half rounds to even, and keeps its specials" $ do
    map THC.halfBits [1, 2049, 2051, THC.fromFloat 65520, -0] `shouldBe` [0x3c00, 0x6800, 0x6802, 0x7c00, 0x8000]
    isNaN (THC.toFloat (0 / 0 :: Half)) `shouldBe` True
    show (sqrt 2.25 :: Half) `shouldBe` "1.5"

  it "a type is named by its lanes" $
    [THC.elementType (Proxy @Word8), THC.elementType (Proxy @CBool), THC.elementType (Proxy @THC.Half3)]
      `shouldBe` [THC.Word8Type, THC.CBoolType, THC.HalfType]

  it "vectors have OpenCL's layout and libthc's text" $ do
    [sizeOf (0 :: THC.Float3), alignment (0 :: THC.Double4), sizeOf (0 :: THC.Half8)] `shouldBe` [16, 32, 16]
    THC.showVector (V4 1 2.5 0 0 :: THC.Double4) `shouldBe` "Double4{ 1.0, 2.5, 0.0, 0.0 }"
    THC.showVector (V3 1 2 3 * 2 :: THC.UChar3) `shouldBe` "UChar3{ 2, 4, 6 }"
