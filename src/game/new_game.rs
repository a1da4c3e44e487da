//! The choices that set a game up.

use serde::{Deserialize, Serialize};

use super::{odds, session::Session};
use crate::{
    record::{
        Assist, Clock, GameId, GameInfo, GameRecord, GameTextError, Level, MatchEntry, MatchGoal,
        PlayerKind, Seat, TimeControl,
        codec::{self, StoredSide},
    },
    rules::{BySide, Game, RuleSet, Side},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSetup {
    #[serde(rename = "players")]
    pub mode: GameMode,
    /// The human's side against the computer.
    #[serde(with = "StoredSide")]
    pub side: Side,
    pub level: Level,
    /// Whether a lone human meets their own strength, and not that level.
    #[serde(rename = "is_even")]
    pub is_even_match: bool,
    /// For when the computer plays itself.
    pub watched_levels: BySide<Level>,
    pub journey_assist: Assist,
    /// Between two people.
    pub names: BySide<String>,
    /// How many men each of two people starts without.
    pub odds: BySide<u8>,
    pub asks_before_undo: bool,
    /// One for each kind of [`Players`], so that what is set for one does not apply to another.
    pub options: [GameOptions; 4],
    pub by_link: LinkSetup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameMode {
    AgainstComputer,
    TwoHumans,
    TwoComputers,
    ByLink,
}

/// The player's own name and side, against a friend far away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkSetup {
    pub name: String,
    #[serde(with = "StoredSide")]
    pub side: Side,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOptions {
    #[serde(with = "codec::text")]
    pub rules: RuleSet,
    pub assist: Assist,
    pub clock: Option<TimeControl>,
    pub goal: Option<MatchGoal>,
}

impl Default for GameSetup {
    fn default() -> Self {
        Self {
            mode: GameMode::AgainstComputer,
            // The kinder side: White's first step offers a capture.
            side: Side::Black,
            level: Level::FIRST,
            is_even_match: false,
            watched_levels: [Level::FIRST; 2].into(),
            journey_assist: Assist::default(),
            names: BySide::default(),
            odds: BySide::default(),
            asks_before_undo: true,
            options: Default::default(),
            by_link: LinkSetup { name: String::new(), side: Side::White },
        }
    }
}

impl GameMode {
    fn of(info: &GameInfo) -> Self {
        let humans = Side::BOTH.into_iter().filter(|&it| info.original_players()[it].is_human());
        match humans.count() {
            _ if info.remote_side().is_some() => Self::ByLink,
            0 => Self::TwoComputers,
            1 => Self::AgainstComputer,
            _ => Self::TwoHumans,
        }
    }
}

impl GameSetup {
    pub fn with_mode(&self, players: GameMode) -> Self {
        Self { mode: players, ..self.clone() }
    }

    pub fn options(&self) -> GameOptions {
        self.options_for(self.mode)
    }

    pub fn options_for(&self, players: GameMode) -> GameOptions {
        self.options[players as usize]
    }

    pub fn options_mut(&mut self) -> &mut GameOptions {
        &mut self.options[self.mode as usize]
    }

    #[must_use]
    pub fn with_rules(mut self, rules: RuleSet) -> Self {
        self.options_mut().rules = rules;
        self
    }

    /// A single even match without a clock, whatever was last chosen.
    pub(crate) fn even_match(&self, rules: RuleSet) -> Self {
        let mut even = Self { is_even_match: true, ..self.with_mode(GameMode::AgainstComputer) };
        *even.options_mut() = GameOptions { rules, clock: None, goal: None, ..even.options() };
        even
    }

    /// `random` becomes the game's id and the computer's seed.
    pub(crate) fn new_session(&self, random: u64) -> Session {
        let odds = if self.mode == GameMode::TwoHumans { self.odds } else { BySide::default() };
        let GameOptions { rules, clock, goal, .. } = self.options();
        let id = GameId::new(random);
        let mut info = GameInfo::new(self.seats(), random);
        if self.mode == GameMode::TwoHumans {
            info.asks_before_undo = self.asks_before_undo;
        }
        if self.mode != GameMode::ByLink {
            info.clock = clock.map(Clock::new);
            info.match_entry = goal.map(|goal| MatchEntry::first(id, goal));
        }
        Session::new(id, Game::new(odds::start_position(rules, odds)), info)
    }

    /// A game from a file. Both seats are people's, so that nothing moves by itself.
    pub(crate) fn session_for_viewing(
        &self,
        mut record: GameRecord,
    ) -> Result<Session, GameTextError> {
        for side in Side::BOTH {
            record.info.seats[side].assist = self.options_for(GameMode::TwoHumans).assist;
        }
        Session::restore(record)
    }

    /// A game from a link or a study. If it is not over, the human takes the side to move.
    pub(crate) fn session_for_playing_on(
        &self,
        record: GameRecord,
        random: u64,
    ) -> Result<Session, GameTextError> {
        if record.outcome.is_some() {
            return self.session_for_viewing(record);
        }
        let game = record.replay()?;
        let side = game.position().side_to_move();
        let seats =
            Self { side, is_even_match: false, ..self.with_mode(GameMode::AgainstComputer) }
                .seats();
        let changed_hands = !game.history().is_empty();
        let info = GameInfo { substitute_played: changed_hands, ..GameInfo::new(seats, random) };
        Ok(Session::new(GameId::new(random), game, info))
    }

    /// Takes on what has just been changed in a game, as the choice for later games of its kind.
    pub(crate) fn remember_changes(&mut self, before: &GameInfo, now: &GameInfo) {
        let players = GameMode::of(now);
        if now.asks_before_undo != before.asks_before_undo && players == GameMode::TwoHumans {
            self.asks_before_undo = now.asks_before_undo;
        }
        for side in Side::BOTH {
            let (old, seat) = (&before.seats[side], &now.seats[side]);
            if seat.assist != old.assist && !now.has_substitute(side) {
                if now.has_journey_opponent() {
                    self.journey_assist = seat.assist;
                } else {
                    self.options[players as usize].assist = seat.assist;
                }
            }
            // Both, since the two may have swapped colours.
            if seat.name != old.name && players == GameMode::TwoHumans {
                self.names = BySide::from_fn(|side| now.seats[side].name.clone());
            }
            if seat.name != old.name && now.remote_side() == Some(side.opponent()) {
                self.by_link.name.clone_from(&seat.name);
            }
            // A stand-in is not the player's choice of opponent.
            let (old, opponent) = (&before.original_players()[side], &now.original_players()[side]);
            if let (Some(old_level), Some(level)) = (old.level(), opponent.level())
                && level != old_level
                && players == GameMode::AgainstComputer
            {
                (self.level, self.is_even_match) = (level, false);
            }
        }
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| {
            let seat = match (self.mode, side) {
                (GameMode::TwoComputers, _) => Seat::computer(self.watched_levels[side]),
                (GameMode::AgainstComputer, _) if side != self.side => match self.is_even_match {
                    true => Seat::even_match(self.level.into()),
                    false => Seat::computer(self.level),
                },
                (GameMode::ByLink, _) if side != self.by_link.side => {
                    Seat { player: PlayerKind::Remote, ..Seat::default() }
                }
                _ => Seat::default(),
            };
            let name = match self.mode {
                GameMode::TwoHumans => &self.names[side],
                GameMode::ByLink if seat.is_human() => &self.by_link.name,
                _ => "",
            };
            Seat { assist: self.options().assist, name: name.trim().into(), ..seat }
        })
    }
}
