# shellcheck shell=bash
# Packages: binutils python3
# Targets: tests/abi/generic-test
# The library and the generated files follow the description in abi/, which keeps what was released.

# refuses_edit FILE SED_SCRIPT TEXT tries that edit of the description on a copy.
refuses_edit() {
  cd "$(mktemp -d -p "$scratch")" || return
  cp -r "$root/abi" .
  sed -i "$2" "abi/$1"
  refuses "$3" python3 abi/generate.py
}

check 'generated files are fresh, and keep what was released' python3 abi/generate.py --check
check 'exports and headers' env LIBTHC="$build/abi/libthc.so" python3 tests/abi/abi_test.py
on_each_backend check "generic code in Torch7's style" "$build/tests/abi/generic-test"
check 'the generator refuses a changed constant' refuses_edit native/storage.abi \
  's/PATTERN_BYTES = 128/PATTERN_BYTES = 64/' 'PATTERN_BYTES is 128'
check 'the generator refuses a changed field' refuses_edit native/storage.abi \
  's/@8 int64_t size/@8 double size/' 'thc_storage_info.size is int64_t'
check 'the generator refuses a changed result' refuses_edit native/version.abi \
  's/^int32_t thc_version/int64_t thc_version/' 'thc_version_get_number is int32_t()'
check 'the generator refuses a dropped function' refuses_edit native/memory.abi \
  '/thc_memory_trim(/d' 'thc_memory_trim is'
