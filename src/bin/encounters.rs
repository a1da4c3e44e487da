//! Measures the journey's encounters. See docs/journey.md.

fn main() -> Result<(), String> {
    alquerque::cli::encounters::main()
}
