module ArraySpec (spec) where

import Control.Concurrent (forkFinally, newEmptyMVar, putMVar, takeMVar)
import Control.Exception (evaluate, throwIO)
import Control.Monad (foldM, forM, forM_, replicateM, (>=>))
import Data.Bits (complement, shiftL, shiftR, xor, (.&.), (.|.))
import Data.Int
import Data.List (isInfixOf, isPrefixOf, nub, sort)
import qualified Data.Vector.Storable as Vector
import Data.Word
import Numeric (expm1, log1p)
import Support
import System.Timeout (timeout)
import qualified THC
import THC.Array (Array, Axes (..), Index (..), Order (..), (!), (&&.), (&.), (/=.), (<.), (<<.), (<=.), (==.), (>.), (>=.), (>>.), (|.), (||.))
import qualified THC.Array as A
import Test.Hspec

infix 1 `is`

is :: Show a => a -> String -> Expectation
is value text = show value `shouldBe` text

kernels :: A.Arrays r => r -> IO Int
kernels = fmap (length . filter ("kernel" `isPrefixOf`) . lines) . A.plan

spec :: THC.Device -> Spec
spec device = do
  let vector :: THC.Scalar a => [a] -> IO (Array a)
      vector = A.fromList device [-1]
      floats = vector @Float
      grid = A.fromList @Int32 device [2, 3] [1 .. 6]

  describe "computing" $ do
    it "makes one kernel of a * x + y, and calls it again with other numbers, sizes and arrays" $
      forM_ [(2, 3), (-0.5, 1000), (7, 3)] $ \(a, count) -> do
        (x, y) <- (,) <$> floats [1 .. count] <*> floats [0, 10 .. 10 * (count - 1)]
        kernels (A.scalar a * x + y) `shouldReturn` 1
        (A.compute (A.scalar a * x + y) >>= A.toList) `shouldReturn` [a * i + 10 * (i - 1) | i <- [1 .. count]]

    it "tells apart expressions that differ only in sharing, order, rank, type or a constant" $ do
      (x, y, table) <- (,,) <$> floats [1, 2] <*> floats [10, 20] <*> A.fromList @Float device [1, 2] [1, 2]
      bytes <- vector @Word8 [100, 200]
      [(x - x) * y, (x - y) * y, (x - y) * x, (table - y) * y] `is` "[[0.0,0.0],[-90.0,-360.0],[-9.0,-36.0],[[-90.0,-360.0]]]"
      ((x + 1) * 2, (bytes + 1) * 2, x ** 2 + 1, x ** 3 + 1) `is` "([4.0,6.0],[202,146],[2.0,5.0],[2.0,9.0])"

    it "recovers sharing, so that 2^60 paths are 60 operations" $ do
      x <- vector @Int64 [1, 3]
      iterate (\y -> y + y) x !! 60 `is` show [2 ^ 60, 3 * 2 ^ 60]

    it "computes a long chain" $ do
      x <- vector @Int32 [0, 5]
      foldl (+) x (map fromInteger [1 .. 300]) `is` "[45150,45155]"

    it "computes tuples and lists together" $ do
      x <- floats [1, 2]
      let twice = x * 2
      kernels (twice + 1, twice - 1) `shouldReturn` 1
      A.compute (x, [twice, twice + 1, twice], x >. 1, 7 :: Array Int8) >>= (`is` "([1.0,2.0],[[2.0,4.0],[3.0,5.0],[2.0,4.0]],[0,1],7)")

    it "knows a shape before computing, and passes on libthc's objections" $ do
      (x, pair) <- (,) <$> grid <*> vector [1, 2]
      (A.shape (A.transpose x * pair), A.size (x ! [At 0] + 1), A.shape (1 :: Array Float)) `shouldBe` ([3, 2], 3, [])
      A.compute (x + pair) `failsAs` ("InvalidArgument", "add")
      A.compute (2 * x + pair) `failsAs` ("InvalidArgument", "add")
      evaluate (A.size (x + pair)) `failsAs` ("InvalidArgument", "add")

    it "serves several threads" $ do
      x <- vector @Int32 [1, 2]
      waits <- forM [1 .. 4] $ \n -> do
        done <- newEmptyMVar
        takeMVar done <$ forkFinally (foldM (\y _ -> A.compute (y + x * A.scalar n)) x [1 .. 50] >>= A.toList) (putMVar done)
      mapM (>>= either throwIO pure) waits `shouldReturn` [[1 + 50 * n, 2 + 100 * n] | n <- [1 .. 4]]

    it "stays within a few arrays of memory in a loop" $ do
      THC.trimMemory device >> THC.resetMemoryPeaks device
      start <- THC.liveBytes <$> THC.memoryInfo device
      first <- A.toDevice device (A.full [mebibytes 2] 0)
      final <- foldM (\x _ -> A.compute (x + 1 :: Array Int64)) first [1 .. 24]
      A.item (final ! [At (-1)]) `shouldReturn` 24
      THC.memoryInfo device >>= (`shouldSatisfy` (< start + mebibytes 160)) . THC.peakLiveBytes

    it "keeps no array alive with a recorded function" $ do
      let live = THC.trimMemory device >> THC.liveBytes <$> THC.memoryInfo device
      start <- live
      x <- A.fromVector device [-1] (Vector.replicate (mebibytes 1) (3 :: Word8))
      A.item (x ! [At (A.size x - 1)] * 5 - 1) `shouldReturn` 14
      live >>= (`shouldSatisfy` (< start + mebibytes 1))

    it "throws Released after a release" $ do
      x <- floats [1]
      A.release x
      A.toList (x + 1) `failsAs` ("Released", "array")

  describe "types" $ do
    let keeps :: forall a. (A.Numeric a, Eq a, Show a) => a -> Expectation
        keeps three = do
          x <- vector [1, 2, three]
          let results = [x * A.scalar three - 1, A.choose (x >. 1) 5 4, 2 + 3, abs 4, A.sum Everything x, A.product Everything x, A.cumulativeSum 0 x]
          mapM A.toList results `shouldReturn` [[2, 5, 8], [4, 5, 5], [5], [4], [6], [6], [1, 3, 6]]
    it "are kept by literals and reductions" $ do
      keeps @Int8 3 >> keeps @Word16 3 >> keeps @Int32 3 >> keeps @Word64 3 >> keeps @Int64 3
      keeps @THC.Half 3 >> keeps @THC.BFloat16 3 >> keeps @Float 3 >> keeps @Double 3

    it "hold their extreme literals, and refuse those beyond" $ do
      (bytes, wide) <- (,) <$> vector @Int8 [0] <*> vector @Word64 [0]
      (bytes + (-128), wide + A.scalar maxBound, A.scalar (0 / 0 :: Float)) `is` "([-128],[18446744073709551615],NaN)"
      A.toList (bytes + 128) `failsAs` ("OutOfRange", "128")
      A.toList (bytes * 2 + 128) `failsAs` ("OutOfRange", "128")
      A.toList (wide + 18446744073709551616) `failsAs` ("OutOfRange", "18446744073709551616")

    it "refuse a sum that does not fit" $ do
      bytes <- vector @Word8 [200, 100]
      A.item (A.sum Everything bytes) `failsAs` ("OutOfRange", "fit")
      A.toList (A.cumulativeSum 0 bytes) `failsAs` ("OutOfRange", "fit")
      A.item (A.sum Everything (A.convert @Int32 bytes)) `shouldReturn` 300

  describe "on each element" $ do
    it "Floating agrees with Prelude" $ do
      let functions :: Floating a => [a -> a]
          functions = [recip, negate, signum, abs, (* pi), (** 1.5), (2 **), \x -> x ** x, logBase 3, sqrt, exp, expm1, log, log1p]
          angles :: Floating a => [a -> a]
          angles = [sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh . (+ 1), atanh]
      x <- floats [0.25, 0.7]
      A.toList (A.concat 0 (map ($ x) (functions ++ angles))) >>= (`isNear` (functions ++ angles <*> [0.25, 0.7]))

    it "so do rounding, division and bits" $ do
      x <- floats [-2.5, 1.7]
      (A.floor x, A.ceiling x, A.round x, A.truncate x) `is` "([-3.0,1.0],[-2.0,2.0],[-2.0,2.0],[-2.0,1.0])"
      (A.min x 0, A.max x 0, A.clip (-1) 1 x, A.convert @Int8 x) `is` "([-2.5,0.0],[0.0,1.7],[-1.0,1.0],[-2,1])"
      A.toList (A.stack 0 [A.erf 0.5, A.rsqrt 4, A.atan2 1 (x ! [At 0]), A.builtin "hypot" [3, 4]]) >>= (`isNear` [0.5205, 0.5, atan2 1 (-2.5), 5])
      A.toList (A.builtin "assign" [x, x]) `failsAs` ("InvalidArgument", "hypot")
      n <- vector @Int32 [-7, 13]
      [n `A.div` 2, n `A.mod` 2, n &. 6, n |. 6, A.xor n 6, n <<. 2, n >>. 2, A.complement n]
        `is` show [map f [-7, 13 :: Int32] | f <- [(`div` 2), (`mod` 2), (.&. 6), (.|. 6), xor 6, (`shiftL` 2), (`shiftR` 2), complement]]

    it "comparisons give masks" $ do
      x <- floats [1, 2, 1 / 0, 0 / 0]
      [x ==. 2, x /=. 2, x <. 2, x <=. 2, x >. 2, x >=. 2] `is` "[[0,1,0,0],[1,0,1,1],[1,0,0,0],[1,1,0,0],[0,0,1,0],[0,1,1,0]]"
      [A.isNaN x ||. A.isInfinite x, x >. 1 &&. A.not (x >. 2)] `is` "[[0,0,1,1],[0,1,0,0]]"
      (A.any Everything (x >. 2), A.all Everything (x >. 2), A.count Everything (x <=. 2)) `is` "(1,0,2)"

  describe "parts and shapes" $ do
    it "slices are Python's" $ do
      x <- grid
      [x ! [At (-1)], x ! [All, At 1], x ! [From 1, To 2], x ! [At 0, Range 1 9]] `is` "[[4,5,6],[2,5],[[4,5]],[2,3]]"
      [x ! [At 0, Slice Nothing Nothing (-1)], x ! [At 1, Slice (Just 0) Nothing 2]] `is` "[[3,2,1],[4,6]]"
      A.compute (x ! [At 2]) `failsAs` ("OutOfRange", "index 2")
      A.compute (x ! [Slice Nothing Nothing 0]) `failsAs` ("InvalidArgument", "step of 0")

    it "updates leave the old array whole" $ do
      (x, places) <- (,) <$> grid <*> vector @Int64 [2, 0, 2]
      [A.update [All, At 0] 9 x, A.put 1 places x x, A.addAt 1 places 10 x, x]
        `is` "[[[9,2,3],[9,5,6]],[[2,2,3],[5,5,6]],[[11,2,23],[14,5,26]],[[1,2,3],[4,5,6]]]"
      let y = x + 1
      A.update [At 0] 0 y + y `is` "[[2,3,4],[10,12,14]]"

    it "indices and masks choose elements" $ do
      (x, places) <- (,) <$> grid <*> vector @Int32 [2, 0]
      (A.take 1 places x, A.takeAlong 1 (A.expandDims [1] places) x, A.bincount 4 places) `is` "([[3,1],[6,4]],[[3],[4]],[1,0,1,0])"
      A.select (x >. 2 &&. x <. 6) (x * 10) >>= (`is` "[30,40,50]")
      A.argwhere (x `A.mod` 3 ==. 0) >>= (`is` "[[0,2],[1,2]]")
      A.toList (A.take 0 places x) `failsAs` ("OutOfRange", "2")
      A.toList (A.bincount 2 places) `failsAs` ("OutOfRange", "2")

    it "are rearranged, joined and padded" $ do
      x <- grid
      let row = x ! [At 0]
      [A.reshape [-1, 2] x, A.transpose x, A.permute [1, 0] x] `is` "[[[1,2],[3,4],[5,6]],[[1,4],[2,5],[3,6]],[[1,4],[2,5],[3,6]]]"
      [A.broadcastTo [1, 3] row, A.squeeze [0] (x ! [To 1]), A.reverse [0] row, A.roll 0 1 row] `is` "[[[1,2,3]],[1,2,3],[3,2,1],[3,1,2]]"
      [A.concat 0 [row, row], A.stack 1 [row, row * 2]] `is` "[[1,2,3,1,2,3],[[1,2],[2,4],[3,6]]]"
      [A.pad [(1, 2)] 9 row, A.padEdge [(1, 2)] row, A.padWrap [(1, 2)] row] `is` "[[9,1,2,3,9,9],[1,1,2,3,3,3],[3,1,2,3,1,2]]"

    it "are made from nothing" $
      (A.full @Int8 [2] 7, A.arange @Int16 1 8 3, A.linspace @Float 3 0 1, A.eye @Word8 2) `is` "([7,7],[1,4,7],[0.0,0.5,1.0],[[1,0],[0,1]])"

  describe "along axes" $ do
    it "reductions drop or keep their axes" $ do
      x <- grid
      [A.sum axes x | axes <- [Everything, Over [0], Keeping [-1], Over []]] `is` "[21,[5,7,9],[[6],[15]],[[1,2,3],[4,5,6]]]"
      (A.minimum (Over [1]) x, A.maximum (Over [1]) x, A.argmin 0 x, A.argmax 1 x) `is` "([1,4],[3,6],[0,0,0],[2,2])"
      [reduce (Over [0]) (A.convert @Float x) | reduce <- [A.mean, A.variance, A.deviation]] `is` "[[2.5,3.5,4.5],[2.25,2.25,2.25],[1.5,1.5,1.5]]"

    it "matmul multiplies" $ grid >>= \x -> (x `A.matmul` A.transpose x, x `A.matmul` x ! [At 0]) `is` "([[14,32],[32,77]],[14,32])"

    it "sorting is stable" $ do
      x <- vector @Int32 [3, 1, 3, 2]
      let sorted = A.sort Ascending 0 x
      (sorted, A.sort Descending 0 x, A.argsort Descending 0 x) `is` "([1,2,3,3],[3,3,2,1],[0,2,3,1])"
      A.compute (A.topK 0 2 x, A.bottomK 0 1 x) >>= (`is` "(([3,3],[0,2]),([1],[1]))")
      (snd (A.topK 0 1 x), A.searchSorted sorted 3, A.searchSortedRight sorted 3) `is` "([0],2,4)"

  describe "iterate" $ do
    it "feeds results back, and leaves its operands whole" $ do
      (zero, one) <- (,) <$> vector @Int64 [0] <*> vector [1]
      forM [0, 1, 50] (\steps -> A.iterate steps (\(a, b) -> (b, a + b)) (zero, one))
        >>= (`is` "[([0],[1]),([1],[1]),([12586269025],[20365011074])]")
      A.iterate 3 (\(a, b) -> (a + one, b * 2 + a)) (one, one) >>= (`is` "([4],[19])")
      A.iterate 4 (+ 1.5) (0 :: Array Float) >>= (`is` "6.0")

    it "refuses a step that changes shapes or their number" $ do
      x <- floats [1, 2]
      A.iterate 2 (A.sum Everything) x `failsAs` ("InvalidArgument", "next step")
      A.iterate 2 (drop 1) [x, x] `failsAs` ("InvalidArgument", "takes 2 arrays, and gives 1")
      A.iterate (-1) id x `failsAs` ("OutOfRange", "negative")

    it "shows a step no values" $
      floats [1, 2] >>= A.iterate 1 (\x -> if "shape [2]" `isInfixOf` show (x + 1) then x else -x) >>= (`is` "[1.0,2.0]")

    it "ends at a timeout" $ floats [1] >>= timeout 200000 . A.iterate (10 ^ 12) (+ 1) >>= (`is` "Nothing")

  describe "random numbers" $ do
    it "follow the seed, and advance with each draw, fused or not" $ do
      [first, again, other] <- forM [(1, id), (1, (+ 0)), (2, id)] $ \(seed, after') -> do
        generator <- A.newGenerator device seed
        replicateM 3 (A.draw generator (after' <$> A.uniform @Float [4]) >>= A.toList)
      again `shouldBe` first
      length (nub (concat (first ++ other))) `shouldBe` 24

    it "are one draw for each that is bound" $ do
      generator <- A.newGenerator device 1
      (same, different) <- A.draw generator $ do
        [x, y] <- replicateM 2 (A.normal @Float [100])
        pure (A.count Everything (x ==. x + 0), A.count Everything (x ==. y))
      (same, different) `is` "(100,0)"
      A.draw generator (A.randomIntegers @Word8 253 256 [100]) >>= A.toList >>= (`shouldBe` [253, 254, 255]) . sort . nub

    it "are new in each step, so that a walk spreads as the root of its length" $ do
      generator <- A.newGenerator device 1
      ends <- A.iterateRandom generator 16 (\x -> (x +) <$> A.normal @Float [2000]) (A.full [2000] 0)
      A.item (A.deviation Everything ends) >>= (`shouldSatisfy` \spread -> abs (spread - 4) < 0.3)

  describe "in and out" $ do
    it "vectors must fit their shape" $ do
      let values = Vector.fromList [1 .. 6 :: Double]
      (A.fromVector device [2, 3] values >>= A.toVector . A.transpose) `shouldReturn` Vector.fromList [1, 4, 2, 5, 3, 6]
      A.fromVector device [2, 4] values `failsAs` ("InvalidArgument", "cannot become")
      (grid >>= A.item) `failsAs` ("InvalidArgument", "[2,3]")

    it "tensors are copied, unless that is waived" $ do
      storage <- THC.fromList @Int32 device [1, 2]
      [copy, alias] <- mapM ($ THC.Tensor [2] storage) [A.fromTensor, A.unsafeFromTensor]
      THC.Tensor extents out <- A.toTensor copy
      out `holds` [1, 2] >> THC.fill out 8 >> THC.fill storage 9
      (extents, copy, alias) `is` "([2],[1,2],[9,9])"

    it "files keep shape and values, also of a view" . inScratch $ \folder -> do
      x <- grid
      forM_ [x, A.transpose x, x ! [At 1] * 2] $ \saved -> do
        A.save (folder ++ "/x.npy") saved
        A.load @Int32 device (folder ++ "/x.npy") >>= (`is` show saved)

    it "go to another device" $ do
      host <- THC.getDevice THC.Host 0
      grid >>= (A.toDevice host . (* 2) >=> (`is` "[[3,5,7],[9,11,13]]") . (+ 1))

    it "Show abridges a large array, and shows empty ones" $ do
      A.reshape [2, 1000] (A.arange @Int32 0 2000 1) `is` "[[0,1,2,...,997,998,999],[1000,1001,1002,...,1997,1998,1999]]"
      (A.full @Float [2, 0] 0, A.full @Float [0, 2] 0, Just (-1 :: Array Int8)) `is` "([[],[]],[],Just (-1))"
