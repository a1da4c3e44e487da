//! PDN errors. The command line prints these texts; the window shows translated messages.

use super::result::PdnResult;
use crate::{
    record::game_text::GameTextError,
    rules::{Outcome, PositionError, RuleSetError, Turn, quote},
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdnError {
    #[error("it is over 16 MB, which is the most that a PDN file may have")]
    TooLarge,
    #[error("it has over 100,000 games, which is the most that a PDN file may have")]
    TooManyGames,
    #[error("there is no game in it")]
    NoGame,
    /// Most often UTF-16 without a byte-order mark.
    #[error("it has a null character (U+0000), which no text has; save the file as UTF-8")]
    NullCharacter,
    #[error("line {line}: {cause}")]
    At { line: usize, cause: Box<PdnErrorKind> },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdnErrorKind {
    #[error("a comment opens with {{ and never closes")]
    UnclosedComment,
    #[error("a variation opens with ( and never closes")]
    UnclosedVariation,
    #[error("variations are nested more than 64 deep")]
    DeepVariations,
    #[error("a tag is written like [White \"Name\"], on one line")]
    MalformedTag,
    #[error("a game has more than 256 tags")]
    TooManyTags,
    #[error("a name has more than 1,000 letters")]
    LongName,
    #[error("the game has over 1 MB of tags and comments")]
    TooMuchText,
    #[error("this is another kind of draughts, not Alquerque or one of its kin")]
    OtherGame,
    #[error("the game has more than 10,000 turns")]
    TooManyTurns,
    #[error("bad Rules tag: {0}")]
    RulesTag(RuleSetError),
    #[error("bad FEN tag: {0}")]
    FenTag(PositionError),
    #[error(transparent)]
    Turn(GameTextError),
    /// A chain written by its two ends matches several routes. `routes` lists the first few.
    #[error("turn {number}, \"{turn}\", could be {}; write every landing", list_routes(.routes, *.others))]
    Ambiguous { number: usize, turn: Turn, routes: Vec<Turn>, others: usize },
    #[error("turn {number}, \"{turn}\", has too many routes to choose from; write every landing")]
    TooManyRoutes { number: usize, turn: Turn },
    #[error("{} is not a result, such as 1-0", quote(.0))]
    ResultTag(String),
    #[error("the result is given as {given}, but it was {}: {outcome}", .outcome.score())]
    WrongResult { given: PdnResult, outcome: Outcome },
}

pub(super) fn error_at(line: usize, cause: PdnErrorKind) -> PdnError {
    PdnError::At { line, cause: cause.into() }
}

fn list_routes(routes: &[Turn], others: usize) -> String {
    let more = (others > 0).then(|| format!("{others} more"));
    routes.iter().map(Turn::to_string).chain(more).collect::<Vec<_>>().join(" or ")
}
