-- | Arrays in and out: lists, vectors, tensors, devices and files.
module THC.Array.Transfer
  ( fromList, fromVector, toList, toVector, item, toDevice,
    fromTensor, toTensor, unsafeFromTensor, unsafeToTensor, load, loadNamed, save,
  )
where

import Control.Exception (bracket, evaluate, throwIO)
import Control.Monad (unless, (<=<), (>=>))
import Data.Vector.Storable (Vector)
import qualified Data.Vector.Storable as Vector
import Foreign
import THC.Array.Compute (compute)
import THC.Array.Engine
import THC.Array.Term
import THC.Array.Type
import THC.Element
import THC.Error
import qualified THC.File as File
import THC.Internal.Call
import THC.Internal.Types
import THC.Raw.Native
import THC.Raw.Types
import qualified THC.Storage as Storage

-- | An array of this shape, with these values in row-major order. One extent may be -1.
fromVector :: Scalar a => Device -> [Int] -> Vector a -> IO (Array a)
fromVector (Device device) extents values = do
  count <- evaluate (Vector.length values)
  flat <- Vector.unsafeWith values $ \host -> with (fromIntegral count) $ \extent ->
    adopt (thc_array_from_host device (typeCode values) extent 1 (castPtr host) nullPtr)
  computed =<< consuming flat (runOn (operation "reshape" extents))

-- | As 'fromVector'.
fromList :: Scalar a => Device -> [Int] -> [a] -> IO (Array a)
fromList device extents = fromVector device extents . Vector.fromList

-- | Computes it, and gives the elements in row-major order.
toVector :: Scalar a => Array a -> IO (Vector a)
toVector = readAll <=< computeOne . termOf

-- | As 'toVector'.
toList :: Scalar a => Array a -> IO [a]
toList = fmap Vector.toList . toVector

-- | The one element of an array, such as a reduction over 'THC.Array.Everything'.
item :: Scalar a => Array a -> IO a
item (Array x) = do
  held <- computeOne x
  unless (all (== 1) (heldShape held)) . throwIO . InvalidArgument $
    "item: the shape " ++ show (heldShape held) ++ " has not just one element"
  Vector.head <$> readAll held

-- | Computes it, and copies it to a device. The arrays of one expression must be on one device.
toDevice :: Device -> Array a -> IO (Array a)
toDevice (Device device) (Array x) = do
  held <- computeOne x
  computed =<< runNow device (operation "to_device" []) [ArrayArgument held]

runOn :: Operation -> Held -> IO Held
runOn called = runNow nullPtr called . pure . ArrayArgument

copied :: Held -> IO Held
copied = runOn (operation "copy" [])

-- | Uses an array that nothing else refers to, and then releases it.
consuming :: Held -> (Held -> IO b) -> IO b
consuming held = bracket (pure held) releaseHeld

over :: Tensor a -> IO Held
over (Tensor extents storage) =
  withTensors [(storageHandle storage, extents)] $ \tensor -> adopt (thc_array_from_tensor tensor nullPtr)

tensorOver :: Held -> IO (Tensor a)
tensorOver held = withHeld held $ \raw ->
  Tensor (heldShape held) <$> ownStorage (thc_tensor'storage <$> sized (thc_array_to_tensor raw))

-- | A copy of a tensor, such as a kernel's output.
fromTensor :: Scalar a => Tensor a -> IO (Array a)
fromTensor = over >=> (`consuming` copied) >=> computed

-- | Computes it into a new tensor, for kernels, 'THC.saveAll' and the rest of "THC".
toTensor :: Array a -> IO (Tensor a)
toTensor (Array x) = (`consuming` tensorOver) =<< computeOne (apply (operation "copy" []) [x])

-- | With no copy. The storage must not be written while the array is in use.
unsafeFromTensor :: Scalar a => Tensor a -> IO (Array a)
unsafeFromTensor = over >=> computed

-- | With no copy, if the array is computed and has no gaps. The tensor must not be written.
unsafeToTensor :: Array a -> IO (Tensor a)
unsafeToTensor (Array x) = do
  held <- computeOne x
  if isContiguous held then tensorOver held else copied held >>= (`consuming` tensorOver)

borrowing :: IO (Tensor a) -> (Tensor a -> IO b) -> IO b
borrowing make = bracket make (Storage.release . tensorStorage)

-- | As 'THC.load'.
load :: Scalar a => Device -> FilePath -> IO (Array a)
load device path = borrowing (File.load device path) unsafeFromTensor

-- | As 'THC.loadNamed'.
loadNamed :: Scalar a => Device -> FilePath -> String -> IO (Array a)
loadNamed device path called = borrowing (File.loadNamed device path called) unsafeFromTensor

-- | Computes it, and saves it as 'THC.save' does.
save :: Scalar a => FilePath -> Array a -> IO ()
save path x = compute x >>= \ready -> borrowing (unsafeToTensor ready) (File.save path)
