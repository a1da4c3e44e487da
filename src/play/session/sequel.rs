//! Making the next game from this one.

use super::{Session, TURNS_BEFORE_SEATING};
use crate::{
    play::{line::Line, odds},
    record::{Aids, Clock, GameId, Particulars, Player, Post, Series},
    rules::{Game, Position},
};

impl Session {
    /// An `earlier` game from part of the way through, with its players.
    pub(crate) fn taken_up(game: Game, earlier: &Particulars, random: u64) -> Self {
        let particulars = Particulars::new(earlier.seats.clone(), random);
        Self::new(GameId::new(random), game, particulars).into_second_try(earlier)
    }

    /// On the journey that is like an undo. Any other such game no longer counts.
    fn into_second_try(mut self, earlier: &Particulars) -> Self {
        if self.game().history().len() > TURNS_BEFORE_SEATING {
            match self.opponent().filter(|_| !earlier.changed_hands) {
                Some(_) => self.particulars.aids = Some(Aids { hints: 0, undos: 1 }),
                None => self.particulars.changed_hands = true,
            }
        }
        self
    }

    /// The same start and players once more. A match keeps its earlier games, unless it is decided.
    pub(crate) fn restarted(&self, random: u64) -> Self {
        let series = self.series().map(|series| match series.is_decided(self.game()) {
            true => Series::new(series.goal()),
            false => series.clone(),
        });
        self.again(*self.game().start(), series, random)
    }

    /// The same again, with colours swapped and each player still at their own edge. In a match,
    /// that is its next game.
    pub(crate) fn rematch(&self, random: u64) -> Self {
        let series = self.series().map(|series| series.after(self.game()));
        let mut next = self.again(odds::for_rematch(self.game().start()), series, random);
        next.particulars.seats.swap();
        next.flip();
        next
    }

    /// The same again, against the [next level](Self::next_level).
    pub(crate) fn promoted(&self, random: u64) -> Option<Self> {
        let series = self.series().map(|series| Series::new(series.goal()));
        let mut next = self.again(*self.game().start(), series, random);
        next.particulars.seats[self.lone_human()?.opponent()].player =
            Player::Computer(self.next_level()?);
        Some(next)
    }

    /// The same game with only its first `turns`, to be played differently.
    pub(crate) fn retried(&self, turns: usize, random: u64) -> Self {
        let mut next = self.again(*self.game().start(), None, random);
        next.line = Line::new(self.game().truncated(turns), &[]);
        next.into_second_try(&self.particulars)
    }

    fn again(&self, start: Position, series: Option<Series>, random: u64) -> Self {
        let particulars = Particulars {
            seed: random,
            changed_hands: false,
            aids: Some(Aids::default()),
            clock: self.clock().map(|clock| Clock::new(clock.control())),
            series,
            post: Post::default(),
            ..self.particulars.clone()
        };
        Self::new(GameId::new(random), Game::new(start), particulars)
    }
}
