//! Choosing an opponent and a game. Everything else is folded away.

use bevy_egui::egui::{Align, Id, Ui};

use super::{
    body::{height, scrolling},
    contest::{choose_clock, choose_match},
    players::{choose_assist, choose_level, choose_name, choose_seating, choose_undo},
};
use crate::{
    app::{
        shared::{Action, Dialog},
        ui::{
            view::View,
            widgets::{Icon, button, buttons, caption, choice, game_cards, note, row, text_scale},
        },
    },
    house::Launch,
    play::{NewGame, Players},
    record::{Goal, TimeControl},
    rules::{BySide, Captures, Directions, FarRow, Return, RuleSet, Side},
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, before: &NewGame) -> Option<Action> {
    let mut choices = Box::new(before.clone());
    let seating = scrolling(ui, 1.0, |ui| {
        // On a small screen, captions would push the games out of view.
        let has_captions = height(ui, 1.0) > 620.0 * text_scale(ui.ctx());
        if has_captions {
            caption(ui, Msg::Opponent);
        }
        let seating = choose_opponent(ui, view, &mut choices);
        if has_captions {
            caption(ui, Msg::Game);
        }
        choose_preset(ui, &mut choices.rules);
        more_options(ui, &mut choices);
        seating
    });
    let action = if button(Msg::Start).icon(Icon::Play).primary().clicked(ui) {
        Some(Launch::New(choices).into())
    } else {
        (*choices != *before).then(|| Dialog::NewGame(choices).into())
    };
    seating.into_iter().chain(action).reduce(Action::and)
}

fn choose_opponent(ui: &mut Ui, view: &View, choices: &mut NewGame) -> Option<Action> {
    let opponents = [(Players::AgainstComputer, Msg::Computer), (Players::TwoHumans, Msg::AFriend)];
    let options = opponents.map(|(it, name)| (button(name).selected(it == choices.players), it));
    choices.players = buttons(ui, options).unwrap_or(choices.players);
    match choices.players {
        Players::AgainstComputer => choose_level(ui, view, &mut choices.level),
        Players::TwoComputers => {
            caption(ui, names::side(Side::White));
            choose_level(ui, view, &mut choices.level);
            caption(ui, names::side(Side::Black));
            choose_level(ui, view, &mut choices.second_level);
        }
        Players::TwoHumans => {
            row(ui, &[1.0, 1.0], |ui, cell| {
                choose_name(ui, Side::BOTH[cell], &mut choices.names[Side::BOTH[cell]]);
            });
            return choose_seating(ui, view);
        }
    }
    None
}

fn choose_preset(ui: &mut Ui, rules: &mut RuleSet) {
    if let Some(preset) = game_cards(ui, rules.nearest_preset()) {
        *rules = preset.rules();
    }
    note(ui, rules.preset().map_or_else(|| names::rules(*rules), names::summary));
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

fn more_options(ui: &mut Ui, choices: &mut NewGame) {
    // It is folded again each time that the dialog opens.
    let (id, pass) = (Id::new("more options were open in"), ui.ctx().cumulative_pass_nr());
    let was_open = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|last| last + 1 >= pass);
    let icon = if was_open { Icon::Up } else { Icon::Down };
    let toggle = button(Msg::MoreOptions).detail(folded(choices)).icon(icon).flat().show(ui);
    if was_open == toggle.clicked() {
        return ui.data_mut(|data| data.remove::<u64>(id));
    }
    ui.data_mut(|data| data.insert_temp(id, pass));
    if choices.players == Players::AgainstComputer {
        choice(ui, Msg::YourSide, &mut choices.side, &Side::BOTH.map(|it| (it, names::side(it))));
    }
    choose_clock(ui, &mut choices.contest_mut().clock);
    choose_match(ui, &mut choices.contest_mut().goal);
    if choices.players == Players::TwoHumans {
        choose_odds(ui, &mut choices.odds);
        choose_undo(ui, &mut choices.asks_before_undo);
    }
    choose_assist(ui, &mut choices.assist);
    ui.separator();
    note(ui, Msg::HouseRules);
    house_rules(ui, &mut choices.rules);
    ui.separator();
    let watching = choices.players == Players::TwoComputers;
    if button(Msg::TwoComputers).selected(watching).clicked(ui) {
        choices.players = if watching { Players::AgainstComputer } else { Players::TwoComputers };
    }
    if toggle.clicked() {
        toggle.scroll_to_me(Some(Align::TOP));
    }
}

/// What the folded options come to, so that none of them comes as a surprise.
fn folded(choices: &NewGame) -> Msg {
    let contest = choices.contests[choices.players as usize];
    let clock = contest.clock.map_or(Msg::WithoutClock, |TimeControl { minutes, increment }| {
        Msg::TimeControl { minutes, increment }
    });
    let side = choices.side;
    let giver = Side::BOTH.into_iter().find(|&side| choices.odds[side] > 0);
    let parts = [
        (choices.players == Players::AgainstComputer).then_some(Msg::YouPlay { side }),
        giver.filter(|_| choices.players == Players::TwoHumans).map(|side| Msg::GivesOdds { side }),
        contest.goal.map(|goal| match goal {
            Goal::BestOf(count) => Msg::BestOf.then(Msg::GameCount { count }),
            Goal::FirstTo(count) => Msg::FirstTo.then(Msg::PointCount { count }),
        }),
    ];
    parts.into_iter().flatten().rfold(clock, |rest, part| part.beside(rest))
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
