module KernelSpec (spec) where

import Control.Monad (forM_, void)
import Data.Bits (xor, (.&.), (.|.))
import Data.Int (Int32, Int64, Int8)
import Data.List (isInfixOf, isPrefixOf, tails)
import Data.Word (Word64, Word8)
import Support
import THC (V4 (..))
import qualified THC
import THC.Kernel
import Test.Hspec

saxpy :: Expr Float -> Input D1 Float -> Input D1 Float -> Output D1 Float -> Build ()
saxpy a xs ys out = do
  x <- readHere xs
  y <- readHere ys
  writeHere out (a * x + y)

pointwise :: (Expr a -> Expr b) -> Input D1 a -> Output D1 b -> Build ()
pointwise function input out = writeHere out . function =<< readHere input

histogram :: Input D1 Word8 -> Output D1 Int32 -> Build ()
histogram bytes totals = do
  threadsOver bytes
  groupShape 1 64
  bins <- localArray @D1 4
  let here = localPosition Column
  when_ (here <. 4) (bins ! here .= 0)
  barrier
  byte <- readHere bytes
  when_ (position Column <. extentOf bytes Column) (void $ atomicAdd (bins ! convert (byte &. 3)) 1)
  barrier
  when_ (here <. 4) (void $ atomicAdd (outputAt totals here) (value (bins ! here)))

collatz :: Input D1 Int32 -> Output D1 Int32 -> Build ()
collatz starts out = do
  n <- variable =<< readHere starts
  steps <- variable 0
  weights <- constantArray @D1 2 [100, 1000]
  while (value n /=. 1) $ do
    ifElse (value n `rem_` 2 ==. 0) (n .= value n >>. 1) (n .= 3 * value n + 1)
    steps += 1
  forRange 0 9 $ \index -> when_ (index >=. 2) break_ >> (steps += value (weights ! index))
  writeHere out (value steps)

