-- | Making arrays, and rearranging their elements.
module THC.Array.Shape
  ( shape, size, full, arange, linspace, eye,
    Index (..), (!), update,
    reshape, transpose, permute, broadcastTo, expandDims, squeeze, reverse,
    concat, stack, roll, pad, padEdge, padWrap,
    take, takeAlong, put, addAt,
  )
where

import Control.Exception (throw)
import Data.Maybe (fromMaybe)
import Data.Proxy (Proxy (..))
import Foreign (Int32)
import System.IO.Unsafe (unsafePerformIO)
import THC.Array.Engine
import THC.Array.Term
import THC.Array.Type
import THC.Element
import THC.Error
import THC.Raw.Types
import Prelude hiding (concat, reverse, take)

infixl 9 !

-- | The extent of each axis. It computes no element, and throws if the operands' shapes do not fit.
shape :: Array a -> [Int]
shape = unsafePerformIO . shapeOf . termOf

-- | How many elements it has.
size :: Array a -> Int
size = product . shape

create :: forall a. Scalar a => Operation -> [Term] -> Array a
create called = Array . term . Applied called {resultType = Just (typeCode (Proxy @a))}

-- | One value everywhere: @full [2, 3] 0@.
full :: Scalar a => [Int] -> Array a -> Array a
full extents (Array value) = create (operation "full" extents) [value]

-- | @arange start limit step@ stops before the limit.
arange :: Numeric a => a -> a -> a -> Array a
arange start limit step = create (operation "arange" []) {constants = map number [start, limit, step]} []

-- | @linspace count first final@ has both ends.
linspace :: (Numeric a, Floating a) => Int -> a -> a -> Array a
linspace count first final = create (operation "linspace" [count]) (map (termOf . scalar) [first, final])

-- | The identity matrix of this size.
eye :: Numeric a => Int -> Array a
eye count = create (operation "eye" [count]) []

-- | A part of one axis. A negative place counts from the end, and a range stops before its second.
data Index
  = -- | One place, which drops the axis.
    At Int
  | All
  | From Int
  | To Int
  | Range Int Int
  | -- | Python's @start:stop:step@.
    Slice (Maybe Int) (Maybe Int) Int
  deriving (Eq, Show)

slices :: [Index] -> [Int]
slices = concatMap triple
  where
    triple index = case index of
      At place -> [place, 0, 0]
      All -> [0, maxBound, 1]
      From start -> [start, maxBound, 1]
      To stop -> [0, stop, 1]
      Range start stop -> [start, stop, 1]
      Slice start stop step
        | step > 0 -> [fromMaybe minBound start, fromMaybe maxBound stop, step]
        | step < 0 -> [fromMaybe maxBound start, fromMaybe minBound stop, step]
        | otherwise -> throw (InvalidArgument (show index ++ " has a step of 0"))

unary :: Operation -> Array a -> Array a
unary called (Array x) = Array (apply called [x])

flagged :: Int32 -> String -> [Int] -> Operation
flagged bits called numbers = (operation called numbers) {flags = bits}

-- | A part of each leading axis: @x ! [From 1, At 0]@ is NumPy's @x[1:, 0]@.
(!) :: Array a -> [Index] -> Array a
x ! indices = unary (operation "slice" (slices indices)) x

-- | @update indices values x@ is @x@ with these values in that part.
update :: [Index] -> Array a -> Array a -> Array a
update indices (Array values) (Array x) = Array (apply (operation "assign" []) {route = IntoCopy (slices indices)} [x, values])

-- | The same elements in row-major order. One extent may be -1.
reshape :: [Int] -> Array a -> Array a
reshape = unary . operation "reshape"

-- | Swaps the last two axes.
transpose :: Array a -> Array a
transpose = unary (operation "matrix_transpose" [])

-- | Puts the axes in this order.
permute :: [Int] -> Array a -> Array a
permute = unary . operation "transpose"

-- | Repeats it to fill this shape.
broadcastTo :: [Int] -> Array a -> Array a
broadcastTo = unary . operation "broadcast_to"

-- | Each takes axes: to add with extent 1, to drop, and to run backwards.
expandDims, squeeze, reverse :: [Int] -> Array a -> Array a
expandDims = unary . flagged THC_CALL_LISTED_AXES "expand_dims"
squeeze = unary . flagged THC_CALL_LISTED_AXES "squeeze"
reverse = unary . flagged THC_CALL_LISTED_AXES "flip"

-- | They join arrays along this axis, and along a new one in this place.
concat, stack :: Int -> [Array a] -> Array a
concat axis = Array . apply (operation "concat" [axis]) . map termOf
stack axis = Array . apply (operation "stack" [axis]) . map termOf

-- | @roll axis shift@ moves the elements on, and those that leave come in at the start.
roll :: Int -> Int -> Array a -> Array a
roll axis shift = unary (operation "roll" [shift, axis])

widths :: [(Int, Int)] -> [Int]
widths = concatMap (\(before, after) -> [before, after])

-- | @pad widths value@ adds elements before and after each axis. One pair serves for all.
pad :: [(Int, Int)] -> Array a -> Array a -> Array a
pad added (Array value) (Array x) = Array (apply (operation "pad" (widths added)) [x, value])

-- | As 'pad', but they repeat the edge, and continue from the other side.
padEdge, padWrap :: [(Int, Int)] -> Array a -> Array a
padEdge = unary . flagged THC_CALL_EDGE "pad" . widths
padWrap = unary . flagged THC_CALL_WRAP "pad" . widths

-- | @take axis indices x@ has the indices' axes in place of that one. For 'takeAlong', the indices have
-- the rank of @x@, as those of 'THC.Array.argsort' do. One that is out of range throws 'OutOfRange' no
-- later than the next read of the result.
take, takeAlong :: Integral i => Int -> Array i -> Array a -> Array a
take axis (Array indices) (Array x) = Array (apply (operation "take" [axis]) [x, indices])
takeAlong axis (Array indices) (Array x) = Array (apply (operation "take_along_axis" [axis]) [x, indices])

-- | @put axis indices values x@ is @x@ with these values there. Of equal indices the last wins.
put :: Integral i => Int -> Array i -> Array a -> Array a -> Array a
put = writeAt "put"

-- | As 'put', but it adds every value. Floating sums may round differently from run to run.
addAt :: (Integral i, Numeric a) => Int -> Array i -> Array a -> Array a -> Array a
addAt = writeAt "add_at"

writeAt :: String -> Int -> Array i -> Array a -> Array a -> Array a
writeAt called axis (Array indices) (Array values) (Array x) =
  Array (apply (operation called [axis]) {route = IntoCopy []} [x, indices, values])
