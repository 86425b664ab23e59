module Support where

import Data.List (isInfixOf, isPrefixOf)
import System.IO.Temp (withSystemTempDirectory)
import qualified THC
import Test.Hspec

-- | Expects the constructor of this name, and a message with this part.
failsAs :: IO a -> (String, String) -> Expectation
failsAs action (constructor, part) =
  action `shouldThrow` \problem -> constructor `isPrefixOf` show problem && part `isInfixOf` THC.errorMessage problem

holds :: (THC.Element a, Eq a, Show a) => THC.Storage a -> [a] -> Expectation
holds storage values = THC.toList storage `shouldReturn` values

isNear :: (Show a, Ord a, Fractional a) => [a] -> [a] -> Expectation
isNear found wanted = found `shouldSatisfy` \values -> length values == length wanted && and (zipWith close values wanted)
  where
    close x y = abs (x - y) <= 1e-4 * max 1 (abs y)

inScratch :: (FilePath -> IO a) -> IO a
inScratch = withSystemTempDirectory "thc"

mebibytes :: Int -> Int
mebibytes = (* (1024 * 1024))
