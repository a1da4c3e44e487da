//! The computer player. The engine thread and the Web Worker call [`Engine::answer`].

pub mod analysis;
mod budget;
pub mod endgame;
pub mod evaluation;
mod hash;
mod novice;
mod preparation;
mod proof;
mod protocol;
mod requests;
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
    requests::is_played_out,
};
use self::{endgame::EndgameTables, evaluation::Weights, search::Search, skill::Skill};
use crate::rules::{Game, Turn};

/// Caches the endgame tables between turns. Nothing else is kept, so that a level's turn depends
/// only on the game and the seed.
#[derive(Default)]
pub struct Engine {
    endgames: EndgameTables,
}

impl Engine {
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
            Limit::Millis(millis) => (Budget::time(Duration::from_millis(millis), host), true),
            Limit::Strength(strength, _) => match Skill::for_turn(strength, rules, &mut random) {
                Skill::Novice(novice) => {
                    return novice.choose(game, style_bonus, &mut random, host);
                }
                Skill::Search { nodes } => (Budget::nodes(nodes, host), false),
                Skill::Perfect { nodes } if self.tables_for_turn(game).is_some() => {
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

    fn search<'a>(&'a self, game: &'a Game, budget: Budget<'a>, uses_tables: bool) -> Search<'a> {
        let search = Search::new(game, &Weights::tuned(game.start().rules()), budget);
        if uses_tables { search.with_tables(&self.endgames) } else { search }
    }
}
