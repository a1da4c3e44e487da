//! The stored games, and statistics.

use bevy_egui::egui::{ScrollArea, TextStyle, Ui};

use super::{Dialog, Next, Question, body_height, menu::grid, scrolling};
use crate::{
    app::{
        saving::Errand,
        ui::{
            Gui, Request,
            style::{TARGET, palette},
            widgets::{button, buttons, caption, note, row},
        },
    },
    archive::{self, Library, StoredGame},
    play::narration::{rules_name, sentence},
};

pub fn show(ui: &mut Ui, gui: &mut Gui, shows_statistics: &mut bool) -> Next {
    let tabs = [("Games", false), ("Statistics", true)]
        .map(|(label, tab)| (button(label).selected(tab == *shows_statistics), tab));
    *shows_statistics = buttons(ui, tabs).unwrap_or(*shows_statistics);
    match gui.library {
        None => note(ui, "Reading…"),
        Some(library) if *shows_statistics => scrolling(ui, 1.0, |ui| statistics(ui, gui, library)),
        Some(library) if library.games.is_empty() => {
            note(ui, "Every game that you play will be kept here.")
        }
        Some(library) => {
            if let Some(index) =
                long_list(ui, 1.0, library.games.len(), |index| describe(&library.games[index]))
            {
                gui.open(Dialog::Stored(library.games[index].clone().into()));
            }
        }
    }
    Next::Stay
}

/// Two-line buttons, of which only those in view are made. Returns the one that was clicked.
pub fn long_list(
    ui: &mut Ui,
    button_rows: f32,
    rows: usize,
    texts: impl Fn(usize) -> (String, String),
) -> Option<usize> {
    let (height, mut clicked) = (body_height(ui, button_rows).min(520.0), None);
    let row_height = TARGET.max(2.4 * ui.text_style_height(&TextStyle::Button));
    ScrollArea::vertical().min_scrolled_height(height).max_height(height).show_rows(
        ui,
        row_height,
        rows,
        |ui, visible| {
            for index in visible {
                let (label, detail) = texts(index);
                if button(&label).detail(&detail).one_line_high(row_height).clicked(ui) {
                    clicked = Some(index);
                }
            }
        },
    );
    clicked
}

pub fn pairing([white, black]: [&str; 2]) -> String {
    let or = |name: &str, side: &str| {
        if name.is_empty() { side.into() } else { name.replace(char::is_control, " ") }
    };
    format!("{} – {}", or(white, "White"), or(black, "Black"))
}

fn describe(game: &StoredGame) -> (String, String) {
    let result = match game.saved.result.as_str() {
        "1-0" => "White won",
        "0-1" => "Black won",
        "*" => "Unfinished",
        _ => "Drawn",
    };
    let label = pairing(game.saved.names().each_ref().map(String::as_str));
    (label, format!("{result} · {} · {}", game.date(), rules_name(game.rules())))
}

fn statistics(ui: &mut Ui, gui: &mut Gui, library: &Library) {
    let choices = &mut gui.settings.new_game;
    if let Some(level) = library.suggestion(choices.rules, choices.level) {
        let verb = if level > choices.level { "winning" } else { "losing" };
        ui.label(format!("You have been {verb} at level {}.", choices.level.number()));
        if button(&format!("Switch to level {}: {}", level.number(), level.name()))
            .primary()
            .clicked(ui)
        {
            choices.level = level;
        }
    }
    if library.statistics.is_empty() {
        note(ui, "Finish a game against the computer, and your results will be counted here.");
    }
    let line = |ui: &mut Ui, cells: [String; 4], colour| {
        row(ui, &[2.6, 1.0, 1.0, 1.0], |ui, cell| _ = ui.colored_label(colour, &cells[cell]))
    };
    let mut heading = None;
    for ((rules, level), [lost, drawn, won]) in &library.statistics {
        if heading.replace(rules) != Some(rules) {
            let preset =
                rules.parse().ok().filter(|rules: &crate::rules::RuleSet| rules.preset().is_some());
            caption(ui, &preset.map_or(rules.clone(), rules_name));
            line(
                ui,
                ["Level", "Won", "Drawn", "Lost"].map(String::from),
                palette(ui.ctx()).soft_text,
            );
        }
        let name = format!("{} {}", level.number(), level.name());
        line(
            ui,
            [name, won.to_string(), drawn.to_string(), lost.to_string()],
            palette(ui.ctx()).text,
        );
    }
}

pub fn stored(ui: &mut Ui, gui: &mut Gui, game: &StoredGame) -> Next {
    let (label, detail) = describe(game);
    ui.label(label);
    note(ui, &format!("{detail} · {} turns", game.saved.game.turns.len()));
    let open = |replay| {
        let errand = Errand::Open { game: game.clone().into(), replay };
        move |gui: &mut Gui| gui.send(errand)
    };
    let exported = game.clone();
    let export = move |gui: &mut Gui| match exported.saved.restore() {
        Ok(session) => gui.save_file(archive::export(&session, exported.saved_at)),
        Err(cause) => gui.menus.tell(sentence(format!("this game is damaged: {cause}"))),
    };
    let question = Question {
        title: "Delete this game?".into(),
        text: "It cannot be brought back.".into(),
        verb: "Yes, delete",
        requests: vec![Request::Run(Errand::Delete(game.key.clone()))],
        then: Some(Dialog::Library(false).into()),
    };
    let choices = vec![
        button("Open").primary().does(open(false)),
        button("Replay").does(open(true)),
        button("Export").does(export),
        button("Delete").opens(Dialog::Confirm(question)),
        button("Back to the library").opens(Dialog::Library(false)),
    ];
    if grid(ui, gui, choices) { Next::Close } else { Next::Stay }
}
