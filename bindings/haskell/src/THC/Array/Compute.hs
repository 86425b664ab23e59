-- | Computing expressions: once, step after step, and with random numbers.
module THC.Array.Compute
  ( Arrays, compute, iterate, plan, release, select, argwhere,
    Generator, newGenerator, Random, uniform, normal, randomIntegers, draw, iterateRandom,
  )
where

import Control.Exception (mask_)
import Control.Monad ((<=<))
import Control.Monad.Trans.Reader (ReaderT (..))
import Control.Monad.Trans.State.Strict (evalState, state)
import Data.Functor.Const (Const (..))
import Data.List (uncons)
import Data.Maybe (fromMaybe)
import Data.Proxy (Proxy (..))
import Foreign
import THC.Array.Engine
import THC.Array.Term
import THC.Array.Type
import THC.Element
import THC.Internal.Call
import THC.Internal.Types
import THC.Raw.Native
import Prelude hiding (iterate)

-- | An array, or a tuple or list of them.
class Arrays r where
  eachTerm :: Applicative f => (Term -> f Term) -> r -> f r

  computeEach :: r -> IO r
  computeEach results = refill Computed results =<< computeAll (termsOf results)

instance Arrays (Array a) where
  eachTerm visit = fmap Array . visit . termOf
  computeEach = computed <=< computeOne . termOf

instance Arrays r => Arrays [r] where
  eachTerm = traverse . eachTerm

instance (Arrays p, Arrays q) => Arrays (p, q) where
  eachTerm visit (p, q) = (,) <$> eachTerm visit p <*> eachTerm visit q

instance (Arrays p, Arrays q, Arrays r) => Arrays (p, q, r) where
  eachTerm visit (p, q, r) = (,,) <$> eachTerm visit p <*> eachTerm visit q <*> eachTerm visit r

instance (Arrays p, Arrays q, Arrays r, Arrays s) => Arrays (p, q, r, s) where
  eachTerm visit (p, q, r, s) = (,,,) <$> eachTerm visit p <*> eachTerm visit q <*> eachTerm visit r <*> eachTerm visit s

termsOf :: Arrays r => r -> [Term]
termsOf = getConst . eachTerm (Const . pure)

-- | The same structure, with these arrays in its places. It keeps none of the expressions alive.
refill :: Arrays r => (Held -> Form) -> r -> [Held] -> IO r
refill as structure made = do
  terms <- mapM (newTerm . as) made
  let filled = evalState (eachTerm (\old -> state (fromMaybe (old, []) . uncons)) structure) terms
  foldr seq (pure filled) (termsOf filled)

-- | Queues the work, fused into few kernels, and gives the same values in a device's memory. Arrays that
-- are computed together share their common terms. An expression with no array in it runs on the default device.
compute :: Arrays r => r -> IO r
compute = computeEach

-- | @iterate n step first@ applies the step n times, with no return to Haskell in between. The step must
-- keep the shapes. An expression from outside it is computed in every step, so 'compute' that first.
iterate :: Arrays r => Int -> (r -> r) -> r -> IO r
iterate steps step = iterateIO steps (pure . step)

iterateIO :: Arrays r => Int -> (r -> IO r) -> r -> IO r
iterateIO steps step first = do
  carried <- refill Carried first =<< computeAll (termsOf first)
  next <- step carried
  refill Computed next =<< iterateFrom steps (termsOf carried) (termsOf next)

-- | The kernels that would compute it, one on a line, with the bytes that each moves.
plan :: Arrays r => r -> IO String
plan = describeAll . termsOf

-- | Gives back the memory of computed arrays without waiting for the collector. Later use of them, or
-- of an expression over them, throws 'THC.Released'.
release :: Arrays r => r -> IO ()
release arrays = sequence_ [releaseHeld held | Term _ (Computed held) <- termsOf arrays]

-- The shape of such an operation depends on values, so it cannot be part of an expression.
counted :: String -> [Term] -> IO (Array a)
counted called = computed <=< runNow nullPtr (operation called []) . map ArrayArgument <=< computeAll

-- | The elements, or rows, where a mask over the leading axes is true. It waits for their count.
select :: Mask -> Array a -> IO (Array a)
select (Array mask) (Array x) = counted "select" [x, mask]

-- | A row of coordinates for each element that is not zero. It waits for their count.
argwhere :: Array a -> IO (Array Int64)
argwhere (Array x) = counted "argwhere" [x]

-- | A generator with this seed. Equal seeds give equal bits on every device.
newGenerator :: Device -> Word64 -> IO Generator
newGenerator device seed = mask_ $ do
  own <- freshKey
  Generator own device <$> (newForeignPtr p_thc_generator_release =<< result (thc_generator_new seed 0))

-- | Expressions with random arrays in them. Each one that is bound is one draw, however often it is used.
newtype Random a = Random (Generator -> IO a)
  deriving (Functor, Applicative, Monad, MonadFail) via (ReaderT Generator IO)

drawn :: forall a. Scalar a => Operation -> Random (Array a)
drawn called = Random $ \source ->
  Array <$> newTerm (Applied called {generator = Just source, resultType = Just (typeCode (Proxy @a))} [])

-- | Of this shape: from 0 up to but not including 1, and with mean 0 and deviation 1.
uniform, normal :: (Scalar a, Floating a) => [Int] -> Random (Array a)
uniform = drawn . operation "uniform"
normal = drawn . operation "normal"

-- | @randomIntegers low limit shape@ stays below the limit.
randomIntegers :: (Numeric a, Integral a) => Integer -> Integer -> [Int] -> Random (Array a)
randomIntegers low limit extents = drawn (operation "integers" extents) {constants = [Whole low, Whole limit]}

-- | 'compute', with the generator's next draws, which are fused like any other term.
draw :: Arrays r => Generator -> Random r -> IO r
draw source (Random make) = compute =<< make source

-- | 'iterate', with new draws in every step.
iterateRandom :: Arrays r => Generator -> Int -> (r -> Random r) -> r -> IO r
iterateRandom source steps step = iterateIO steps (\now -> let Random make = step now in make source)
