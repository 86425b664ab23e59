{-# LANGUAGE DataKinds #-}
{-# LANGUAGE UndecidableInstances #-}

-- | Variables, arrays, control flow, barriers and atomics.
module THC.Kernel.Statement
  ( Var, variable, value, named, (.=), (+=),
    Array, array, localArray, constantArray, (!),
    when_, ifElse, while, forRange, break_, continue_, variants,
    barrier, outputAt, Atomic, AtomicAdd,
    atomicAdd, atomicSub, atomicExchange, atomicMin, atomicMax, atomicAnd, atomicOr, atomicXor,
  )
where

import Control.Monad (forM_)
import Data.Kind (Constraint)
import Data.Proxy (Proxy (..))
import Foreign
import GHC.TypeLits (ErrorMessage (..), TypeError)
import THC.Element
import THC.Internal.Build
import THC.Internal.Call (withText)
import THC.Internal.Sharing (endStatement, forgetAll, noteVariable)
import THC.Kernel.Expression ((<.))
import THC.Kernel.Field
import THC.Raw.Native
import THC.Raw.Types

infix 1 .=, +=

infixl 9 !

-- | A place that can be assigned to: a variable, or an element of an array.
newtype Var a = Var (Build Node)

type role Var nominal

declare :: Element a => Proxy a -> Int32 -> [Expr Int32] -> Build Node
declare proxy flags extents = recordWith (map node extents) $ \builder list count ->
  thc_builder_variable builder (kindOf proxy) (widthOf proxy) list count flags

-- | One for each thread, which lasts to the end of its block.
variable :: forall a. Element a => Expr a -> Build (Var a)
variable initial = do
  place <- Var . pure <$> declare (Proxy @a) 0 []
  place <$ (place .= initial)

-- | What it holds wherever the expression is used.
value :: Var a -> Expr a
value (Var place) = expr (sharing noteVariable >> place)

-- | The value that an expression has here, whatever is assigned later.
named :: Element a => Expr a -> Build (Expr a)
named = fmap value . variable

assign :: String -> Var a -> Expr a -> Build ()
assign operation (Var place) source = do
  to <- place
  from <- node source
  record_ $ \builder -> withText operation $ \text -> thc_builder_assign builder to text from

-- | Assignment, and adding to a place.
(.=), (+=) :: Var a -> Expr a -> Build ()
(.=) = assign "="
(+=) = assign "+="

-- | Its extents are literals, 'localExtent', and arithmetic on those. An index out of range
-- touches no memory, and throws 'THC.OutOfRange' no later than the next read of the outputs.
newtype Array d a = Array Node

type role Array nominal nominal

-- | One for each thread; and one for each group. Both start as zeros.
array, localArray :: forall d a. (Axes d, Element a) => Index d -> Build (Array d a)
array extents = Array <$> declare (Proxy @a) 0 (indexList @d extents)
localArray extents = Array <$> declare (Proxy @a) (THC_VARIABLE_LOCAL .|. THC_VARIABLE_VOLATILE) (indexList @d extents)

-- | A read-only array of these extents, with its values in row-major order.
constantArray :: forall d a. (Axes d, Scalar a) => Index d -> [a] -> Build (Array d a)
constantArray extents values = fmap Array . recordWith (map node (indexList @d extents)) $ \builder list count ->
  withArrayLen values $ \total bytes ->
    thc_builder_constant_array builder (kindOf values) 1 list count (castPtr bytes) (fromIntegral (total * sizeOf (undefined :: a)))

-- | An element.
(!) :: forall d a. Axes d => Array d a -> Index d -> Var a
Array whole ! index = Var (recordWith (map node (indexList @d index)) (`thc_builder_array_element` whole))

block :: Int32 -> Build () -> Build ()
block kind body = do
  record_ (`thc_builder_begin` kind)
  scoped body
  -- The builder refuses an empty body, which Haskell's @pure ()@ means on purpose.
  command THC_COMMAND_PASS
  record_ thc_builder_end

guarded :: Int32 -> Expr Bool -> Build () -> Build ()
guarded kind condition body = block kind $ do
  made <- node condition
  record_ (`thc_builder_test` made)
  body

-- | Runs the body if the condition holds; and for as long as it does.
when_, while :: Expr Bool -> Build () -> Build ()
when_ = guarded THC_BLOCK_IF
while = guarded THC_BLOCK_LOOP

-- | @ifElse condition yes no@.
ifElse :: Expr Bool -> Build () -> Build () -> Build ()
ifElse condition yes no = when_ condition yes >> block THC_BLOCK_ELSE no

-- | @forRange from limit body@ counts up, and stops before the limit.
forRange :: (Scalar a, Integral a) => Expr a -> Expr a -> (Expr a -> Build ()) -> Build ()
forRange from limit body = block THC_BLOCK_SCOPE $ do
  counter <- variable from
  while (value counter <. limit) (body (value counter) >> block THC_BLOCK_STEP (counter += 1))

command :: Int32 -> Build ()
command which = record_ (`thc_builder_command` which)

-- | Leaves the innermost loop; and goes on to its next pass.
break_, continue_ :: Build ()
break_ = command THC_COMMAND_BREAK
continue_ = command THC_COMMAND_CONTINUE

-- | The whole kernel as named bodies that give the same outputs. They are timed, and the fastest runs.
variants :: [(String, Build ())] -> Build ()
variants bodies = forM_ bodies $ \(name, body) -> record_ (withText name . thc_builder_variant) >> sharing forgetAll >> body

-- | Waits for the whole group, and orders its accesses to local arrays.
barrier :: Build ()
barrier = command THC_COMMAND_SYNC_LOCAL

-- | The integers of 32 and 64 bits.
type family Atomic a :: Constraint where
  Atomic Int32 = ()
  Atomic Word32 = ()
  Atomic Int64 = ()
  Atomic Word64 = ()
  Atomic a =
    TypeError
      ( 'Text "This atomic cannot update " ':<>: 'ShowType a ':<>: 'Text ". Use Int32, Word32, Int64 or Word64."
          ':$$: 'Text "Float and Double have only atomicAdd: to subtract, add the negation."
      )

-- | Those, 'Float' and 'Double'.
type family AtomicAdd a :: Constraint where
  AtomicAdd Float = ()
  AtomicAdd Double = ()
  AtomicAdd a = Atomic a

-- | Each atomic updates an element of a 'localArray', or an 'outputAt', and gives the old value.
atomicAdd :: AtomicAdd a => Var a -> Expr a -> Build (Expr a)
atomicAdd = atomic "atomic_add"

-- | As 'atomicAdd', for integers.
atomicSub, atomicExchange, atomicMin, atomicMax, atomicAnd, atomicOr, atomicXor :: Atomic a => Var a -> Expr a -> Build (Expr a)
atomicSub = atomic "atomic_sub"
atomicExchange = atomic "atomic_xchg"
atomicMin = atomic "atomic_min"
atomicMax = atomic "atomic_max"
atomicAnd = atomic "atomic_and"
atomicOr = atomic "atomic_or"
atomicXor = atomic "atomic_xor"

atomic :: String -> Var a -> Expr a -> Build (Expr a)
atomic name (Var place) operand = expr . pure <$> apply name [pointer, node operand] <* sharing endStatement
  where
    pointer = place >>= \made -> record (`thc_builder_pointer` made)

-- | An element of an output, for 'atomicAdd' and its like.
outputAt :: forall d a. Axes d => Output d a -> Index d -> Var a
outputAt (Output field) index = Var . recordWith (map node (indexList @d index)) $ \builder list count ->
  thc_builder_output_element builder field list count 0