spec device = do
  let through :: (THC.Element a, THC.Element b) => (Input D1 a -> Output D1 b -> Build ()) -> [a] -> IO [b]
      through body values = do
        built <- kernel "test" body
        input <- THC.fromList device values
        out <- THC.new device (length values)
        launch built input out
        THC.toList out

  it "saxpy runs in place, at any size" $ do
    built <- kernel "saxpy" saxpy
    forM_ [1, 1000] $ \count -> do
      [xs, ys] <- mapM (THC.fromList device) [[1 .. count], map negate [1 .. count]]
      launch built 3 xs ys ys
      ys `holds` map (* 2) [1 .. count]
    kernelSource CUDACpp built >>= (`shouldSatisfy` isInfixOf "__global__")

  it "Num keeps Haskell's types, where C would promote" $ do
    let formula x = signum (x + 100) * abs (x * 3) - 1
    through (pointwise formula) [minBound .. maxBound :: Int8] `shouldReturn` map formula [minBound .. maxBound]

  it "an integer literal must fit its type, and the least can be written" $ do
    through (pointwise (+ (-128))) [1 :: Int8] `shouldReturn` [-127]
    through (pointwise (+ 300)) [1 :: Word8] `failsAs` ("BadKernel", "300")
    through (pointwise (+ 0x10000000000000000)) [1 :: Word64] `failsAs` ("BadKernel", "18446744073709551616")
    through (pointwise (+ 0xfffffffffffffffe)) [1 :: Word64] `shouldReturn` [maxBound]

  it "halves are computed as floats, literals too" $ do
    through (pointwise (\x -> x / (x + 1e-12))) [0 :: THC.Half] `shouldReturn` [0]
    through (pointwise (* 100000)) [0.001 :: THC.Half] `shouldReturn` [100.0625]

  it "a shared term is computed once, so source grows linearly" $ do
    let steps = iterate (\x -> sin x * x)
        lastStep, everyStep :: Int -> Input D1 Float -> Output D1 Float -> Build ()
        lastStep count = pointwise ((!! count) . steps)
        everyStep count input out = readHere input >>= mapM_ (writeHere out) . take (count + 1) . steps
        sines body = length . filter (isPrefixOf "sin(") . tails <$> (kernelSource OpenCLC =<< kernel "shared" body)
    forM_ [lastStep, everyStep] $ \body -> do
      one <- sines (body 1)
      one `shouldSatisfy` (> 0)
      sines (body 50) >>= (`shouldSatisfy` (<= 50 * one))
    through (pointwise ((!! 64) . iterate (\x -> x * x))) [1, -1, 0 :: Float] `shouldReturn` [1, 1, 0]
    through (pointwise ((!! 1000) . iterate (+ 1))) [1 :: Int32] `shouldReturn` [1001]

  it "an expression means what its variables hold where it is used" $ do
    let body :: Input D1 Int32 -> Output D1 Int32 -> Build ()
        body input out = do
          a <- variable =<< readHere input
          b <- variable 1
          let total = value a + value b
              unchanged = position Column + 1
          while (total <. 100) $ do
            next <- named total
            a .= value b * unchanged
            b .= next
          writeHere out (total * unchanged)
    through body [0] `shouldReturn` [144]

  it "an unused read and an empty branch are no mistakes" $
    let body input out = readHere input >> readHere input >>= \x -> ifElse (x <. 0) (pure ()) (writeHere out x)
     in through body [7 :: Int32] `shouldReturn` [7]

  it "a field that does not match the work names threadsOver" $ do
    built <- kernel "bins" (\(bins :: Input D1 Int32) (out :: Output D1 Int32) -> readHere bins >>= \bin -> void (atomicAdd (outputAt out bin) 1))
    [values, totals] <- mapM (THC.fromList device) [replicate 8 1, [0, 0, 0]]
    launch built values totals `failsAs` ("", "threadsOver")

  it "Floating agrees with the Prelude" $ do
    let formula x = sqrt x * sin (pi / x) + exp (negate x) + x ** 1.5 + logBase 2 x
        values = [0.5, 1, 2.25, 7 :: Float]
    got <- through (pointwise formula) values
    maximum (map abs (zipWith (-) got (map formula values))) `shouldSatisfy` (< 1e-4)

  it "vectors pack, unpack and choose" $ do
    let formula p = let V4 x y z w = unpack p in choose (x <. y &&. not_ (z ==. 0)) (pack (V4 w z y x)) (p * splat (dot_ p p))
    through (pointwise formula) [V4 1 2 3 4, V4 2 1 0 0 :: THC.Float4] `shouldReturn` [V4 4 3 2 1, V4 10 5 0 0]

  it "loops, branches and constant arrays" $
    through collatz [1, 6, 27] `shouldReturn` map (+ 1100) [0, 8, 111]

  it "local arrays, barriers and atomics" $ do
    built <- kernel "histogram" histogram
    bytes <- THC.fromList device (take 1001 (cycle [0 .. 255]))
    totals <- THC.fromList device [0, 0, 0, 0]
    launch built bytes totals
    totals `holds` [251, 250, 250, 250]

  it "each atomic does what its name says" $ do
    let atomics = [atomicAdd, atomicSub, atomicExchange, atomicMin, atomicMax, atomicAnd, atomicOr, atomicXor]
        body :: Input D0 Int32 -> Output D1 Int32 -> Build ()
        body operand out = do
          threadsOver operand
          x <- readHere operand
          sequence_ [update (outputAt out (fromInteger index)) x | (index, update) <- zip [0 ..] atomics]
    built <- kernel "atomics" body
    [operand, out] <- mapM (THC.fromList device) [[10], replicate 8 12]
    launch built operand out
    out `holds` [22, 2, 10, 10, 12, 12 .&. 10, 12 .|. 10, 12 `xor` 10]

  it "atomics take 64-bit integers, and add Doubles" $ do
    let body :: Input D1 Int32 -> Output D1 Int64 -> Output D1 Double -> Build ()
        body values greatest total = do
          threadsOver values
          x <- readHere values
          void (atomicMax (outputAt greatest 0) (convert x * 2 ^ 40))
          void (atomicAdd (outputAt total 0) (convert x))
    built <- kernel "wide" body
    (values, greatest, total) <- (,,) <$> THC.fromList device [1 .. 100] <*> THC.fromList device [0] <*> THC.fromList device [0.5]
    launch built values greatest total
    greatest `holds` [100 * 2 ^ 40] >> total `holds` [5050.5]

  it "parameters of mixed sizes arrive, in each variant" $ do
    let body :: Expr Int8 -> Expr THC.Float2 -> Expr Int32 -> Output D0 Float -> Build ()
        body a v b out = variants [(name, writeHere out (convert a + sum (unpack v) + convert b)) | name <- ["one", "two"]]
    built <- kernel "parameters" body
    out <- THC.new device 1
    launch built 1 (THC.V2 20 300) 4000 out
    out `holds` [4321]

  it "what GHC cannot check is the builder's error" $ do
    kernel "idle" (\(_ :: Output D1 Float) -> pure () :: Build ()) `failsAs` ("BadKernel", "empty")
    through (pointwise (builtin "nonsense" . pure)) [1 :: Float] `failsAs` ("BadKernel", "nonsense")
    kernel "wide" (groupShape 1 (2 ^ 32 + 1)) `failsAs` ("OutOfRange", "4294967297")
