//! The computer player. The engine thread and the Web Worker call [`Engine::answer`].

pub mod analysis;
mod budget;
pub mod endgame;
pub mod evaluation;
mod hash;
mod novice;
mod proof;
mod protocol;
pub mod score;
pub mod search;
mod skill;
pub mod style;
pub mod value;
pub mod verdict;

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use self::{
    budget::{Budget, SearchHost},
    protocol::{Answer, EngineError, EngineTask, Limit, Reply, Request},
};
use self::{
    endgame::{EndgameTables, MAX_PIECES},
    evaluation::Weights,
    search::{Search, SearchResult},
    skill::Skill,
};
use crate::rules::{Game, Side, Turn};

/// With this many pieces or fewer, a search reaches the endgame tables often enough to repay
/// building them.
const ENDGAME_PIECE_THRESHOLD: usize = MAX_PIECES + 2;
const NODES_FOR_LINE: u64 = 1_000_000;
const NODES_FOR_DRAW_OFFER: u64 = 400_000;

/// Caches the endgame tables between turns. Nothing else is kept, so that a level's turn depends
/// only on the game and the seed.
#[derive(Default)]
pub struct Engine {
    endgames: EndgameTables,
}

impl Engine {
    pub fn answer(&mut self, request: &Request, host: &dyn SearchHost) -> Reply {
        let answer = self.run_task(request, host);
        Reply { id: request.id, answer, millis: host.elapsed().as_millis() as u64 }
    }

    fn run_task(
        &mut self,
        request: &Request,
        host: &dyn SearchHost,
    ) -> Result<Answer, EngineError> {
        let game = request.game.replay().map_err(|_| EngineError::InvalidMessage)?;
        let answer = match request.task {
            EngineTask::Play(limit) => {
                self.best_turn(&game, limit, request.seed, host).map(Answer::Turn)
            }
            EngineTask::Hint { whole_captures_only } => {
                self.hint(&game, whole_captures_only, host).map(Answer::Hint)
            }
            EngineTask::BestLines { count } => {
                Some(Answer::Lines(self.best_lines(&game, count.into(), NODES_FOR_LINE, host)))
            }
            EngineTask::JudgeLastTurn => self.judge_last_turn(&game, host).map(Answer::Verdict),
            EngineTask::Refute => Some(Answer::Continuation(self.refutation(&game, host))),
            EngineTask::Coach => {
                Some(Answer::Continuation(self.blunder_refutation(&game, host).unwrap_or_default()))
            }
            EngineTask::JudgeDraw(side) => {
                self.accepts_draw(&game, side, host).map(Answer::AcceptsDraw)
            }
        };
        answer.ok_or(EngineError::InvalidMessage)
    }

    /// The computer's turn, unless the game is over.
    pub fn best_turn(
        &mut self,
        game: &Game,
        limit: Limit,
        seed: u64,
        host: &dyn SearchHost,
    ) -> Option<Turn> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random
            .set_stream(hash::position_hash(game.position().state()) ^ game.history().len() as u64);
        let style_bonus = |turn| match limit {
            Limit::Strength(_, Some(style)) => style.bonus(game, turn, host),
            _ => 0,
        };
        let rules = game.start().rules();
        let (budget, uses_tables) = match limit {
            Limit::Nodes(nodes) => (Budget::nodes(nodes, host), false),
            Limit::Millis(millis) => {
                let time = Duration::from_millis(millis);
                let tenths = if game.position().occupied().len() <= MAX_PIECES { 8 } else { 3 };
                self.build_tables(
                    game,
                    ENDGAME_PIECE_THRESHOLD,
                    Budget::time(time / 10 * tenths, host),
                );
                (Budget::time(time, host), true)
            }
            Limit::Strength(strength, _) => match Skill::for_turn(strength, rules, &mut random) {
                Skill::Novice(novice) => {
                    return novice.choose(game, style_bonus, &mut random, host);
                }
                Skill::Search { nodes } => (Budget::nodes(nodes, host), false),
                // A smaller search leaves time to build the tables, which happens once.
                Skill::Perfect { nodes } if self.finish_tables(game, host) => {
                    (Budget::nodes(nodes / 8, host), true)
                }
                Skill::Perfect { nodes } => (Budget::nodes(nodes, host), false),
            },
        };
        self.search(game, budget, uses_tables)
            .with_contempt()
            .with_noise(&mut random)
            .with_bonus(style_bonus)
            .run()
            .map(|found| found.turn)
    }

    /// If at most `max_pieces` are left and the rules have endgame tables, builds the reachable
    /// tables as far as the budget allows, and returns true.
    fn build_tables(&mut self, game: &Game, max_pieces: usize, mut budget: Budget) -> bool {
        let position = game.position();
        let is_near =
            position.occupied().len() <= max_pieces && EndgameTables::supports(position.rules());
        if is_near {
            self.endgames.build_for(position, &mut budget);
        }
        is_near
    }

    /// Builds the reachable tables completely, because under a node limit half-built tables would
    /// make the answer depend on earlier requests. Waits until the position is in the tables, when
    /// few are needed.
    fn finish_tables(&mut self, game: &Game, host: &dyn SearchHost) -> bool {
        self.build_tables(game, MAX_PIECES, Budget::nodes(u64::MAX, host))
    }

    fn search<'a>(&'a self, game: &'a Game, budget: Budget<'a>, uses_tables: bool) -> Search<'a> {
        let search = Search::new(game, &Weights::tuned(game.start().rules()), budget);
        if uses_tables { search.with_tables(&self.endgames) } else { search }
    }

    fn accepts_draw(&mut self, game: &Game, side: Side, host: &dyn SearchHost) -> Option<bool> {
        if !is_played_out(game) {
            return Some(false);
        }
        let has_tables = self.finish_tables(game, host);
        let SearchResult { score, .. } =
            self.search(game, Budget::nodes(NODES_FOR_DRAW_OFFER, host), has_tables).run()?;
        let score = if game.position().side_to_move() == side { score } else { -score };
        Some(score <= score::MAN / 5)
    }
}

/// Whether the game is far enough on for an agreed draw: only a few pieces are left, or two thirds
/// of both armies are gone and recent turns made no progress.
pub fn is_played_out(game: &Game) -> bool {
    const QUIET_TURNS: u32 = 10;
    let pieces = game.position().occupied().len();
    let both_armies = 2 * game.start().board().pieces_per_side();
    pieces <= MAX_PIECES || (3 * pieces <= both_armies && game.quiet_turns() >= QUIET_TURNS)
}
