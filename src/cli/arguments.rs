//! The commands and their flags.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::{Args, Parser, Subcommand, error::ErrorKind};

use super::arena::Contender;
use crate::record::{Day, GameText, Level};

/// Alquerque, the ancestor of draughts. With no command, opens the game's window.
#[derive(Parser)]
#[command(name = "alquerque", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// dama (default), alquerque, bell, sholo-guti, peralikatuma or awithlaknannai, then any
    /// changes: dama,captures=forced
    #[arg(long, global = true)]
    rules: Option<String>,
    /// The position to start from: B:We1,Kb2:Ba4,e5
    #[arg(long, global = true)]
    position: Option<String>,
    /// A PDN file to take the game from; any turns are played after it
    #[arg(long, global = true, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// Which of the file's games, from 1 [default: 1]
    #[arg(long, global = true, value_name = "N")]
    pub game: Option<NonZeroUsize>,
    #[command(flatten)]
    turns: Turns,
}

const EXAMPLES: &str = "Examples:
  alquerque --rules bell
  alquerque show c2-c3 c4xc2
  alquerque best --level 5 --position W:WKa1,c2:Bb4,d4";

#[derive(Subcommand)]
pub enum Command {
    /// List the legal turns, sorted, one a line
    Moves(Turns),
    /// Print a diagram, the position and the result
    Show(Turns),
    /// Count the sequences of N turns, ignoring draws
    Perft {
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100))]
        depth: u32,
        #[command(flatten)]
        turns: Turns,
    },
    /// Print the computer's turn
    Best {
        #[command(flatten)]
        strength: Strength,
        /// Makes a level's choice repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        turns: Turns,
    },
    /// Judge each turn played, one a line
    Analyse(Turns),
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
        #[arg(help = Contender::FORMS)]
        first: Contender,
        /// The opponent, in the same form
        second: Contender,
        /// How many games; an odd number is rounded up
        #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        games: u32,
        /// Chooses the openings
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        /// How many games to play at once [default: one a core]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
        threads: Option<u8>,
    },
    /// Time the move generator, the search and the endgame tables
    Bench,
}

#[derive(Args)]
pub struct Turns {
    /// Turns to play from the position: c2-c3, a1xa3xa5, Hd3,c4xc2
    #[arg(value_name = "TURN")]
    turns: Vec<String>,
}

#[derive(Args, Clone, Copy)]
#[group(required = true, multiple = false)]
pub struct Strength {
    /// Play at a level from 1 to 8
    #[arg(long, value_name = "N", value_parser = parse_level)]
    pub level: Option<Level>,
    /// Play at full strength for this many milliseconds
    #[arg(long, value_name = "MS")]
    pub time: Option<u64>,
}

impl Arguments {
    pub fn game_text(&self) -> GameText {
        let Turns { turns } = match &self.command {
            None
            | Some(
                Command::Match { .. }
                | Command::Bench
                | Command::Puzzles { .. }
                | Command::Library
                | Command::Profile,
            ) => &self.turns,
            Some(
                Command::Moves(turns)
                | Command::Show(turns)
                | Command::Analyse(turns)
                | Command::Perft { turns, .. }
                | Command::Best { turns, .. },
            ) => turns,
        };
        GameText {
            rules: self.rules.clone(),
            position: self.position.clone(),
            turns: turns.clone(),
        }
    }
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    Level::try_from(text.trim().parse::<u8>().unwrap_or(0))
}

/// clap's message without its usage text, on one line as all our errors are.
pub fn one_line(error: &clap::Error) -> String {
    if error.kind() == ErrorKind::InvalidUtf8 {
        return "an argument is not valid UTF-8".into();
    }
    let text = error.to_string();
    let is_advice =
        |line: &&str| line.starts_with("Usage:") || line.starts_with("For more information");
    let words = text.lines().take_while(|line| !is_advice(line)).flat_map(str::split_whitespace);
    words.skip_while(|&word| word == "error:").collect::<Vec<_>>().join(" ")
}
