-- | Array expressions without their Haskell types, and the programs that they flatten to.
module THC.Array.Term
  ( Term (..),
    Form (..),
    Held (..),
    Number (..),
    Generator (..),
    Operation (..),
    Route (..),
    operation,
    real,
    numberKind,
    freshKey,
    newTerm,
    term,
    typed,
    apply,
    Example (..),
    Step (..),
    Program (..),
    Argument (..),
    Flat (..),
    flatten,
  )
where

import Control.Monad.Trans.State.Strict (State, gets, modify', runState, state)
import Data.Function (on)
import Data.IORef
import Data.IntMap.Strict (IntMap)
import qualified Data.IntMap.Strict as IntMap
import Data.Maybe (isJust)
import Foreign (ForeignPtr, Int32, Int64, Ptr, Word64)
import GHC.Float (castDoubleToWord64)
import System.IO.Unsafe (unsafePerformIO)
import THC.Internal.Handle
import THC.Internal.Types
import THC.Raw.Types

-- | Two uses of one term have the same key, which is how sharing made with @let@ is recovered.
data Term = Term {key :: !Int, form :: !Form}

data Form
  = Computed !Held
  | -- | The argument of an iteration's step, with its first value.
    Carried !Held
  | -- | A bare number, with the element type that Haskell gave it.
    Bare !Int32 !Number
  | Applied !Operation [Term]
  | -- | The second result of an operation that has two.
    SecondOf Term

-- | An array in a device's memory. Nothing writes to it.
data Held = Held
  { heldHandle :: !(Handle C'thc_array),
    heldDevice :: !Device,
    heldType :: !Int32,
    heldShape :: [Int],
    isContiguous :: !Bool
  }

-- | A real is kept as its bits, so that NaN equals itself in a 'Program', and -0 differs from 0.
data Number = Whole !Integer | RealBits !Word64 deriving (Eq, Ord)

real :: Double -> Number
real = RealBits . castDoubleToWord64

-- | Its @thc_operand_kind@.
numberKind :: Number -> Int32
numberKind (RealBits _) = THC_OPERAND_REAL
numberKind (Whole value)
  | value > toInteger (maxBound :: Int64) = THC_OPERAND_UNSIGNED
  | otherwise = THC_OPERAND_INTEGER

-- | A source of random numbers on one device. Any threads may use it at once.
data Generator = Generator {generatorKey :: !Int, generatorDevice :: !Device, generatorPointer :: !(ForeignPtr C'thc_generator)}

instance Eq Generator where
  (==) = (==) `on` generatorKey

instance Ord Generator where
  compare = compare `on` generatorKey

-- | A row of libthc's table of operations, and what a call gives it beside operands.
data Operation = Operation
  { name :: String,
    integers :: [Int],
    flags :: !Int32,
    resultType :: !(Maybe Int32),
    -- | Last operands whose values libthc must know while it records.
    constants :: [Number],
    generator :: !(Maybe Generator),
    route :: !Route
  }
  deriving (Eq, Ord)

data Route
  = -- | With computed operands and nothing to fuse, it needs no recording.
    Direct
  | Recorded
  | -- | It writes into these slices of a copy of its first operand, and that copy is its result.
    IntoCopy [Int]
  deriving (Eq, Ord)

operation :: String -> [Int] -> Operation
operation called numbers = Operation called numbers 0 Nothing [] Nothing Direct

lastKey :: IORef Int
lastKey = unsafePerformIO (newIORef 0)
{-# NOINLINE lastKey #-}

freshKey :: IO Int
freshKey = atomicModifyIORef' lastKey (\before -> (before + 1, before))

newTerm :: Form -> IO Term
newTerm made = (`Term` made) <$> freshKey

-- | Whether GHC shares two equal terms changes only how much work they take.
term :: Form -> Term
term = unsafePerformIO . newTerm
{-# NOINLINE term #-}

-- | Gives a bare number its type, for where no array beside it would.
typed :: Term -> Term
typed bare@(Term _ (Bare code _)) = term (Applied (operation "full" []) {resultType = Just code} [bare])
typed other = other

apply :: Operation -> [Term] -> Term
apply called = term . Applied called . map typed

-- | What a recorded function requires of an argument: a type, a rank and a device, or a kind of number.
data Example = ArrayLike !Int32 !Int !Device | NumberLike !Int32 deriving (Eq, Ord)

-- | A step names earlier ones by their places in the program.
data Step = Take !Example | Run !Operation [Int] | Second !Int deriving (Eq, Ord)

-- | The structure of some expressions, without their arrays' extents or the values of their numbers.
data Program = Program {programResults :: [Int], programSteps :: [Step]} deriving (Eq, Ord)

data Argument = ArrayArgument !Held | NumberArgument !Number | Placeholder !(Ptr C'thc_array)

data Flat = Flat
  { program :: !Program,
    -- | One for each 'Take', in order.
    arguments :: [Argument],
    -- | Whether it depends on an iteration's state or on a draw.
    varies :: !Bool
  }

-- The lists have the latest first.
data Walk = Walk {places :: !(IntMap Int), count :: !Int, steps :: [Step], taken :: [Argument], metVarying :: !Bool}

-- | @flatten first results@ has the terms of @first@ as its first arguments, used or not.
flatten :: [Term] -> [Term] -> Flat
flatten first results = Flat (Program found (reverse (steps walk))) (reverse (taken walk)) (metVarying walk)
  where
    (found, walk) = runState (mapM_ visit first >> mapM (visit . typed) results) (Walk IntMap.empty 0 [] [] False)

visit :: Term -> State Walk Int
visit (Term own made) = gets (IntMap.lookup own . places) >>= maybe (stepOf made >>= append) pure
  where
    append step = state $ \walk@Walk {count = place} ->
      (,) place $! walk {places = IntMap.insert own place (places walk), count = place + 1, steps = step : steps walk}

stepOf :: Form -> State Walk Step
stepOf made = case made of
  Computed held -> taking (ArrayLike (heldType held) (length (heldShape held)) (heldDevice held)) (ArrayArgument held)
  Carried held -> varyingIf True >> stepOf (Computed held)
  Bare _ number -> taking (NumberLike (numberKind number)) (NumberArgument number)
  Applied called operands -> varyingIf (isJust (generator called)) >> Run called <$> mapM visit operands
  SecondOf pair -> Second <$> visit pair
  where
    taking example argument = Take example <$ modify' (\walk -> walk {taken = argument : taken walk})
    varyingIf condition = modify' (\walk -> if condition then walk {metVarying = True} else walk)
