//! How long the computer seems to think.

use std::time::Duration;

use crate::engine::{Answer, Difficulty, Reply};

/// How long the board rests before `reply` is applied, so that a turn is not missed. The search
/// runs during the pause, and the pause is not charged to a clock. `speed` is the factor of the
/// speed setting.
pub fn pause_before(reply: &Reply, speed: f32) -> Duration {
    let difficulty = match &reply.answer {
        Ok(Answer::Hint(_) | Answer::Lines(_) | Answer::Verdict(_)) => return Duration::ZERO,
        Ok(Answer::Continuation(turns)) if turns.is_empty() => return Duration::ZERO,
        Ok(Answer::Turn(_, assessment)) => assessment.difficulty,
        _ => Difficulty::Ordinary,
    };
    let millis = match difficulty {
        Difficulty::Obvious => 150,
        Difficulty::Ordinary => 500,
        Difficulty::Hard => 1100,
    };
    Duration::from_millis(millis).div_f32(speed)
}
