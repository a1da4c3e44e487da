//! A turn as a sequence of timed cues, which drive piece motion, effects and sound alike.

use crate::rules::{Board, Draft, Game, Hop, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A pause in which the jump that this offender missed is shown.
    ShowMissedJump(Point),
    Huff {
        at: Point,
        side: Side,
    },
    /// `jump_index` counts the jumps of a chain from 0; a step has none.
    Hop {
        from: Point,
        to: Point,
        jump_index: Option<usize>,
    },
    Take {
        at: Point,
        jump_index: usize,
    },
    /// `jump_index` is as in `Hop`, so `None` means that the piece has captured nothing.
    Land {
        at: Point,
        jump_index: Option<usize>,
    },
    /// The end of a chain of several jumps.
    ChainEnd {
        at: Point,
        jumps: usize,
    },
    Crown(Point),
    Finale(FinaleKind),
}

/// Which end-of-game effect to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinaleKind {
    Victory(Side),
    Defeat,
    Draw,
}

/// A cue with its start and duration, in seconds at normal speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedCue {
    pub start: f32,
    pub duration: f32,
    pub cue: Cue,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    /// In order of start.
    pub cues: Vec<TimedCue>,
    /// When the next timeline may begin. A taken piece may still be animating by then.
    pub duration: f32,
}

impl Timeline {
    /// The cues for the huff and hops that `draft` adds to `shown`.
    pub(crate) fn between(shown: &Draft, draft: &Draft, by_computer: bool) -> Self {
        let mut timeline = Self::default();
        if let (None, Some((offender, piece))) = (shown.huffed(), draft.huffed()) {
            // A player who huffs knows why, but one who is huffed needs time to see the missed
            // jump.
            timeline.push(Cue::ShowMissedJump(offender), if by_computer { 1.3 } else { 0.35 });
            timeline.push(Cue::Huff { at: offender, side: piece.side() }, 0.7);
        }
        for (jump_index, hop) in draft.hops().iter().enumerate().skip(shown.hops().len()) {
            timeline.add_hop(draft.position().board(), hop, jump_index);
        }
        timeline
    }

    /// The cues for the game's turn with this number, counted from 1.
    pub(crate) fn of_turn(game: &Game, number: usize, by_computer: bool) -> Self {
        let before = game.position_after(number - 1);
        let draft = game.history()[number - 1].draft();
        Self::between(&Draft::new(before), draft, by_computer).with_turn_end(draft)
    }

    /// Appends the cues that follow a finished turn's last landing.
    pub(crate) fn with_turn_end(mut self, draft: &Draft) -> Self {
        let Some(at) = draft.hops().last().map(Hop::to) else { return self };
        if draft.hops().len() > 1 {
            self.push(Cue::ChainEnd { at, jumps: draft.hops().len() }, 0.2);
        }
        if draft.crowned() {
            self.push(Cue::Crown(at), 1.1);
        }
        self
    }

    /// A short delay before a scripted reply.
    pub(crate) fn pause() -> Self {
        Self { duration: 0.6, ..Self::default() }
    }

    pub(crate) fn finale(kind: FinaleKind) -> Self {
        let mut timeline = Self { duration: 0.25, ..Self::default() };
        timeline.push(Cue::Finale(kind), 1.3);
        timeline
    }

    fn push(&mut self, cue: Cue, duration: f32) {
        self.cues.push(TimedCue { start: self.duration, duration, cue });
        self.duration += duration;
    }

    fn add_hop(&mut self, board: Board, hop: &Hop, jump_index: usize) {
        let from = hop.from();
        let to = hop.to();
        let start = self.duration;
        let points_to = |point: Point| board.between(from, point).len() as f32 + 1.0;
        let Some((victim, _)) = hop.victim() else {
            self.push(Cue::Hop { from, to, jump_index: None }, 0.16 + 0.06 * points_to(to));
            return self.push(Cue::Land { at: to, jump_index: None }, 0.0);
        };
        // Each jump of a chain is a little faster than the one before.
        let duration = (0.26 + 0.06 * points_to(to)) * 0.93f32.powi(jump_index.min(5) as i32);
        self.push(Cue::Hop { from, to, jump_index: Some(jump_index) }, duration);
        let passed = start + duration * points_to(victim) / points_to(to);
        self.cues.push(TimedCue {
            start: passed,
            duration: 0.55,
            cue: Cue::Take { at: victim, jump_index },
        });
        self.push(Cue::Land { at: to, jump_index: Some(jump_index) }, 0.06);
    }
}
