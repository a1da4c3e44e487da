//! A turn as a sequence of timed cues, which drive piece motion, effects and sound alike.

mod cue;
#[cfg(test)]
mod tests;
mod timing;

pub use self::cue::{Cue, FinaleKind, Mover, Slowdown, TimedCue};
use super::scene::frozen_men;
use crate::rules::{Draft, Game, Hop, Point, Position, Report};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    /// In order of start.
    pub cues: Vec<TimedCue>,
    /// Where two overlap, the slower one counts.
    pub slowdowns: Vec<Slowdown>,
    /// When the next timeline may begin. A taken piece may still be animating by then.
    pub duration: f32,
    mover: Mover,
}

impl Timeline {
    /// The cues for the game's turn with this number, counted from 1.
    pub fn of_turn(game: &Game, number: usize, mover: Mover) -> Self {
        let report = &game.history()[number - 1];
        let mut timeline = Self { mover, ..Self::default() };
        timeline.add_input(&Draft::new(game.position_after(number - 1)), report.draft(), false);
        timeline.with_turn_end(report)
    }

    /// The cues for the huff and the hops that a player's input has added to `shown`.
    pub(crate) fn of_input(shown: &Draft, draft: &Draft, was_dropped: bool) -> Self {
        let mut timeline = Self::default();
        timeline.add_input(shown, draft, was_dropped);
        timeline
    }

    /// Appends the cues that follow a finished turn's last landing.
    pub(crate) fn with_turn_end(mut self, report: &Report) -> Self {
        let after = report.position();
        if after.own().is_empty() || !after.has_turn() {
            self.slow_last_capture();
        }
        let hops = report.hops();
        let (Some(first), Some(last)) = (hops.first(), hops.last()) else { return self };
        let at = last.to();
        if hops.len() > 1 {
            self.push(Cue::ChainEnd { at, jumps: hops.len() }, timing::CHAIN_END);
        }
        let was_on_far_row = after.board().far_row(report.side()).contains(first.from());
        if report.crowned() {
            self.add_crowning(after, at);
        } else if frozen_men(after).contains(at) && !was_on_far_row {
            self.push(Cue::Freeze(at), timing::FREEZE);
        }
        self
    }

    /// A short delay before a scripted reply.
    pub(crate) fn pause() -> Self {
        Self { duration: timing::REPLY_PAUSE, ..Self::default() }
    }

    pub(crate) fn finale(kind: FinaleKind) -> Self {
        let mut timeline = Self { duration: timing::STILLNESS_BEFORE_FINALE, ..Self::default() };
        let duration = match kind {
            FinaleKind::Victory(_) => timing::VICTORY_BUILD_UP,
            FinaleKind::Solved(_) => timing::SOLVED,
            FinaleKind::Defeat => timing::DEFEAT,
            FinaleKind::Draw => timing::DRAW,
        };
        timeline.push(Cue::Finale(kind), duration);
        if let FinaleKind::Victory(winner) = kind {
            timeline.push(Cue::Fireworks(winner), timing::FIREWORKS);
        }
        timeline
    }

    /// Adds a cue at the end, and makes the next one wait for it.
    fn push(&mut self, cue: Cue, duration: f32) {
        self.insert(cue, self.duration, duration);
        self.duration += duration;
    }

    /// Adds a cue that plays alongside the others.
    fn insert(&mut self, cue: Cue, start: f32, duration: f32) {
        let index = self.cues.partition_point(|earlier| earlier.start <= start);
        self.cues.insert(index, TimedCue { start, duration, cue, mover: self.mover });
    }

    fn add_input(&mut self, shown: &Draft, draft: &Draft, was_dropped: bool) {
        if let (None, Some((offender, piece))) = (shown.huffed(), draft.huffed()) {
            let pause = match self.mover {
                Mover::Player => timing::OWN_MISSED_JUMP,
                Mover::Opponent | Mover::Other => timing::OTHERS_MISSED_JUMP,
            };
            self.push(Cue::ShowMissedJump(offender), pause);
            self.push(Cue::Huff { at: offender, side: piece.side() }, timing::HUFF);
        }
        let first_index = shown.hops().len();
        let hops = draft.hops().get(first_index..).unwrap_or_default();
        let Some(first) = hops.first() else { return };
        let position = shown.position();
        let is_dropped_in_place = was_dropped && hops.len() == 1;
        let durations: Vec<f32> = (hops.iter().zip(first_index..))
            .map(|(hop, index)| hop_duration(position, hop, index, is_dropped_in_place))
            .collect();
        let route_duration = if hops.len() > 1 { timing::ROUTE } else { 0.0 };
        if draft.hops().len() > 1 {
            let cue = Cue::ChainStart { at: first.from(), jumps: draft.hops().len() };
            self.insert(cue, self.duration, route_duration + durations.iter().sum::<f32>());
        }
        if hops.len() > 1 {
            self.add_route(hops, &durations);
        }
        let is_king = position.kings().contains(first.from());
        for ((hop, duration), index) in hops.iter().zip(durations).zip(first_index..) {
            self.add_hop(position, hop, index, is_king, duration);
        }
    }

