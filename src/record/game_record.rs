//! The complete stored form of one game.

use serde::{Deserialize, Serialize};

use super::{
    annotations::Annotations,
    clock::Clock,
    codec::{self, StoredSide},
    game_text::GameTextError,
    goal::Goal,
    id::GameId,
    level::Level,
    link_sync::{LinkCheckpoint, LinkSync},
    matches::MatchEntry,
    offer::{ComputerOffer, PendingOffer},
    scoresheet::{Scoresheet, play_turns},
    seat::{Persona, PlayerKind, Seat},
    skirmish::SkirmishInfo,
};
use crate::rules::{BySide, Ending, Game, Outcome, Position, Side, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    #[serde(with = "codec::text")]
    pub id: GameId,
    pub game: Scoresheet,
    #[serde(with = "codec::outcome_if_any")]
    pub outcome: Option<Outcome>,
    /// Undone turns, in the order in which Redo would play them.
    #[serde(with = "codec::turns")]
    pub undone: Vec<Turn>,
    #[serde(rename = "particulars")]
    pub info: GameInfo,
    #[serde(default, skip_serializing_if = "Annotations::is_empty")]
    pub annotations: Annotations,
}

/// A game's players, clock, match and other options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameInfo {
    /// The current occupant of each seat, who may be a substitute.
    pub seats: BySide<Seat>,
    /// The players who started the game. Set once a substitute takes either seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub original_seats: Option<BySide<Seat>>,
    /// Seeds the computer's random choices.
    pub seed: u64,
    /// Whether anyone but the original players has played a turn or ended the game.
    #[serde(rename = "changed_hands")]
    pub substitute_played: bool,
    /// Whether this game branches from another that already has a result.
    #[serde(default)]
    pub is_second_try: bool,
    /// Whether the start is one of the balanced openings, which count as the standard start does.
    #[serde(default, rename = "varied_opening", skip_serializing_if = "std::ops::Not::not")]
    pub has_varied_opening: bool,
    /// Whether, in a two-player game, an undo needs the opponent's consent.
    pub asks_before_undo: bool,
    /// The side at the bottom of the screen.
    #[serde(with = "StoredSide")]
    pub viewpoint: Side,
    /// The hints and undos used, or `None` if they are unknown.
    pub aids: Option<HelpCounts>,
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    /// The first turns of both sides, in a game that leads a newcomer through them.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "codec::turns")]
    pub guided_turns: Vec<Turn>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skirmish: Option<SkirmishInfo>,
    #[serde(default)]
    pub match_entry: Option<MatchEntry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<PendingOffer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer_offer: Option<ComputerOffer>,
    #[serde(default, skip_serializing_if = "LinkSync::is_unused")]
    #[serde(rename = "post")]
    pub link_sync: LinkSync,
}

