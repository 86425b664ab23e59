-- | Runs array expressions through libthc.
--
-- One operation on computed arrays goes straight to @thc_array_apply@. Anything larger is recorded as a
-- fused function, which is kept under its 'Program' and called again for other arrays and numbers.
module THC.Array.Engine
  ( adopt,
    withHeld,
    releaseHeld,
    runNow,
    computeOne,
    computeAll,
    iterateFrom,
    describeAll,
    shapeOf,
    readAll,
  )
where

import Control.Exception (bracket, evaluate, mask_, throwIO)
import Control.Monad (foldM, unless, when, (>=>))
import Data.Containers.ListUtils (nubIntOn)
import Data.IORef
import Data.IntMap.Strict (IntMap, (!))
import qualified Data.IntMap.Strict as IntMap
import Data.Map.Strict (Map)
import qualified Data.Map.Strict as Map
import Data.Maybe (fromMaybe, isJust, isNothing)
import Data.Proxy (Proxy (..))
import Data.Vector.Storable (Vector)
import qualified Data.Vector.Storable as Vector
import Foreign
import Foreign.C.String (withCAString)
import GHC.Float (castWord64ToDouble)
import GHC.ForeignPtr (mallocPlainForeignPtrAlignedBytes)
import System.IO.Unsafe (unsafePerformIO)
import THC.Array.Term
import THC.Element
import THC.Error
import THC.Internal.Call
import THC.Internal.Handle
import THC.Internal.Pressure
import THC.Internal.Types
import THC.Raw.Native
import THC.Raw.Types

type Raw = Ptr C'thc_array

