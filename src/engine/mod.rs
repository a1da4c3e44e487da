//! The computer player. The engine thread and the Web Worker call [`Engine::answer`].

pub mod analysis;
mod assessment;
pub mod bait;
mod budget;
pub mod compose;
pub mod endgame;
pub mod evaluation;
pub mod exchanges;
mod goal;
mod hash;
mod preparation;
mod proof;
mod protocol;
mod requests;
pub mod score;
pub mod search;
pub mod skill;
pub mod style;
pub mod value;
pub mod verdict;

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use self::{
    assessment::{Assessment, Difficulty, Outlook, is_played_out},
    budget::{Budget, SearchHost},
    protocol::{Answer, EngineError, EngineTask, Limit, Reply, Request},
};
use self::{
    endgame::EndgameTables,
    evaluation::trained_network,
    search::Search,
    skill::{Skill, opening_liking},
    style::Style,
};
use crate::{
    record::Goal,
    rules::{Game, Turn},
};

/// Caches the endgame tables between turns. Nothing else is kept, so that a level's turn depends
/// only on the game, its goal and the seed.
#[derive(Default)]
pub struct Engine {
    endgames: EndgameTables,
    goal: Option<Goal>,
}

impl Engine {
    /// The computer's turn, unless the game is over. Uses only the tables that `prepare` has built.
    pub fn best_turn(
        &self,
        game: &Game,
        limit: Limit,
        seed: u64,
        host: &dyn SearchHost,
    ) -> Option<Turn> {
        match limit {
            Limit::Strength(strength, style) => self.turn_with_skill(
                game,
                Skill::of(strength, game.start().rules()),
                style,
                seed,
                host,
            ),
            Limit::Nodes(nodes) => {
                let search = self.search(game, Budget::nodes(nodes, host), false);
                choose(search, game, Skill::FULL, |_, _| 0, seed)
            }
            Limit::Millis(millis) => {
                let search =
                    self.search(game, Budget::time(Duration::from_millis(millis), host), true);
                choose(search, game, Skill::FULL, |_, _| 0, seed)
            }
        }
    }

    /// The turn that a player of this skill chooses, unless the game is over.
    pub fn turn_with_skill(
        &self,
        game: &Game,
        skill: Skill,
        style: Option<Style>,
        seed: u64,
        host: &dyn SearchHost,
    ) -> Option<Turn> {
        let skill = skill.in_position(game);
        let uses_tables = skill.knows_tables() && self.tables_for_turn(game).is_some();
        let search = self.search(game, Budget::about(skill.nodes(), host), uses_tables);
        let liking = |turn, random: &mut ChaCha8Rng| {
            let opening = opening_liking(game, random);
            // Together the two could outweigh a man, so a style halves the opening's liking.
            let taste = style.map_or(opening, |style| style.bonus(game, turn, host) + opening / 2);
            taste + self.goal.map_or(0, |goal| skill.glance_at_goal(goal, game, turn, host))
        };
        choose(search, game, skill, liking, seed)
    }

    fn search<'a>(&'a self, game: &'a Game, budget: Budget<'a>, uses_tables: bool) -> Search<'a> {
        let search = Search::new(game, trained_network(game.start().rules()), budget);
        match self.goal {
            // The tables know nothing of goals.
            Some(goal) => search.with_goal(goal),
            None if uses_tables => search.with_tables(&self.endgames),
            None => search,
        }
    }
}

/// The same game and seed give the same turn.
fn choose(
    search: Search,
    game: &Game,
    skill: Skill,
    liking: impl Fn(Turn, &mut ChaCha8Rng) -> i32,
    seed: u64,
) -> Option<Turn> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(hash::position_hash(game.position().state()) ^ game.history().len() as u64);
    let mut exchanges = search.exchanges();
    let bonus = |turn| {
        let liking = liking(turn, &mut random);
        skill.bonus(game, turn, liking, &mut exchanges, &mut random)
    };
    search.with_bonus(bonus, skill.max_loss).preferring_draws().run().map(|found| found.turn)
}
