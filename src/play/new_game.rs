//! The choices that set a game up.

use serde::{Deserialize, Serialize};

use super::{odds, session::Session};
use crate::{
    record::{
        Assist, Clock, GameId, GameRecord, GameTextError, Goal, Level, Particulars, Player, Seat,
        Series, TimeControl,
        codec::{self, StoredSide},
    },
    rules::{BySide, Game, RuleSet, Side},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    #[serde(with = "codec::text")]
    pub rules: RuleSet,
    pub players: Players,
    /// The human's side against the computer.
    #[serde(with = "StoredSide")]
    pub side: Side,
    pub level: Level,
    /// Whether a lone human meets their own strength, and not that level.
    pub is_even: bool,
    /// Black's level, when the computer plays itself.
    pub second_level: Level,
    pub assist: Assist,
    /// Between two people.
    pub names: BySide<String>,
    /// How many men each of two people starts without.
    pub odds: BySide<u8>,
    pub asks_before_undo: bool,
    /// One for each kind of [`Players`] at this screen, so that what is set for one does not apply to another.
    pub contests: [Contest; 3],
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
pub struct Contest {
    pub clock: Option<TimeControl>,
    pub goal: Option<Goal>,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            rules: RuleSet::default(),
            players: Players::AgainstComputer,
            // The kinder side: White's first step offers a capture.
            side: Side::Black,
            level: Level::FIRST,
            is_even: false,
            second_level: Level::FIRST,
            assist: Assist::default(),
            names: BySide::default(),
            odds: BySide::default(),
            asks_before_undo: true,
            contests: Default::default(),
            by_link: ByLink { name: String::new(), side: Side::White },
        }
    }
}

impl NewGame {
    pub fn with_players(&self, players: Players) -> Self {
        Self { players, ..self.clone() }
    }

    pub fn contest(&self) -> Contest {
        self.contests.get(self.players as usize).copied().unwrap_or_default()
    }

    /// None by link, where there are no clocks or matches.
    pub fn contest_mut(&mut self) -> Option<&mut Contest> {
        self.contests.get_mut(self.players as usize)
    }

    /// `random` becomes the game's id and the computer's seed.
    pub(crate) fn session(&self, random: u64) -> Session {
        let odds = if self.players == Players::TwoHumans { self.odds } else { BySide::default() };
        let Contest { clock, goal } = self.contest();
        let particulars = Particulars {
            asks_before_undo: self.asks_before_undo,
            clock: clock.map(Clock::new),
            series: goal.map(Series::new),
            ..Particulars::new(self.seats(), random)
        };
        Session::new(GameId::new(random), Game::new(odds::start(self.rules, odds)), particulars)
    }

    /// A game from a file. Both seats are people's, so that nothing moves by itself.
    pub(crate) fn look_at(&self, mut record: GameRecord) -> Result<Session, GameTextError> {
        for side in Side::BOTH {
            record.particulars.seats[side].assist = self.assist;
        }
        let mut session = Session::restore(record)?;
        session.close();
        Ok(session)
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

    /// Takes on what has just been changed in a game, as the choice for later games too.
    pub(crate) fn remember(&mut self, before: &Particulars, now: &Particulars) {
        if now.asks_before_undo != before.asks_before_undo {
            self.asks_before_undo = now.asks_before_undo;
        }
        for side in Side::BOTH {
            let (old, seat) = (&before.seats[side], &now.seats[side]);
            if seat.assist != old.assist {
                self.assist = seat.assist;
            }
            // Both, since the two may have swapped colours.
            if seat.name != old.name && now.humans() == 2 {
                self.names = BySide::from_fn(|side| now.seats[side].name.clone());
            }
            if seat.name != old.name && now.friend() == Some(side.opponent()) {
                self.by_link.name.clone_from(&seat.name);
            }
            if let Some(level) =
                seat.level().filter(|_| !seat.has_same_player(old) && now.humans() == 1)
            {
                (self.level, self.is_even) = (level, seat.persona.is_some());
            }
        }
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| {
            let seat = match (self.players, side) {
                (Players::TwoComputers, Side::Black) => Seat::computer(self.second_level),
                (Players::TwoComputers, Side::White) => Seat::computer(self.level),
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
            Seat { assist: self.assist, name: name.trim().into(), ..seat }
        })
    }
}
