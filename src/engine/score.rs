//! Scores are for the side to move, in hundredths of a man.

pub const MAN: i32 = 100;
/// A win that is `n` turns away scores `WIN - n`.
pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;

/// Whether the score is a win or a loss. The search prunes, so such a score is not a proof.
#[inline]
pub const fn is_decided(score: i32) -> bool {
    score.abs() > WIN - 1000
}

/// Moves a win or a loss `turns` further away. Other scores are unchanged.
#[inline]
pub const fn add_distance(score: i32, turns: i32) -> i32 {
    if is_decided(score) { score - score.signum() * turns } else { score }
}

/// How many turns away a decided result is.
#[inline]
pub const fn turns_to_end(score: i32) -> i32 {
    WIN - score.abs()
}