/// What a game counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Earns stars.
    Journey,
    /// Counts for its run alone.
    Caravan,
    Rated,
    Practice,
    TwoPlayers,
    ByLink,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HelpCounts {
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
            has_varied_opening: false,
            asks_before_undo: true,
            aids: Some(HelpCounts::default()),
            clock: None,
            goal: None,
            guided_turns: Vec::new(),
            skirmish: None,
            match_entry: None,
            offer: None,
            computer_offer: None,
            link_sync: LinkSync::default(),
        }
    }

    pub fn human_count(&self) -> usize {
        Side::BOTH.into_iter().filter(|&side| self.seats[side].is_human()).count()
    }

    /// The local player's side, in a game against the computer or by link.
    pub fn lone_human(&self) -> Option<Side> {
        lone_human(&self.seats)
    }

    /// The remote player's side, in a game by link.
    pub fn remote_side(&self) -> Option<Side> {
        let side = self.lone_human()?.opponent();
        (self.seats[side].player == PlayerKind::Remote).then_some(side)
    }

    /// Any help from the engine counts as a hint.
    pub(crate) fn count_hint(&mut self) {
        if let Some(aids) = &mut self.aids {
            aids.hints = aids.hints.saturating_add(1);
        }
    }

    /// The players who started the game, ignoring substitutes.
    pub fn original_players(&self) -> &BySide<Seat> {
        self.original_seats.as_ref().unwrap_or(&self.seats)
    }

    pub fn has_substitute(&self, side: Side) -> bool {
        !self.seats[side].has_same_player(&self.original_players()[side])
    }

    /// Gives both seats back to the original players.
    pub(crate) fn remove_substitutes(&mut self) {
        if let Some(original) = self.original_seats.take() {
            self.seats = BySide::from_fn(|side| self.seats[side].with_player_of(&original[side]));
        }
    }

    /// The persona of the journey opponent who started the game.
    pub fn journey_persona(&self) -> Option<&Persona> {
        let persona = |side: Side| self.original_players()[side].persona.as_ref();
        Side::BOTH.into_iter().filter_map(persona).find(|it| it.opponent.is_some())
    }

    pub fn has_journey_opponent(&self) -> bool {
        self.journey_persona().is_some()
    }

    /// The human's side and the computer's level, if the game is fair: played from the standard
    /// start, a varied opening or an encounter's position, with no substitute. [`Self::kind`] has the
    /// further conditions for being rated.
    pub fn fair_pairing(&self, start: &Position) -> Option<(Side, Level)> {
        let is_fair_start = self.has_journey_opponent()
            || self.has_varied_opening
            || *start == Position::start(start.rules());
        if self.substitute_played || !is_fair_start {
            return None;
        }
        let human = lone_human(self.original_players())?;
        Some((human, self.original_players()[human.opponent()].level()?))
    }

    pub fn kind(&self, start: &Position) -> GameKind {
        let is_fair = self.fair_pairing(start).is_some();
        if self.remote_side().is_some() {
            GameKind::ByLink
        } else if self.skirmish.is_some() {
            GameKind::Caravan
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
        Self {
            id,
            game: Scoresheet::from_game(game),
            outcome: game.outcome(),
            undone: Vec::new(),
            info,
            annotations: Annotations::default(),
        }
    }

    /// A record of a game from a file or a link, between two humans. The id is a hash of the game
    /// and the names, so importing twice gives one game.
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
        let substitute_played = !turns.is_empty();
        Self::new(id, game, GameInfo { substitute_played, ..GameInfo::new(seats, id.seed()) })
    }

    /// Plays the turns, and checks that the undone turns are legal too. An ending on the board
    /// takes precedence over the stored `outcome`.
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

    /// The turns played, followed by the undone turns.
    pub fn all_turns(&self) -> impl Iterator<Item = Turn> {
        self.game.turns.iter().chain(&self.undone).copied()
    }

    /// Whether `side` has played a turn, counting undone turns.
    pub fn has_moved(&self, side: Side) -> bool {
        let turns_before_first = usize::from(side != self.game.start.side_to_move());
        self.game.turns.len() + self.undone.len() > turns_before_first
    }

    /// Whether `self` has all of `other`'s turns, outcome and annotations, and so can replace it.
    pub fn includes(&self, other: &Self) -> bool {
        let has_ending = other.outcome.is_none()
            || (self.outcome, self.game.turns.len()) == (other.outcome, other.game.turns.len());
        self.game.start == other.game.start
            && self.all_turns().take(other.all_turns().count()).eq(other.all_turns())
            && has_ending
            && self.annotations.includes(&other.annotations)
    }

    /// Whether this copy of a game has been played further than `other`. A game by link follows
    /// any difference, because each link opens a new window.
    pub fn continues(&self, other: &Self) -> bool {
        if other.info.remote_side().is_some() {
            (&self.game, self.link_checkpoint(), self.info.link_sync)
                != (&other.game, other.link_checkpoint(), other.info.link_sync)
        } else {
            self.includes(other) && !other.includes(self)
        }
    }
}

/// Ends `game` by resignation, timeout, adjudication or agreement. Does nothing for any other ending,
/// or if the game is already over.
pub(crate) fn apply_outcome(game: &mut Game, outcome: Outcome) {
    let _already_over = match (outcome.ending(), outcome.winner().map(Side::opponent)) {
        (Ending::Resignation, Some(loser)) => game.resign(loser),
        (Ending::Timeout, Some(loser)) => game.time_out(loser),
        (Ending::Adjudication, Some(loser)) => game.adjudicate(loser.opponent()),
        (Ending::Agreement, None) => game.agree_draw(),
        _ => Ok(()),
    };
}
