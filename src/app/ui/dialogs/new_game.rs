//! Choosing the rules and the players for a game.

use bevy_egui::egui::{Align, Id, Ui};

use super::{
    body::scrolling,
    contest::{choose_clock, choose_match},
    players::{choose_assist, choose_level, choose_manners, choose_name},
};
use crate::{
    app::{
        shared::{Action, Dialog},
        ui::{
            view::View,
            widgets::{Icon, button, caption, choice, game_cards, note, row},
        },
    },
    house::Launch,
    play::{NewGame, Players},
    rules::{BySide, Captures, Directions, FarRow, Return, RuleSet, Side},
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, before: &NewGame) -> Option<Action> {
    let mut choices = Box::new(before.clone());
    let seating = scrolling(ui, 1.0, |ui| {
        choose_preset(ui, &mut choices.rules);
        let seating = choose_players(ui, view, &mut choices);
        choose_clock(ui, &mut choices.contest_mut().clock);
        choose_match(ui, &mut choices.contest_mut().goal);
        ui.add_space(4.0);
        advanced(ui, &mut choices);
        seating
    });
    let action = if button(Msg::Start).primary().clicked(ui) {
        Some(Launch::New(choices).into())
    } else {
        (*choices != *before).then(|| Dialog::NewGame(choices).into())
    };
    seating.into_iter().chain(action).reduce(Action::and)
}

fn choose_preset(ui: &mut Ui, rules: &mut RuleSet) {
    caption(ui, Msg::Rules);
    if let Some(preset) = game_cards(ui, rules.nearest_preset()) {
        *rules = preset.rules();
    }
    note(ui, rules.preset().map_or_else(|| names::rules(*rules), names::summary));
}

fn choose_players(ui: &mut Ui, view: &View, choices: &mut NewGame) -> Option<Action> {
    let opponents = [(Players::AgainstComputer, Msg::Computer), (Players::TwoHumans, Msg::AFriend)];
    choice(ui, Msg::Opponent, &mut choices.players, &opponents);
    let mut seating = None;
    match choices.players {
        Players::AgainstComputer => {
            choice(
                ui,
                Msg::YourSide,
                &mut choices.side,
                &Side::BOTH.map(|it| (it, names::side(it))),
            );
            choose_level(ui, view, None, &mut choices.level);
        }
        Players::TwoComputers => {
            choose_level(ui, view, Some(Side::White), &mut choices.level);
            choose_level(ui, view, Some(Side::Black), &mut choices.second_level);
        }
        Players::TwoHumans => {
            row(ui, &[1.0, 1.0], |ui, cell| {
                choose_name(ui, Side::BOTH[cell], &mut choices.names[Side::BOTH[cell]]);
            });
            seating = choose_manners(ui, view, &mut choices.asks_before_undo);
            choose_odds(ui, &mut choices.odds);
        }
    }
    seating
}

fn choose_odds(ui: &mut Ui, odds: &mut BySide<u8>) {
    let mut giver = Side::BOTH.into_iter().find(|&side| odds[side] > 0);
    let mut men = giver.map_or(1, |side| odds[side]);
    let [white, black] = Side::BOTH.map(|side| (Some(side), Msg::Gives { side }));
    choice(ui, Msg::Odds, &mut giver, &[(None, Msg::NoOdds), white, black]);
    if let Some(side) = giver {
        let counts = [1, 2, 3].map(|count| (count, Msg::MenGiven { count }));
        choice(ui, Msg::StartsWithout { side }, &mut men, &counts);
    }
    *odds = BySide::from_fn(|side| if giver == Some(side) { men } else { 0 });
}

fn advanced(ui: &mut Ui, choices: &mut NewGame) {
    let id = Id::new("advanced is open");
    let in_use = choices.rules.preset().is_none() || choices.players == Players::TwoComputers;
    let was_open = ui.data(|data| data.get_temp(id)).unwrap_or(in_use);
    let toggle = button(Msg::Advanced).icon(if was_open { Icon::Up } else { Icon::Down }).show(ui);
    let is_open = was_open != toggle.clicked();
    ui.data_mut(|data| data.insert_temp(id, is_open));
    if !is_open {
        return;
    }
    let watching = choices.players == Players::TwoComputers;
    if button(Msg::TwoComputers).selected(watching).clicked(ui) {
        choices.players = if watching { Players::AgainstComputer } else { Players::TwoComputers };
    }
    choose_assist(ui, &mut choices.assist);
    house_rules(ui, &mut choices.rules);
    if toggle.clicked() {
        toggle.scroll_to_me(Some(Align::TOP));
    }
}

fn house_rules(ui: &mut Ui, rules: &mut RuleSet) {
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
