//! The content of the rules page, for any rule set.

use super::{message::Msg, rule_examples};
use crate::rules::{Board, Captures, Directions, FarRow, Game, Position, Preset, Return, RuleSet};

pub struct RulebookSection {
    pub title: Msg,
    pub text: Msg,
    /// A position and at most one turn, legal under the rules being described.
    pub example: Option<Game>,
}

/// An example of a single jump under these rules.
pub fn jump_example(rules: RuleSet) -> Option<Game> {
    rule_examples::chain(rules, 1)
}

pub fn sections(rules: RuleSet) -> Vec<RulebookSection> {
    let plain = |title, text| RulebookSection { title, text, example: None };
    let shown = |title, text, example| RulebookSection { title, text, example };
    let steps = Msg::StepsText { backward: rules.steps() == Directions::Any };
    let jumps = Msg::JumpsText { backward: rules.jumps() == Directions::Any };
    let chains = rules.chains();
    let missing = match rules.captures() {
        Captures::Huff => Msg::MissHuffedText { chains },
        Captures::Forced => Msg::MissForbiddenText { chains },
        Captures::Free => Msg::MissAllowedText { chains },
    };
    let start = Some(Game::new(Position::start(rules)));
    let mut sections = vec![
        RulebookSection { title: Msg::Aim, text: Msg::AimText, example: start },
        shown(Msg::Steps, steps, rule_examples::step(rules)),
        shown(Msg::Jumps, jumps, jump_example(rules)),
        if chains {
            shown(Msg::Chains, Msg::ChainsText, rule_examples::chain(rules, 3))
        } else {
            plain(Msg::Chains, Msg::NoChainsText)
        },
        plain(Msg::MissingACapture, missing),
    ];
    let backward = rules.jumps() == Directions::Any;
    sections.extend(match rules.far_row() {
        FarRow::Crown => {
            Some(shown(Msg::Kings, Msg::KingsText { chains }, rule_examples::long_jump(rules)))
        }
        FarRow::Freeze => Some(plain(Msg::FarRow, Msg::FarRowFreezesText { backward })),
        FarRow::Plain => None,
    });
    sections.extend(match rules.returning() {
        Return::Free => None,
        Return::NotLast => Some(plain(Msg::NoGoingStraightBack, Msg::NoGoingStraightBackText)),
        Return::Never => Some(plain(Msg::NoReturning, Msg::NoReturningText)),
    });
    let [history, sources] = history_and_sources(rules.board());
    sections.extend([
        plain(Msg::Draws, draws(rules)),
        plain(Msg::History, history),
        plain(Msg::Sources, sources),
        plain(Msg::OurChoices, choices(rules)),
    ]);
    sections
}

fn draws(rules: RuleSet) -> Msg {
    let never_returns = rules.returning() == Return::Never;
    let progress = [
        (rules.captures() == Captures::Huff, Msg::HuffIsProgress),
        (rules.far_row() == FarRow::Crown, Msg::CrowningIsProgress),
        (never_returns, Msg::EveryStepIsProgress),
        (!never_returns && rules.steps() == Directions::Forward, Msg::StepForwardIsProgress),
    ];
    with_those_that_apply(Msg::DrawsText { turns: rules.board().quiet_limit() }, progress)
}

/// The history of a board's games, and our sources for them.
fn history_and_sources(board: Board) -> [Msg; 2] {
    match board {
        Board::Square => [Msg::HistoryText, Msg::SourcesText],
        Board::SholoGuti => [Msg::SholoGutiHistory, Msg::SholoGutiSources],
        Board::Peralikatuma => [Msg::PeralikatumaHistory, Msg::PeralikatumaSources],
        Board::Awithlaknannai => [Msg::AwithlaknannaiHistory, Msg::AwithlaknannaiSources],
    }
}

/// Where the sources are silent we chose a rule. This lists the choices that apply to `rules`.
fn choices(rules: RuleSet) -> Msg {
    let preset = rules.nearest_preset();
    let chains = rules.chains();
    let has_own_captures = (rules.captures(), chains) == (preset.rules().captures(), true);
    let choices = [
        (preset == Preset::Dama && chains, Msg::ChoseChains),
        (preset == Preset::Bell && rules.preset().is_some(), Msg::ChoseBans),
        (rules.far_row() == FarRow::Crown && chains, Msg::ChoseCrowning),
        (chains, Msg::ChoseNoReversing),
        (preset == Preset::SholoGuti && has_own_captures, Msg::SholoGutiChoices),
        (preset == Preset::Peralikatuma, Msg::PeralikatumaChoices),
        (preset == Preset::Awithlaknannai && has_own_captures, Msg::AwithlaknannaiChoices),
        (rules.preset().is_none(), Msg::HouseRulesDiffer),
    ];
    with_those_that_apply(Msg::CommonChoices, choices)
}

fn with_those_that_apply(first: Msg, more: impl IntoIterator<Item = (bool, Msg)>) -> Msg {
    more.into_iter().filter(|&(applies, _)| applies).map(|(_, it)| it).fold(first, Msg::then)
}
