//! How long each cue lasts, in seconds at normal speed.

pub const STEP: f32 = 0.25;
/// Added for each point that a king slides over.
pub const SLIDE_PER_POINT: f32 = 0.04;
/// A piece that is dropped on its target has only to come down.
pub const DROPPED_STEP: f32 = 0.1;
pub const DROPPED_JUMP: f32 = 0.16;

pub const ROUTE: f32 = 0.2;
pub const FIRST_JUMP: f32 = 0.38;
/// Each jump of a chain takes this share of the time of the jump before, down to `QUICKEST_JUMP`.
/// Any quicker, and the limit on flashes would drop the fourth jump's.
pub const JUMP_RATIO: f32 = 0.84;
pub const QUICKEST_JUMP: f32 = 0.17;
/// A captive's flight to the tray. The next turn does not wait for it.
pub const CAPTIVE_FLIGHT: f32 = 0.7;
pub const CHAIN_END: f32 = 0.35;

/// An impact holds the picture for this long, at `HIT_STOP_SPEED`.
pub const HIT_STOP: f32 = 0.055;
pub const HIT_STOP_SPEED: f32 = 0.05;
pub const SLOW_MOTION_SPEED: f32 = 0.25;
/// Slow motion starts this long before the deciding impact, and ends this long after it.
pub const SLOW_MOTION_BEFORE: f32 = 0.06;
pub const SLOW_MOTION_AFTER: f32 = 0.16;

/// A player who huffs knows why, but one who is huffed needs time to see the missed jump.
pub const OWN_MISSED_JUMP: f32 = 0.7;
pub const OTHERS_MISSED_JUMP: f32 = 1.3;
pub const HUFF: f32 = 0.75;

pub const STILLNESS_BEFORE_CROWN: f32 = 0.22;
pub const CROWN_FALL: f32 = 0.4;
pub const CROWN_IMPACT: f32 = 0.15;
pub const KING_LINES: f32 = 0.55;
pub const FREEZE: f32 = 0.6;

/// The delay before a scripted reply.
pub const REPLY_PAUSE: f32 = 0.6;

pub const STILLNESS_BEFORE_FINALE: f32 = 0.25;
pub const VICTORY_BUILD_UP: f32 = 0.7;
/// The result card waits this long. The fireworks go on beside it.
pub const FIREWORKS: f32 = 0.75;
pub const SOLVED: f32 = 0.6;
pub const DEFEAT: f32 = 0.9;
pub const DRAW: f32 = 0.75;
