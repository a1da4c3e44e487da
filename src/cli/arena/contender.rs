//! The programs that can play in a match.

use std::{
    fmt,
    path::PathBuf,
    str::FromStr,
    time::{Duration, Instant},
};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{
    baselines::{self, AlphaBeta},
    other_build::{self, OtherBuildLimit},
};
use crate::{
    engine::{Budget, Engine, Limit, skill::Skill, style::Style},
    rules::{Game, Turn},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Contender {
    Engine(Limit),
    /// A skill that is not yet a level, for calibrating.
    Skill(Skill),
    OtherBuild {
        program: PathBuf,
        limit: OtherBuildLimit,
    },
    Random,
    Greedy,
    AlphaBeta {
        millis: u64,
    },
    Uct {
        playouts: u32,
    },
}

/// What a contender keeps from turn to turn.
#[derive(Default)]
pub struct ContenderState {
    engine: Engine,
    alpha_beta: AlphaBeta,
}

impl Contender {
    pub const SYNTAX: &str = "level:N, time:MS, nodes:N, random, greedy, alphabeta:MS or uct[:PLAYOUTS]; \
        trader, rusher, defender or trapper may stand for level; level:N@PROGRAM and time:MS@PROGRAM run another build";
    const DEFAULT_PLAYOUTS: u32 = 8000;
    /// Bounds the memory of the UCT tree.
    const MAX_PLAYOUTS: u32 = 5_000_000;

    /// The contender's turn in a running game. Only another build can fail.
    pub(super) fn turn(
        &self,
        game: &Game,
        ContenderState { engine, alpha_beta }: &mut ContenderState,
        random: &mut ChaCha8Rng,
    ) -> Result<Turn, String> {
        if let Self::Engine(limit) = self
            && limit.uses_tables(game.start().rules())
        {
            // Off the clock, because the app builds the tables between turns.
            engine.prepare(game, Budget::nodes(u64::MAX, &Instant::now()));
        }
        let asked = Instant::now();
        let turn = match *self {
            Self::Engine(limit) => engine.best_turn(game, limit, random.random(), &asked),
            Self::Skill(skill) => {
                engine.turn_with_skill(game, skill, None, random.random(), &asked)
            }
            Self::OtherBuild { ref program, limit } => {
                Some(other_build::best_turn(program, limit, game, random.random())?)
            }
            Self::Random => baselines::random(game, random),
            Self::Greedy => baselines::greedy(game, random),
            Self::Uct { playouts } => baselines::uct(game, playouts, random),
            Self::AlphaBeta { millis } => {
                let budget = Budget::time(Duration::from_millis(millis), &asked);
                alpha_beta.best_turn(game, u8::MAX, budget, random).map(|(turn, _)| turn)
            }
        };
        Ok(turn.expect("a running game has a turn"))
    }
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((player, program)) = text.split_once('@') {
            let limit = OtherBuildLimit::of(&player.parse()?)
                .ok_or("another build plays only as level:N, with a whole N, or as time:MS")?;
            return Ok(Self::OtherBuild { program: program.into(), limit });
        }
        let text = text.to_lowercase();
        let (name, rest) =
            text.split_once(':').map_or((&*text, None), |(a, b)| (a, Some(b.trim())));
        let style = Style::ALL.into_iter().find(|&style| name_of(Some(style)) == name.trim());
        let is_level = style.is_some() || name.trim() == name_of(None);
        if is_level && let Some(strength) = rest {
            return Ok(Self::Engine(Limit::Strength(strength.parse()?, style)));
        }
        let number = rest.map(str::parse::<u64>);
        Ok(match (name.trim(), number) {
            ("random", None) => Self::Random,
            ("greedy", None) => Self::Greedy,
            ("uct", None) => Self::Uct { playouts: Self::DEFAULT_PLAYOUTS },
            ("uct", Some(Ok(playouts))) if playouts <= Self::MAX_PLAYOUTS.into() => {
                Self::Uct { playouts: playouts as u32 }
            }
            ("uct", Some(Ok(_))) => {
                return Err(format!("uct takes {} playouts at most", Self::MAX_PLAYOUTS));
            }
            ("alphabeta", Some(Ok(millis))) => Self::AlphaBeta { millis },
            ("time", Some(Ok(millis))) => Self::Engine(Limit::Millis(millis)),
            ("nodes", Some(Ok(nodes))) => Self::Engine(Limit::Nodes(nodes)),
            _ => return Err(format!("a player is {}", Self::SYNTAX)),
        })
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Engine(Limit::Strength(strength, style)) => {
                write!(f, "{}:{strength}", name_of(*style))
            }
            Self::Engine(Limit::Millis(millis)) => write!(f, "time:{millis}"),
            Self::Engine(Limit::Nodes(nodes)) => write!(f, "nodes:{nodes}"),
            Self::Skill(skill) => write!(f, "{skill:?}"),
            Self::OtherBuild { program, limit } => {
                let (name, number) = limit.name_and_number();
                write!(f, "{name}:{number}@{}", program.display())
            }
            Self::Random => write!(f, "random"),
            Self::Greedy => write!(f, "greedy"),
            Self::AlphaBeta { millis } => write!(f, "alphabeta:{millis}"),
            Self::Uct { playouts } => write!(f, "uct:{playouts}"),
        }
    }
}

fn name_of(style: Option<Style>) -> &'static str {
    match style {
        None => "level",
        Some(Style::Trader) => "trader",
        Some(Style::Rusher) => "rusher",
        Some(Style::Defender) => "defender",
        Some(Style::Trapper) => "trapper",
    }
}
