//! The controls for house rules.

use crate::app::ui::prelude::*;
use crate::rules::RuleSet;
use crate::view::house_rules::{CAPTURES, CHAINS, DIRECTIONS, FAR_ROW, RETURNING};

pub fn choose_house_rules(ui: &mut Ui, rules: &mut RuleSet) {
    fn chosen<T: Copy + PartialEq>(
        ui: &mut Ui,
        title: Msg,
        mut value: T,
        options: &[(T, Msg)],
    ) -> T {
        radio_row(ui, title, &mut value, options);
        value
    }
    *rules = rules
        .with_captures(chosen(ui, Msg::MissingIs, rules.captures(), &CAPTURES))
        .with_chains(chosen(ui, Msg::JumpsInTurn, rules.chains(), &CHAINS));
    if rules.board().has_forward() {
        *rules = rules
            .with_steps(chosen(ui, Msg::MenStep, rules.steps(), &DIRECTIONS))
            .with_jumps(chosen(ui, Msg::MenJump, rules.jumps(), &DIRECTIONS))
            .with_far_row(chosen(ui, Msg::ManOnFarRow, rules.far_row(), &FAR_ROW));
    }
    *rules = rules.with_returning(chosen(ui, Msg::PieceReturns, rules.returning(), &RETURNING));
}
