//! Converts errors to translatable messages. The errors' own `Display` is in English, for the
//! command line and for programmers.

use super::message::Msg;
use crate::{
    engine::EngineError,
    record::{
        GameTextError,
        import::ImportError,
        link::LinkError,
        pdn::{PdnError, PdnErrorKind},
    },
    rules::{Board, Illegal, PointError, PositionError, RuleSetError, TurnError, quote},
};

impl From<Illegal> for Msg {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::GameOver => Self::GameOver,
            Illegal::NoPiece(point) => Self::NoPiece { point },
            Illegal::NotYourPiece(point) => Self::NotYourPiece { point },
            Illegal::Occupied(point) => Self::Occupied { point },
            Illegal::NoLine(from, to) => Self::NoLine { from, to },
            Illegal::StepTooLong => Self::StepTooLong,
            Illegal::JumpTooLong => Self::JumpTooLong,
            Illegal::StepBackward => Self::StepBackward,
            Illegal::JumpBackward => Self::JumpBackward,
            Illegal::Frozen => Self::Frozen,
            Illegal::AlreadyStoodThere => Self::AlreadyStoodThere,
            Illegal::JustCameFromThere => Self::JustCameFromThere,
            Illegal::OwnPieceInTheWay(point) => Self::OwnPieceInTheWay { point },
            Illegal::TwoPiecesInTheWay => Self::TwoPiecesInTheWay,
            Illegal::NothingToJump(from, to) => Self::NothingToJump { from, to },
            Illegal::JumpWrittenAsStep(point) => Self::JumpWrittenAsStep { point },
            Illegal::MustCapture(point) => Self::MustCapture { point },
            Illegal::ChainUnfinished(point) => Self::ChainUnfinished { point },
            Illegal::ReversesJump => Self::ReversesJump,
            Illegal::NoChains => Self::NoChains,
            Illegal::CrowningEndsTurn => Self::CrowningEndsTurn,
            Illegal::StepEndsTurn => Self::StepEndsTurn,
            Illegal::OtherPieceInChain(point) => Self::OtherPieceInChain { point },
            Illegal::NoHuffing => Self::NoHuffing,
            Illegal::HuffOfOwnPiece => Self::HuffOfOwnPiece,
            Illegal::NotAnOffender(point) => Self::NotAnOffender { point },
            Illegal::HuffTooLate => Self::HuffTooLate,
            Illegal::HuffLeavesNoMove(point) => Self::HuffLeavesNoMove { point },
            Illegal::MoveMissing => Self::MoveMissing,
            Illegal::MoveAfterLastHuff => Self::MoveAfterLastHuff,
        }
    }
}

impl From<PointError> for Msg {
    fn from(error: PointError) -> Self {
        match error {
            PointError::Missing => Self::PointMissing,
            PointError::NotOnBoard(text, Some(Board::Square)) => Self::OffBoard { text },
            PointError::NotOnBoard(text, _) => Self::NotOnBoard { text },
            PointError::Malformed(text) => Self::NotAPoint { text },
        }
    }
}

impl From<TurnError> for Msg {
    fn from(error: TurnError) -> Self {
        match error {
            TurnError::Malformed => Self::NotATurn,
            TurnError::Point(error) => error.into(),
            TurnError::LongStep => Self::LongStep,
            TurnError::StepAndJump => Self::StepAndJump,
            TurnError::LongChain(most) => Self::LongChain { most },
        }
    }
}

impl From<RuleSetError> for Msg {
    fn from(error: RuleSetError) -> Self {
        match error {
            RuleSetError::UnknownPreset(text) => Self::NotAPreset { text },
            RuleSetError::Malformed(text) => Self::NotAChange { text },
            RuleSetError::UnknownOption(text) => Self::NotAnOption { text },
            RuleSetError::UnknownValue(option, text, values) => {
                Self::NotAValue { option: option.into(), text, values }
            }
            RuleSetError::NoForward(option, preset) => {
                Self::NoForward { option: option.into(), preset: preset.into() }
            }
            RuleSetError::Contradiction(option) => Self::TwoValues { option: option.into() },
        }
    }
}

impl From<PositionError> for Msg {
    fn from(error: PositionError) -> Self {
        match error {
            PositionError::FieldCount(count) => Self::FieldCount { count },
            PositionError::SideToMove(text) => Self::NotASide { text },
            PositionError::FieldTag(_, letter) => Self::FieldTag { letter: letter.into() },
            PositionError::Point(_, error) => error.into(),
            PositionError::TwoPieces(point) => Self::TwoPieces { point },
            PositionError::RepeatedTrailPoint(point, repeated) => {
                Self::RepeatedTrailPoint { point, repeated }
            }
            PositionError::RepeatedOffender(point) => Self::RepeatedOffender { point },
            PositionError::TooManyPieces(side, count, most) => {
                Self::TooManyPieces { side, count, most }
            }
            PositionError::EmptyBoard => Self::EmptyBoard,
            PositionError::KingWithoutCrowning(point) => Self::KingWithoutCrowning { point },
            PositionError::UncrownedMan(point) => Self::UncrownedMan { point },
            PositionError::TrailNotKept(point) => Self::TrailNotKept { point },
            PositionError::TrailTooLong(point) => Self::TrailTooLong { point },
            PositionError::TrailUnderPiece(point) => Self::TrailUnderPiece { point },
            PositionError::OffendersWithoutHuffing => Self::OffendersWithoutHuffing,
            PositionError::FalseOffender(point, side) => Self::FalseOffender { point, side },
        }
    }
}

