-- | Operations on each element, beyond those of 'Num' and 'Floating'.
module THC.Array.Elementwise
  ( convert, min, max, clip, floor, ceiling, round, truncate, erf, rsqrt, atan2, builtin,
    (==.), (/=.), (<.), (<=.), (>.), (>=.), (&&.), (||.), not, isNaN, isInfinite, choose,
    div, mod, (&.), (|.), xor, complement, (<<.), (>>.),
  )
where

import Control.Exception (throw)
import Control.Monad (forM)
import Data.Proxy (Proxy (..))
import System.IO.Unsafe (unsafePerformIO)
import THC.Array.Term
import THC.Array.Type
import THC.Element
import THC.Error
import THC.Internal.Call
import THC.Raw.Native
import THC.Raw.Types
import Prelude hiding (atan2, ceiling, div, floor, isInfinite, isNaN, max, min, mod, not, round, truncate)

infix 4 ==., /=., <., <=., >., >=.

infixr 3 &&.

infixr 2 ||.

infixl 7 `div`, `mod`, &.

infixl 6 `xor`

infixl 5 |.

infixl 8 <<., >>.

-- | By value. Integers wrap; floating to integer truncates and saturates. A mask gives 0 and 1.
convert :: forall b a. Scalar b => Array a -> Array b
convert (Array x) = Array (apply (operation "astype" []) {resultType = Just (typeCode (Proxy @b))} [x])

-- | The lesser and the greater of each pair. A NaN wins.
min, max :: Array a -> Array a -> Array a
min x y = elementwise "minimum" [x, y]
max x y = elementwise "maximum" [x, y]

-- | @clip low high x@.
clip :: Array a -> Array a -> Array a -> Array a
clip low high x = elementwise "clip" [x, low, high]

-- | They keep the type. 'round' takes a tie to the even number.
floor, ceiling, round, truncate :: Numeric a => Array a -> Array a
floor x = elementwise "floor" [x]
ceiling x = elementwise "ceil" [x]
round x = elementwise "round" [x]
truncate x = elementwise "trunc" [x]

-- | The error function, and one over the square root.
erf, rsqrt :: Floating a => Array a -> Array a
erf x = elementwise "erf" [x]
rsqrt x = elementwise "rsqrt" [x]

-- | @atan2 y x@.
atan2 :: Floating a => Array a -> Array a -> Array a
atan2 y x = elementwise "atan2" [y, x]

-- | Any element-wise operation of libthc's, with its result converted: @builtin "hypot" [x, y]@.
builtin :: Scalar a => String -> [Array a] -> Array a
builtin called operands
  | called `elem` builtins = convert (elementwise called operands)
  | otherwise = throw (InvalidArgument ("builtin: " ++ show called ++ " is not one of " ++ unwords builtins))

builtins :: [String]
builtins = unsafePerformIO $ do
  count <- thc_operation_count
  rows <- forM [0 .. count - 1] (sized . thc_operation_get_info)
  sequence [peekText (thc_operation_info'name row) | row <- rows, thc_operation_info'group row == THC_OPERATION_ELEMENTWISE]
{-# NOINLINE builtins #-}

-- | Comparisons of each pair of elements.
(==.), (/=.), (<.), (<=.), (>.), (>=.) :: Array a -> Array a -> Mask
x ==. y = elementwise "equal" [x, y]
x /=. y = elementwise "not_equal" [x, y]
x <. y = elementwise "less" [x, y]
x <=. y = elementwise "less_equal" [x, y]
x >. y = elementwise "greater" [x, y]
x >=. y = elementwise "greater_equal" [x, y]

-- | Both, and either.
(&&.), (||.) :: Mask -> Mask -> Mask
x &&. y = elementwise "logical_and" [x, y]
x ||. y = elementwise "logical_or" [x, y]

-- | Negation.
not :: Mask -> Mask
not x = elementwise "logical_not" [x]

-- | Tests of each element.
isNaN, isInfinite :: Floating a => Array a -> Mask
isNaN x = elementwise "isnan" [x]
isInfinite x = elementwise "isinf" [x]

-- | @choose condition yes no@, which is NumPy's @where@. Both are computed.
choose :: Mask -> Array a -> Array a -> Array a
choose (Array condition) yes no = Array (term (Applied (operation "where" []) (condition : adapting [yes, no])))

-- | As Prelude's, also for floating elements. An integer divided by 0 gives 0.
div, mod :: Numeric a => Array a -> Array a -> Array a
div x y = elementwise "floor_divide" [x, y]
mod x y = elementwise "remainder" [x, y]

-- | As in "Data.Bits".
(&.), (|.), xor, (<<.), (>>.) :: (Numeric a, Integral a) => Array a -> Array a -> Array a
x &. y = elementwise "bitwise_and" [x, y]
x |. y = elementwise "bitwise_or" [x, y]
xor x y = elementwise "bitwise_xor" [x, y]
x <<. y = elementwise "bitwise_left_shift" [x, y]
x >>. y = elementwise "bitwise_right_shift" [x, y]

-- | Every bit flipped.
complement :: (Numeric a, Integral a) => Array a -> Array a
complement x = elementwise "bitwise_invert" [x]
