# shellcheck shell=bash
# What .ci/portability and .ci/web share in order to get a compiler that this machine lacks.

# A version for which both sources have the libraries of other systems.
cross_version=1.94.0
tools=$PWD/target/tools

# Puts conda-forge's packages first on the path.
from_conda() {
  local folder=$tools/$1
  shift
  command -v micromamba >/dev/null || { echo "Install rustup or micromamba to get: $*" >&2; exit 2; }
  [ -d "$folder/bin" ] || micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@"
  PATH=$folder/bin:$PATH
}
