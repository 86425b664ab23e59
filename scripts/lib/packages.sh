# shellcheck shell=bash
# Installs Debian and Ubuntu packages. "a|b" stands for the first of them that the system offers.

have_package() {
  local name
  for name in ${1//|/ }; do
    command -v "$name" >/dev/null && return 0
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null) == installed* ]] && return 0
  done
  return 1
}

offered_package() {
  local name
  for name in ${1//|/ }; do
    [[ -n $(apt-cache show "$name" 2>/dev/null) ]] && break
  done
  echo "$name"
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Install those packages as root, and run this again." >&2
    return 1
  fi
}

# Installs those that are missing, and then sets packages_changed.
need_packages() {
  local wanted missing=() chosen=()
  for wanted in "$@"; do
    have_package "$wanted" || missing+=("$wanted")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. You need their: ${missing[*]}"
    return 0
  fi

  echo "Installing missing packages with apt-get: ${missing[*]}"
  as_root apt-get update -qq
  for wanted in "${missing[@]}"; do chosen+=("$(offered_package "$wanted")"); done
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${chosen[@]}" >/dev/null
  export packages_changed=true
}

# from_conda_forge FOLDER PACKAGE... installs them there, unless that is done. It fails without
# micromamba. Suites that run side by side may ask for the same folder.
from_conda_forge() (
  flock 9
  [[ ! -f $1/installed ]] || exit 0
  command -v micromamba >/dev/null || exit 1
  echo "Installing ${*:2} from conda-forge in $1" >&2
  rm -rf "$1"
  quietly timeout 900 micromamba create -y -p "$1" -c conda-forge "${@:2}" && touch "$1/installed"
) 9>"$1.lock"
