-- | What libthc throws.
module THC.Error (THCError (..), errorMessage, refused) where

import Control.Exception (Exception (..))

-- | Each message names the call, the value at fault and the limit, and a call that throws has changed
-- nothing. There are more errors than those named here, so end a match with a wildcard.
data THCError
  = InvalidArgument String
  | -- | An index or a range lies outside a storage, or a type cannot hold a value.
    OutOfRange String
  | -- | Memory or file descriptors have run out, even after a garbage collection.
    OutOfMemory String
  | -- | This back end or device cannot do it.
    Unsupported String
  | -- | There is no driver or no device, or the process has forked.
    Unavailable String
  | -- | The driver reported a failure.
    DeviceFailure String
  | FileFailure String
  | -- | A resize meets a view or an export, or overlaps another call.
    Busy String
  | -- | A file is damaged, or of a kind that libthc does not read.
    BadFormat String
  | -- | Misuse of the kernel language, found while building or running.
    BadKernel String
  | -- | The device's compiler refused a kernel.
    CompileFailure String
  | -- | The object was used after its release.
    Released String
  | -- | Any other code of the C library, such as one that is newer than this package.
    OtherError Int String
  deriving (Eq, Show)

instance Exception THCError where
  displayException = errorMessage

-- | The text alone.
errorMessage :: THCError -> String
errorMessage problem = case problem of
  InvalidArgument text -> text
  OutOfRange text -> text
  OutOfMemory text -> text
  Unsupported text -> text
  Unavailable text -> text
  DeviceFailure text -> text
  FileFailure text -> text
  Busy text -> text
  BadFormat text -> text
  BadKernel text -> text
  CompileFailure text -> text
  Released text -> text
  OtherError _ text -> text

-- | The methods of an instance whose context is a type error.
refused :: a
refused = error "a type error was deferred"
