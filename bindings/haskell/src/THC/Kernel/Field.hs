{-# LANGUAGE AllowAmbiguousTypes #-}

-- | A kernel's view of storages, and where a thread is among them.
module THC.Kernel.Field
  ( Axes (..),
    D0, D1, D2, D3,
    Input (..),
    Output (..),
    Field (..),
    readHere, readAt, writeHere, writeAt,
    Axis (..),
    position, extent, localPosition, localExtent, groupNumber, extentOf,
    threadsOver, groupShape,
  )
where

import Control.Monad (join, void)
import Data.Int (Int32)
import THC.Internal.Build
import THC.Internal.Call (narrow)
import THC.Internal.Sharing (endStatement)
import THC.Internal.Types
import THC.Raw.Native
import THC.Raw.Types

-- | One point.
data D0

-- | Columns.
data D1

-- | Rows and columns.
data D2

-- | Layers, rows and columns.
data D3

-- | The number of axes of a field or an array.
class Axes d where
  -- | One @'Expr' 'Int32'@ for each axis, in a tuple.
  type Index d
  -- | What a launch takes for such a field.
  type Argument d a
  axisCount :: Int32
  indexList :: Index d -> [Expr Int32]
  -- With no shape if it is the whole storage.
  shaped :: Argument d a -> (Storage a, Maybe [Int])

instance Axes D0 where
  type Index D0 = ()
  type Argument D0 a = Storage a
  axisCount = 0
  indexList () = []
  shaped storage = (storage, Just [])

instance Axes D1 where
  type Index D1 = Expr Int32
  type Argument D1 a = Storage a
  axisCount = 1
  indexList column = [column]
  shaped storage = (storage, Nothing)

instance Axes D2 where
  type Index D2 = (Expr Int32, Expr Int32)
  type Argument D2 a = Tensor a
  axisCount = 2
  indexList (row, column) = [row, column]
  shaped (Tensor shape storage) = (storage, Just shape)

instance Axes D3 where
  type Index D3 = (Expr Int32, Expr Int32, Expr Int32)
  type Argument D3 a = Tensor a
  axisCount = 3
  indexList (layer, row, column) = [layer, row, column]
  shaped (Tensor shape storage) = (storage, Just shape)

-- | A grid that the kernel reads, of scalars or of vectors with 2 or 4 lanes.
newtype Input d a = Input Node

type role Input nominal nominal

-- | A grid that it writes. The first has a thread for each point, unless 'threadsOver' says otherwise.
newtype Output d a = Output Node

type role Output nominal nominal

-- | Either of them.
class Field f where
  isOutput :: Bool
  fromNode :: Node -> f d a
  fieldNode :: f d a -> Node

instance Field Input where
  isOutput = False
  fromNode = Input
  fieldNode (Input field) = field

instance Field Output where
  isOutput = True
  fromNode = Output
  fieldNode (Output field) = field

-- | At the thread's own point. The field has the work's extents; an axis of 1, or a missing one, is broadcast.
readHere :: Input d a -> Build (Expr a)
readHere = readPoint []

-- | Outside the field it gives zero.
readAt :: forall d a. Axes d => Input d a -> Index d -> Build (Expr a)
readAt field index = readPoint (indexList @d index) field

readPoint :: [Expr Int32] -> Input d a -> Build (Expr a)
readPoint index (Input field) = do
  made <- recordWith (map node index) $ \builder list count -> thc_builder_read builder field list count 0
  -- The builder takes an unused read for a mistake, which it is only in languages whose own @if@ accepts one.
  expr . pure <$> record (`thc_builder_value` made)

-- | At the thread's own point.
writeHere :: Output d a -> Expr a -> Build ()
writeHere = writePoint []

-- | Outside the field it does nothing.
writeAt :: forall d a. Axes d => Output d a -> Index d -> Expr a -> Build ()
writeAt field index = writePoint (indexList @d index) field

writePoint :: [Expr Int32] -> Output d a -> Expr a -> Build ()
writePoint index (Output field) value = do
  made <- node value
  void . recordWith (map node index) $ \builder list count -> thc_builder_write builder field list count 0 made
  sharing endStatement

-- | Work of one axis has only 'Column', and work of two has 'Row' too.
data Axis = Layer | Row | Column deriving (Bounded, Enum, Eq, Show)

axisCode :: Axis -> Int32
axisCode = fromIntegral . fromEnum

threadIndex :: Int32 -> Axis -> Expr Int32
threadIndex which axis = expr (record (\builder -> thc_builder_index builder which (axisCode axis) THC_INT32))

-- | The thread's place in all the work, and the work's extent; the same within its group; and the
-- group's number.
position, extent, localPosition, localExtent, groupNumber :: Axis -> Expr Int32
position = threadIndex THC_INDEX_POSITION
extent = threadIndex THC_INDEX_EXTENT
localPosition = threadIndex THC_INDEX_LOCAL_POSITION
localExtent = threadIndex THC_INDEX_LOCAL_EXTENT
groupNumber = threadIndex THC_INDEX_GROUP

-- | The extent of a field's grid.
extentOf :: Field f => f d a -> Axis -> Expr Int32
extentOf field axis =
  expr (record (\builder -> thc_builder_field_extent builder (fieldNode field) (axisCode axis) THC_INT32))

-- | One thread for each point of this field.
threadsOver :: Field f => f d a -> Build ()
threadsOver field = void . recordWith [pure (fieldNode field)] $ \builder list count ->
  thc_builder_global_threads builder list count 0

-- | A group's rows and columns, which are otherwise 16 by 16. Work of under 2 axes uses the product.
groupShape :: Int -> Int -> Build ()
groupShape rows columns = record_ $ \builder ->
  join (thc_builder_local_threads builder <$> narrow "a group's extent" rows <*> narrow "a group's extent" columns)
