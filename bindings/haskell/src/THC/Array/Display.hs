-- | An array as nested lists, with the middles of long axes left out.
module THC.Array.Display (display) where

import Data.List (intercalate)
import Data.Vector.Storable (Vector)
import qualified Data.Vector.Storable as Vector
import THC.Array.Engine
import THC.Array.Term
import THC.Element

-- An array with more elements than this shows only the edges of its axes, as in NumPy.
mostShown, edge :: Int
mostShown = 1000
edge = 3

-- | Only the elements that are shown leave the device.
display :: Scalar a => (a -> String) -> Term -> IO String
display shown whole
  | varies (flatten [] [whole]) = (\extents -> "<a step's or a draw's array of shape " ++ show extents ++ ">") <$> shapeOf whole
  | otherwise = do
    held <- computeOne whole
    let extents = heldShape held
        axes = [(extent, product (map (toInteger . max 1) extents) > toInteger mostShown && extent > 2 * edge) | extent <- extents]
        abridged = foldr edgesOf (term (Computed held)) [axis | (axis, (_, True)) <- zip [0 ..] axes]
    nested shown axes <$> (readAll =<< computeOne abridged)

edgesOf :: Int -> Term -> Term
edgesOf axis x = apply (operation "concat" [axis]) [part 0 edge, part (-edge) maxBound]
  where
    part from to = apply (operation "slice" (concat (replicate axis [0, maxBound, 1]) ++ [from, to, 1])) [x]

-- Each axis has its whole extent, and whether its middle is left out of the values.
nested :: Scalar a => (a -> String) -> [(Int, Bool)] -> Vector a -> String
nested shown [] values = concatMap shown (Vector.toList values)
nested shown ((extent, isCut) : inner) values = "[" ++ intercalate "," (before ++ ["..." | isCut] ++ after) ++ "]"
  where
    kept = if isCut then 2 * edge else extent
    each = Vector.length values `quot` kept
    (before, after) = splitAt edge [nested shown inner (Vector.slice (row * each) each values) | row <- [0 .. kept - 1]]
