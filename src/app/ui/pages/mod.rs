//! One file for each page. Only the top page is shown, and the board takes no clicks meanwhile.
//!
//! A page that is a form edits a copy of its values, and returns an action if the copy has changed.

mod choose_game;
mod confirm;
mod daily_result;
mod edited_game;
mod encounter;
mod feats;
mod journey;
mod keys;
mod learn;
mod lessons;
mod library;
mod menu;
mod moves;
mod new_game;
mod notice;
mod parts;
mod players;
mod puzzles;
mod restore;
mod rules;
mod scoreboard;
mod send;
mod settings;
mod share_or_open;
mod stored_game;
mod this_game;
pub mod title;

use bevy_egui::egui::Ui;

use super::view::View;
use crate::app::shared::{Action, Page};

pub fn show(ui: &Ui, view: &View) -> Option<Action> {
    match view.menus.dialog()? {
        Page::Menu => menu::show(ui, view),
        Page::ThisGame => this_game::show(ui, view),
        Page::NewGame(choices) => new_game::show(ui, view, choices),
        Page::Players => players::show(ui, view),
        Page::Moves => moves::show(ui, view),
        Page::Settings => settings::show(ui, view),
        Page::Keys => keys::show(ui, view),
        Page::Scoreboard => scoreboard::show(ui, view),
        Page::Journey(stop) => journey::show(ui.ctx(), view, stop),
        Page::Encounter(opponent) => encounter::show(ui, view, opponent),
        Page::Feats => feats::show(ui, view),
        Page::DailyResult(day) => daily_result::show(ui, view, *day),
        Page::Learn => learn::show(ui, view),
        Page::Lessons => lessons::show(ui, view),
        Page::Puzzles(preset) => puzzles::show(ui, view, *preset),
        Page::Rules(rule_set) => rules::show(ui, view, *rule_set),
        Page::EditedGame => edited_game::show(ui, view),
        Page::Library(tab) => library::show(ui, view, *tab),
        Page::StoredGame(slot) => stored_game::show(ui, view, slot),
        Page::ShareOrOpen => share_or_open::show(ui, view),
        Page::Send => send::show(ui, view),
        Page::ChooseGame(games) => choose_game::show(ui, view, games),
        Page::Restore(backup) => restore::show(ui, view, backup),
        Page::Notice(notices) => notice::show(ui, view, notices),
        Page::Confirm(question) => confirm::show(ui, view, question),
    }
}
