{-# LANGUAGE AllowAmbiguousTypes #-}

-- | Kernels, written once for CUDA, OpenCL and the host. A kernel is a function of its parameters
-- and fields, and 'launch' takes values and storages of the same types in the same order.
--
-- > saxpy :: Expr Float -> Input D1 Float -> Input D1 Float -> Output D1 Float -> Build ()
-- > saxpy a xs ys out = do
-- >   x <- readHere xs
-- >   y <- readHere ys
-- >   writeHere out (a * x + y)
-- >
-- > do built <- kernel "saxpy" saxpy
-- >    launch built 2 xs ys ys
module THC.Kernel
  ( -- * Kernels
    Kernel, Build, Body (Launch), kernel, launch, Language (..), kernelSource,

    -- * Fields
    Input, Output, Field, Axes (Index, Argument), D0, D1, D2, D3,
    readHere, readAt, writeHere, writeAt,

    -- * Threads
    Axis (..), position, extent, localPosition, localExtent, groupNumber, extentOf,
    threadsOver, groupShape,

    -- * Values
    -- | Arithmetic comes from 'Num', 'Fractional' and 'Floating'.
    Expr, real, convert, min_, max_, builtin,

    -- ** Truth
    (==.), (/=.), (<.), (<=.), (>.), (>=.), (&&.), (||.), not_, choose,

    -- ** Integers
    quot_, rem_, (&.), (|.), xor_, complement_, (<<.), (>>.),

    -- ** Vectors
    pack, unpack, splat, dot_,

    -- * Variables and arrays
    Var, variable, value, named, (.=), (+=),
    Array, array, localArray, constantArray, (!),

    -- * Control
    when_, ifElse, while, forRange, break_, continue_, variants,

    -- * Barriers and atomics
    barrier, outputAt, Atomic, AtomicAdd,
    atomicAdd, atomicSub, atomicExchange, atomicMin, atomicMax, atomicAnd, atomicOr, atomicXor,
  )
where

import Control.Applicative ((<|>))
import Control.Exception (bracket, throwIO)
import Control.Monad (when)
import Data.Proxy (Proxy (..))
import Foreign
import THC.Element
import THC.Error
import THC.Internal.Build
import THC.Internal.Call
import THC.Internal.Handle
import THC.Internal.Types
import THC.Kernel.Expression
import THC.Kernel.Field
import THC.Kernel.Statement
import THC.Raw.Native
import THC.Raw.Types
import THC.Storage (size)

-- | A checked program for any device, made from a body of type @f@. The collector releases it.
newtype Kernel f = Kernel (Handle C'thc_kernel)

type role Kernel nominal

-- What a launch has been given so far, the latest first.
data Given = Given
  { inputs, outputs :: [IO (Handle C'thc_storage, [Int])],
    parameterBytes :: Int,
    pokeParameters :: Ptr () -> IO (),
    stream :: Maybe Stream
  }

-- | Functions from parameters ('Expr'), 'Input's and 'Output's to @'Build' ()@.
class Body f where
  -- | The function that launches it.
  type Launch f

  declare :: f -> Build ()
  collect :: (Given -> IO ()) -> Given -> Launch f

instance unit ~ () => Body (Build unit) where
  type Launch (Build unit) = IO ()
  declare = id
  collect = id

instance (Element a, Body f) => Body (Expr a -> f) where
  type Launch (Expr a -> f) = a -> Launch f
  declare body = do
    parameter <- record (\builder -> thc_builder_parameter builder (typeCode (Proxy @a)) (widthOf (Proxy @a)))
    declare (body (expr (pure parameter)))
  collect run given parameter =
    collect @f run given {parameterBytes = offset + bytes, pokeParameters = pokeAll}
    where
      bytes = sizeOf parameter
      offset = (parameterBytes given + bytes - 1) `quot` bytes * bytes
      pokeAll buffer = pokeParameters given buffer >> pokeByteOff buffer offset parameter

instance (Field field, Axes d, Element a, Body f) => Body (field d a -> f) where
  type Launch (field d a -> f) = Argument d a -> Launch f
  declare body =
    declare . body . fromNode =<< declareField @d @a (if isOutput @field then thc_builder_output else thc_builder_input)
  collect run given argument = collect @f run added {stream = stream given <|> storageStream storage}
    where
      (storage, shape) = shaped @d @a argument
      grid = (,) (storageHandle storage) <$> maybe (pure <$> size storage) pure shape
      added
        | isOutput @field = given {outputs = grid : outputs given}
        | otherwise = given {inputs = grid : inputs given}

declareField :: forall d a. (Axes d, Element a) => (Ptr C'thc_builder -> Ptr C'thc_field -> IO Node) -> Build Node
declareField call = record $ \builder -> do
  when (lanes `notElem` [1, 2, 4]) . throwIO . BadKernel $
    "a field's vectors have " ++ show lanes ++ " lanes; they may have 2 or 4"
  withStruct field (call builder)
  where
    lanes = widthOf (Proxy @a)
    field bytes =
      C'thc_field bytes (typeCode (Proxy @a)) THC_FIELD_FORM_REAL THC_FIELD_INTERLEAVED (axisCount @d) (min 1 (lanes - 1)) [lanes, 0] [0, 0, 0]

-- | Records and checks a kernel. The name is for messages. What GHC cannot check throws 'BadKernel'.
kernel :: Body f => String -> f -> IO (Kernel f)
kernel name body = bracket (withText name (result . thc_builder_new)) thc_builder_release $ \builder -> do
  runKernel (declare body) builder
  Kernel <$> acquire (Kind "kernel" thc_kernel_retain p_thc_kernel_release) (result (thc_builder_finish builder))

-- | Queues the kernel, on the first stream that an argument has from 'THC.onStream'. The
-- first launch on a device compiles it, and new sizes never do.
launch :: forall f. Body f => Kernel f -> Launch f
launch (Kernel handle) = collect @f run (Given [] [] 0 (const (pure ())) Nothing)
  where
    run given = allocaBytesAligned (parameterBytes given) 128 $ \parameters -> do
      -- This evaluates the caller's values, so it comes before exceptions are masked.
      pokeParameters given parameters
      ins <- sequence (reverse (inputs given))
      outs <- sequence (reverse (outputs given))
      retrying . withHandle handle $ \raw -> withStream (stream given) $ \queue ->
        withTensors (ins ++ outs) $ \fields -> do
          let count = fromIntegral . length
              arguments bytes =
                C'thc_kernel_arguments bytes 0 0 (count ins) (count outs) (fromIntegral (parameterBytes given)) fields (advancePtr fields (length ins)) parameters queue
          withStruct arguments (check . thc_kernel_launch raw)

-- | What a device's compiler is given.
data Language = OpenCLC | CUDACpp deriving (Eq, Show)

languageCode :: Language -> Int32
languageCode OpenCLC = THC_LANGUAGE_OPENCL_C
languageCode CUDACpp = THC_LANGUAGE_CUDA_CPP

-- | The text of a kernel's first variant.
kernelSource :: Language -> Kernel f -> IO String
kernelSource language (Kernel handle) = withHandle handle $ \raw -> do
  let ask text bytes = result (thc_kernel_get_source raw 0 (languageCode language) text bytes)
  bytes <- (+ 1) <$> ask nullPtr 0
  allocaBytes (fromIntegral bytes) $ \text -> ask text bytes >> peekText text
