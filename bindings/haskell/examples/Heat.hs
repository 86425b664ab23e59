-- | Heat spreading from a few burners through a plate whose edge is held at zero.
module Heat (rows, columns, burners, step, simulate) where

import System.Directory (doesFileExist)
import qualified THC
import THC.Array (Array, Index (..), (!))
import qualified THC.Array as A
import Text.Read (readMaybe)

rows, columns :: Int
rows = 150
columns = 400

-- | Row, column, and heat added at each step.
burners :: [(Int, Int, Float)]
burners = [(45, 70, 1), (100, 150, 0.7), (60, 230, 1.2), (110, 300, 0.5), (35, 345, 0.8)]

-- | The plate one step later. Its padding is the cold edge.
step :: Array Float -> Array Float -> Array Float
step sources plate = plate + 0.2 * (around - 4 * plate) + sources
  where
    around = wide ! [To (-2), inner] + wide ! [From 2, inner] + wide ! [inner, To (-2)] + wide ! [inner, From 2]
    wide = A.pad [(1, 1)] 0 plate
    inner = Range 1 (-1)

-- | Runs to the given step, from the checkpoint if there is one, and saves it every 1,000 steps.
simulate :: THC.Device -> FilePath -> Int -> IO (Array Float)
simulate device checkpoint goal = do
  cold <- A.toDevice device (A.full [rows, columns] 0)
  sources <- A.compute (foldr (\(row, column, heat) -> A.update [At row, At column] (A.scalar heat)) cold burners)
  let runFrom done plate
        | done >= goal = pure plate
        | otherwise = do
          let reached = min goal (done + 1000)
          later <- A.iterate (reached - done) (step sources) plate
          tensor <- A.toTensor later
          THC.saveAll checkpoint [("plate", THC.SomeTensor tensor)] [("step", show reached)]
          runFrom reached later
  found <- doesFileExist checkpoint
  if found then savedStep >>= \done -> runFrom done =<< A.loadNamed device checkpoint "plate" else runFrom 0 cold
  where
    savedStep = do
      metadata <- THC.contentsMetadata <$> THC.inspect checkpoint
      maybe (fail (checkpoint ++ " is not a checkpoint: it has no step")) pure (readMaybe =<< lookup "step" metadata)
