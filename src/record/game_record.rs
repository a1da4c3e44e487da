//! All that there is to know of one game.

use serde::{Deserialize, Serialize};

use super::{
    annotations::Annotations,
    clock::Clock,
    codec::{self, StoredSide},
    game_text::GameTextError,
    id::GameId,
    level::Level,
    link_sync::{LinkCheckpoint, LinkSync},
    matches::{MatchEntry, OldMatch},
    offer::PendingOffer,
    scoresheet::{Scoresheet, play_turns},
    seat::{PlayerKind, Seat},
};
use crate::rules::{BySide, Ending, Game, Outcome, Position, Side, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    #[serde(with = "codec::text")]
    pub id: GameId,
    pub game: Scoresheet,
    #[serde(with = "codec::outcome_if_any")]
    pub outcome: Option<Outcome>,
    /// Turns taken back, the next to redo first.
    #[serde(with = "codec::turns")]
    pub undone: Vec<Turn>,
    #[serde(rename = "particulars")]
    pub info: GameInfo,
    #[serde(default, skip_serializing_if = "Annotations::is_empty")]
    pub annotations: Annotations,
}

/// Who plays a game, and on what terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameInfo {
    /// Who has each seat now.
    pub seats: BySide<Seat>,
    /// Those who started the game, once either has handed their seat to a stand-in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original_seats: Option<BySide<Seat>>,
    /// Decides the computer's choices.
    pub seed: u64,
    /// Whether anyone but the game's own players has played a turn or ended it.
    #[serde(rename = "changed_hands")]
    pub substitute_played: bool,
    /// Whether it goes on from the middle of a game that already has a result.
    #[serde(default)]
    pub is_second_try: bool,
    /// Whether, between two people, an undo needs the other's consent.
    pub asks_before_undo: bool,
    /// The side at the bottom of the screen.
    #[serde(with = "StoredSide")]
    pub viewpoint: Side,
    /// None in a game from format 1, which did not count them.
    pub aids: Option<Aids>,
    pub clock: Option<Clock>,
    #[serde(default)]
    pub match_entry: Option<MatchEntry>,
    /// Only while an old save is being read. `store::version_4` turns it into a `match_entry`.
    #[serde(default, rename = "match", skip_serializing)]
    pub old_match: Option<OldMatch>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<PendingOffer>,
    #[serde(default, skip_serializing_if = "LinkSync::is_unused")]
    #[serde(rename = "post")]
    pub link_sync: LinkSync,
}

/// What a game counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// It earns stars, and is rated unless it is a second try.
    Journey,
    Rated,
    Practice,
    TwoPlayers,
    ByLink,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Aids {
    pub hints: u32,
    pub undos: u32,
}

impl GameInfo {
    pub(crate) fn new(seats: BySide<Seat>, seed: u64) -> Self {
        Self {
            viewpoint: lone_human(&seats).unwrap_or(Side::White),
            seats,
            seed,
            original_seats: None,
            substitute_played: false,
            is_second_try: false,
            asks_before_undo: true,
            aids: Some(Aids::default()),
            clock: None,
            match_entry: None,
            old_match: None,
            offer: None,
            link_sync: LinkSync::default(),
        }
    }

    pub fn human_count(&self) -> usize {
        Side::BOTH.into_iter().filter(|&side| self.seats[side].is_human()).count()
    }

    /// The human's side, in a game against the computer or by link.
    pub fn lone_human(&self) -> Option<Side> {
        lone_human(&self.seats)
    }

    /// The distant player's side, in a game by link.
    pub fn remote_side(&self) -> Option<Side> {
        let far = self.lone_human()?.opponent();
        (self.seats[far].player == PlayerKind::Remote).then_some(far)
    }

    /// Any help from the engine counts as a hint.
    pub(crate) fn count_hint(&mut self) {
        if let Some(aids) = &mut self.aids {
            aids.hints = aids.hints.saturating_add(1);
        }
    }

    /// The game's own players, whoever stands in for them now.
    pub fn original_players(&self) -> &BySide<Seat> {
        self.original_seats.as_ref().unwrap_or(&self.seats)
    }

    pub fn has_substitute(&self, side: Side) -> bool {
        !self.seats[side].has_same_player(&self.original_players()[side])
    }

    /// Gives both seats back to the game's own players.
    pub(crate) fn remove_substitutes(&mut self) {
        if let Some(original) = self.original_seats.take() {
            self.seats = BySide::from_fn(|side| self.seats[side].with_player_of(&original[side]));
        }
    }

