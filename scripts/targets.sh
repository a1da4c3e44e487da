# shellcheck shell=bash
# Finds or installs a Rust that compiles for another system. Sourced after packages.sh.

source scripts/conda.sh

# For where rustup cannot add a target. A target's library must be the very version of the compiler.
SPARE_RUST=$TOOLS/rust
SPARE_RUST_VERSION=1.96.0

has_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]]
}

need_target() {
    need_rust
    need compiler
    has_target "$1" || [[ -d $SPARE_RUST/lib/rustlib/$1 ]] || rustup target add "$1" ||
        from_conda_forge "$SPARE_RUST" "rust=$SPARE_RUST_VERSION" "rust-std-$1=$SPARE_RUST_VERSION"
}

# cargo_for TARGET COMMAND ARGUMENT...
cargo_for() {
    local cargo=(cargo) host
    if ! has_target "$1"; then
        host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
        cargo=(env PATH="$SPARE_RUST/bin:$PATH" "CARGO_TARGET_${host}_LINKER=cc" cargo)
    fi
    "${cargo[@]}" "$2" --locked --target "$1" "${@:3}"
}
