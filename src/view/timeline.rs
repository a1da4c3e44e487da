//! A turn laid out in time. Motion, effects and sound all follow the same cues.

use crate::rules::{Board, Draft, Game, Hop, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A pause in which the jump that this offender missed is shown.
    Accuse(Point),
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
    Flourish {
        at: Point,
        jumps: usize,
    },
    Crown(Point),
    Finale(Mood),
}

/// How the end of a game feels to those at the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Triumph(Side),
    Defeat,
    Drawn,
}

/// A cue with its start and length, in seconds at normal speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timed {
    pub start: f32,
    pub length: f32,
    pub cue: Cue,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    /// In order of start.
    pub cues: Vec<Timed>,
    /// When whatever comes next may begin. A victim may still be in the air by then.
    pub length: f32,
}

impl Timeline {
    /// The part of `draft` that `shown` does not have yet.
    pub(crate) fn between(shown: &Draft, draft: &Draft, by_computer: bool) -> Self {
        let mut timeline = Self::default();
        if let (None, Some((offender, piece))) = (shown.huffed(), draft.huffed()) {
            // Someone who huffs knows why. Someone who is huffed needs time to see it.
            timeline.then(Cue::Accuse(offender), if by_computer { 1.3 } else { 0.35 });
            timeline.then(Cue::Huff { at: offender, side: piece.side() }, 0.7);
        }
        for (link, hop) in draft.hops().iter().enumerate().skip(shown.hops().len()) {
            timeline.add_hop(draft.so_far().board(), hop, link);
        }
        timeline
    }

    /// The whole of a game's turn with this number, counted from 1.
    pub(crate) fn of_turn(game: &Game, number: usize, by_computer: bool) -> Self {
        let (before, draft) = (game.position_after(number - 1), game.history()[number - 1].draft());
        Self::between(&Draft::new(before), draft, by_computer).concluded(draft)
    }

    /// Adds what follows the last landing of a finished turn.
    pub(crate) fn concluded(mut self, draft: &Draft) -> Self {
        let Some(at) = draft.hops().last().map(Hop::to) else { return self };
        if draft.hops().len() > 1 {
            self.then(Cue::Flourish { at, jumps: draft.hops().len() }, 0.2);
        }
        if draft.crowned() {
            self.then(Cue::Crown(at), 1.1);
        }
        self
    }

    /// A moment's rest before a reply.
    pub(crate) fn pause() -> Self {
        Self { length: 0.6, ..Self::default() }
    }

    pub(crate) fn finale(mood: Mood) -> Self {
        let mut timeline = Self { length: 0.25, ..Self::default() };
        timeline.then(Cue::Finale(mood), 1.3);
        timeline
    }

    fn then(&mut self, cue: Cue, length: f32) {
        self.cues.push(Timed { start: self.length, length, cue });
        self.length += length;
    }

    fn add_hop(&mut self, board: Board, hop: &Hop, link: usize) {
        let (from, to, start) = (hop.from(), hop.to(), self.length);
        let points_to = |point: Point| board.between(from, point).len() as f32 + 1.0;
        let Some((victim, _)) = hop.victim() else {
            self.then(Cue::Hop { from, to, link: None }, 0.16 + 0.06 * points_to(to));
            return self.then(Cue::Land { at: to, link: None }, 0.0);
        };
        // A chain gathers pace.
        let length = (0.26 + 0.06 * points_to(to)) * 0.93f32.powi(link.min(5) as i32);
        self.then(Cue::Hop { from, to, link: Some(link) }, length);
        let passed = start + length * points_to(victim) / points_to(to);
        self.cues.push(Timed { start: passed, length: 0.55, cue: Cue::Take { at: victim, link } });
        self.then(Cue::Land { at: to, link: Some(link) }, 0.06);
    }
}
