{-# LANGUAGE DataKinds #-}
{-# LANGUAGE UndecidableInstances #-}

-- | The monad that records a kernel, over the C builder.
module THC.Internal.Build
  ( Build,
    Node,
    Expr (node),
    expr,
    runKernel,
    sharing,
    scoped,
    record,
    record_,
    recordWith,
    apply,
    typed,
    operator,
    real,
    kindOf,
    widthOf,
  )
where

import Control.Exception (throwIO)
import Control.Monad (when)
import Control.Monad.Trans.Reader (ReaderT (..))
import Data.Proxy (Proxy (..))
import Data.Unique (newUnique)
import Foreign
import GHC.TypeLits (ErrorMessage (..), TypeError)
import System.IO.Unsafe (unsafePerformIO)
import THC.Element
import THC.Error
import THC.Internal.Call
import THC.Internal.Sharing
import THC.Raw.Native
import THC.Raw.Types

data Recording = Recording {builderOf :: Ptr C'thc_builder, sharedOf :: Shared}

-- | Records statements.
newtype Build a = Build {runBuild :: Recording -> IO a}
  deriving (Functor, Applicative, Monad) via (ReaderT Recording IO)

runKernel :: Build a -> Ptr C'thc_builder -> IO a
runKernel body builder = runBuild body . Recording builder =<< newShared

sharing :: (Shared -> IO a) -> Build a
sharing use = Build (use . sharedOf)

-- | Records the inside of a block, whose nodes are not reused after it.
scoped :: Build a -> Build a
scoped body = Build $ \recording -> inBlock (sharedOf recording) (runBuild body recording)

-- | A value of type @a@ in a kernel. It means what its variables hold wherever it is used, and a term
-- that is shared, as by @let@, is computed once.
data Expr a = Expr
  { node :: Build Node,
    -- The number, if it is an integer literal.
    whole :: Maybe Integer
  }

type role Expr nominal

-- | The expression gets a key of its own, by which its uses are known for the same. Nothing but the
-- length of the kernel's source depends on which expressions have equal keys.
expr :: Build Node -> Expr a
expr make = unsafePerformIO $ do
  key <- newUnique
  pure (Expr (Build $ \recording -> once (sharedOf recording) key (runBuild make recording)) Nothing)
{-# NOINLINE expr #-}

-- | Throws at once, so that the builder's limits also stop an expression that never ends.
record :: (Eq n, Num n) => (Ptr C'thc_builder -> IO n) -> Build n
record call = Build $ \recording -> do
  made <- call (builderOf recording)
  made <$ when (made == 0) (check (thc_builder_check (builderOf recording)))

-- | Records a statement, after which any variable may hold something else.
record_ :: (Ptr C'thc_builder -> IO Int32) -> Build ()
record_ call = record call >> sharing endStatement

-- | 'record', for a call that takes a list of nodes.
recordWith :: (Eq n, Num n) => [Build Node] -> (Ptr C'thc_builder -> Ptr Node -> Int32 -> IO n) -> Build n
recordWith parts call = do
  nodes <- sequence parts
  record $ \builder -> withArrayLen nodes $ \count list -> call builder list (fromIntegral count)

apply :: String -> [Build Node] -> Build Node
apply name operands = recordWith operands $ \builder list count ->
  withText name $ \text -> thc_builder_apply builder text list count

-- | The kind in which a kernel holds the type's lanes.
kindOf :: Element a => proxy a -> Int32
kindOf proxy = case typeCode proxy of
  THC_BOOL -> THC_UINT8
  THC_BFLOAT16 -> THC_FLOAT32
  code -> code

widthOf :: forall a proxy. Element a => proxy a -> Int32
widthOf _ = fromIntegral (width (Proxy @a))

-- | The kind in which it computes with them. Halves are rounded only when they are stored.
computedKind :: Element a => proxy a -> Int32
computedKind proxy
  | kindOf proxy == THC_FLOAT16 && widthOf proxy == 1 = THC_FLOAT32
  | otherwise = kindOf proxy

-- | The kernel language promotes as C does; Haskell's types do not, so results are brought back.
typed :: forall a. Element a => Build Node -> Expr a
typed value = expr $ do
  made <- value
  info <- Build (\recording -> sized (thc_builder_get_node_info (builderOf recording) made))
  if thc_node_info'kind info `elem` [kindOf (Proxy @a), computedKind (Proxy @a)]
    then pure made
    else record (\builder -> thc_builder_convert builder (kindOf (Proxy @a)) (widthOf (Proxy @a)) made)

-- | Puts a scalar literal in every lane.
literal :: forall a. Element a => (Ptr C'thc_builder -> Int32 -> IO Node) -> Expr a
literal make
  | width (Proxy @a) == 1 = expr scalar
  | otherwise = expr (recordWith [scalar] (\builder -> thc_builder_vector builder kind (widthOf (Proxy @a))))
  where
    kind = computedKind (Proxy @a)
    scalar = record (`make` kind)

-- | A literal that keeps NaN and the infinities, which 'realToFrac' does not.
real :: (Element a, Fractional (Lane a)) => Double -> Expr a
real value = literal (\builder kind -> thc_builder_real builder kind value)

-- | The builder refuses a number that the kind cannot hold, of those that fit its argument.
integer :: forall a. Element a => Integer -> Expr a
integer value = (literal @a make) {whole = Just value}
  where
    make builder kind
      | fits kind = thc_builder_integer builder kind (fromInteger value)
      | otherwise = throwIO (BadKernel ("the literal " ++ show value ++ " does not fit " ++ show (elementType (Proxy @a))))
    fits THC_UINT64 = toInteger (fromInteger value :: Word64) == value
    fits _ = toInteger (fromInteger value :: Int64) == value

operator :: Element a => String -> [Expr a] -> Expr a
operator name = typed . apply name . map node

isFloating :: Element a => proxy a -> Bool
isFloating proxy = kindOf proxy `elem` [THC_FLOAT16, THC_FLOAT32, THC_FLOAT64]

isSignedInteger :: Element a => proxy a -> Bool
isSignedInteger proxy = kindOf proxy `elem` [THC_INT8, THC_INT16, THC_INT32, THC_INT64]

instance (Element a, Num (Lane a)) => Num (Expr a) where
  x + y = operator "+" [x, y]
  x - y = operator "-" [x, y]
  x * y = operator "*" [x, y]

  -- Haskell reads -128 as the negation of 128, which no Int8 holds.
  negate x = case whole x of
    Just value | isSignedInteger x -> integer (negate value)
    _ -> operator "-" [x]
  abs x = operator (if isFloating x then "fabs" else "abs") [x]
  signum x
    | isFloating x = operator "sign" [x]
    | isSignedInteger x = operator "clamp" [x, -1, 1]
    | otherwise = operator "min" [x, 1]
  fromInteger value
    | isFloating (Proxy @a) = literal (\builder kind -> thc_builder_real builder kind (fromInteger value))
    | otherwise = integer value

instance (Element a, Fractional (Lane a)) => Fractional (Expr a) where
  x / y = operator "/" [x, y]
  fromRational = real . fromRational

instance (Element a, Floating (Lane a)) => Floating (Expr a) where
  pi = real pi
  x ** y = operator "pow" [x, y]
  sqrt x = operator "sqrt" [x]
  exp x = operator "exp" [x]
  log x = operator "log" [x]
  sin x = operator "sin" [x]
  cos x = operator "cos" [x]
  tan x = operator "tan" [x]
  asin x = operator "asin" [x]
  acos x = operator "acos" [x]
  atan x = operator "atan" [x]
  sinh x = operator "sinh" [x]
  cosh x = operator "cosh" [x]
  tanh x = operator "tanh" [x]
  asinh x = operator "asinh" [x]
  acosh x = operator "acosh" [x]
  atanh x = operator "atanh" [x]

-- The instances below are never used: each turns a usual mistake into a message that says what to write.

type NotPrelude =
  'Text "Prelude cannot compare or convert an Expr, which has a value only when the kernel runs."
    ':$$: 'Text "For == /= < <= > >=, write ==. /=. <. <=. >. >=., and choose or ifElse in place of if."
    ':$$: 'Text "For min, max, quot and rem, write min_, max_, quot_ and rem_."
    ':$$: 'Text "For fromIntegral and realToFrac, write convert. For [from .. to], write forRange."

instance TypeError NotPrelude => Eq (Expr a) where (==) = refused

instance TypeError NotPrelude => Ord (Expr a) where compare = refused

instance (TypeError NotPrelude, Element a, Num (Lane a)) => Real (Expr a) where toRational = refused

instance TypeError NotPrelude => Enum (Expr a) where
  toEnum = refused
  fromEnum = refused

instance (TypeError NotPrelude, Element a, Num (Lane a)) => Integral (Expr a) where
  quotRem = refused
  toInteger = refused