    fn add_route(&mut self, hops: &[Hop], durations: &[f32]) {
        let mut landing = self.duration + timing::ROUTE;
        for (index, (hop, duration)) in hops.iter().zip(durations).enumerate() {
            let start = self.duration + timing::ROUTE * index as f32 / hops.len() as f32;
            landing += duration;
            self.insert(Cue::LightRoute { from: hop.from(), to: hop.to() }, start, landing - start);
        }
        self.duration += timing::ROUTE;
    }

    fn add_hop(
        &mut self,
        position: &Position,
        hop: &Hop,
        index: usize,
        is_king: bool,
        duration: f32,
    ) {
        let from = hop.from();
        let to = hop.to();
        let start = self.duration;
        let jump_index = hop.victim().map(|_| index);
        self.push(Cue::Hop { from, to, jump_index, is_king }, duration);
        if let Some((at, victim)) = hop.victim() {
            let distance_to = |point| position.board().between(from, point).len() as f32 + 1.0;
            let impact = start + duration * distance_to(at) / distance_to(to);
            let take = Cue::Take { at, side: victim.side(), jumped_from: from, jump_index: index };
            self.insert(take, impact, timing::CAPTIVE_FLIGHT);
            self.slowdowns.push(Slowdown {
                start: impact,
                end: impact + timing::HIT_STOP * timing::HIT_STOP_SPEED,
                speed: timing::HIT_STOP_SPEED,
            });
        }
        self.push(Cue::Land { at: to, jump_index, is_king }, 0.0);
    }

    fn slow_last_capture(&mut self) {
        let last_take = self.cues.iter().rfind(|timed| matches!(timed.cue, Cue::Take { .. }));
        if let Some(&TimedCue { start: impact, .. }) = last_take {
            let end = impact + timing::SLOW_MOTION_AFTER;
            let start = (impact - timing::SLOW_MOTION_BEFORE).max(0.0);
            self.slowdowns.push(Slowdown { start, end, speed: timing::SLOW_MOTION_SPEED });
        }
    }

    fn add_crowning(&mut self, position: &Position, at: Point) {
        self.duration += timing::STILLNESS_BEFORE_CROWN;
        self.push(Cue::CrownFalls(at), timing::CROWN_FALL);
        self.push(Cue::Crown(at), timing::CROWN_IMPACT);
        for to in king_line_ends(position, at) {
            self.insert(Cue::KingLine { from: at, to }, self.duration, timing::KING_LINES);
        }
        self.duration += timing::KING_LINES;
    }
}

fn hop_duration(position: &Position, hop: &Hop, index: usize, was_dropped: bool) -> f32 {
    match (hop.victim(), was_dropped) {
        (None, true) => timing::DROPPED_STEP,
        (Some(_), true) => timing::DROPPED_JUMP,
        (None, false) => {
            let points_passed = position.board().between(hop.from(), hop.to()).len();
            timing::STEP + timing::SLIDE_PER_POINT * points_passed as f32
        }
        (Some(_), false) => {
            (timing::FIRST_JUMP * timing::JUMP_RATIO.powi(index as i32)).max(timing::QUICKEST_JUMP)
        }
    }
}

/// In each direction, the farthest point that the king on `at` could slide or jump to. The king's
/// opponent is to move in `position`.
fn king_line_ends(position: &Position, at: Point) -> impl Iterator<Item = Point> {
    let board = position.board();
    let can_land_on = move |&point: &Point| {
        let passed = board.between(at, point) & position.occupied();
        let is_free = !(position.occupied() | position.trail(at)).contains(point);
        is_free && passed.len() <= 1 && (passed - position.own()).is_empty()
    };
    board.neighbours(at).into_iter().filter_map(move |neighbour| {
        let line = board.beyond(at, neighbour).into_iter().chain([neighbour]);
        line.filter(can_land_on).max_by_key(|&point| board.between(at, point).len())
    })
}
