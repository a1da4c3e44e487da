//! Any rule set, in messages and examples.

use super::message::Msg;
use crate::rules::{Captures, Directions, FarRow, Game, Position, Return, RuleSet};

pub struct Section {
    pub title: Msg,
    pub text: Msg,
    /// A position and at most one turn, played by these very rules.
    pub example: Option<Game>,
}

pub fn sections(rules: RuleSet) -> Vec<Section> {
    let plain = |title, text| Section { title, text, example: None };
    let shown = |title, text, position, turn: &str| {
        let example = Position::parse(rules, position).ok().map(Game::new).and_then(|mut game| {
            game.play(turn.parse().ok()?).ok()?;
            Some(game)
        });
        Section { title, text, example }
    };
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
        shown(Msg::Steps, steps, "W:Wb2:Be5", "b2-c3"),
        shown(Msg::Jumps, jumps, "W:Wc2:Bc3", "c2xc4"),
        match rules.chains() {
            true => shown(Msg::Chains, Msg::ChainsText, "W:Wa1:Ba2,b3,d3", "a1xa3xc3xe3"),
            false => plain(Msg::Chains, Msg::NoChainsText),
        },
        plain(Msg::MissingACapture, missing),
        match rules.far_row() {
            FarRow::Crown => shown(Msg::Kings, Msg::KingsText, "W:WKa1:Bc3", "a1xe5"),
            FarRow::Freeze => plain(Msg::FarRow, Msg::FarRowFreezesText),
            FarRow::Plain => plain(Msg::FarRow, Msg::FarRowPlainText),
        },
    ];
    sections.extend(match rules.returning() {
        Return::Free => None,
        Return::NotLast => Some(plain(Msg::NoGoingStraightBack, Msg::NoGoingStraightBackText)),
        Return::Never => Some(plain(Msg::NoReturning, Msg::NoReturningText)),
    });
    let draws = match (rules.returning(), rules.steps()) {
        (Return::Never, _) => Msg::DrawsText.then(Msg::EveryStepIsProgress),
        (_, Directions::Forward) => Msg::DrawsText.then(Msg::StepForwardIsProgress),
        _ => Msg::DrawsText,
    };
    sections.extend([
        plain(Msg::Draws, draws),
        plain(Msg::History, Msg::HistoryText),
        plain(Msg::Sources, Msg::SourcesText),
        plain(Msg::OurChoices, Msg::OurChoicesText),
    ]);
    sections
}
