//! A turn laid out in time. Motion, effects and sound all follow the same cues.

use crate::rules::{Board, Draft, Game, Hop, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A pause in which the jump that this offender missed is shown.
    ShowMissedJump(Point),
    Huff {
        at: Point,
        side: Side,
    },
    /// `link` counts the jumps of a chain from 0; a step has none.
    Hop {
        from: Point,
        to: Point,
        link: Option<usize>,
    },
    Take {
        at: Point,
        link: usize,
    },
    Land {
        at: Point,
        link: Option<usize>,
    },
    /// The end of a chain of several jumps.
    ChainEnd {
        at: Point,
        jumps: usize,
    },
    Crown(Point),
    Finale(FinaleKind),
}

/// How the end of a game feels to those at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinaleKind {
    Victory(Side),
    Defeat,
    Draw,
}

/// A cue with its start and length, in seconds at normal speed.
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
    /// When whatever comes next may begin. A victim may still be in the air by then.
    pub duration: f32,
}

impl Timeline {
    /// The part of `draft` that `shown` does not have yet.
    pub(crate) fn between(shown: &Draft, draft: &Draft, by_computer: bool) -> Self {
        let mut timeline = Self::default();
        if let (None, Some((offender, piece))) = (shown.huffed(), draft.huffed()) {
            // Someone who huffs knows why. Someone who is huffed needs time to see it.
            timeline.push(Cue::ShowMissedJump(offender), if by_computer { 1.3 } else { 0.35 });
            timeline.push(Cue::Huff { at: offender, side: piece.side() }, 0.7);
        }
        for (link, hop) in draft.hops().iter().enumerate().skip(shown.hops().len()) {
            timeline.add_hop(draft.position().board(), hop, link);
        }
        timeline
    }

    /// The whole of a game's turn with this number, counted from 1.
    pub(crate) fn of_turn(game: &Game, number: usize, by_computer: bool) -> Self {
        let (before, draft) = (game.position_after(number - 1), game.history()[number - 1].draft());
        Self::between(&Draft::new(before), draft, by_computer).with_turn_end(draft)
    }

    /// Adds what follows the last landing of a finished turn.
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

    /// A moment's rest before a reply.
    pub(crate) fn pause() -> Self {
        Self { duration: 0.6, ..Self::default() }
    }

    pub(crate) fn finale(mood: FinaleKind) -> Self {
        let mut timeline = Self { duration: 0.25, ..Self::default() };
        timeline.push(Cue::Finale(mood), 1.3);
        timeline
    }

    fn push(&mut self, cue: Cue, length: f32) {
        self.cues.push(TimedCue { start: self.duration, duration: length, cue });
        self.duration += length;
    }

    fn add_hop(&mut self, board: Board, hop: &Hop, link: usize) {
        let (from, to, start) = (hop.from(), hop.to(), self.duration);
        let points_to = |point: Point| board.between(from, point).len() as f32 + 1.0;
        let Some((victim, _)) = hop.victim() else {
            self.push(Cue::Hop { from, to, link: None }, 0.16 + 0.06 * points_to(to));
            return self.push(Cue::Land { at: to, link: None }, 0.0);
        };
        // A chain gathers pace.
        let length = (0.26 + 0.06 * points_to(to)) * 0.93f32.powi(link.min(5) as i32);
        self.push(Cue::Hop { from, to, link: Some(link) }, length);
        let passed = start + length * points_to(victim) / points_to(to);
        self.cues.push(TimedCue {
            start: passed,
            duration: 0.55,
            cue: Cue::Take { at: victim, link },
        });
        self.push(Cue::Land { at: to, link: Some(link) }, 0.06);
    }
}
