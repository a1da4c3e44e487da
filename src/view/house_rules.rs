//! Labels for the options of a rule set.

use super::message::Msg;
use crate::rules::{Captures, Directions, FarRow, Return, RuleSet};

pub const CAPTURES: [(Captures, Msg); 3] = [
    (Captures::Huff, Msg::MissHuffed),
    (Captures::Forced, Msg::MissForbidden),
    (Captures::Free, Msg::MissAllowed),
];
pub const CHAINS: [(bool, Msg); 2] = [(true, Msg::AChain), (false, Msg::OnlyOne)];
pub const DIRECTIONS: [(Directions, Msg); 2] =
    [(Directions::Any, Msg::AnyWay), (Directions::Forward, Msg::NotBackward)];
pub const FAR_ROW: [(FarRow, Msg); 3] = [
    (FarRow::Crown, Msg::IsCrowned),
    (FarRow::Plain, Msg::PlaysOn),
    (FarRow::Freeze, Msg::OnlyJumps),
];
pub const RETURNING: [(Return, Msg); 3] =
    [(Return::Free, Msg::Freely), (Return::NotLast, Msg::NotAtOnce), (Return::Never, Msg::Never)];

/// Lists the options that differ from the nearest preset, or returns `None` if none does.
pub fn describe(rules: RuleSet) -> Option<Msg> {
    let changes = [
        change(rules, RuleSet::captures, Msg::MissingIs, &CAPTURES),
        change(rules, RuleSet::chains, Msg::JumpsInTurn, &CHAINS),
        change(rules, RuleSet::steps, Msg::MenStep, &DIRECTIONS),
        change(rules, RuleSet::jumps, Msg::MenJump, &DIRECTIONS),
        change(rules, RuleSet::far_row, Msg::ManOnFarRow, &FAR_ROW),
        change(rules, RuleSet::returning, Msg::PieceReturns, &RETURNING),
    ];
    changes.into_iter().flatten().reduce(Msg::beside)
}

fn change<T: PartialEq>(
    rules: RuleSet,
    option: fn(RuleSet) -> T,
    topic: Msg,
    choices: &[(T, Msg)],
) -> Option<Msg> {
    let value = option(rules);
    if value == option(rules.nearest_preset().rules()) {
        return None;
    }
    let (_, choice) = choices.iter().find(|(it, _)| *it == value)?;
    Some(Msg::HouseRule { topic: topic.into(), choice: choice.clone().into() })
}
