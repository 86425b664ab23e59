# shellcheck shell=bash
# Packages: abigail-tools binutils python3
# What was released still holds, and the checks for that do notice a break.

source "$root/scripts/lib/abi.sh"
mkdir "$scratch/abi"
cd "$scratch/abi" || return

# refuses TEXT COMMAND...
refuses() {
  local status=0
  "${@:2}" >report 2>&1 || status=$?
  cat report
  ((status != 0))
  grep -qF "$1" report
}

# refuses_edit FILE SED_SCRIPT TEXT tries that edit of the description on a copy.
refuses_edit() {
  cd "$(mktemp -d -p .)" || return
  cp -r "$root/abi" .
  sed -i "$2" "abi/native/$1"
  refuses "$3" python3 abi/generate.py
}

check 'the generator refuses a changed constant' \
  refuses_edit storage.abi 's/PATTERN_BYTES = 128/PATTERN_BYTES = 64/' 'PATTERN_BYTES is 128'
check 'the generator refuses a changed field' \
  refuses_edit storage.abi 's/@8 int64_t size/@8 double size/' 'thc_storage_info.size is int64_t'
check 'the generator refuses a dropped function' \
  refuses_edit memory.abi '/thc_memory_trim/d' 'thc_memory_trim is'

if [[ $(uname -m) != x86_64 ]]; then
  skip abidiff 'the baseline is of x86-64'
  return 0
fi

libthc_keeps_baseline() {
  debug_libthc
  keeps_baseline libthc libthc.so.1
  # A symbol without debug information would pass whatever its type.
  grep -oP "<elf-symbol name='\K[^']+(?=.*is-defined='yes')" now.xml | sort >defined
  [[ -s defined ]]
  grep -oP "elf-symbol-id='\K[^'@]+" now.xml | sort | comm -23 defined - | diff - /dev/null
  keeps_baseline libthc "$build/abi/libthc.so"
}

libthc_mpi_keeps_baseline() {
  debug_libthc_mpi
  keeps_baseline libthc_mpi libthc_mpi.so.1
}

sees_dropped_symbol() {
  grep -v 'thc_memory_trim;' "$root/abi/generated/libthc.map" >dropped.map
  link_libthc dropped.map
  refuses '1 Removed function' keeps_baseline libthc libthc.so.1
}

sees_changed_field() {
  cp -r "$root/include" .
  sed -i 's/^  int64_t size;/  double size;/' include/libthc/storage.h
  debug_object native "$root/abi/generated/native.cpp"
  link_libthc "$root/abi/generated/libthc.map"
  refuses "type of 'int64_t size' changed" keeps_baseline libthc libthc.so.1
}

check 'abidiff: libthc keeps its baseline' libthc_keeps_baseline
if [[ -e $build/mpi/libthc_mpi.so ]] && mpicxx --showme:version &>/dev/null; then
  check 'abidiff: libthc_mpi keeps its baseline' libthc_mpi_keeps_baseline
else
  skip 'abidiff: libthc_mpi keeps its baseline' 'the baseline needs Open MPI'
fi
check 'abidiff sees a dropped symbol' sees_dropped_symbol
check 'abidiff sees a changed field' sees_changed_field