impl From<GameTextError> for Msg {
    fn from(error: GameTextError) -> Self {
        match error {
            GameTextError::Rules(cause) => Self::BadRules.then(cause.into()),
            GameTextError::Position(cause) => Self::BadPosition.then(cause.into()),
            GameTextError::Unreadable { number, text, cause } => {
                Self::UnreadableTurn { number, text: quote(&text) }.then(cause.into())
            }
            GameTextError::Illegal { number, text, cause } => {
                Self::IllegalTurn { number, text: quote(&text) }.then(cause.into())
            }
        }
    }
}

impl From<LinkError> for Msg {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::UnknownParam(text) => Self::NotALinkPart { text },
            LinkError::Repeated(name) => Self::RepeatedLinkPart { name },
            LinkError::UnknownEnd(text) => Self::NotALinkEnd { text },
            LinkError::EndAfterEnd => Self::LinkEndAfterEnd,
            LinkError::Incomplete => Self::LinkIncomplete,
            LinkError::LongName => Self::LinkLongName,
            LinkError::NotARun(text) => Self::NotARun { text },
            LinkError::Game(cause) => cause.into(),
        }
    }
}

impl From<PdnError> for Msg {
    fn from(error: PdnError) -> Self {
        match error {
            PdnError::TooLarge => Self::PdnTooLarge,
            PdnError::TooManyGames => Self::TooManyGames,
            PdnError::NoGame => Self::NoGameInFile,
            PdnError::NullCharacter => Self::NullCharacter,
            PdnError::At { line, cause } => at_line(line, *cause),
        }
    }
}

fn at_line(line: usize, cause: PdnErrorKind) -> Msg {
    match cause {
        PdnErrorKind::UnclosedComment => Msg::OpenComment { line },
        PdnErrorKind::UnclosedVariation => Msg::OpenVariation { line },
        PdnErrorKind::DeepVariations => Msg::DeepVariations { line },
        PdnErrorKind::MalformedTag => Msg::MalformedTag { line },
        PdnErrorKind::TooManyTags => Msg::TooManyTags { line },
        PdnErrorKind::LongName => Msg::LongName { line },
        PdnErrorKind::TooMuchText => Msg::TooMuchText { line },
        PdnErrorKind::OtherGame => Msg::OtherGame { line },
        PdnErrorKind::TooManyTurns => Msg::TooManyTurns { line },
        PdnErrorKind::RulesTag(cause) | PdnErrorKind::Turn(GameTextError::Rules(cause)) => {
            Msg::BadTag { line, tag: "Rules".into() }.then(cause.into())
        }
        PdnErrorKind::FenTag(cause) | PdnErrorKind::Turn(GameTextError::Position(cause)) => {
            Msg::BadTag { line, tag: "FEN".into() }.then(cause.into())
        }
        PdnErrorKind::Turn(GameTextError::Unreadable { number, text, cause }) => {
            Msg::UnreadableTurnAt { line, number, text: quote(&text) }.then(cause.into())
        }
        PdnErrorKind::Turn(GameTextError::Illegal { number, text, cause }) => {
            Msg::IllegalTurnAt { line, number, text: quote(&text) }.then(cause.into())
        }
        PdnErrorKind::Ambiguous { number, turn, routes, others } => {
            Msg::AmbiguousTurn { line, number, turn, routes: Msg::one_of(routes).into(), others }
        }
        PdnErrorKind::TooManyRoutes { number, turn } => Msg::CrowdedTurn { line, number, turn },
        PdnErrorKind::ResultTag(text) => Msg::NotAResult { line, text: quote(&text) },
        PdnErrorKind::WrongResult { given, outcome } => {
            Msg::WrongResult { line, given: given.to_string(), actual: outcome.score().into() }
        }
    }
}

impl From<ImportError> for Msg {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::Link(cause) => cause.into(),
            ImportError::EmptyLink => Self::NoGameInLink,
            ImportError::Position(cause) => Self::BadPosition.then(cause.into()),
            ImportError::Pdn(cause) => cause.into(),
        }
    }
}

impl From<EngineError> for Msg {
    fn from(failure: EngineError) -> Self {
        match failure {
            EngineError::InvalidMessage => Self::EngineMisunderstood,
            EngineError::ThreadStopped => Self::EngineThreadStopped,
            EngineError::NotLoaded(detail) => Self::EngineNotLoaded { detail },
            EngineError::WorkerFailed(detail) => Self::EngineWorkerFailed { detail },
        }
    }
}