-- | What an array or a placeholder is, and its shape.
inspect :: Raw -> (C'thc_array_info -> [Int] -> IO a) -> IO a
inspect raw use = do
  info <- sized (thc_array_get_info raw)
  let rank = fromIntegral (thc_array_info'rank info)
  use info =<< allocaArray rank (\extents -> check (thc_array_get_shape raw extents nullPtr) >> map fromIntegral <$> peekArray rank extents)
{-# INLINE inspect #-}

-- | Takes over a reference. Exceptions must be masked.
own :: Raw -> IO Held
own raw = do
  handle <- acquire arrayKind (pure raw)
  inspect raw $ \(C'thc_array_info _ code _ bits device) extents ->
    pure $! Held handle (Device device) code extents (bits .&. THC_ARRAY_CONTIGUOUS /= 0)

-- | Only libthc knows a result's size, so the collector hears of it afterwards, at 8 bytes an element.
weigh :: Held -> IO Held
weigh held@Held {heldDevice = Device device} = held <$ relieve device (8 * product (heldShape held))

-- | Takes over the references of the arrays that a call stores, of which there are this many.
adoptAll :: Int -> (Ptr Raw -> Call) -> IO [Held]
adoptAll count call = mapM weigh =<< allocaArray count (\out -> mask_ (retrying (check (call out)) >> peekArray count out >>= mapM own))

arrayKind :: Kind C'thc_array
arrayKind = Kind "array" thc_array_retain p_thc_array_release

-- | Takes over the reference of the array that a call stores.
adopt :: (Ptr Raw -> Call) -> IO Held
adopt call = weigh =<< mask_ (own =<< retrying (result call))
{-# INLINE adopt #-}

only :: [a] -> IO a
only (first : _) = pure first
only [] = throwIO (InvalidArgument "the operation has no result")

withHeld :: Held -> (Raw -> IO a) -> IO a
withHeld = withHandle . heldHandle
{-# INLINE withHeld #-}

releaseHeld :: Held -> IO ()
releaseHeld = close thc_array_release . heldHandle

-- | The elements in row-major order.
readAll :: forall a. Scalar a => Held -> IO (Vector a)
readAll held = do
  unless (heldType held == typeCode (Proxy @a)) . throwIO . InvalidArgument $
    "an array of " ++ show (typeOfCode (heldType held)) ++ " cannot be read as " ++ show (elementType (Proxy @a))
  when (count > maxBound `quot` each) . throwIO . OutOfMemory $
    "the shape " ++ show (heldShape held) ++ " takes more than 2^63 bytes"
  host <- mallocPlainForeignPtrAlignedBytes (count * each) 128
  retrying . withForeignPtr host $ \values -> withHeld held $ \raw ->
    check (thc_array_read raw (castPtr values) (fromIntegral (count * each)) nullPtr)
  pure (Vector.unsafeFromForeignPtr0 host count)
  where
    count = product (heldShape held)
    each = sizeOf (undefined :: a)

-- | Writes the operands there, and keeps their arrays alive during the action.
placing :: [Argument] -> Ptr C'thc_operand -> IO a -> IO a
placing [] _ use = use
placing (argument : rest) slot use = case argument of
  ArrayArgument held -> withHeld held array
  Placeholder raw -> array raw
  NumberArgument number@(RealBits bits) -> bare number 0 (castWord64ToDouble bits)
  NumberArgument number@(Whole value)
    | value < toInteger (minBound :: Int64) || value > toInteger (maxBound :: Word64) ->
      throwIO (OutOfRange ("the number " ++ show value ++ " does not fit 64 bits"))
    | otherwise -> bare number (fromInteger value) 0
  where
    array raw = next (C'thc_operand raw THC_OPERAND_ARRAY 0 0 0)
    bare number whole fraction = next (C'thc_operand nullPtr (numberKind number) 0 whole fraction)
    next operand = poke slot operand >> placing rest (advancePtr slot 1) use

withOperands :: [Argument] -> (Ptr C'thc_operand -> Int32 -> IO a) -> IO a
withOperands given use = allocaArray count $ \list -> placing given list (use list (fromIntegral count))
  where
    count = length given
{-# INLINE withOperands #-}

-- | Gives the action @thc_array_apply@, on this device and into this recording unless they are null.
withCall :: Ptr C'thc_device -> Ptr C'thc_recording -> Operation -> [Argument] -> ((Ptr Raw -> Call) -> IO a) -> IO a
withCall device recording called given use =
  withCAString (name called) $ \text ->
    withOperands (given ++ map NumberArgument (constants called)) $ \operands operandCount ->
      withArrayLen (map fromIntegral (integers called)) $ \integerCount list -> alloca $ \struct -> do
        let send place source = do
              poke struct (C'thc_call (structSize struct) bits operands list operandCount (fromIntegral integerCount) code 0 place nullPtr source recording)
              use (thc_array_apply text struct)
        case generator called of
          Nothing -> send device nullPtr
          Just (Generator _ (Device place) source) -> withForeignPtr source (send place)
  where
    bits = flags called .|. if isJust (resultType called) then THC_CALL_TYPE else 0
    code = fromMaybe 0 (resultType called)
{-# INLINE withCall #-}

-- | Runs an operation that has one result, on this device unless it is null.
runNow :: Ptr C'thc_device -> Operation -> [Argument] -> IO Held
runNow device called given = withCall device nullPtr called given adopt

-- | Records a program, and gives the action its results' placeholders.
recorded :: Flat -> (Ptr C'thc_recording -> [Raw] -> IO a) -> IO a
recorded flat use =
  bracket (result (thc_recording_new 0)) thc_recording_release $ \recording ->
    bracket (newIORef []) (readIORef >=> mapM_ thc_array_release) $ \owned -> do
      let keep :: (Ptr Raw -> Call) -> IO [Raw]
          keep call = withArray (replicate THC_MAX_RESULTS nullPtr) $ \out -> mask_ $ do
            check (call out)
            made <- takeWhile (/= nullPtr) <$> peekArray THC_MAX_RESULTS out
            made <$ modifyIORef owned (made ++)
          run called operands = withCall nullPtr recording called (map Placeholder operands) keep
          record :: (IntMap [Raw], [Argument]) -> (Int, Step) -> IO (IntMap [Raw], [Argument])
          record (values, unused) (place, step) =
            (\made -> (IntMap.insert place made values, rest)) <$> case step of
              Take _ -> withOperands (take 1 unused) (\example _ -> keep (thc_recording_add_argument recording example))
              Second pair -> pure (drop 1 (values ! pair))
              Run called@Operation {route = IntoCopy slices} operands -> do
                let (whole, others) = splitAt 1 (firstsOf values operands)
                copy <- run (operation "copy" []) whole
                part <- run (operation "slice" slices) copy
                copy <$ run called (part ++ others)
              Run called operands -> run called (firstsOf values operands)
            where
              rest = case step of
                Take _ -> drop 1 unused
                _ -> unused
      (values, _) <- foldM record (IntMap.empty, arguments flat) (zip [0 ..] (programSteps (program flat)))
      use recording (firstsOf values (programResults (program flat)))
  where
    firstsOf values = concatMap (take 1 . (values !))

functions :: IORef (Map Program (Handle C'thc_function))
functions = unsafePerformIO (newIORef Map.empty)
{-# NOINLINE functions #-}

-- A program that makes ever new structures starts afresh after this many. libthc keeps their kernels.
mostFunctions :: Int
mostFunctions = 512

functionFor :: Flat -> IO (Handle C'thc_function)
functionFor flat = maybe recordNew pure . Map.lookup (program flat) =<< readIORef functions
  where
    recordNew = do
      watchInterrupts
      made <- recorded flat $ \recording results -> withOperands (map Placeholder results) $ \list count ->
        acquire (Kind "function" thc_function_retain p_thc_function_release) $
          result (thc_recording_finish recording list count)
      atomicModifyIORef' functions $ \known ->
        (Map.insert (program flat) made (if Map.size known < mostFunctions then known else Map.empty), made)

withFunction :: Flat -> Int -> (Ptr C'thc_function -> Ptr C'thc_function_arguments -> IO a) -> IO a
withFunction lazy steps use = do
  -- This evaluates the caller's expressions, so it comes before exceptions are masked.
  flat <- evaluate lazy
  function <- functionFor flat
  withHandle function $ \raw -> withOperands (arguments flat) $ \list count ->
    withStruct (\bytes -> C'thc_function_arguments bytes count list nullPtr nullPtr (fromIntegral steps)) (use raw)

computeOne :: Term -> IO Held
computeOne whole = case form (typed whole) of
  Computed held -> pure held
  Applied called@Operation {route = Direct} operands | Just given <- mapM ready operands -> runNow nullPtr called given
  _ -> only =<< fuse [whole]
  where
    ready operand = case form operand of
      Computed held -> Just (ArrayArgument held)
      Bare _ number -> Just (NumberArgument number)
      _ -> Nothing

fuse :: [Term] -> IO [Held]
fuse results = withFunction (flatten [] results) 0 $ \function -> adoptAll (length results) . thc_function_call function

-- | Those that are computed already are not copied, and one that is listed twice is computed once.
computeAll :: [Term] -> IO [Held]
computeAll [one] = pure <$> computeOne one
computeAll results = do
  made <- case pending of
    [] -> pure []
    [one] -> pure <$> computeOne one
    _ -> fuse pending
  let byKey = IntMap.fromList (zip (map key pending) made)
  pure [fromMaybe (byKey ! key each) (heldBy each) | each <- results]
  where
    pending = nubIntOn key (filter (isNothing . heldBy) results)

heldBy :: Term -> Maybe Held
heldBy (Term _ (Computed held)) = Just held
heldBy _ = Nothing

-- | @iterateFrom steps carried next@ feeds the values of @next@ back into the 'Carried' terms.
iterateFrom :: Int -> [Term] -> [Term] -> IO [Held]
iterateFrom steps carried next
  | length next /= length carried =
    throwIO . InvalidArgument $ "iterate: the step takes " ++ show (length carried) ++ " arrays, and gives " ++ show (length next)
  | null carried = pure []
  | otherwise = withFunction (flatten carried next) steps $ \function -> adoptAll (length next) . thc_function_iterate function

describeAll :: [Term] -> IO String
describeAll results = withFunction (flatten [] results) 0 $ \function given -> do
  let ask text bytes = result (thc_function_describe function given text bytes)
  bytes <- (+ 1) <$> ask nullPtr 0
  allocaBytes (fromIntegral bytes) $ \text -> ask text bytes >> peekText text

-- | The shape of an expression is that of its placeholder, in a recording that never runs.
shapeOf :: Term -> IO [Int]
shapeOf whole = case form whole of
  Computed held -> pure (heldShape held)
  Carried held -> pure (heldShape held)
  _ -> recorded (flatten [] [whole]) (\_ -> only >=> (`inspect` const pure))
