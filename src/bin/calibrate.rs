//! Calibrates the levels. See `scripts/calibrate`.

fn main() -> Result<(), String> {
    alquerque::cli::calibrate::main()
}
