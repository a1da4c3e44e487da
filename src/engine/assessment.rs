//! What the computer makes of a game apart from its turn: how hard the turn was to find, and
//! whether to offer its resignation or a draw. A weak level's own search is too shallow to judge
//! that, so every level uses the same small searches. None of them builds an endgame table.

use serde::{Deserialize, Serialize};

use super::{
    Budget, Engine, SearchHost,
    score::{MAN, is_decided, turns_to_end},
    search::SearchResult,
};
use crate::rules::{Game, Position, Side, Turn};

const OUTLOOK_NODES: u64 = 20_000;
const DRAW_ANSWER_NODES: u64 = 100_000;
const DIFFICULTY_NODES: u64 = 4_000;
/// Stands for what a player sees at once.
const GLANCE_NODES: u64 = 300;
/// A difference in score that is most of a man.
const CLEAR_MARGIN: i32 = 2 * MAN / 3;
/// With equal numbers of pieces, a smaller score than this is no reason to play on.
const LEVEL_MARGIN: i32 = MAN / 2;
/// The opponent is left to finish a win of at most two of their own turns.
const SHORT_FINISH: i32 = 3;
/// The draw for lack of progress may save a lost game if it is at most this many turns away.
const NEAR_DRAW: u32 = 10;
// The turns without progress that come before an offer: of any draw, of a draw that the tables do
// not prove, and of a resignation with a small deficit.
const QUIET_IN_ANY_DRAW: u32 = 4;
const QUIET_IN_LEVEL_GAME: u32 = 16;
const QUIET_IN_CHASE: u32 = 20;

/// Comes with each of the computer's turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub difficulty: Difficulty,
    pub outlook: Outlook,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// The only legal turn, or plainly the only sensible one.
    Obvious,
    #[default]
    Ordinary,
    /// A closer look changes the score, or finds the one good turn that a glance has missed.
    Hard,
}

/// The computer's opinion of its game once it has played the turn. This is not a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    #[default]
    Open,
    Hopeless,
    /// Only in a game that [has been played out](is_played_out), so that the draw counts.
    DeadDraw,
}

impl Engine {
    /// Assesses `turn`, which is about to be played. Any part that the host cancels has its default.
    pub fn assess(&self, game: &Game, turn: Turn, host: &dyn SearchHost) -> Assessment {
        let outlook = self.outlook(game, turn, host).unwrap_or_default();
        let difficulty = self.difficulty(game, turn, host).unwrap_or_default();
        Assessment { difficulty, outlook }
    }

    pub(super) fn accepts_draw(
        &self,
        game: &Game,
        side: Side,
        host: &dyn SearchHost,
    ) -> Option<bool> {
        if self.goal.is_some() || !is_played_out(game) {
            return Some(false);
        }
        let position = game.position();
        let score = self.neutral_search(game, DRAW_ANSWER_NODES, host, |_| true)?.score;
        let score = if position.side_to_move() == side { score } else { -score };
        Some(score <= MAN / 5 || is_level(position, score))
    }

    fn difficulty(&self, game: &Game, turn: Turn, host: &dyn SearchHost) -> Option<Difficulty> {
        let Some(other) = self.neutral_search(game, DIFFICULTY_NODES, host, |it| it != turn) else {
            return (!host.is_cancelled()).then_some(Difficulty::Obvious);
        };
        let best = self.neutral_search(game, DIFFICULTY_NODES, host, |_| true)?;
        let glance = self.neutral_search(game, GLANCE_NODES, host, |_| true)?;
        let is_only_good_turn = best.turn == turn && best.score - other.score >= CLEAR_MARGIN;
        Some(if is_only_good_turn && glance.turn == turn {
            Difficulty::Obvious
        } else if is_only_good_turn || (best.score - glance.score).abs() >= CLEAR_MARGIN {
            Difficulty::Hard
        } else {
            Difficulty::Ordinary
        })
    }

