//! A match: games between the same two players, with colours alternating.

use serde::{Deserialize, Serialize};

use super::{codec, id::GameId};
use crate::rules::{Board, Game, Side};

const POINTS_FOR_WIN: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum MatchGoal {
    /// The most points from this many games.
    BestOf(u8),
    FirstTo(u8),
}

/// Points are listed by player. The first player has White in the first game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRecord {
    #[serde(with = "codec::text")]
    pub id: GameId,
    pub goal: MatchGoal,
    pub games: Vec<MatchGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchGame {
    #[serde(with = "codec::text")]
    pub id: GameId,
    /// None until the game ends. They are kept here so that deleting the game leaves the score.
    pub points: Option<[u8; 2]>,
}

/// What a game stores of the match that it is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchEntry {
    #[serde(with = "codec::text")]
    pub id: GameId,
    pub goal: MatchGoal,
    /// From 1.
    pub number: usize,
}

/// What a game stored in place of a [`MatchEntry`] up to format 4.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct OldMatch {
    pub goal: MatchGoal,
    /// The points from each earlier game, of whoever now has White and whoever now has Black.
    pub earlier: Vec<[u8; 2]>,
}

impl MatchEntry {
    /// A match takes the id of its first game.
    pub fn first(game: GameId, goal: MatchGoal) -> Self {
        Self { id: game, goal, number: 1 }
    }

    /// Which player has this side: 0 or 1.
    pub fn player_index(self, side: Side) -> usize {
        (self.number % 2 + 1 + side as usize) % 2
    }

    /// By player. None if the game is not over.
    pub fn points(self, game: &Game) -> Option<[u8; 2]> {
        let mut points = [0; 2];
        if let Some(winner) = game.outcome()?.winner() {
            points[self.player_index(winner)] =
                POINTS_FOR_WIN + game.position().pieces(winner).len() as u8;
        }
        Some(points)
    }
}

impl MatchRecord {
    pub fn new(entry: MatchEntry) -> Self {
        Self { id: entry.id, goal: entry.goal, games: Vec::new() }
    }

    /// Ids are derived from the match's, so two windows that start a game start the same one.
    pub fn game_id(&self, number: usize) -> GameId {
        match self.games.get(number - 1) {
            Some(game) => game.id,
            None => GameId::derived_from(&format!("{} game {number}", self.id)),
        }
    }

    /// The points from each finished game.
    pub fn results(&self) -> impl Iterator<Item = [u8; 2]> {
        self.games.iter().map_while(|game| game.points)
    }

    pub fn totals(&self) -> [u32; 2] {
        [0, 1].map(|player| self.results().map(|points| u32::from(points[player])).sum())
    }

    /// The game that is under way, or else the next.
    pub fn current_game(&self) -> MatchEntry {
        MatchEntry { id: self.id, goal: self.goal, number: self.results().count() + 1 }
    }

    pub fn is_decided(&self, board: Board) -> bool {
        let [first, second] = self.totals();
        match self.goal {
            MatchGoal::FirstTo(points) => first.max(second) >= points.into(),
            MatchGoal::BestOf(games) => {
                let to_play = usize::from(games).saturating_sub(self.results().count()) as u32;
                let most_for_win = u32::from(POINTS_FOR_WIN) + board.pieces_per_side() as u32;
                to_play == 0 || first.abs_diff(second) > to_play * most_for_win
            }
        }
    }

    /// Lists the game if it is the next, or gives it its points. Points never change once given.
    pub fn record_game(&mut self, number: usize, game: MatchGame) {
        if number == self.games.len() + 1 {
            self.games.push(game);
        } else if let Some(listed) = self.games.get_mut(number.wrapping_sub(1)) {
            listed.points = listed.points.or(game.points);
        }
    }

    /// Adds the games and points that only `other` has.
    pub fn merge(&mut self, other: &Self) {
        for (&game, number) in other.games.iter().zip(1..) {
            self.record_game(number, game);
        }
    }
}
