-- | Operations along axes: reductions, order and the matrix product.
module THC.Array.Reduction
  ( Axes (..), sum, product, mean, variance, deviation, minimum, maximum, any, all, count,
    argmin, argmax, cumulativeSum, bincount, matmul,
    Order (..), sort, argsort, topK, bottomK, searchSorted, searchSortedRight,
  )
where

import Data.Proxy (Proxy (..))
import Foreign
import THC.Array.Term
import THC.Array.Type
import THC.Element
import THC.Raw.Types
import Prelude hiding (all, any, maximum, minimum, product, sum)

infixl 7 `matmul`

-- | What a reduction runs over. A negative axis counts from the end.
data Axes
  = Everything
  | Over [Int]
  | -- | These axes stay, with extent 1, so the result broadcasts against the operand.
    Keeping [Int]
  deriving (Eq, Show)

over :: String -> Axes -> Operation
over called Everything = operation called []
over called (Over axes) = (operation called axes) {flags = THC_CALL_LISTED_AXES}
over called (Keeping axes) = (operation called axes) {flags = THC_CALL_LISTED_AXES .|. THC_CALL_KEEPDIMS}

unary :: Operation -> Array a -> Array b
unary called (Array x) = Array (apply called [x])

-- libthc sums integers in 64 bits. Its assignment brings them back, and refuses one that does not fit.
summed :: forall a. Numeric a => Operation -> Array a -> Array a
summed called x
  | isFloating x || sizeOf (undefined :: a) == 8 = sums
  | otherwise = Array (apply (operation "assign" []) {route = IntoCopy []} [room, termOf sums])
  where
    sums = unary called x
    room = apply (operation "astype" []) {resultType = Just (typeCode x)} [termOf sums]

-- | A sum of integers is exact. If the type cannot hold it, reading it throws 'THC.OutOfRange':
-- 'THC.Array.convert' to a wider type first.
sum :: Numeric a => Axes -> Array a -> Array a
sum = summed . over "sum"

-- | That of integers wraps.
product :: forall a. Numeric a => Axes -> Array a -> Array a
product axes = unary (over "prod" axes) {resultType = Just (typeCode (Proxy @a))}

-- | The variance and the standard deviation divide by the number of elements.
mean, variance, deviation :: Floating a => Axes -> Array a -> Array a
mean = unary . over "mean"
variance = unary . over "var"
deviation = unary . over "std"

-- | Both throw if there is no element. A NaN wins.
minimum, maximum :: Axes -> Array a -> Array a
minimum = unary . over "min"
maximum = unary . over "max"

-- | Whether some are true, and whether all are.
any, all :: Axes -> Mask -> Mask
any = unary . over "any"
all = unary . over "all"

-- | How many are true.
count :: Axes -> Mask -> Array Int64
count = unary . over "sum"

-- | The place of the first of the least, and of the greatest, along an axis.
argmin, argmax :: Int -> Array a -> Array Int64
argmin axis = unary (operation "argmin" [axis])
argmax axis = unary (operation "argmax" [axis])

-- | The running 'sum' along an axis.
cumulativeSum :: Numeric a => Int -> Array a -> Array a
cumulativeSum axis = summed (operation "cumulative_sum" [axis])

-- | @bincount bins x@ counts each value from 0 to @bins - 1@. Any other is out of range.
bincount :: Integral i => Int -> Array i -> Array Int64
-- Unless it is recorded, libthc adds bins for larger values, and the shape would depend on them.
bincount bins = unary (operation "bincount" [bins]) {route = Recorded}

-- | The matrix product over the last two axes. The others are broadcast, and an operand may be a vector.
matmul :: Numeric a => Array a -> Array a -> Array a
matmul (Array x) (Array y) = Array (apply (operation "matmul" []) [x, y])

-- | NaN counts as the greatest.
data Order = Ascending | Descending deriving (Eq, Show)

ordered :: String -> Order -> Int -> Operation
ordered called order axis = (operation called [axis]) {flags = if order == Descending then THC_CALL_DESCENDING else 0}

-- | Sorts along an axis.
sort :: Order -> Int -> Array a -> Array a
sort order = unary . ordered "sort" order

-- | The places that would sort it. Equal elements keep their order.
argsort :: Order -> Int -> Array a -> Array Int64
argsort order = unary . ordered "argsort" order

-- | @topK axis k@ gives the greatest in order, and their places; 'bottomK' gives the least.
topK, bottomK :: Int -> Int -> Array a -> (Array a, Array Int64)
topK = best 0
bottomK = best THC_CALL_SMALLEST

best :: Int32 -> Int -> Int -> Array a -> (Array a, Array Int64)
best bits axis k (Array x) = (Array pair, Array (term (SecondOf pair)))
  where
    pair = apply (operation "top_k" [k, axis]) {flags = bits, route = Recorded} [x]

-- | @searchSorted sorted values@ gives the first place for each value that keeps the order, and
-- 'searchSortedRight' the last.
searchSorted, searchSortedRight :: Array a -> Array a -> Array Int64
searchSorted = search 0
searchSortedRight = search THC_CALL_RIGHT

search :: Int32 -> Array a -> Array a -> Array Int64
search bits (Array sorted) (Array values) = Array (apply (operation "searchsorted" []) {flags = bits} [sorted, values])