    /// Judges the position after the turn, because a weak level's turn may change the result. The
    /// opponent is then to move, so scores and leads are the opponent's.
    fn outlook(&self, game: &Game, turn: Turn, host: &dyn SearchHost) -> Option<Outlook> {
        let mut game = game.clone();
        game.play(turn).ok()?;
        let position = game.position();
        let quiet = game.quiet_turns();
        let is_outnumbered = is_outnumbered(&game);
        let may_be_dead = quiet >= QUIET_IN_ANY_DRAW && is_played_out(&game);
        if self.goal.is_some() || (!is_outnumbered && !may_be_dead) {
            return Some(Outlook::Open);
        }
        let reply = self.neutral_search(&game, OUTLOOK_NODES, host, |_| true)?;
        let proven = self.built_tables(&game).and_then(|it| it.score(position, quiet as i32));
        let score = proven.unwrap_or(reply.score);
        // One piece against one has a short draw count, so it cannot wait as long.
        let has_shuffled = quiet >= QUIET_IN_LEVEL_GAME.min(position.quiet_limit() / 3);
        let is_drawn = proven == Some(0) || (has_shuffled && is_level(position, score));
        let is_capture_due = reply.turn.jumps() > 0 || reply.turn.huff().is_some();
        Some(if is_capture_due {
            Outlook::Open
        } else if may_be_dead && is_drawn {
            Outlook::DeadDraw
        } else if is_outnumbered && is_long_win(&game, score) {
            Outlook::Hopeless
        } else {
            Outlook::Open
        })
    }

    /// `None` if no turn is allowed, or if the host has cancelled the search.
    fn neutral_search(
        &self,
        game: &Game,
        nodes: u64,
        host: &dyn SearchHost,
        allowed: impl Fn(Turn) -> bool,
    ) -> Option<SearchResult> {
        if host.is_cancelled() {
            return None;
        }
        let search = self.search(game, Budget::nodes(nodes, host), true);
        let found = search.restricted_to(allowed).run();
        if host.is_cancelled() { None } else { found }
    }
}

/// Whether the game is far enough on for an agreed draw: only a few pieces are left, or two thirds
/// of both armies are gone and recent turns made no progress.
pub fn is_played_out(game: &Game) -> bool {
    const FEW_PIECES: usize = 4;
    const QUIET_TURNS: u32 = 10;
    let pieces = game.position().occupied().len();
    let both_armies = 2 * game.start().board().pieces_per_side();
    pieces <= FEW_PIECES || (3 * pieces <= both_armies && game.quiet_turns() >= QUIET_TURNS)
}

/// The material of the side to move and of the other side, in men. A king counts as two.
fn material(position: &Position) -> [i32; 2] {
    [position.own(), position.enemies()]
        .map(|pieces| (pieces.len() + (pieces & position.kings()).len()) as i32)
}

/// Whether the side that has just moved is so far behind that any player can see it. With a smaller
/// deficit the opponent may not find a win that the search sees, so only a long chase counts.
fn is_outnumbered(game: &Game) -> bool {
    let [more, less] = material(game.position());
    let is_alone = game.position().enemies().len() == 1;
    let is_chased = game.quiet_turns() >= QUIET_IN_CHASE;
    more > 2 * less || (is_chased && (more == 2 * less || (is_alone && more > less)))
}

/// Whether the side to move is winning, but cannot end the game within two turns.
fn is_long_win(game: &Game, score: i32) -> bool {
    if is_decided(score) {
        return score > 0 && turns_to_end(score) > SHORT_FINISH;
    }
    let [more, less] = material(game.position());
    let lead = more - less;
    let is_draw_near = game.quiet_turns() + NEAR_DRAW >= game.position().quiet_limit();
    // The search must confirm half of the lead, since pieces may be hanging or shut in.
    lead >= 2 && score >= lead.min(6) * MAN / 2 && !is_draw_near
}

fn is_level(position: &Position, score: i32) -> bool {
    position.own().len() == position.enemies().len() && score.abs() < LEVEL_MARGIN
}
