//! Recognises a loss on time or by adjudication in a `Termination` or `Result` tag.

use crate::rules::Ending;

pub const TIME_FORFEIT: &str = "time forfeit";
pub const ADJUDICATION: &str = "adjudication";

/// The ending that `text` names, unless that is a resignation or unknown.
pub fn named_ending(text: &str) -> Option<Ending> {
    if text.trim().eq_ignore_ascii_case(ADJUDICATION) {
        Some(Ending::Adjudication)
    } else {
        is_time_forfeit(text).then_some(Ending::Timeout)
    }
}

/// Matches whole phrases, because "resigned in time trouble" is not a loss on time.
fn is_time_forfeit(text: &str) -> bool {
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
