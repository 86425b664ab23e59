-- | Values in kernels, beyond their arithmetic.
module THC.Kernel.Expression
  ( convert,
    (==.), (/=.), (<.), (<=.), (>.), (>=.), (&&.), (||.), not_, choose,
    quot_, rem_, (&.), (|.), xor_, complement_, (<<.), (>>.),
    pack, unpack, splat, dot_,
    min_, max_, builtin,
  )
where

import Data.Foldable (toList)
import Data.Proxy (Proxy (..))
import Numeric (showHex)
import THC.Element
import THC.Internal.Build
import THC.Internal.Call (withText)
import THC.Raw.Native
import THC.Vector (Lanes, numbered)

infix 4 ==., /=., <., <=., >., >=.

infixr 3 &&.

infixr 2 ||.

infixl 7 `quot_`, `rem_`, &.

infixl 6 `xor_`

infixl 5 |.

infixl 8 <<., >>.

-- | By value, between types of one width. Integers wrap; floating to integer truncates and saturates.
convert :: forall b a. Element b => Expr a -> Expr b
convert value = expr $ do
  made <- node value
  record (\builder -> thc_builder_convert builder (kindOf (Proxy @b)) (widthOf (Proxy @b)) made)

test :: String -> Expr a -> Expr a -> Expr Bool
test name x y = expr (apply name [node x, node y])

-- | Comparisons of scalars.
(==.), (/=.), (<.), (<=.), (>.), (>=.) :: Scalar a => Expr a -> Expr a -> Expr Bool
(==.) = test "=="
(/=.) = test "!="
(<.) = test "<"
(<=.) = test "<="
(>.) = test ">"
(>=.) = test ">="

-- | Both short-circuit.
(&&.), (||.) :: Expr Bool -> Expr Bool -> Expr Bool
(&&.) = test "&&"
(||.) = test "||"

-- | Negation.
not_ :: Expr Bool -> Expr Bool
not_ x = expr (apply "!" [node x])

-- | @choose condition yes no@. Both are computed.
choose :: Element a => Expr Bool -> Expr a -> Expr a -> Expr a
choose condition yes no = typed (apply "where" [node condition, node yes, node no])

-- | As 'quot', 'rem' and "Data.Bits". Nothing traps: @x `quot_` 0@ is 0, @x `rem_` 0@ is x, and a
-- shift's count is taken modulo the bits, of which there are at least 32 in a scalar.
quot_, rem_, (&.), (|.), xor_, (<<.), (>>.) :: (Element a, Integral (Lane a)) => Expr a -> Expr a -> Expr a
quot_ x y = operator "/" [x, y]
rem_ x y = operator "%" [x, y]
x &. y = operator "&" [x, y]
x |. y = operator "|" [x, y]
xor_ x y = operator "^" [x, y]
x <<. y = operator "<<" [x, y]
x >>. y = operator ">>" [x, y]

-- | Every bit flipped.
complement_ :: (Element a, Integral (Lane a)) => Expr a -> Expr a
complement_ x = operator "~" [x]

-- | A vector from its lanes.
pack :: forall v a. (Lanes v, Scalar a) => v (Expr a) -> Expr (v a)
pack lanes = expr . recordWith (map node (toList lanes)) $ \builder ->
  thc_builder_vector builder (kindOf (Proxy @a)) (fromIntegral (length lanes))

-- | Its lanes, to match on: @let V4 x y z w = unpack p@.
unpack :: forall v a. Lanes v => Expr (v a) -> v (Expr a)
unpack vector = expr . lane <$> numbered
  where
    lane :: Int -> Build Node
    lane index
      | length (numbered @v) == 1 = node vector
      | otherwise = node vector >>= \made -> record $ \builder ->
        withText ('s' : showHex index "") (thc_builder_swizzle builder made)

-- | One value in every lane.
splat :: (Lanes v, Scalar a) => Expr a -> Expr (v a)
splat = pack . pure

-- | The sum of the lanes' products.
dot_ :: (Lanes v, Floating a) => Expr (v a) -> Expr (v a) -> Expr a
dot_ x y = expr (apply "dot" [node x, node y])

-- | Lane by lane. A NaN loses to a number.
min_, max_ :: Element a => Expr a -> Expr a -> Expr a
min_ x y = operator "min" [x, y]
max_ x y = operator "max" [x, y]

-- | Any built-in of OpenCL C whose result has its arguments' type, as in @builtin "fma" [x, y, z]@.
builtin :: Element a => String -> [Expr a] -> Expr a
builtin = operator
