{-# LANGUAGE DeriveTraversable #-}
{-# LANGUAGE StandaloneDeriving #-}
{-# LANGUAGE UndecidableInstances #-}

-- | OpenCL's vector values.
module THC.Vector (V1 (..), V2 (..), V3 (..), V4 (..), V8 (..), V16 (..), Lanes, numbered, showVector) where

import Control.Applicative (Applicative (..))
import Control.Monad (when)
import Data.Foldable (toList)
import Data.Proxy (Proxy (..))
import Data.Traversable (mapAccumL)
import Foreign
import System.IO.Unsafe (unsafePerformIO)
import THC.Element
import THC.Internal.Call
import THC.Raw.Native
import THC.Raw.Types
import Prelude hiding (Applicative (..)) -- It has liftA2 only from base 4.18.

-- | A vector type of any width. 'pure' fills every lane. The instances are libthc's alone.
class (Applicative v, Traversable v) => Lanes v

-- | 1 lane.
newtype V1 a = V1 a
  deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
  deriving (Storable, Num, Fractional) via (Packed V1 a)

instance Applicative V1 where
  pure = V1
  V1 f0 <*> V1 x0 = V1 (f0 x0)

instance Lanes V1

deriving via (Packed V1 a) instance Scalar a => Element (V1 a)

-- | 2 lanes.
data V2 a = V2 !a !a
  deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
  deriving (Storable, Num, Fractional) via (Packed V2 a)

instance Applicative V2 where
  pure x = V2 x x
  V2 f0 f1 <*> V2 x0 x1 = V2 (f0 x0) (f1 x1)

instance Lanes V2

deriving via (Packed V2 a) instance Scalar a => Element (V2 a)

-- | 3 lanes.
data V3 a = V3 !a !a !a
  deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
  deriving (Storable, Num, Fractional) via (Packed V3 a)

instance Applicative V3 where
  pure x = V3 x x x
  V3 f0 f1 f2 <*> V3 x0 x1 x2 = V3 (f0 x0) (f1 x1) (f2 x2)

instance Lanes V3

deriving via (Packed V3 a) instance Scalar a => Element (V3 a)

-- | 4 lanes.
data V4 a = V4 !a !a !a !a
  deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
  deriving (Storable, Num, Fractional) via (Packed V4 a)

instance Applicative V4 where
  pure x = V4 x x x x
  V4 f0 f1 f2 f3 <*> V4 x0 x1 x2 x3 = V4 (f0 x0) (f1 x1) (f2 x2) (f3 x3)

instance Lanes V4

deriving via (Packed V4 a) instance Scalar a => Element (V4 a)

-- | 8 lanes.
data V8 a = V8 !a !a !a !a !a !a !a !a
  deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
  deriving (Storable, Num, Fractional) via (Packed V8 a)

instance Applicative V8 where
  pure x = V8 x x x x x x x x
  V8 f0 f1 f2 f3 f4 f5 f6 f7 <*> V8 x0 x1 x2 x3 x4 x5 x6 x7 =
    V8 (f0 x0) (f1 x1) (f2 x2) (f3 x3) (f4 x4) (f5 x5) (f6 x6) (f7 x7)

instance Lanes V8

deriving via (Packed V8 a) instance Scalar a => Element (V8 a)

-- | 16 lanes.
data V16 a = V16 !a !a !a !a !a !a !a !a !a !a !a !a !a !a !a !a
  deriving stock (Eq, Ord, Show, Functor, Foldable, Traversable)
  deriving (Storable, Num, Fractional) via (Packed V16 a)

instance Applicative V16 where
  pure x = V16 x x x x x x x x x x x x x x x x
  V16 f0 f1 f2 f3 f4 f5 f6 f7 f8 f9 fa fb fc fd fe ff <*> V16 x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 xa xb xc xd xe xf =
    V16 (f0 x0) (f1 x1) (f2 x2) (f3 x3) (f4 x4) (f5 x5) (f6 x6) (f7 x7) (f8 x8) (f9 x9) (fa xa) (fb xb) (fc xc) (fd xd) (fe xe) (ff xf)

instance Lanes V16

deriving via (Packed V16 a) instance Scalar a => Element (V16 a)

newtype Packed v a = Packed (v a)

-- | Each lane's number.
numbered :: Lanes v => v Int
numbered = snd (mapAccumL (\next () -> (next + 1, next)) 0 (pure ()))
{-# INLINE numbered #-}

instance (Lanes v, Storable a) => Storable (Packed v a) where
  sizeOf _ = sizeOf (undefined :: a) * (case length (numbered @v) of 3 -> 4; lanes -> lanes)
  alignment = sizeOf
  peek from = Packed <$> traverse (peekElemOff (castPtr from)) numbered
  poke to packed@(Packed lanes) = do
    -- The lane that pads three to four would otherwise carry stray bytes into files.
    when (length lanes == 3) (fillBytes to 0 (sizeOf packed))
    sequence_ (liftA2 (pokeElemOff (castPtr to)) numbered lanes)

instance (Lanes v, Scalar a) => Element (Packed v a) where
  type Lane (Packed v a) = a
  laneCode _ = laneCode (Proxy @a)
  width _ = length (numbered @v)

instance (Lanes v, Num a) => Num (Packed v a) where
  Packed x + Packed y = Packed (liftA2 (+) x y)
  Packed x - Packed y = Packed (liftA2 (-) x y)
  Packed x * Packed y = Packed (liftA2 (*) x y)
  negate (Packed x) = Packed (negate <$> x)
  abs (Packed x) = Packed (abs <$> x)
  signum (Packed x) = Packed (signum <$> x)
  fromInteger = Packed . pure . fromInteger

instance (Lanes v, Fractional a) => Fractional (Packed v a) where
  Packed x / Packed y = Packed (liftA2 (/) x y)
  fromRational = Packed . pure . fromRational

-- | The text that all of libthc's bindings share, such as @Double4{ 1.0, 2.5, 0.0, 0.0 }@.
showVector :: forall v a. (Lanes v, Scalar a) => v a -> String
showVector vector = unsafePerformIO . withArrayLen (toList vector) $ \count lanes ->
  allocaBytes THC_MAX_VECTOR_TEXT_BYTES $ \text -> do
    _ <- result (thc_vector_format (typeCode (Proxy @a)) (fromIntegral count) (castPtr lanes) text THC_MAX_VECTOR_TEXT_BYTES)
    peekText text
