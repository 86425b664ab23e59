-- | The usual mistakes. Each paragraph is compiled alone, and GHC must refuse it with the text of its comment.
module Mistakes where

import Data.Int (Int32, Int8)
import THC.Array (Array, Axes (..))
import qualified THC.Array as A
import THC.Kernel hiding (Array)

less :: Array Float -> Array Float
less x = A.choose (x < 0) 0 x -- write ==. /=. <.

lesser :: Array Float -> Array Float
lesser x = min (x + 1) 1 -- For min, max, div, mod, floor and round, use those of THC.Array

rounded :: Array Float -> Array Float
rounded x = floor (x + 0.5) -- use those of THC.Array

mapped :: Array Float -> Array Float
mapped x = fmap sqrt (x + 1) -- For fmap f x, write f x

equal :: Array Float -> Array Float
equal x = if x == 0 then 1 else x -- choose in place of if

halved :: Array Int32 -> Array Int32
halved x = (x + 1) `div` 2 -- For min, max, div, mod

widened :: Array Int32 -> Array Float
widened x = 2 * fromIntegral x -- write convert

total :: Array Float -> Float
total x = sum (x * x) -- For sum, maximum and the like, use those of THC.Array

counted :: Array Float -> A.Mask
counted x = A.sum Everything (x A.>. 0) -- count one with count

lessInKernel :: Expr Float -> Build ()
lessInKernel x = when_ (x < 0) break_ -- write ==. /=. <.

greatest :: Expr Float -> Expr Float
greatest x = max (x + 1) 0 -- write min_, max_

doubleMaximum :: Var Double -> Build (Expr Double)
doubleMaximum place = atomicMax place 1 -- Float and Double have only atomicAdd

byteSum :: Var Int8 -> Build (Expr Int8)
byteSum place = atomicAdd place 1 -- cannot update Int8. Use Int32
