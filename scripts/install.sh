# shellcheck shell=bash
# Installation functions, sourced by the scripts that install tools.

# shellcheck source=scripts/env.sh
source "$(dirname "${BASH_SOURCE[0]}")/env.sh"

log_step() { printf '==> %s\n' "$*" >&2; }

# exit_with_error LINE...
exit_with_error() {
  printf '%s\n' "$@" >&2
  exit 1
}

has_program() { command -v "$1" >/dev/null; }

# get_version PROGRAM: prints the first version number in `PROGRAM --version`, or nothing.
get_version() {
  local output
  if output="$("$1" --version 2>/dev/null)" && [[ "$output" =~ [0-9]+(\.[0-9]+)* ]]; then
    echo "${BASH_REMATCH[0]}"
  fi
}

# has_version PROGRAM VERSION
has_version() { [[ "$(get_version "$1")" == "$2" ]]; }

# has_min_version PROGRAM MIN_VERSION
has_min_version() {
  local version
  version="$(get_version "$1")"
  [[ -n "$version" ]] && printf '%s\n' "$2" "$version" | sort --version-sort --check=silent
}

# link_program PATH: makes one program of an environment available on PATH.
link_program() {
  mkdir -p "$GIBBS_LAB_CACHE/bin"
  ln -sf "$1" "$GIBBS_LAB_CACHE/bin/"
  hash -r
}

# install_crate CRATE PROGRAM VERSION OPT_LEVEL [FEATURES]: builds CRATE, unless PROGRAM already has
# VERSION. The default features add only downloads and update checks, which the scripts don't use.
install_crate() {
  local crate="$1" program="$2" version="$3" opt_level="$4"
  local prefix="$GIBBS_LAB_CACHE/$program-$version"
  has_version "$program" "$version" && return
  log_step "Building $crate $version from crates.io into $prefix. This takes a few minutes, once."
  CARGO_PROFILE_RELEASE_OPT_LEVEL="$opt_level" CARGO_PROFILE_RELEASE_LTO=off \
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=256 CARGO_PROFILE_RELEASE_DEBUG=false \
    cargo install "$crate" --version "$version" --locked --root "$prefix" \
    --no-default-features --features "${5:-}"
  hash -r
}

can_install_debian_packages() { ((EUID == 0)) && has_program apt-get; }

# install_debian_packages PACKAGE...
install_debian_packages() {
  log_step "Installing the Debian packages $*."
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  hash -r
}

find_conda() { find_program micromamba mamba conda; }

can_install_conda_packages() { [[ -n "$(find_conda)" ]]; }

# install_conda_package NAME VERSION: installs from conda-forge into the tool cache's directory NAME.
install_conda_package() {
  local prefix="$GIBBS_LAB_CACHE/$1"
  log_step "Installing $1 $2 from conda-forge into $prefix."
  "$(find_conda)" create --yes --quiet --prefix "$prefix" \
    --override-channels --channel conda-forge "$1=$2" >&2
}

# install_python_environment NAME REQUIREMENT...: creates a virtual environment in the tool cache's
# directory NAME, unless it already has exactly these PyPI requirements.
install_python_environment() {
  local prefix="$GIBBS_LAB_CACHE/$1"
  local min_python_version=3.11
  shift
  [[ -x "$prefix/bin/python" && "$(cat "$prefix/requirements" 2>/dev/null)" == "$*" ]] && return
  log_step "Installing $* from PyPI into $prefix."
  if ! has_min_version python3 "$min_python_version" || ! python3 -m venv --clear "$prefix"; then
    exit_with_error "Installing $* requires Python $min_python_version or later, with venv." \
      "On Debian: sudo apt-get install python3 python3-venv"
  fi
  "$prefix/bin/python" -m pip install --quiet "$@"
  echo "$*" >"$prefix/requirements"
}

# install_browser_environment NAME REQUIREMENT...: a Python environment that can drive Chromium.
install_browser_environment() {
  [[ -n "$CHROMIUM" ]] ||
    exit_with_error "Chromium was not found. Install it, or set CHROMIUM to its path."
  install_python_environment "$1" playwright==1.66.1 "${@:2}"
}

install_mallet() {
  # 2.0.8 is the latest release that conda-forge has.
  local version=2.0.8
  PATH="$GIBBS_LAB_CACHE/mallet/bin:$PATH"
  has_program mallet && return
  can_install_conda_packages ||
    exit_with_error "MALLET was not found. Put mallet $version on PATH, or install micromamba" \
      "(https://mamba.readthedocs.io), with which this script installs it from conda-forge."
  install_conda_package mallet "$version"
}
