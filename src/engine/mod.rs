//! The computer player. Threads, workers and the command line all reach it through [`Engine::answer`].

mod alpha_beta;
mod budget;
mod level;
mod message;

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::{alpha_beta::AlphaBeta, budget::Budget};
pub use self::{
    budget::Host,
    level::Level,
    message::{Answer, Limit, Reply, Request, Task},
};
use crate::rules::{Game, Illegal, Side, Turn};

#[derive(Default)]
pub struct Engine {
    search: AlphaBeta,
}

impl Engine {
    pub fn answer(&mut self, request: &Request, host: &dyn Host) -> Reply {
        Reply { id: request.id, answer: self.work_out(request, host) }
    }

    fn work_out(&mut self, request: &Request, host: &dyn Host) -> Result<Answer, String> {
        let game = request.game.replay().map_err(|error| error.to_string())?;
        let answer = match request.task {
            Task::Play(limit) => (self.best_turn(&game, limit, request.seed, host))
                .map(|turn| Answer::Turn(turn.to_string())),
            Task::JudgeDraw { for_white } => {
                let side = if for_white { Side::White } else { Side::Black };
                self.accepts_draw(&game, side, host).map(Answer::AcceptsDraw)
            }
        };
        answer.ok_or_else(|| Illegal::GameOver.to_string())
    }

    fn best_turn(&mut self, game: &Game, limit: Limit, seed: u64, host: &dyn Host) -> Option<Turn> {
        let (depth, budget) = match limit {
            Limit::Level(level) => (level.depth(), Budget::nodes(level.nodes(), host)),
            Limit::Millis(millis) => (u8::MAX, Budget::time(Duration::from_millis(millis), host)),
        };
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        self.search.best_turn(game, depth, budget, &mut random).map(|(turn, _)| turn)
    }

    fn accepts_draw(&mut self, game: &Game, side: Side, host: &dyn Host) -> Option<bool> {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let (_, score) =
            self.search.best_turn(game, u8::MAX, Budget::nodes(200_000, host), &mut random)?;
        let score = if game.position().side_to_move() == side { score } else { -score };
        Some(score < 0 || (score == 0 && game.quiet_turns() >= 10))
    }
}
