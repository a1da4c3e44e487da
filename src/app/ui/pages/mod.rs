//! One file for each page. The current screen is shown, and over it the top dialog, if any.
//!
//! A page that is a form edits a copy of its values, and writes a message if the copy has changed.

mod about;
mod caravan;
mod choose_game;
mod clip;
mod collection;
mod confirm;
mod daily_result;
mod editor_rules;
mod encounter;
mod game;
mod journey;
mod keys;
mod learn;
mod lessons;
mod library;
mod menu;
mod motion;
mod moves;
mod new_game;
mod notice;
mod parts;
mod players;
mod prizes;
mod puzzles;
mod restore;
mod rules;
mod run;
mod scoreboard;
mod send;
mod settings;
mod share_or_open;
mod stored_game;
mod study;
mod this_game;
mod title;

#[cfg(target_arch = "wasm32")]
pub use self::motion::html_input_opacity;
use crate::app::ui::prelude::*;

pub fn show(ui: &mut Ui, state: &UiState) {
    motion::screen(ui, state, |ui| match state.pages.stop_on_map() {
        // The journey's map covers the whole screen.
        Some(stop) => journey::paint_map(ui, state, stop),
        // A clip shows the board alone.
        None if state.pages.is_recording_clip() => {}
        None => show_page(ui, state, state.pages.screen()),
    });
    motion::dialog(&ui.ctx().clone(), state, || {
        if let Some(dialog) = state.pages.dialog() {
            show_page(ui, state, dialog);
        }
    });
}

fn show_page(ui: &mut Ui, state: &UiState, page: &Page) {
    match page {
        Page::Title => title::show(ui, state),
        Page::Game => game::show(ui, state),
        Page::Study => study::show(ui, state),
        Page::Menu => menu::show(ui, state),
        Page::ThisGame => this_game::show(ui, state),
        Page::NewGame(setup) => new_game::show(ui, state, setup),
        Page::Players => players::show(ui, state),
        Page::Moves => moves::show(ui, state),
        Page::Settings => settings::show(ui, state),
        Page::Keys => keys::show(ui, state),
        Page::About => about::show(ui, state),
        Page::Scoreboard => scoreboard::show(ui, state),
        Page::Journey(stop) => journey::show(ui.ctx(), state, stop),
        Page::Encounter(opponent) => encounter::show(ui, state, opponent),
        Page::Collection(tab) => collection::show(ui, state, *tab),
        Page::Prizes(prizes) => prizes::show(ui, state, prizes),
        Page::DailyResult(day) => daily_result::show(ui, state, *day),
        Page::Caravan(grade) => caravan::show(ui, state, *grade),
        Page::Run(id) => run::show(ui, state, *id),
        Page::Learn => learn::show(ui, state),
        Page::Lessons => lessons::show(ui, state),
        Page::Puzzles(preset) => puzzles::show(ui, state, *preset),
        Page::Rules(rule_set) => rules::show(ui, state, *rule_set),
        Page::EditorRules => editor_rules::show(ui, state),
        Page::Library(tab) => library::show(ui, state, *tab),
        Page::StoredGame(slot) => stored_game::show(ui, state, slot),
        Page::ShareOrOpen => share_or_open::show(ui, state),
        Page::Send => send::show(ui, state),
        Page::Clip(None) => clip::show_recording(ui, state),
        Page::Clip(Some(clip)) => clip::show(ui, state, clip),
        Page::ChooseGame(games) => choose_game::show(ui, state, games),
        Page::Restore(backup) => restore::show(ui, state, backup),
        Page::Notice(notices) => notice::show(ui, state, notices),
        Page::Confirm(question) => confirm::show(ui, state, question),
    }
}
