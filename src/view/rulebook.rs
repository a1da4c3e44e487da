//! Any rule set, in messages and examples.

use super::{examples, message::Msg};
use crate::rules::{Board, Captures, Directions, FarRow, Game, Position, Return, RuleSet};

pub struct Section {
    pub title: Msg,
    pub text: Msg,
    /// A position and at most one turn, played by these very rules.
    pub example: Option<Game>,
}

/// A single jump, by these rules.
pub fn jump(rules: RuleSet) -> Option<Game> {
    examples::chain(rules, 1)
}

pub fn sections(rules: RuleSet) -> Vec<Section> {
    let plain = |title, text| Section { title, text, example: None };
    let shown = |title, text, example| Section { title, text, example };
    let steps = Msg::StepsText { backward: rules.steps() == Directions::Any };
    let jumps = Msg::JumpsText { backward: rules.jumps() == Directions::Any };
    let missing = match rules.captures() {
        Captures::Huff => Msg::MissHuffedText,
        Captures::Forced => Msg::MissForbiddenText,
        Captures::Free => Msg::MissAllowedText,
    };
    let start = Some(Game::new(Position::start(rules)));
    let mut sections = vec![
        Section { title: Msg::Aim, text: Msg::AimText, example: start },
        shown(Msg::Steps, steps, examples::step(rules)),
        shown(Msg::Jumps, jumps, jump(rules)),
        match rules.chains() {
            true => shown(Msg::Chains, Msg::ChainsText, examples::chain(rules, 3)),
            false => plain(Msg::Chains, Msg::NoChainsText),
        },
        plain(Msg::MissingACapture, missing),
        match rules.far_row() {
            FarRow::Crown => shown(Msg::Kings, Msg::KingsText, examples::long_jump(rules)),
            FarRow::Freeze => plain(Msg::FarRow, Msg::FarRowFreezesText),
            FarRow::Plain => plain(Msg::FarRow, Msg::FarRowPlainText),
        },
    ];
    sections.extend(match rules.returning() {
        Return::Free => None,
        Return::NotLast => Some(plain(Msg::NoGoingStraightBack, Msg::NoGoingStraightBackText)),
        Return::Never => Some(plain(Msg::NoReturning, Msg::NoReturningText)),
    });
    let draws = Msg::DrawsText { turns: rules.board().quiet_limit() };
    let draws = match (rules.returning(), rules.steps()) {
        (Return::Never, _) => draws.then(Msg::EveryStepIsProgress),
        (_, Directions::Forward) => draws.then(Msg::StepForwardIsProgress),
        _ => draws,
    };
    let [history, sources, choices] = story(rules.board());
    sections.extend([
        plain(Msg::Draws, draws),
        plain(Msg::History, history),
        plain(Msg::Sources, sources),
        plain(Msg::OurChoices, choices),
    ]);
    sections
}

/// The history of a board's games, our sources for them, and our own choices.
fn story(board: Board) -> [Msg; 3] {
    let [history, sources, choices] = match board {
        Board::Square => return [Msg::HistoryText, Msg::SourcesText, Msg::OurChoicesText],
        Board::SholoGuti => [Msg::SholoGutiHistory, Msg::SholoGutiSources, Msg::SholoGutiChoices],
        Board::Peralikatuma => {
            [Msg::PeralikatumaHistory, Msg::PeralikatumaSources, Msg::PeralikatumaChoices]
        }
        Board::Awithlaknannai => {
            [Msg::AwithlaknannaiHistory, Msg::AwithlaknannaiSources, Msg::AwithlaknannaiChoices]
        }
    };
    [history, sources, choices.then(Msg::CommonChoices)]
}
