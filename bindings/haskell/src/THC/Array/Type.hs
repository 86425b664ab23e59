{-# LANGUAGE DataKinds #-}
{-# LANGUAGE UndecidableInstances #-}

-- | The typed face of an array expression, and its instances.
module THC.Array.Type (Array (..), Mask, Numeric (..), scalar, isFloating, elementwise, adapting, computed) where

import Data.Proxy (Proxy (..))
import Foreign
import Foreign.C.Types (CBool)
import GHC.Float (castWord64ToDouble, float2Double)
import GHC.TypeLits (ErrorMessage (..), TypeError)
import Numeric (expm1, log1p)
import System.IO.Unsafe (unsafePerformIO)
import THC.Array.Display
import THC.Array.Term
import THC.Element
import THC.Error (refused)
import THC.Half

-- | An array with elements of type @a@: one in a device's memory, or an expression over those. It
-- never changes. A literal is an array with no axes, and operands are broadcast as in NumPy.
newtype Array a = Array {termOf :: Term}

type role Array nominal

-- | What a comparison gives.
type Mask = Array CBool

computed :: Held -> IO (Array a)
computed = fmap Array . newTerm . Computed

-- | The elements that have arithmetic. The instances are libthc's alone.
class (Scalar a, Num a) => Numeric a where
  number :: a -> Number

whole :: Integral a => a -> Number
whole = Whole . toInteger

instance Numeric Word8 where number = whole

instance Numeric Word16 where number = whole

instance Numeric Word32 where number = whole

instance Numeric Word64 where number = whole

instance Numeric Int8 where number = whole

instance Numeric Int16 where number = whole

instance Numeric Int32 where number = whole

instance Numeric Int64 where number = whole

instance Numeric Half where number = number . toFloat

instance Numeric BFloat16 where number = number . toFloat

instance Numeric Float where number = real . float2Double

instance Numeric Double where number = real

isFloating :: forall a proxy. Numeric a => proxy a -> Bool
isFloating _ = number (0 :: a) /= Whole 0

bare :: forall a. Numeric a => Number -> Array a
bare = Array . term . Bare (typeCode (Proxy @a))

-- | A number as an array with no axes. Another value in its place compiles nothing new.
scalar :: Numeric a => a -> Array a
scalar = bare . number

-- | The operands of an element-wise operation. Bare numbers adapt to an array among them, if there is one.
adapting :: [Array a] -> [Term]
adapting operands = if all isBare terms then map typed terms else terms
  where
    terms = map termOf operands
    isBare (Term _ (Bare _ _)) = True
    isBare _ = False

elementwise :: String -> [Array a] -> Array b
elementwise called = Array . term . Applied (operation called []) . adapting

instance Numeric a => Num (Array a) where
  x + y = elementwise "add" [x, y]
  x - y = elementwise "subtract" [x, y]
  x * y = elementwise "multiply" [x, y]

  -- Haskell reads -128 as the negation of 128, which no Int8 holds.
  negate x = case form (termOf x) of
    Bare _ (Whole value) -> bare (Whole (negate value))
    Bare _ (RealBits bits) -> bare (real (negate (castWord64ToDouble bits)))
    _ -> elementwise "negative" [x]
  abs x = elementwise "abs" [x]
  signum x = elementwise "sign" [x]
  fromInteger value = bare (if isFloating (Proxy @a) then real (fromInteger value) else Whole value)

instance (Numeric a, Fractional a) => Fractional (Array a) where
  x / y = elementwise "divide" [x, y]
  recip x = elementwise "reciprocal" [x]
  fromRational = bare . real . fromRational

instance (Numeric a, Floating a) => Floating (Array a) where
  pi = bare (real pi)

  -- libthc turns small powers into products, if it knows them while it records. Any other is an
  -- argument, so that a power that changes in a loop records nothing new.
  x ** Array (Term _ (Bare _ power))
    | power `elem` map real [-1, 0.5, 2, 3] = Array (apply (operation "pow" []) {constants = [power]} [termOf x])
  x ** y = elementwise "pow" [x, y]
  sqrt x = elementwise "sqrt" [x]
  exp x = elementwise "exp" [x]
  expm1 x = elementwise "expm1" [x]
  log x = elementwise "log" [x]
  log1p x = elementwise "log1p" [x]
  sin x = elementwise "sin" [x]
  cos x = elementwise "cos" [x]
  tan x = elementwise "tan" [x]
  asin x = elementwise "asin" [x]
  acos x = elementwise "acos" [x]
  atan x = elementwise "atan" [x]
  sinh x = elementwise "sinh" [x]
  cosh x = elementwise "cosh" [x]
  tanh x = elementwise "tanh" [x]
  asinh x = elementwise "asinh" [x]
  acosh x = elementwise "acosh" [x]
  atanh x = elementwise "atanh" [x]

-- | Computes it, and shows nested lists. Of more than 1,000 elements, it shows the ends of each axis.
instance (Scalar a, Show a) => Show (Array a) where
  showsPrec precedence (Array x) = showParen (precedence > 6 && take 1 text == "-") (showString text)
    where
      text = unsafePerformIO (display (show @a) x)

-- The instances below are never used: each turns a usual mistake into a message that says what to write.

type NotPrelude =
  'Text "Prelude cannot compare, round or convert the elements of an array."
    ':$$: 'Text "For == /= < <= > >=, write ==. /=. <. <=. >. >=., and choose in place of if."
    ':$$: 'Text "For min, max, div, mod, floor and round, use those of THC.Array."
    ':$$: 'Text "For fromIntegral and realToFrac, write convert."

type NotContainer =
  'Text "An array is on a device, so a Haskell function cannot visit its elements."
    ':$$: 'Text "For fmap f x, write f x. For sum, maximum and the like, use those of THC.Array."
    ':$$: 'Text "For length, write size or shape. To bring the elements here, use toList or toVector."

type NoArithmetic =
  'Text "A mask has no arithmetic."
    ':$$: 'Text "Combine masks with &&. and ||., count one with count, or make it numbers with convert."

instance TypeError NotPrelude => Eq (Array a) where (==) = refused

instance TypeError NotPrelude => Ord (Array a) where compare = refused

instance (TypeError NotPrelude, Numeric a) => Real (Array a) where toRational = refused

instance TypeError NotPrelude => Enum (Array a) where
  toEnum = refused
  fromEnum = refused

instance (TypeError NotPrelude, Numeric a) => Integral (Array a) where
  quotRem = refused
  toInteger = refused

instance (TypeError NotPrelude, Numeric a, Fractional a) => RealFrac (Array a) where properFraction = refused

instance TypeError NotContainer => Functor Array where fmap = refused

instance TypeError NotContainer => Foldable Array where foldr = refused

instance TypeError NoArithmetic => Numeric CBool where number = refused
