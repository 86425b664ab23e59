# Turns the part of the Haskell package's list that follows "module NAME" into a module that
# type-checks only while the package has every entry. Usage: awk -v name=NAME -f this LIST

function entry(type, body) {
  printf "{-# LINE %d \"%s\" #-}\n", FNR, FILENAME
  count++
  printf "entry%d :: %s; entry%d = %s\n", count, type, count, body
}

BEGIN {
  print "{-# LANGUAGE AllowAmbiguousTypes, ConstraintKinds, FlexibleContexts, GADTs #-}"
  print "{-# LANGUAGE ScopedTypeVariables, TypeApplications, TypeOperators #-}"
  print "module Surface (module " name ") where"
  print "import " name
  print "import qualified THC"
  print "import Control.Exception (Exception)"
  print "import Data.ByteString (ByteString)"
  print "import Data.Vector.Storable (Vector)"
  print "import Foreign (Int8, Int16, Int32, Int64, Ptr, Storable, Word8, Word16, Word32, Word64)"
  print "import Foreign.C.Types (CBool)"
  print "import Prelude (Bool, Bounded, Double, Either, Enum, Eq, FilePath, Float, Floating, Fractional)"
  print "import Prelude (Applicative, IO, Int, Integer, Integral, Maybe, Monad, MonadFail, Num, Ord, Real)"
  print "import Prelude (Show, String, Traversable)"
  print "import Data.Type.Equality"
  print "import System.Posix.Types (Fd)"
  print "import THC.Raw.Types (C'thc_storage)"
  print "data Holds constraint = constraint => Holds"
}

$1 == "module" { chosen = $2 == name; next }
!chosen || /^(--|infix|$)/ { next }

# instance [CONTEXT =>] CONSTRAINTS
sub(/^instance /, "") {
  if (!sub(/=> /, "=> Holds (")) $0 = "Holds (" $0
  entry($0 ")", "Holds")
  next
}

# type ONE = OTHER
sub(/^type /, "") {
  sub(/ = /, " ~ ")
  entry("Holds (" $0 ")", "Holds")
  next
}

# NAME, NAME... :: [forall VARIABLES.] TYPE
{
  split($0, sides, " :: ")
  applied = ""
  if (match(sides[2], /^forall [^.]*/)) applied = substr(sides[2], 7, RLENGTH - 6)
  gsub(/ /, " @", applied)
  for (left = split(sides[1], names, ", "); left > 0; left--) entry(sides[2], names[left] applied)
}
