-- | Files of tensors, straight to and from any device; and raw mappings.
module THC.File
  ( load,
    loadNamed,
    save,
    SomeTensor (..),
    saveAll,
    Contents (..),
    Entry (..),
    inspect,
    Mapping (..),
    mapFile,
    flush,
  )
where

import Control.Concurrent (forkIO, newEmptyMVar, putMVar, takeMVar)
import Control.Exception
import Control.Monad (forM, unless)
import Data.Proxy (Proxy (..))
import Foreign
import THC.Element
import THC.Error
import THC.Internal.Call
import THC.Internal.Pressure
import THC.Internal.Types
import THC.Raw.Native
import THC.Raw.Types

withFile :: FilePath -> (Ptr C'thc_file -> IO a) -> IO a
withFile path = bracket (withPath path (retrying . result . thc_file_open)) thc_file_release

-- A load or a save runs on another thread, so that this one can cancel it.
cancellable :: (Ptr C'thc_progress -> IO a) -> IO a
cancellable action = bracket (result thc_progress_new) thc_progress_release $ \progress -> mask_ $ do
  finished <- newEmptyMVar
  _ <- forkIO (try @SomeException (action progress) >>= putMVar finished)
  outcome <- takeMVar finished `onException` uninterruptibleMask_ (thc_progress_cancel progress >> takeMVar finished)
  either throwIO pure outcome

withOptions :: Int32 -> Int32 -> (Ptr C'thc_file_options -> IO a) -> IO a
withOptions convert kind use = cancellable $ \progress ->
  withStruct (\bytes -> C'thc_file_options bytes convert kind THC_CONVERSION_CHECKED nullPtr progress) use

-- | The one tensor of a file.
load :: Element a => Device -> FilePath -> IO (Tensor a)
load device path = withFile path $ \file -> do
  count <- thc_file_info'tensor_count <$> sized (thc_file_get_info file)
  unless (count == 1) . throwIO . InvalidArgument $
    "load: " ++ path ++ " holds " ++ show count ++ " tensors; use loadNamed"
  loadIndex device file 0

-- | One tensor of a file, or of the folder of a sharded model.
loadNamed :: Element a => Device -> FilePath -> String -> IO (Tensor a)
loadNamed device path name = withFile path $ \file ->
  loadIndex device file =<< withText name (result . thc_file_find file)

loadIndex :: forall a. Element a => Device -> Ptr C'thc_file -> Int64 -> IO (Tensor a)
loadIndex device@(Device raw) file index = do
  stored <- shapeOf <$> sized (thc_file_get_entry file index)
  let lanes = laneAxis (Proxy @a)
      (shape, inner) = splitAt (length stored - length lanes) stored
  unless (inner == lanes) . throwIO . InvalidArgument $
    "load: the shape " ++ show stored ++ " does not end in the vectors' " ++ show lanes
  fmap (Tensor shape) . withOptions THC_FILE_CONVERT_ALL (typeCode (Proxy @a)) $ \options ->
    makeStorage device (product shape * sizeOf (undefined :: a)) $
      thc_tensor'storage <$> sized (thc_file_load file index raw options)

laneAxis :: Element a => Proxy a -> [Int]
laneAxis proxy = filter (> 1) [lanesOf proxy]

shapeOf :: C'thc_file_entry -> [Int]
shapeOf entry = map fromIntegral (take (fromIntegral (thc_file_entry'rank entry)) (thc_file_entry'shape entry))

-- | Creates or replaces a file that ends in @.npy@, @.npz@, @.safetensors@ or @.t7@, where the tensor
-- is named @data@. Whatever happens, the path holds the whole old file or the whole new one.
save :: Element a => FilePath -> Tensor a -> IO ()
save path tensor = saveAll path [("data", SomeTensor tensor)] []

-- | A tensor of any element type.
data SomeTensor = forall a. Element a => SomeTensor (Tensor a)

-- | 'save', for named tensors and metadata.
saveAll :: FilePath -> [(String, SomeTensor)] -> [(String, String)] -> IO ()
saveAll path named metadata =
  withPath path $ \target -> withMany withText (map fst named) $ \names ->
    withMany withPair metadata $ \pairs -> withArrayLen pairs $ \pairCount pairArray ->
      withTensors (map (described . snd) named) $ \tensors ->
        withArrayLen (zipWith C'thc_named_tensor names (iterate (`advancePtr` 1) tensors)) $ \count array ->
          withOptions THC_FILE_CONVERT_NONE 0 $
            retrying . check . thc_file_save target THC_FILE_FORMAT_BY_SUFFIX array (fromIntegral count) pairArray (fromIntegral pairCount)
  where
    withPair (key, value) use = withText key $ \k -> withText value (use . C'thc_metadata k)
    described (SomeTensor (Tensor shape storage :: Tensor a)) = (storageHandle storage, shape ++ laneAxis (Proxy @a))

-- | What a file's header says.
data Contents = Contents {contentsEntries :: [Entry], contentsMetadata :: [(String, String)]}
  deriving (Eq, Show)

-- | A tensor of a file.
data Entry = Entry
  { entryName :: String,
    entryShape :: [Int],
    -- | Or why it cannot be loaded.
    entryType :: Either String ElementType
  }
  deriving (Eq, Show)

-- | Reads the header alone.
inspect :: FilePath -> IO Contents
inspect path = withFile path $ \file -> do
  info <- sized (thc_file_get_info file)
  entries <- forM [0 .. thc_file_info'tensor_count info - 1] $ \index -> do
    entry <- sized (thc_file_get_entry file index)
    name <- peekText (thc_file_entry'name entry)
    refusal <- maybePeek peekText (thc_file_entry'refusal entry)
    pure (Entry name (shapeOf entry) (maybe (Right (typeOfCode (thc_file_entry'type entry))) Left refusal))
  metadata <- forM [0 .. thc_file_info'metadata_count info - 1] $ \index -> do
    C'thc_metadata key value <- result (thc_file_get_metadata file index)
    (,) <$> peekText key <*> peekText value
  pure (Contents entries metadata)

-- | What becomes of writes to a mapping.
data Mapping
  = -- | They never reach the file.
    Private
  | -- | They are errors.
    ReadOnly
  | -- | They reach it at 'flush', at the release and at exit. The file is created or extended.
    Shared
  deriving (Eq, Show)

-- | @mapFile device mapping path offsetBytes count@. With no count, it goes to the end of the file.
mapFile :: forall a. Element a => Device -> Mapping -> FilePath -> Int -> Maybe Int -> IO (Storage a)
mapFile _ _ _ _ (Just count) | count < 0 = throwIO (InvalidArgument ("mapFile: the count " ++ show count ++ " is negative"))
mapFile (Device device) mapping path offset count = withPath path $ \file -> do
  lanes <- maybe (pure THC_MAP_TO_END) (scaled (Proxy @a)) count
  relieve device (maybe maxBound (* sizeOf (undefined :: a)) count)
  openStorage (result (thc_storage_map device (typeCode (Proxy @a)) file (fromIntegral offset) lanes flags nullPtr))
  where
    flags = case mapping of
      Private -> 0
      ReadOnly -> THC_MAP_READ_ONLY
      Shared -> THC_MAP_SHARED

-- | Writes a shared mapping to its disk, and waits for that.
flush :: Storage a -> IO ()
flush storage = withPointer storage (check . thc_storage_flush)
