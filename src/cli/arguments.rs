//! The commands and their flags.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind};

use super::{arena::Contender, caravan};
use crate::{
    engine::Limit,
    record::{Day, GameText, Level, RunSeed},
};

/// Alquerque, the ancestor of draughts. With no command, opens the game's window.
#[derive(Parser)]
#[command(name = "alquerque", version, after_help = EXAMPLES, subcommand_precedence_over_arg = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub flags: GameFlags,
    #[command(flatten)]
    turns: TurnArguments,
}

// These flags may come before or after a command. They are not marked `global`, because clap would
// then let a flag after the command silently replace the same flag before it.
#[derive(Args)]
pub struct GameFlags {
    /// dama (default), alquerque, bell, sholo-guti, peralikatuma or awithlaknannai, then any
    /// changes: dama,captures=forced
    #[arg(long)]
    rules: Option<String>,
    /// The position to start from: B:We1,Kb2:Ba4,e5
    #[arg(long)]
    position: Option<String>,
    /// A PDN file to take the game from; any turns are played after it
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// Which of the file's games, from 1 [default: 1]
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,
}

const EXAMPLES: &str = "Examples:
  alquerque --rules bell
  alquerque show c2-c3 c4xc2
  alquerque best --level 5 --position W:WKa1,c2:Bb4,d4";

#[derive(Subcommand)]
pub enum CliCommand {
    /// List the legal turns, sorted, one a line
    Moves(TurnArguments),
    /// Print a diagram, the position and the result
    Show(TurnArguments),
    /// Count the sequences of N turns, ignoring draws
    Perft {
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100))]
        depth: u32,
        #[command(flatten)]
        turns: TurnArguments,
    },
    /// Print the computer's turn
    Best {
        #[command(flatten)]
        strength: StrengthFlags,
        /// Makes a level's choice repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        turns: TurnArguments,
    },
    /// Judge each turn played, one a line
    Analyse(TurnArguments),
    /// List the puzzles: rules, position and solution, with tabs between
    Puzzles {
        /// Only the daily puzzle of this date: 2027-01-31
        #[arg(long, value_name = "DATE")]
        daily: Option<Day>,
    },
    /// Print every stored game as PDN, unfinished ones too
    Library,
    /// Print the levels beaten, the lessons and puzzles solved, and the results
    Profile,
    /// Play two programs against each other, each opening with both colours
    Match {
        #[arg(help = Contender::SYNTAX)]
        first: Contender,
        /// The opponent, in the same form
        second: Contender,
        /// How many games; an odd number is rounded up
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        games: u32,
        /// Chooses the openings
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        /// How many games to play at once, up to one a core [default: one a core]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
        threads: Option<u8>,
    },
    /// Play runs of the Caravan, and print how far they get
    Caravan(CaravanFlags),
    /// Time the move generator, the search and the endgame tables
    Bench,
}

#[derive(Args)]
pub struct TurnArguments {
    /// Turns to play from the position: c2-c3, a1xa3xa5, Hd3,c4xc2
    #[arg(value_name = "TURN")]
    turns: Vec<String>,
}

#[derive(Args, Clone, Copy)]
#[group(required = true, multiple = false)]
pub struct StrengthFlags {
    /// Play at a level from 1 to 8
    #[arg(long, value_name = "N", value_parser = parse_level)]
    pub level: Option<Level>,
    /// Play at full strength for this many milliseconds
    #[arg(long, value_name = "MS")]
    pub time: Option<u64>,
}

#[derive(Args)]
pub struct CaravanFlags {
    /// The first run's seed; the others count up from it. A day's seed is its date: 20270131
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u32,
    /// Who leads the band: level:N or nodes:N
    #[arg(long, default_value = "level:4", value_parser = caravan::parse_player)]
    pub player: Limit,
    /// How many runs; a single run is printed game by game
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=5000))]
    pub runs: u16,
    /// From 1 to 5
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(RunSeed::LAST_GRADE)))]
    pub grade: u8,
    /// Play the rest of each run with every gift that is offered, and print how each gift does
    #[arg(long)]
    pub compare_gifts: bool,
}

impl Arguments {
    /// Parses the process's arguments.
    pub fn read() -> Result<Self, clap::Error> {
        let matches = Self::command().mut_subcommands(GameFlags::augment_args).try_get_matches()?;
        let mut arguments = Self::from_arg_matches(&matches)?;
        if let Some((_, after_command)) = matches.subcommand() {
            arguments.flags = arguments.flags.join(GameFlags::from_arg_matches(after_command)?)?;
        }
        Ok(arguments)
    }

    pub fn game_text(&self) -> GameText {
        let after_command: &[String] = match &self.command {
            None
            | Some(
                CliCommand::Match { .. }
                | CliCommand::Bench
                | CliCommand::Caravan(_)
                | CliCommand::Puzzles { .. }
                | CliCommand::Library
                | CliCommand::Profile,
            ) => &[],
            Some(
                CliCommand::Moves(turns)
                | CliCommand::Show(turns)
                | CliCommand::Analyse(turns)
                | CliCommand::Perft { turns, .. }
                | CliCommand::Best { turns, .. },
            ) => &turns.turns,
        };
        GameText {
            rules: self.flags.rules.clone(),
            position: self.flags.position.clone(),
            turns: [self.turns.turns.as_slice(), after_command].concat(),
        }
    }
}

impl GameFlags {
    fn join(self, after: Self) -> Result<Self, clap::Error> {
        Ok(Self {
            rules: one_value("--rules", self.rules, after.rules)?,
            position: one_value("--position", self.position, after.position)?,
            file: one_value("--file", self.file, after.file)?,
            game: one_value("--game", self.game, after.game)?,
        })
    }
}

fn one_value<T: PartialEq>(
    flag: &str,
    before: Option<T>,
    after: Option<T>,
) -> Result<Option<T>, clap::Error> {
    match (before, after) {
        (Some(before), Some(after)) if before != after => Err(clap::Error::raw(
            ErrorKind::ArgumentConflict,
            format!("{flag} has one value before the command and another after it"),
        )),
        (before, after) => Ok(before.or(after)),
    }
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    Level::try_from(text.trim().parse::<u8>().unwrap_or(0))
}
