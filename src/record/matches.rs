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

/// Points are indexed by player, not by side. Player 0 has White in the first game.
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
    /// `None` until the game ends. Kept in the match so that deleting the game keeps the score.
    pub points: Option<[u8; 2]>,
}

/// A game's reference to its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchEntry {
    #[serde(with = "codec::text")]
    pub id: GameId,
    pub goal: MatchGoal,
    /// The game's number in the match, from 1.
    pub number: usize,
}

impl MatchEntry {
    /// A match takes the id of its first game.
    pub fn first(game: GameId, goal: MatchGoal) -> Self {
        Self { id: game, goal, number: 1 }
    }

    /// The index, 0 or 1, of the player who has `side` in this game.
    pub fn player_index(self, side: Side) -> usize {
        (self.number % 2 + 1 + side as usize) % 2
    }

    /// Each player's points, or `None` if the game is not over.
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

    /// Derives a new game's id from the match's, so that two windows start the same game.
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

    /// The game in progress, or else the next game.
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

    /// Appends the next game, or sets a listed game's points. Points never change once set.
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
