//! Recognises a loss on time in a `Termination` or `Result` tag.

pub const TIME_FORFEIT: &str = "time forfeit";

/// Matches whole phrases, because "resigned in time trouble" is not a loss on time.
pub fn is_time_forfeit(text: &str) -> bool {
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|it| !it.is_empty());
    let words = Vec::from_iter(words);
    let starts_phrase = |start: usize| {
        matches!(
            words[start..],
            ["timeout", ..]
                | ["time", "forfeit" | "forfeiture" | "out" | "expired" | "loss", ..]
                | ["time", "limit" | "exceeded", ..]
                | ["timed", "out", ..]
                | ["out", "of", "time", ..]
                | ["won" | "win" | "wins" | "lost" | "loss" | "loses", "on" | "by", "time", ..]
                | ["forfeit" | "forfeits" | "forfeited", "on", "time", ..]
        )
    };
    let is_said =
        matches!(words[..], ["time"] | ["on", "time"]) || (0..words.len()).any(starts_phrase);
    is_said && !text.contains("resign")
}
