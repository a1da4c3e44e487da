# shellcheck shell=bash
# Finds or installs the tools of the web build. Sourced after packages.sh.

source scripts/targets.sh

WASM=wasm32-unknown-unknown
# A target folder of its own, because the native build may use another compiler.
WASM_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/for-web

need_wasm_target() {
    need_target "$WASM"
}

# wasm_cargo COMMAND ARGUMENT...
wasm_cargo() {
    CARGO_TARGET_DIR=$WASM_TARGET_DIR cargo_for "$WASM" "$@"
}

# The wasm-bindgen CLI must have exactly the crate's version.
need_wasm_bindgen() {
    local version
    version=$(grep -A1 -x 'name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
    PATH=$TOOLS/tools/bin:$PATH
    if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
        # A debug build, because optimising the CLI would take minutes and save seconds.
        CARGO_PROFILE_DEV_DEBUG=false cargo install --debug wasm-bindgen-cli --version "$version" \
            --bin wasm-bindgen --root "$TOOLS/tools" --target-dir "$TOOLS/tools/target"
    fi
}

need_node_packages() {
    command -v node >/dev/null || need nodejs npm
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm --prefix web ci
}
