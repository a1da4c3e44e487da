//! Choosing the rules and the players for a game.

use bevy_egui::egui::{Align, Id, Ui};

use super::{
    Next,
    contest::{choose_clock, choose_match},
    players::{choose_assist, choose_level, choose_manners, choose_name},
    scrolling,
};
use crate::{
    app::ui::{
        Gui,
        icons::Icon,
        widgets::{button, caption, choice, row},
    },
    play::{NewGame, Players, Settings, narration::preset_name},
    rules::{Captures, Directions, FarRow, Preset, Return, RuleSet, Side},
};

pub fn show(ui: &mut Ui, gui: &mut Gui, choices: &mut NewGame) -> Next {
    scrolling(ui, 1.0, |ui| {
        choose_preset(ui, &mut choices.rules);
        choose_players(ui, choices, gui.settings);
        choose_clock(ui, &mut choices.clock);
        choose_match(ui, &mut choices.goal);
        ui.add_space(4.0);
        advanced(ui, choices);
    });
    if !button("Start").primary().clicked(ui) {
        return Next::Stay;
    }
    gui.settings.new_game = choices.clone();
    gui.start_new(choices);
    Next::Close
}

fn choose_preset(ui: &mut Ui, rules: &mut RuleSet) {
    caption(ui, "Rules");
    for &preset in Preset::ALL {
        let summary = match preset {
            Preset::Dama => "From the Comoros: reach the far row for a long king",
            Preset::Alquerque => "The medieval game: men go any way, and no kings",
            Preset::Bell => "No going back: whoever runs out of moves loses",
        };
        if button(preset_name(preset))
            .detail(summary)
            .selected(rules.preset() == Some(preset))
            .clicked(ui)
        {
            *rules = preset.rules();
        }
    }
}

fn choose_players(ui: &mut Ui, choices: &mut NewGame, settings: &mut Settings) {
    let beaten = &settings.beaten;
    choice(
        ui,
        "Opponent",
        &mut choices.players,
        &[(Players::AgainstComputer, "Computer"), (Players::TwoHumans, "A friend")],
    );
    match choices.players {
        Players::AgainstComputer => {
            choice(
                ui,
                "Your side",
                &mut choices.side,
                &[(Side::White, "White"), (Side::Black, "Black")],
            );
            choose_level(ui, "Level", &mut choices.level, beaten);
        }
        Players::TwoComputers => {
            choose_level(ui, "White's level", &mut choices.level, beaten);
            choose_level(ui, "Black's level", &mut choices.second_level, beaten);
        }
        Players::TwoHumans => {
            row(ui, &[1.0, 1.0], |ui, cell| {
                choose_name(ui, Side::BOTH[cell], &mut choices.names[cell])
            });
            choose_manners(ui, &mut settings.face_to_face, &mut choices.asks_before_undo);
            choose_odds(ui, &mut choices.odds);
        }
    }
}

fn choose_odds(ui: &mut Ui, odds: &mut [u8; 2]) {
    let mut giver = Side::BOTH.into_iter().find(|&side| odds[side as usize] > 0);
    let mut men = odds[0].max(odds[1]).max(1);
    choice(
        ui,
        "Odds",
        &mut giver,
        &[(None, "None"), (Some(Side::White), "White gives"), (Some(Side::Black), "Black gives")],
    );
    if let Some(side) = giver {
        choice(
            ui,
            &format!("{side} starts without"),
            &mut men,
            &[(1, "One man"), (2, "Two men"), (3, "Three men")],
        );
    }
    *odds = Side::BOTH.map(|side| if giver == Some(side) { men } else { 0 });
}

fn advanced(ui: &mut Ui, choices: &mut NewGame) {
    let id = Id::new("advanced is open");
    let in_use = choices.rules.preset().is_none() || choices.players == Players::TwoComputers;
    let was_open = ui.data(|data| data.get_temp(id)).unwrap_or(in_use);
    let toggle = button("Advanced").icon(if was_open { Icon::Up } else { Icon::Down }).show(ui);
    let is_open = was_open != toggle.clicked();
    ui.data_mut(|data| data.insert_temp(id, is_open));
    if !is_open {
        return;
    }
    let watching = choices.players == Players::TwoComputers;
    if button("Computer against computer").selected(watching).clicked(ui) {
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
        title: &str,
        mut value: T,
        options: &[(T, &str)],
    ) -> T {
        choice(ui, title, &mut value, options);
        value
    }
    let captures =
        [(Captures::Huff, "Huffed"), (Captures::Forced, "Forbidden"), (Captures::Free, "Allowed")];
    let directions = [(Directions::Any, "Any way"), (Directions::Forward, "Not backward")];
    let far_row = [
        (FarRow::Crown, "Is crowned"),
        (FarRow::Plain, "Plays on"),
        (FarRow::Freeze, "Only jumps"),
    ];
    let returning =
        [(Return::Free, "Freely"), (Return::NotLast, "Not at once"), (Return::Never, "Never")];
    *rules = rules
        .with_captures(chosen(ui, "Missing a capture is", rules.captures(), &captures))
        .with_chains(chosen(
            ui,
            "Jumps in a turn",
            rules.chains(),
            &[(true, "A chain"), (false, "Only one")],
        ))
        .with_steps(chosen(ui, "Men step", rules.steps(), &directions))
        .with_jumps(chosen(ui, "Men jump", rules.jumps(), &directions))
        .with_far_row(chosen(ui, "A man on the far row", rules.far_row(), &far_row))
        .with_returning(chosen(
            ui,
            "A piece returns to a point it has left",
            rules.returning(),
            &returning,
        ));
}
