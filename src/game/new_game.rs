//! The choices on the New game page, and the sessions made from them.

use serde::{Deserialize, Serialize};

use super::{odds, openings, session::Session};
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
    /// Whether the computer plays at the player's own rating instead of at `level`.
    #[serde(rename = "is_even")]
    pub is_even_match: bool,
    /// The levels when the computer plays itself.
    pub watched_levels: BySide<Level>,
    pub journey_assist: Assist,
    /// The names in a game between two people.
    pub names: BySide<String>,
    /// How many men each of two people starts without.
    pub odds: BySide<u8>,
    pub asks_before_undo: bool,
    /// Indexed by [`GameMode`], so that each mode keeps its own options.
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

/// The player's own name and side in a game by link.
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
    #[serde(default, rename = "varied_opening")]
    pub has_varied_opening: bool,
}

impl Default for GameSetup {
    fn default() -> Self {
        Self {
            mode: GameMode::AgainstComputer,
            // Black is easier for a newcomer, because White's first step offers a capture.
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
    pub fn with_mode(&self, mode: GameMode) -> Self {
        Self { mode, ..self.clone() }
    }

    pub fn options(&self) -> GameOptions {
        self.options_for(self.mode)
    }

    pub fn options_for(&self, mode: GameMode) -> GameOptions {
        self.options[mode as usize]
    }

    pub fn options_mut(&mut self) -> &mut GameOptions {
        &mut self.options[self.mode as usize]
    }

    #[must_use]
    pub fn with_rules(mut self, rules: RuleSet) -> Self {
        self.options_mut().rules = rules;
        self
    }

    /// This setup as one even match without a clock, regardless of what was last chosen.
    pub(crate) fn even_match(&self, rules: RuleSet) -> Self {
        let mut even = Self { is_even_match: true, ..self.with_mode(GameMode::AgainstComputer) };
        *even.options_mut() = GameOptions { rules, clock: None, goal: None, ..even.options() };
        even
    }

    /// Whether the game starts from one of the [`openings`]. Odds need the usual start, and a link
    /// has no such option.
    pub fn varies_opening(&self) -> bool {
        let GameOptions { rules, has_varied_opening, .. } = self.options();
        let has_odds = self.mode == GameMode::TwoHumans && self.odds != BySide::default();
        has_varied_opening
            && !has_odds
            && self.mode != GameMode::ByLink
            && openings::has_opening(rules)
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
        info.has_varied_opening = self.varies_opening();
        let opening = if info.has_varied_opening {
            openings::draw(rules, id, info.match_entry)
        } else {
            None
        };
        let start = opening.unwrap_or_else(|| odds::start_position(rules, odds));
        Session::new(id, Game::new(start), info)
    }

    /// Opens a game from a file. Both seats are human, so that nothing moves by itself.
    pub(crate) fn session_for_viewing(
        &self,
        mut record: GameRecord,
    ) -> Result<Session, GameTextError> {
        for side in Side::BOTH {
            record.info.seats[side].assist = self.options_for(GameMode::TwoHumans).assist;
        }
        Session::restore(record)
    }

    /// Opens a game from a link or a study. If it is not over, the player takes the side to move
    /// against the computer.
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
        let substitute_played = !game.history().is_empty();
        let info = GameInfo { substitute_played, ..GameInfo::new(seats, random) };
        Ok(Session::new(GameId::new(random), game, info))
    }

    /// Adopts changes made during a game as the defaults for later games of the same mode.
    pub fn remember_changes(&mut self, before: &GameInfo, now: &GameInfo) {
        let mode = GameMode::of(now);
        if now.asks_before_undo != before.asks_before_undo && mode == GameMode::TwoHumans {
            self.asks_before_undo = now.asks_before_undo;
        }
        for side in Side::BOTH {
            let old = &before.seats[side];
            let seat = &now.seats[side];
            if seat.assist != old.assist && !now.has_substitute(side) {
                if now.has_journey_opponent() || now.skirmish.is_some() {
                    self.journey_assist = seat.assist;
                } else {
                    self.options[mode as usize].assist = seat.assist;
                }
            }
            // Store both names, since the players may have swapped colours.
            if seat.name != old.name && mode == GameMode::TwoHumans {
                self.names = BySide::from_fn(|side| now.seats[side].name.clone());
            }
            if seat.name != old.name && now.remote_side() == Some(side.opponent()) {
                self.by_link.name.clone_from(&seat.name);
            }
            // Compare the original players, because a substitute is not the player's choice of
            // opponent.
            let old = &before.original_players()[side];
            let opponent = &now.original_players()[side];
            if let (Some(old_level), Some(level)) = (old.level(), opponent.level())
                && level != old_level
                && mode == GameMode::AgainstComputer
            {
                self.level = level;
                self.is_even_match = false;
            }
        }
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| {
            let seat = match (self.mode, side) {
                (GameMode::TwoComputers, _) => Seat::computer(self.watched_levels[side]),
                (GameMode::AgainstComputer, _) if side != self.side => {
                    if self.is_even_match {
                        Seat::even_match(self.level.into())
                    } else {
                        Seat::computer(self.level)
                    }
                }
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
