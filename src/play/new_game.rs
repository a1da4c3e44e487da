//! The choices that set a game up.

use serde::{Deserialize, Serialize};

use super::{odds, session::Session};
use crate::{
    record::{
        Assist, Clock, GameId, GameRecord, GameTextError, Goal, Level, MatchEntry, Particulars,
        Player, Seat, TimeControl,
        codec::{self, StoredSide},
    },
    rules::{BySide, Game, RuleSet, Side},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    pub players: Players,
    /// The human's side against the computer.
    #[serde(with = "StoredSide")]
    pub side: Side,
    pub level: Level,
    /// Whether a lone human meets their own strength, and not that level.
    pub is_even: bool,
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
    pub by_link: ByLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Players {
    AgainstComputer,
    TwoHumans,
    TwoComputers,
    ByLink,
}

/// The player's own name and side, against a friend far away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByLink {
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
    pub goal: Option<Goal>,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            players: Players::AgainstComputer,
            // The kinder side: White's first step offers a capture.
            side: Side::Black,
            level: Level::FIRST,
            is_even: false,
            watched_levels: [Level::FIRST; 2].into(),
            journey_assist: Assist::default(),
            names: BySide::default(),
            odds: BySide::default(),
            asks_before_undo: true,
            options: Default::default(),
            by_link: ByLink { name: String::new(), side: Side::White },
        }
    }
}

impl Players {
    fn of(particulars: &Particulars) -> Self {
        let humans = Side::BOTH.into_iter().filter(|&it| particulars.players()[it].is_human());
        match humans.count() {
            _ if particulars.friend().is_some() => Self::ByLink,
            0 => Self::TwoComputers,
            1 => Self::AgainstComputer,
            _ => Self::TwoHumans,
        }
    }
}

impl NewGame {
    pub fn with_players(&self, players: Players) -> Self {
        Self { players, ..self.clone() }
    }

    pub fn options(&self) -> GameOptions {
        self.options_for(self.players)
    }

    pub fn options_for(&self, players: Players) -> GameOptions {
        self.options[players as usize]
    }

    pub fn options_mut(&mut self) -> &mut GameOptions {
        &mut self.options[self.players as usize]
    }

    #[must_use]
    pub fn with_rules(mut self, rules: RuleSet) -> Self {
        self.options_mut().rules = rules;
        self
    }

    /// A single even match without a clock, whatever was last chosen.
    pub(crate) fn even_match(&self, rules: RuleSet) -> Self {
        let mut even = Self { is_even: true, ..self.with_players(Players::AgainstComputer) };
        *even.options_mut() = GameOptions { rules, clock: None, goal: None, ..even.options() };
        even
    }

    /// `random` becomes the game's id and the computer's seed.
    pub(crate) fn session(&self, random: u64) -> Session {
        let odds = if self.players == Players::TwoHumans { self.odds } else { BySide::default() };
        let GameOptions { rules, clock, goal, .. } = self.options();
        let id = GameId::new(random);
        let mut particulars = Particulars::new(self.seats(), random);
        if self.players == Players::TwoHumans {
            particulars.asks_before_undo = self.asks_before_undo;
        }
        if self.players != Players::ByLink {
            particulars.clock = clock.map(Clock::new);
            particulars.match_entry = goal.map(|goal| MatchEntry::first(id, goal));
        }
        Session::new(id, Game::new(odds::start(rules, odds)), particulars)
    }

    /// A game from a file. Both seats are people's, so that nothing moves by itself.
    pub(crate) fn look_at(&self, mut record: GameRecord) -> Result<Session, GameTextError> {
        for side in Side::BOTH {
            record.particulars.seats[side].assist = self.options_for(Players::TwoHumans).assist;
        }
        Session::restore(record)
    }

    /// A game from a link or a study. If it is not over, the human takes the side to move.
    pub(crate) fn play_on(
        &self,
        record: GameRecord,
        random: u64,
    ) -> Result<Session, GameTextError> {
        if record.outcome.is_some() {
            return self.look_at(record);
        }
        let game = record.replay()?;
        let side = game.position().side_to_move();
        let seats =
            Self { side, is_even: false, ..self.with_players(Players::AgainstComputer) }.seats();
        let changed_hands = !game.history().is_empty();
        let particulars = Particulars { changed_hands, ..Particulars::new(seats, random) };
        Ok(Session::new(GameId::new(random), game, particulars))
    }

    /// Takes on what has just been changed in a game, as the choice for later games of its kind.
    pub(crate) fn remember(&mut self, before: &Particulars, now: &Particulars) {
        let players = Players::of(now);
        if now.asks_before_undo != before.asks_before_undo && players == Players::TwoHumans {
            self.asks_before_undo = now.asks_before_undo;
        }
        for side in Side::BOTH {
            let (old, seat) = (&before.seats[side], &now.seats[side]);
            if seat.assist != old.assist && !now.has_stand_in(side) {
                if now.has_journey_opponent() {
                    self.journey_assist = seat.assist;
                } else {
                    self.options[players as usize].assist = seat.assist;
                }
            }
            // Both, since the two may have swapped colours.
            if seat.name != old.name && players == Players::TwoHumans {
                self.names = BySide::from_fn(|side| now.seats[side].name.clone());
            }
            if seat.name != old.name && now.friend() == Some(side.opponent()) {
                self.by_link.name.clone_from(&seat.name);
            }
            // A stand-in is not the player's choice of opponent.
            let (old, opponent) = (&before.players()[side], &now.players()[side]);
            if let (Some(old_level), Some(level)) = (old.level(), opponent.level())
                && level != old_level
                && players == Players::AgainstComputer
            {
                (self.level, self.is_even) = (level, false);
            }
        }
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| {
            let seat = match (self.players, side) {
                (Players::TwoComputers, _) => Seat::computer(self.watched_levels[side]),
                (Players::AgainstComputer, _) if side != self.side => match self.is_even {
                    true => Seat::even_match(self.level.into()),
                    false => Seat::computer(self.level),
                },
                (Players::ByLink, _) if side != self.by_link.side => {
                    Seat { player: Player::Distant, ..Seat::default() }
                }
                _ => Seat::default(),
            };
            let name = match self.players {
                Players::TwoHumans => &self.names[side],
                Players::ByLink if seat.is_human() => &self.by_link.name,
                _ => "",
            };
            Seat { assist: self.options().assist, name: name.trim().into(), ..seat }
        })
    }
}
