//! The `alquerque` program.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    alquerque::cli::main()
}
