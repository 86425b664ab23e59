# shellcheck shell=bash
# Each folder of src/ includes only those below it, and a back end's headers stay in its folder.
# Torch7's surface sits on top: nothing outside src/api/torch7 knows of it.

# misplaced_includes FOLDER prints each include under FOLDER/src that breaks a rule, and then fails.
misplaced_includes() (
  cd "$1/src" || return
  grep -rnE '^\s*#\s*include\s*["<]' . | awk -F: '
    function refuse(reason) { print "src/" file ":" $2 ": " header " " reason; failed = 1 }
    BEGIN {
      count = split("base backend memory transfer storage formats kernel array api", layers, " ")
      for (i = 1; i <= count; ++i) height[layers[i]] = i
      vendor["cuda"] = "^(cuda|cublas|cusparse|nvrtc|nvtx|nvml|nccl)"
      vendor["opencl"] = "^(CL|OpenCL)/"
      vendor["host"] = "(intrin|cpuid|arm_neon)\\.h$"
    }
    {
      file = substr($1, 3)
      split($3, quoted, /["<>]/)
      header = quoted[2]
      split(file, from, "/")
      depth = split(header, to, "/")
      if (!(from[1] in height)) refuse("is included from a folder that is not a layer")
      else if (header ~ /\.\.\//) refuse("must be named from the top of src/")
      else if (depth > 1 && to[1] in height && height[to[1]] > height[from[1]])
        refuse("is of a higher layer")
      else if (to[1] == "backend" && depth > 2 && index(file, "backend/" to[2] "/") != 1)
        refuse("is private to its back end")
      else if (header ~ /^(TH|api\/torch7\/)/ && file !~ /^api\/torch7\//)
        refuse("belongs in src/api/torch7")
      for (name in vendor) {
        if (header ~ vendor[name] && index(file, "backend/" name "/") != 1)
          refuse("belongs in src/backend/" name)
      }
    }
    END { exit failed }'
)

# misplaced_names FOLDER does the same for names that only some files may use.
misplaced_names() (
  cd "$1" || return
  local found
  found=$(
    grep -rnE '\btorch7::' src | grep -v '^src/api/torch7/' |
      sed 's,$, <- belongs in src/api/torch7,' || true
    grep -rnE 'Kind::(cuda|opencl)\b' src | grep -v '^src/backend/' |
      sed 's/$/ <- ask backend::Traits/' || true
    grep -rnE 'pool\(\)\.find\(' src | grep -vE '^src/(memory/|transfer/|storage/blocks\.cpp)' |
      sed 's/$/ <- use storage::find_block/'
  ) || true
  [[ -z $found ]] || { echo "$found" && return 1; }
)

misplaced() { misplaced_includes "$1" && misplaced_names "$1"; }

# refuses_line FILE LINE plants that line in a tree of its own.
refuses_line() {
  local tree report
  tree=$(mktemp -d -p "$scratch")
  mkdir -p "$(dirname "$tree/src/$1")"
  printf '%s\n' "$2" '#include <vector>' >"$tree/src/$1"
  if report=$(misplaced "$tree"); then return 1; fi
  grep -F "src/$1:1:" <<<"$report"
}

refuses() { refuses_line "$1" "#include $2"; }

refuses_planted_faults() {
  refuses memory/pool.cpp '"storage/storage.hpp"'
  refuses memory/pool.cpp '"../storage/storage.hpp"'
  refuses transfer/staging.cpp '"backend/host/kernels.hpp"'
  refuses backend/opencl/queue.cpp '"backend/cuda/driver.hpp"'
  refuses backend/backend.hpp '<cuda.h>'
  refuses kernel/run/kernel.cpp '<CL/cl.h>'
  refuses unlisted/file.cpp '<vector>'
  refuses kernel/run/kernel.cpp '"array/array.hpp"'
  refuses array/array.cpp '"api/native/boundary.hpp"'
  refuses storage/create.cpp '<TH/THAllocator.h>'
  refuses formats/load.cpp '"THC/THC.h"'
  refuses api/native/hooks.cpp '"api/torch7/state.hpp"'
  refuses_line storage/create.cpp 'if (kind == backend::Kind::cuda) return;'
  refuses_line api/native/storage.cpp 'auto* table = torch7::caching_allocator_get();'
  refuses_line api/torch7/pinned_allocator.cpp 'return device.pinned_pool().find(address);'
}

check layers misplaced .
check 'layers, with planted faults' refuses_planted_faults
