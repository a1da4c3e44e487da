//! The `alquerque` program, marked so that Windows opens no console for it.
//!
//! A terminal does not wait for such a program, so `scripts/package` ships both: this one as
//! `alquerque.exe`, and the usual one as `alquerque.com`, which a terminal finds first.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    alquerque::cli::main()
}
