//! The cues that a timeline is made of.

use crate::rules::{Point, Side};

/// `jump_index` counts the jumps of a chain from 0. A step has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A pause in which the jump that this offender missed is shown.
    ShowMissedJump(Point),
    Huff {
        at: Point,
        side: Side,
    },
    /// Lasts until the chain's last landing. A chain that is entered hop by hop has one for each
    /// hop after the first, with the number of jumps so far.
    ChainStart {
        at: Point,
        jumps: usize,
    },
    /// One hop of a chain lights up before the chain begins. Lasts until that hop has been made.
    LightRoute {
        from: Point,
        to: Point,
    },
    Hop {
        from: Point,
        to: Point,
        jump_index: Option<usize>,
        is_king: bool,
    },
    /// The piece that comes from `jumped_from` passes over its victim, which belongs to `side`.
    Take {
        at: Point,
        side: Side,
        jumped_from: Point,
        jump_index: usize,
    },
    Land {
        at: Point,
        jump_index: Option<usize>,
        is_king: bool,
    },
    /// Starts with the last landing of a chain of several jumps.
    ChainEnd {
        at: Point,
        jumps: usize,
    },
    CrownFalls(Point),
    /// The crown lands, and the man becomes a king.
    Crown(Point),
    /// A line that a new king commands, as far as the last point on which it could land.
    KingLine {
        from: Point,
        to: Point,
    },
    /// A man has reached the far row, under rules that do not let it step from there.
    Freeze(Point),
    /// A victory's finale is the build-up to [`Cue::Fireworks`]. The others are whole.
    Finale(FinaleKind),
    Fireworks(Side),
}

/// Which end-of-game effect to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinaleKind {
    Victory(Side),
    /// This side has solved a lesson or a puzzle.
    Solved(Side),
    Defeat,
    Draw,
}

/// Whose turn a timeline shows, as the person at the screen sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mover {
    /// The person has entered the turn, or asked to see it.
    #[default]
    Player,
    /// The turn is played against the person, so its effects are subdued.
    Opponent,
    /// The person is only watching.
    Other,
}

/// A cue with its start and duration, in seconds at normal speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedCue {
    pub start: f32,
    pub duration: f32,
    pub cue: Cue,
    pub mover: Mover,
}

/// A stretch of a timeline that plays slowly: the freeze on an impact, or slow motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slowdown {
    pub start: f32,
    pub end: f32,
    /// As a share of the normal speed.
    pub speed: f32,
}
