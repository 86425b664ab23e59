-- | Which node an expression has become, so that one that is used twice is recorded once.
--
-- An expression is pure: it means what its variables hold where it is used. So a node that depends on
-- a variable is reused only until the next statement, and any other to the end of its block.
module THC.Internal.Sharing (Shared, Node, newShared, once, noteVariable, endStatement, inBlock, forgetAll) where

import Data.IORef
import Data.Int (Int64)
import Data.Map.Strict (Map)
import qualified Data.Map.Strict as Map
import Data.Unique (Unique)

type Node = Int64

data Shared = Shared
  { constant, varying :: IORef (Map Unique Node),
    -- It grows whenever a variable is read, directly or through a node in 'varying'.
    variablesRead :: IORef Int
  }

newShared :: IO Shared
newShared = Shared <$> newIORef Map.empty <*> newIORef Map.empty <*> newIORef 0

-- | The node of the expression with this key, which the action records if there is none.
once :: Shared -> Unique -> IO Node -> IO Node
once shared key make = do
  known <- (,) <$> recall constant <*> recall varying
  case known of
    (Just made, _) -> pure made
    (_, Just made) -> made <$ noteVariable shared
    _ -> do
      before <- readIORef (variablesRead shared)
      made <- make
      after <- readIORef (variablesRead shared)
      made <$ modifyIORef' (if after == before then constant shared else varying shared) (Map.insert key made)
  where
    recall table = Map.lookup key <$> readIORef (table shared)

noteVariable :: Shared -> IO ()
noteVariable shared = modifyIORef' (variablesRead shared) (+ 1)

endStatement :: Shared -> IO ()
endStatement shared = writeIORef (varying shared) Map.empty

-- | Forgets the nodes that the action makes.
inBlock :: Shared -> IO a -> IO a
inBlock shared body = do
  outer <- readIORef (constant shared)
  body <* writeIORef (constant shared) outer

forgetAll :: Shared -> IO ()
forgetAll shared = writeIORef (constant shared) Map.empty >> endStatement shared
