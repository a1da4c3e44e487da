//! Trains the evaluation. See docs/engine.md.

fn main() -> std::io::Result<()> {
    alquerque::cli::tune::main()
}
