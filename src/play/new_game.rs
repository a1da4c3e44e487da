//! The choices that set a game up.

use serde::{Deserialize, Serialize};

use super::{Assist, Clock, Goal, Seat, Series, Session, TimeControl};
use crate::{
    engine::Level,
    record::pdn::NamedGame,
    rules::{BySide, Game, PIECES_PER_SIDE, Point, PointSet, Position, RuleSet, Side, board},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    #[serde(with = "rules_as_text")]
    pub rules: RuleSet,
    pub players: Players,
    /// The human's side against the computer.
    #[serde(with = "StoredSide")]
    pub side: Side,
    pub level: Level,
    /// Black's level, when the computer plays itself.
    pub second_level: Level,
    pub assist: Assist,
    /// White's and Black's, between two people.
    pub names: [String; 2],
    /// How many men White and Black start without.
    pub odds: [u8; 2],
    pub asks_before_undo: bool,
    pub clock: Option<TimeControl>,
    pub goal: Option<Goal>,
}

// The rules' types do not implement serde's traits, which would make those part of the public API.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Side")]
enum StoredSide {
    White,
    Black,
}

mod rules_as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::RuleSet;

    pub fn serialize<S: Serializer>(rules: &RuleSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(rules)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RuleSet, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Players {
    AgainstComputer,
    TwoHumans,
    TwoComputers,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            rules: RuleSet::default(),
            players: Players::AgainstComputer,
            // The kinder side: White's first step offers a capture.
            side: Side::Black,
            level: Level::FIRST,
            second_level: Level::FIRST,
            assist: Assist::default(),
            names: Default::default(),
            odds: [0, 0],
            asks_before_undo: true,
            clock: None,
            goal: None,
        }
    }
}

impl NewGame {
    pub fn with_players(&self, players: Players) -> Self {
        Self { players, ..self.clone() }
    }

    pub fn session(&self, seed: u64) -> Session {
        let odds = if self.players == Players::TwoHumans { self.odds } else { [0, 0] };
        let mut session =
            Session::new(Game::new(start_with_odds(self.rules, odds)), self.seats(), seed);
        session.set_asks_before_undo(self.asks_before_undo);
        (session.clock, session.series) = (self.clock.map(Clock::new), self.goal.map(Series::new));
        session
    }

    /// A game from a file. Both seats are people's, so that nothing moves by itself.
    pub fn session_of_record(&self, NamedGame { game, names }: NamedGame, seed: u64) -> Session {
        Session::new(game, Self { names, ..self.with_players(Players::TwoHumans) }.seats(), seed)
    }

    /// A game that was given from outside. The human takes the side to move.
    pub fn session_from(&self, game: Game, seed: u64) -> Session {
        if game.outcome().is_some() {
            return self.session_of_record(NamedGame { game, names: Default::default() }, seed);
        }
        let side = game.position().side_to_move();
        Session::new(
            game,
            Self { side, ..self.with_players(Players::AgainstComputer) }.seats(),
            seed,
        )
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| {
            let seat = match (self.players, side) {
                (Players::TwoComputers, Side::Black) => Seat::computer(self.second_level),
                (Players::TwoComputers, Side::White) => Seat::computer(self.level),
                (Players::AgainstComputer, _) if side != self.side => Seat::computer(self.level),
                _ => Seat::default(),
            };
            let name =
                if self.players == Players::TwoHumans { &self.names[side as usize] } else { "" };
            Seat { assist: self.assist, name: name.trim().into(), ..seat }
        })
    }
}

/// Odds are taken from the back row: the corners, then the middle.
fn start_with_odds(rules: RuleSet, odds: [u8; 2]) -> Position {
    let pieces = BySide::from_fn(|side| {
        let columns = [0, 4, 2].into_iter().take(odds[side as usize].into());
        let given: PointSet = columns.filter_map(|column| Point::new(column, 0)).collect();
        board::starting_points(side)
            - if side == Side::White { given } else { board::rotated(given) }
    });
    Position::unchecked(rules, Side::White, pieces, PointSet::EMPTY)
}

/// The start for a game with colours swapped: the same, except that odds go with the player.
pub(super) fn start_for_rematch(start: &Position) -> Position {
    let [white, black] = Side::BOTH.map(|side| (PIECES_PER_SIDE - start.pieces(side).len()) as u8);
    let is_usual = *start == start_with_odds(start.rules(), [white, black]);
    if is_usual { start_with_odds(start.rules(), [black, white]) } else { *start }
}
