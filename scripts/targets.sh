# shellcheck shell=bash
# Finds or installs a Rust that compiles for another system. Sourced after packages.sh.

source scripts/conda.sh

# A second toolchain, for when rustup cannot add a target. A target's standard library must match the compiler's
# version.
FALLBACK_RUST=$TOOLS/rust
FALLBACK_RUST_VERSION=1.96.0

has_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]]
}

need_target() {
    need_rust
    need compiler
    has_target "$1" || [[ -d $FALLBACK_RUST/lib/rustlib/$1 ]] || rustup target add "$1" ||
        from_conda_forge "$FALLBACK_RUST" "rust=$FALLBACK_RUST_VERSION" "rust-std-$1=$FALLBACK_RUST_VERSION"
}

# cargo_for TARGET COMMAND ARGUMENT...
cargo_for() {
    local cargo=(cargo) host
    if ! has_target "$1"; then
        host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
        cargo=(env PATH="$FALLBACK_RUST/bin:$PATH" "CARGO_TARGET_${host}_LINKER=cc" cargo)
    fi
    "${cargo[@]}" "$2" --locked --target "$1" "${@:3}"
}
