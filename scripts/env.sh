# shellcheck shell=bash
# Sourced by every script. Changes to the repository root, pins the build tools, and adds the tool
# cache to PATH. Run `source scripts/env.sh` before a plain `trunk serve` or `wasm-pack test`.

cd "$(dirname "${BASH_SOURCE[0]:-$0}")/.." || return

export GIBBS_LAB_CACHE="${GIBBS_LAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gibbs-lab}"

export TRUNK_VERSION=0.22.1
export WASM_OPT_VERSION=132
# 0.15.2 fails to install: its lock file requires webpki-roots 1.0.11, which the index does not list.
export WASM_PACK_VERSION=0.15.1
# The command must have exactly the version of the wasm-bindgen crate.
WASM_BINDGEN_VERSION="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
export WASM_BINDGEN_VERSION

# Each directory name includes the version, so a tool installed for an earlier pin is never used.
PATH="$GIBBS_LAB_CACHE/trunk-$TRUNK_VERSION/bin:$PATH"
PATH="$GIBBS_LAB_CACHE/wasm-opt-$WASM_OPT_VERSION/bin:$PATH"
PATH="$GIBBS_LAB_CACHE/wasm-pack-$WASM_PACK_VERSION/bin:$PATH"
PATH="$GIBBS_LAB_CACHE/wasm-bindgen-$WASM_BINDGEN_VERSION/bin:$PATH"
# Links to single programs of Python and conda environments, whose own bin/ would shadow others.
PATH="$GIBBS_LAB_CACHE/bin:$PATH"
export PATH

# find_program CANDIDATE...: prints the path of the first candidate that exists, or nothing.
find_program() {
  local candidate
  for candidate in "$@"; do
    command -v "$candidate" && return
  done
  return 0
}

# Exports CHROMIUM and FIREFOX, each the path of that browser or empty. Preset values take priority.
export_browser_paths() {
  CHROMIUM="${CHROMIUM:-$(find_program chromium chromium-browser google-chrome)}"
  FIREFOX="${FIREFOX:-$(find_program "$GIBBS_LAB_CACHE/firefox/bin/firefox" firefox firefox-esr)}"
  export CHROMIUM FIREFOX
}
export_browser_paths

# The statistical tests exceed the wasm test runner's default timeout of 20 seconds.
export WASM_BINDGEN_TEST_TIMEOUT=300 WASM_BINDGEN_TEST_DRIVER_TIMEOUT=30
