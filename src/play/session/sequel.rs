//! Making the next game from this one.

use super::Session;
use crate::{
    play::odds,
    record::{Clock, GameId, MatchEntry, Particulars, Player},
    rules::{Game, Position},
};

impl Session {
    /// An `earlier` game from part of the way through, with its players and without a clock.
    pub(crate) fn second_try(game: Game, earlier: &Particulars, random: u64) -> Self {
        let mut particulars = same_players(earlier, random);
        particulars.changed_hands = earlier.changed_hands;
        particulars.is_second_try = true;
        Self::new(GameId::new(random), game, particulars)
    }

    /// The same start and players once more. In a match, that is the first game of a new match.
    pub(crate) fn restarted(&self, random: u64) -> Self {
        let id = GameId::new(random);
        let entry = self.match_entry().map(|entry| MatchEntry::first(id, entry.goal));
        self.again(id, entry, false, random)
    }

    /// The same again with colours swapped, except on the journey, where each opponent has a side.
    pub(crate) fn rematch(&self, random: u64) -> Self {
        let id = GameId::new(random);
        let entry = self.match_entry().map(|entry| MatchEntry::first(id, entry.goal));
        self.again(id, entry, !self.particulars.has_journey_opponent(), random)
    }

    /// The first unfinished game of this game's match, from its start.
    pub(crate) fn next_in_match(&self, random: u64) -> Option<Self> {
        let record = self.match_record()?;
        let entry = record.current_game();
        let swaps_colours = entry.number % 2 != self.match_entry()?.number % 2;
        let mut next = self.again(record.game_id(entry.number), Some(entry), swaps_colours, random);
        next.follow_match(record);
        Some(next)
    }

    /// The same again, against the [next level](Self::next_level).
    pub(crate) fn promoted(&self, random: u64) -> Option<Self> {
        let mut next = self.restarted(random);
        next.particulars.seats[self.lone_human()?.opponent()].player =
            Player::Computer(self.next_level()?);
        Some(next)
    }

    /// When colours are swapped, each player stays at their own edge.
    fn again(
        &self,
        id: GameId,
        match_entry: Option<MatchEntry>,
        swaps_colours: bool,
        random: u64,
    ) -> Self {
        let mut particulars = Particulars {
            clock: self.clock().map(|clock| Clock::new(clock.control())),
            match_entry,
            ..same_players(&self.particulars, random)
        };
        let mut start: Position = *self.game().start();
        if swaps_colours {
            start = odds::for_rematch(&start);
            particulars.seats.swap();
            particulars.viewpoint = particulars.viewpoint.opponent();
        }
        Self::new(id, Game::new(start), particulars)
    }
}

fn same_players(earlier: &Particulars, seed: u64) -> Particulars {
    let mut earlier = earlier.clone();
    earlier.dismiss_stand_ins();
    Particulars {
        asks_before_undo: earlier.asks_before_undo,
        viewpoint: earlier.viewpoint,
        ..Particulars::new(earlier.seats, seed)
    }
}
