-- | The 16-bit floating types.
module THC.Half (Half (..), BFloat16 (..), Narrow (..)) where

import Control.Exception (throw)
import Data.Function (on)
import Foreign (Storable, Word16)
import System.IO.Unsafe (unsafeDupablePerformIO)
import THC.Error
import THC.Raw.Native

-- | IEEE half precision, by its bits.
newtype Half = Half {halfBits :: Word16}
  deriving newtype (Storable)
  deriving (Eq, Ord, Show, Num, Real, Fractional, Floating) via (InFloat Half)

-- | The upper half of a 'Float', by its bits.
newtype BFloat16 = BFloat16 {bfloat16Bits :: Word16}
  deriving newtype (Storable)
  deriving (Eq, Ord, Show, Num, Real, Fractional, Floating) via (InFloat BFloat16)

-- | Conversions that keep NaN and the infinities, which 'realToFrac' does not.
class Narrow a where
  -- | Exact.
  toFloat :: a -> Float

  -- | To the nearest, ties to even.
  fromFloat :: Float -> a

instance Narrow Half where
  toFloat = unsafeDupablePerformIO . thc_half_to_float . halfBits
  fromFloat = Half . unsafeDupablePerformIO . thc_half_from_float

instance Narrow BFloat16 where
  toFloat = unsafeDupablePerformIO . thc_bfloat16_to_float . bfloat16Bits
  fromFloat = BFloat16 . unsafeDupablePerformIO . thc_bfloat16_from_float

newtype InFloat a = InFloat a deriving newtype (Narrow)

literal :: Narrow a => Float -> a
literal value
  | isInfinite (toFloat narrow) && not (isInfinite value) =
    throw (OutOfRange ("the literal " ++ show value ++ " is too large for a 16-bit float; fromFloat makes it infinite"))
  | otherwise = narrow
  where
    narrow = fromFloat value

unary :: Narrow a => (Float -> Float) -> a -> a
unary operation = fromFloat . operation . toFloat

binary :: Narrow a => (Float -> Float -> Float) -> a -> a -> a
binary operation x y = fromFloat (toFloat x `operation` toFloat y)

instance Narrow a => Eq (InFloat a) where
  (==) = (==) `on` toFloat

instance Narrow a => Ord (InFloat a) where
  compare = compare `on` toFloat
  (<) = (<) `on` toFloat
  (<=) = (<=) `on` toFloat
  (>) = (>) `on` toFloat
  (>=) = (>=) `on` toFloat

instance Narrow a => Show (InFloat a) where
  showsPrec precedence = showsPrec precedence . toFloat

instance Narrow a => Num (InFloat a) where
  (+) = binary (+)
  (-) = binary (-)
  (*) = binary (*)
  negate = unary negate
  abs = unary abs
  signum = unary signum
  fromInteger = literal . fromInteger

instance Narrow a => Real (InFloat a) where
  toRational = toRational . toFloat

instance Narrow a => Fractional (InFloat a) where
  (/) = binary (/)
  fromRational = literal . fromRational

instance Narrow a => Floating (InFloat a) where
  pi = fromFloat pi
  (**) = binary (**)
  sqrt = unary sqrt
  exp = unary exp
  log = unary log
  sin = unary sin
  cos = unary cos
  tan = unary tan
  asin = unary asin
  acos = unary acos
  atan = unary atan
  sinh = unary sinh
  cosh = unary cosh
  tanh = unary tanh
  asinh = unary asinh
  acosh = unary acosh
  atanh = unary atanh
