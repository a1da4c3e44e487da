//! Answers the app's requests.

use super::{
    Answer, Budget, Engine, EngineError, EngineTask, Reply, Request, SearchHost,
    endgame::MAX_PIECES, score, search::SearchResult,
};
use crate::rules::{Game, Side};

const NODES_FOR_LINE: u64 = 1_000_000;
const NODES_FOR_DRAW_OFFER: u64 = 400_000;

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
