//! Creates the next session from this one: a restart, rematch, second try or next game of a match.

use super::Session;
use crate::{
    game::{odds, openings},
    record::{Clock, GameId, GameInfo, MatchEntry, PlayerKind},
    rules::{Game, Position},
};

impl Session {
    /// Plays on from part of the way through an `earlier` game, with the same players and no clock.
    pub(crate) fn second_try(game: Game, earlier: &GameInfo, random: u64) -> Self {
        let mut info = same_players(earlier, random);
        info.substitute_played = earlier.substitute_played;
        info.is_second_try = true;
        Self::new(GameId::new(random), game, info)
    }

    /// A new game with the same start and players. In a match, this begins a new match.
    pub(crate) fn restarted(&self, random: u64) -> Self {
        let id = GameId::new(random);
        let entry = self.match_entry().map(|entry| MatchEntry::first(id, entry.goal));
        self.with_same_setup(id, entry, false, random)
    }

    /// A new game with colours swapped.
    pub(crate) fn rematch(&self, random: u64) -> Self {
        let id = GameId::new(random);
        let entry = self.match_entry().map(|entry| MatchEntry::first(id, entry.goal));
        self.with_same_setup(id, entry, true, random)
    }

    /// The first unfinished game of this match, from its start.
    pub(crate) fn next_in_match(&self, random: u64) -> Option<Self> {
        let record = self.match_record()?;
        let entry = record.current_game();
        let swaps_colours = entry.number % 2 != self.match_entry()?.number % 2;
        let mut next =
            self.with_same_setup(record.game_id(entry.number), Some(entry), swaps_colours, random);
        next.sync_match(record);
        Some(next)
    }

    /// A new game against the [next level](Self::next_level).
    pub(crate) fn against_next_level(&self, random: u64) -> Option<Self> {
        let mut next = self.restarted(random).with_opening_drawn();
        next.info.seats[self.lone_human()?.opponent()].player =
            PlayerKind::Computer(self.next_level()?);
        Some(next)
    }

    /// When colours are swapped the board is flipped too, so that each player keeps their edge of
    /// the screen.
    fn with_same_setup(
        &self,
        id: GameId,
        match_entry: Option<MatchEntry>,
        swaps_colours: bool,
        random: u64,
    ) -> Self {
        let mut info = GameInfo {
            clock: self.clock().map(|clock| Clock::new(clock.control())),
            match_entry,
            ..same_players(&self.info, random)
        };
        let mut start: Position = *self.game().start();
        if swaps_colours {
            start = odds::for_rematch(&start);
            info.seats.swap();
            info.viewpoint = info.viewpoint.opponent();
        }
        let next = Self::new(id, Game::new(start), info);
        if match_entry.is_some() { next.with_opening_drawn() } else { next }
    }

    /// Gives a new game with a varied opening the one that follows from its id or its match.
    fn with_opening_drawn(self) -> Self {
        if self.info.has_varied_opening
            && let Some(start) =
                openings::draw(self.game().start().rules(), self.id, self.match_entry())
        {
            return Self::new(self.id, Game::new(start), self.info);
        }
        self
    }
}

fn same_players(earlier: &GameInfo, seed: u64) -> GameInfo {
    let mut earlier = earlier.clone();
    earlier.remove_substitutes();
    GameInfo {
        asks_before_undo: earlier.asks_before_undo,
        viewpoint: earlier.viewpoint,
        goal: earlier.goal,
        has_varied_opening: earlier.has_varied_opening,
        ..GameInfo::new(earlier.seats, seed)
    }
}
