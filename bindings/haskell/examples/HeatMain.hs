module Main (main) where

import Codec.Picture (PixelRGB8 (..), generateImage, writePng)
import Data.Vector.Storable ((!))
import Heat
import System.Environment (getArgs)
import System.Exit (die)
import qualified THC
import qualified THC.Array as A
import Text.Read (readMaybe)

-- Black through red and yellow to white, for a level from 0 to 1.
glow :: Float -> PixelRGB8
glow level = PixelRGB8 (channel 0) (channel 1) (channel 2)
  where
    channel start = round (255 * max 0 (min 1 (3 * level - start)))

main :: IO ()
main = do
  arguments <- getArgs
  case arguments of
    [steps, checkpoint, picture] | Just goal <- readMaybe steps, goal > 0 -> do
      device <- THC.defaultDevice
      plate <- simulate device checkpoint goal
      levels <- A.toVector (sqrt (plate / A.maximum A.Everything plate))
      writePng picture (generateImage (\x y -> glow (levels ! (y * columns + x))) columns rows)
    _ -> die "Usage: thc-heat STEPS CHECKPOINT.safetensors PICTURE.png"
