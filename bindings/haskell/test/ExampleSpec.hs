module ExampleSpec (spec) where

import Data.List (minimumBy, transpose)
import Data.Ord (comparing)
import qualified Data.Vector.Storable as Vector
import qualified Heat
import qualified KMeans
import Support
import qualified THC.Array as A
import Test.Hspec

heatByHand :: Int -> Vector.Vector Float
heatByHand steps = iterate step (Vector.replicate cells 0) !! steps
  where
    cells = Heat.rows * Heat.columns
    sources = Vector.replicate cells 0 Vector.// [(row * Heat.columns + column, heat) | (row, column, heat) <- Heat.burners]
    step plate = flip Vector.imap plate $ \cell here ->
      let (row, column) = cell `quotRem` Heat.columns
          at r c = if r < 0 || r >= Heat.rows || c < 0 || c >= Heat.columns then 0 else plate Vector.! (r * Heat.columns + c)
          neighbours = at (row - 1) column + at (row + 1) column + at row (column - 1) + at row (column + 1)
       in here + 0.2 * (neighbours - 4 * here) + sources Vector.! cell

roundByHand :: [[Float]] -> [[Float]] -> [[Float]]
roundByHand points centres = [middle centre [point | point <- points, nearest point == centre] | centre <- centres]
  where
    nearest point = minimumBy (comparing (sum . map (^ 2) . zipWith (-) point)) centres
    middle centre [] = centre
    middle _ members = [sum axis / fromIntegral (length members) | axis <- transpose members]

spec device = do
  it "the heat plate resumes from its checkpoint, and matches a plain loop" . inScratch $ \folder -> do
    let run = Heat.simulate device (folder ++ "/heat.safetensors")
    plate <- run 4 >> run 9 >>= A.toVector
    Vector.maximum (Vector.map abs (Vector.zipWith (-) plate (heatByHand 9))) `shouldSatisfy` (< 1e-6)
    Vector.sum plate `shouldSatisfy` (> 37)

  it "k-means matches a plain loop, and leaves a centre that has no points" $ do
    let points = [[10 * fromIntegral (i `mod` 3) + sin x, cos (3 * x), x / 100] | i <- [0 .. 199 :: Int], let x = fromIntegral i]
        first = [[0, 0, 0], [1, 1, 1], [3, 0, 1], [500, 500, 500]]
    [onDevice, centres] <- mapM (A.fromList device [-1, 3] . concat) [points, first]
    found <- A.toList =<< KMeans.kMeans 6 onDevice centres
    found `isNear` concat (iterate (roundByHand points) first !! 6)
    drop 9 found `shouldBe` [500, 500, 500]