    pub fn has_journey_opponent(&self) -> bool {
        let persona = |side: Side| self.original_players()[side].persona.as_ref();
        Side::BOTH.into_iter().filter_map(persona).any(|it| it.opponent.is_some())
    }

    /// The human's side and the level that they face, if the game is fair: played from the usual
    /// start, by those two alone. Only fair games count towards progress.
    pub fn fair_pairing(&self, start: &Position) -> Option<(Side, Level)> {
        if self.substitute_played || *start != Position::start(start.rules()) {
            return None;
        }
        let human = lone_human(self.original_players())?;
        Some((human, self.original_players()[human.opponent()].level()?))
    }

    pub fn kind(&self, start: &Position) -> GameKind {
        let is_fair = self.fair_pairing(start).is_some();
        if self.remote_side().is_some() {
            GameKind::ByLink
        } else if is_fair && self.has_journey_opponent() {
            GameKind::Journey
        } else if self.substitute_played || self.is_second_try {
            GameKind::Practice
        } else if is_fair {
            GameKind::Rated
        } else if Side::BOTH.into_iter().all(|side| self.original_players()[side].is_human()) {
            GameKind::TwoPlayers
        } else {
            GameKind::Practice
        }
    }
}

fn lone_human(seats: &BySide<Seat>) -> Option<Side> {
    let is_alone = |&side: &Side| seats[side].is_human() && !seats[side.opponent()].is_human();
    Side::BOTH.into_iter().find(is_alone)
}

impl GameRecord {
    pub(crate) fn new(id: GameId, game: &Game, info: GameInfo) -> Self {
        let (outcome, undone, annotations) = (game.outcome(), Vec::new(), Annotations::default());
        Self { id, game: Scoresheet::from_game(game), outcome, undone, info, annotations }
    }

    /// A game from outside, between two people of these names. The same game gets the same id.
    pub fn imported(game: &Game, names: BySide<String>) -> Self {
        let turns: Vec<String> = game.history().iter().map(|it| it.turn().to_string()).collect();
        let id = GameId::derived_from(&format!(
            "{} {} {} {} {} {}",
            game.start().rules(),
            game.start(),
            turns.join(" "),
            game.outcome().map_or("*", Outcome::score),
            names[Side::White],
            names[Side::Black],
        ));
        let seats = BySide::from_fn(|side| Seat { name: names[side].clone(), ..Seat::default() });
        let changed_hands = !turns.is_empty();
        Self::new(
            id,
            game,
            GameInfo { substitute_played: changed_hands, ..GameInfo::new(seats, id.seed()) },
        )
    }

    /// The game, if every turn is legal, undone ones too. Where the turns end it, they decide how.
    pub fn replay(&self) -> Result<Game, GameTextError> {
        let mut game = self.game.replay()?;
        if !self.undone.is_empty() {
            play_turns(game.clone(), &self.undone)?;
        }
        if let Some(outcome) = self.outcome {
            apply_outcome(&mut game, outcome);
        }
        Ok(game)
    }

    pub fn link_checkpoint(&self) -> LinkCheckpoint {
        self.info.link_sync.checkpoint(self.game.turns.len(), self.outcome.is_some())
    }

    /// The turns played, and then those that Redo would play.
    pub fn all_turns(&self) -> impl Iterator<Item = Turn> {
        self.game.turns.iter().chain(&self.undone).copied()
    }

    /// Whether this side has played a turn, even one that has been taken back.
    pub fn has_moved(&self, side: Side) -> bool {
        let turns_before_first = usize::from(side != self.game.start.side_to_move());
        self.game.turns.len() + self.undone.len() > turns_before_first
    }

    /// Whether this has all of `other`'s turns, its ending and its remarks, so that it can stand in for it.
    pub fn includes(&self, other: &Self) -> bool {
        let has_ending = other.outcome.is_none()
            || (self.outcome, self.game.turns.len()) == (other.outcome, other.game.turns.len());
        self.game.start == other.game.start
            && self.all_turns().take(other.all_turns().count()).eq(other.all_turns())
            && has_ending
            && self.annotations.includes(&other.annotations)
    }
}

/// Ends a game in a way that the board does not show, if it is such a way and the game is still on.
pub(crate) fn apply_outcome(game: &mut Game, outcome: Outcome) {
    let _already_over = match (outcome.ending(), outcome.winner().map(Side::opponent)) {
        (Ending::Resignation, Some(loser)) => game.resign(loser),
        (Ending::Timeout, Some(loser)) => game.time_out(loser),
        (Ending::Agreement, None) => game.agree_draw(),
        _ => Ok(()),
    };
}
