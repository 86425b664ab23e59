module Main (main) where

import qualified ArraySpec
import qualified ExampleSpec
import qualified FaultSpec
import qualified FileSpec
import qualified KernelSpec
import qualified RawSpec
import qualified RoleSpec
import qualified ShareSpec
import qualified StorageSpec
import System.Environment (getArgs)
import qualified THC
import Test.Hspec

main = do
  arguments <- getArgs
  case arguments of
    ["importer"] -> ShareSpec.importer
    ["endless"] -> FaultSpec.endless
    ["exit-while-busy", path] -> FaultSpec.exitWhileBusy path
    _ -> THC.defaultDevice >>= \device -> hspec $ do
      describe "storages" (StorageSpec.spec device)
      describe "faults that users have met" (FaultSpec.spec device)
      describe "files" (FileSpec.spec device)
      describe "kernels" (KernelSpec.spec device)
      describe "arrays" (ArraySpec.spec device)
      describe "the examples" (ExampleSpec.spec device)
      describe "sharing" (ShareSpec.spec device)
      describe "coerce" RoleSpec.spec
      describe "the raw modules" RawSpec.spec
