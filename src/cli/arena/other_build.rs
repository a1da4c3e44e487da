//! Plays another build of this program, by running its `best` command for each turn. Every release
//! has that command.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use super::Contender;
use crate::{
    engine::Limit,
    record::Level,
    rules::{Game, Turn, quote},
};

/// The limits that `best` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherBuildLimit {
    Level(Level),
    Millis(u64),
}

impl OtherBuildLimit {
    pub(super) fn of(contender: &Contender) -> Option<Self> {
        match *contender {
            Contender::Engine(Limit::Millis(millis)) => Some(Self::Millis(millis)),
            Contender::Engine(limit) => {
                Level::all().find(|&level| limit == level.into()).map(Self::Level)
            }
            _ => None,
        }
    }

    pub(super) fn name_and_number(self) -> (&'static str, u64) {
        match self {
            Self::Level(level) => ("level", level.number().into()),
            Self::Millis(millis) => ("time", millis),
        }
    }
}

/// The program's turn, which is known to be legal.
pub fn best_turn(
    program: &Path,
    limit: OtherBuildLimit,
    game: &Game,
    seed: u64,
) -> Result<Turn, String> {
    let (flag, number) = limit.name_and_number();
    let name = program.display();
    let output = Command::new(program)
        .args(["best", &format!("--{flag}"), &number.to_string(), "--seed", &seed.to_string()])
        .args(["--rules", &game.start().rules().to_string()])
        .args(["--position", &game.start().to_string()])
        .args(game.history().iter().map(|report| report.turn().to_string()))
        .stdin(Stdio::null())
        .output()
        .map_err(|error| format!("cannot run {name}: {error}"))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{name} failed ({}): {}", output.status, last_line(&complaint)));
    }
    let printed = String::from_utf8_lossy(&output.stdout);
    let answer = last_line(&printed);
    match answer.parse() {
        Ok(turn) if game.position().play(turn).is_ok() => Ok(turn),
        _ => Err(format!(
            "{name} answered {}, which is no turn in {}",
            quote(answer),
            game.position()
        )),
    }
}

fn last_line(text: &str) -> &str {
    text.lines().last().unwrap_or_default()
}
