{-# OPTIONS_GHC -fdefer-type-errors -Wno-deferred-type-errors #-}

-- | Each coercion here is a type error, which is put off until it is used.
module RoleSpec (spec) where

import Control.Exception (TypeError (..), evaluate)
import Data.List (isInfixOf)
import Data.Type.Coercion (Coercion (..))
import THC (Storage)
import qualified THC.Array as A
import THC.Kernel
import Test.Hspec

storages :: Coercion (Storage Float) (Storage Double)
storages = Coercion

inputs :: Coercion (Input D1 Float) (Input D1 Double)
inputs = Coercion

outputs :: Coercion (Output D1 Float) (Output D2 Float)
outputs = Coercion

variables :: Coercion (Var Float) (Var Double)
variables = Coercion

arrays :: Coercion (Array D1 Float) (Array D1 Double)
arrays = Coercion

expressions :: Coercion (A.Array Float) (A.Array Double)
expressions = Coercion

refused :: Coercion a b -> Expectation
refused coercion = evaluate coercion `shouldThrow` \(TypeError message) -> "match type" `isInfixOf` message

spec :: Spec
spec =
  it "cannot change what a storage, a field, a variable or an array holds" $
    refused storages >> refused inputs >> refused outputs >> refused variables >> refused arrays >> refused expressions
