//! Games going out and coming in: files, links and the clipboard.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{
    Dialog, Next,
    library::{long_list, pairing},
    menu::grid,
    scrolling,
};
use crate::{
    app::{
        Screen,
        saving::Errand,
        ui::{
            Gui,
            widgets::{button, buttons, caption, field, note},
        },
    },
    archive,
    platform::{self, Arrival},
    play::narration::sentence,
    record::{
        import::{self, Import},
        link, pdn,
    },
    rules::RuleSet,
};

/// `copied` is the label of the button that was last used.
pub fn show(ui: &mut Ui, gui: &mut Gui, copied: &mut Option<&'static str>) -> Next {
    scrolling(ui, 0.0, |ui| {
        if gui.screen == Screen::Game {
            share(ui, gui, copied);
        }
        caption(ui, "Open a game");
        let choices = vec![
            button("Open file").does(|gui| gui.send(Errand::OpenFile)),
            button("Paste").does(|gui| gui.send(Errand::Paste)),
        ];
        let clicked = grid(ui, gui, choices);
        note(
            ui,
            "A PDN file, a link or a position. You can also drop a file on the board, or press Ctrl+V.",
        );
        if clicked { Next::Close } else { Next::Stay }
    })
}

fn share(ui: &mut Ui, gui: &mut Gui, copied: &mut Option<&'static str>) {
    caption(ui, "This game");
    for labels in [["Copy link", "Copy position"], ["Copy PDN", "Save PDN"]] {
        let Some(label) =
            buttons(ui, labels.map(|label| (button(label).ticked(*copied == Some(label)), label)))
        else {
            continue;
        };
        let (game, file) =
            (gui.table.session().game(), archive::export(gui.session(), archive::now()));
        match label {
            "Copy link" => ui.ctx().copy_text(link::write(
                &platform::site_address().unwrap_or(gui.settings.site_address.clone()),
                game,
            )),
            "Copy position" => {
                ui.ctx().copy_text(game.position_after(gui.table.turns_shown()).to_string())
            }
            "Copy PDN" => ui.ctx().copy_text(file.1),
            _ => gui.save_file(file),
        }
        *copied = label.starts_with("Copy").then_some(label);
    }
    if copied.is_some() {
        note(ui, "Copied to the clipboard.");
    }
    if platform::site_address().is_none() {
        caption(ui, "Links lead to");
        field(ui, &mut gui.settings.site_address, "The address of the web version", 300);
    }
}

/// Opens what has arrived. If that fails, the game on the board is left as it is.
pub fn receive(gui: &mut Gui, arrival: Arrival) {
    let bytes = match arrival {
        Ok(bytes) => bytes,
        Err(cause) => return gui.menus.tell(sentence(cause)),
    };
    match import::read(&bytes, gui.session().game().start().rules()) {
        Ok(Import::Game(game)) => {
            gui.start(gui.settings.new_game.session_from(*game, platform::fresh_seed()))
        }
        Ok(Import::Pdn(games)) if games.len() == 1 => open(gui, &games[0]),
        Ok(Import::Pdn(games)) => gui.open(Dialog::ChooseGame(games.into())),
        Err(cause) => refuse(gui, cause),
    }
}

pub fn choose_game(ui: &mut Ui, gui: &mut Gui, games: &Arc<[pdn::Entry]>) -> Next {
    let describe = |index: usize| {
        let tag = |name| games[index].tag(name).unwrap_or_default();
        (
            pairing([tag("White"), tag("Black")]),
            format!("Game {} · {} turns", index + 1, games[index].turn_count()),
        )
    };
    let Some(index) = long_list(ui, 0.0, games.len(), describe) else { return Next::Stay };
    open(gui, &games[index]);
    Next::Close
}

fn open(gui: &mut Gui, entry: &pdn::Entry) {
    match entry.resolve(RuleSet::default()) {
        Ok(named) => {
            gui.start(gui.settings.new_game.session_of_record(named, platform::fresh_seed()))
        }
        Err(error) => refuse(gui, error.to_string()),
    }
}

fn refuse(gui: &mut Gui, cause: String) {
    gui.menus.tell(format!("That cannot be opened. {}", sentence(cause)));
}
