//! The switches that turn a game into one's own.

use bevy_egui::egui::Ui;

use crate::{
    app::ui::widgets::choice,
    rules::{Captures, Directions, FarRow, Return, RuleSet},
    view::Msg,
};

pub fn choose_house_rules(ui: &mut Ui, rules: &mut RuleSet) {
    fn chosen<T: Copy + PartialEq>(
        ui: &mut Ui,
        title: Msg,
        mut value: T,
        options: &[(T, Msg)],
    ) -> T {
        choice(ui, title, &mut value, options);
        value
    }
    let captures = [
        (Captures::Huff, Msg::MissHuffed),
        (Captures::Forced, Msg::MissForbidden),
        (Captures::Free, Msg::MissAllowed),
    ];
    let directions = [(Directions::Any, Msg::AnyWay), (Directions::Forward, Msg::NotBackward)];
    let far_row = [
        (FarRow::Crown, Msg::IsCrowned),
        (FarRow::Plain, Msg::PlaysOn),
        (FarRow::Freeze, Msg::OnlyJumps),
    ];
    let returning = [
        (Return::Free, Msg::Freely),
        (Return::NotLast, Msg::NotAtOnce),
        (Return::Never, Msg::Never),
    ];
    *rules = rules
        .with_captures(chosen(ui, Msg::MissingIs, rules.captures(), &captures))
        .with_chains(chosen(
            ui,
            Msg::JumpsInTurn,
            rules.chains(),
            &[(true, Msg::AChain), (false, Msg::OnlyOne)],
        ));
    if rules.board().has_forward() {
        *rules = rules
            .with_steps(chosen(ui, Msg::MenStep, rules.steps(), &directions))
            .with_jumps(chosen(ui, Msg::MenJump, rules.jumps(), &directions))
            .with_far_row(chosen(ui, Msg::ManOnFarRow, rules.far_row(), &far_row));
    }
    *rules = rules.with_returning(chosen(ui, Msg::PieceReturns, rules.returning(), &returning));
}
