# shellcheck shell=bash
# Finds or installs the tools of the web build. Sourced after packages.sh.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/alquerque
WASM=wasm32-unknown-unknown
# Apart from the native build, which may use another compiler.
WASM_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/for-web

has_wasm_target() {
    [[ -d $(rustc --print target-libdir --target "$WASM") ]]
}

need_wasm_target() {
    need_rust
    need compiler
    if has_wasm_target || [[ -x $TOOLS/wasm-rust/bin/cargo ]] || rustup target add "$WASM"; then
        return
    elif ! command -v micromamba >/dev/null; then
        echo "Rust's $WASM target is missing, and neither rustup nor micromamba can install it." >&2
        return 1
    fi
    echo "Installing Rust with the wasm target from conda-forge, in $TOOLS/wasm-rust" >&2
    micromamba create -y -p "$TOOLS/wasm-rust" -c conda-forge rust=1.96.0 "rust-std-$WASM=1.96.0"
}

# wasm_cargo COMMAND ARGUMENT...
wasm_cargo() {
    local setup=(CARGO_TARGET_DIR="$WASM_TARGET_DIR") host
    if ! has_wasm_target; then
        host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
        setup+=(PATH="$TOOLS/wasm-rust/bin:$PATH" "CARGO_TARGET_${host}_LINKER=cc")
    fi
    env "${setup[@]}" cargo "$1" --locked --target "$WASM" "${@:2}"
}

# The tool must be the very version of the crate.
need_wasm_bindgen() {
    local version
    version=$(grep -A1 -x 'name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
    PATH=$TOOLS/tools/bin:$PATH
    if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
        cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$TOOLS/tools" \
            --target-dir "$TOOLS/tools/target"
    fi
}

need_node() {
    command -v node >/dev/null || need nodejs npm
}

# The tests and linters. Building the site needs no packages.
need_node_packages() {
    need_node
    if (($(node -p 'parseInt(process.versions.node)') < 20)); then
        echo "The web tests need Node.js 20 or later, and this is $(node --version)." >&2
        return 1
    fi
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm --prefix web ci
}
