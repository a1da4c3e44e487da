//! Dialogs. One is open at a time, and the board takes no clicks meanwhile.

mod contest;
mod exchange;
mod learn;
mod library;
mod menu;
mod new_game;
mod players;
mod rules_page;
mod settings;

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, Context, Id, Key, Label, Modal, Rect, RichText, ScrollArea, Ui, vec2,
};

use super::{
    Gui, Request,
    icons::Icon,
    move_list,
    style::{self, TARGET, palette},
    widgets::{button, buttons, row},
};
use crate::{
    archive::StoredGame,
    play::NewGame,
    record::pdn,
    rules::{Preset, RuleSet},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    NewGame(NewGame),
    Players,
    Moves,
    Settings,
    Keys,
    Scoreboard,
    Learn,
    Lessons,
    Puzzles(Preset),
    Rules(RuleSet),
    /// Whether it shows the statistics.
    Library(bool),
    Stored(Box<StoredGame>),
    /// What was last copied.
    Exchange(Option<&'static str>),
    ChooseGame(Arc<[pdn::Entry]>),
    Notice(String),
    Confirm(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The label of the button that says yes.
    pub verb: &'static str,
    pub requests: Vec<Request>,
    /// The dialog to return to, whatever the answer.
    pub then: Option<Box<Dialog>>,
}

/// Whether a dialog stays up after this pass.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Stay,
    Close,
}

const MARGIN: i8 = 16;
/// The key under which the open dialog's greatest height is kept.
const HEIGHT: &str = "dialog height";

pub fn show(ctx: &Context, gui: &mut Gui) {
    if let Some(arrival) = gui.menus.arrival.take() {
        exchange::receive(gui, arrival);
    }
    if !gui.menus.has_dialog() && !gui.menus.notices.is_empty() {
        gui.menus.dialog =
            Some(Dialog::Notice(std::mem::take(&mut gui.menus.notices).join("\n\n")));
    }
    // Taken out, so that the dialog can open another in its place.
    let Some(mut dialog) = gui.menus.dialog.take() else { return };
    let (title, widest) = match &dialog {
        Dialog::Menu => ("Menu", if ctx.content_rect().height() < 600.0 { 760.0 } else { 380.0 }),
        Dialog::NewGame(_) => ("New game", 520.0),
        Dialog::Players => ("Players", 520.0),
        Dialog::Moves => ("Moves", 380.0),
        Dialog::Settings => ("Settings", 380.0),
        Dialog::Keys => ("Keyboard", 560.0),
        Dialog::Scoreboard => ("Match", 380.0),
        Dialog::Learn => ("Learn", 380.0),
        Dialog::Lessons => ("Lessons", 380.0),
        Dialog::Puzzles(_) => ("Puzzles", 420.0),
        Dialog::Rules(_) => ("Rules and history", 560.0),
        Dialog::Library(_) => ("Library", 480.0),
        Dialog::Stored(_) => ("Stored game", 380.0),
        Dialog::Exchange(_) => ("Share or open", 380.0),
        Dialog::ChooseGame(_) => ("Which game?", 480.0),
        Dialog::Notice(_) => ("Please note", 420.0),
        Dialog::Confirm(question) => (question.title.as_str(), 380.0),
    };
    let title = title.to_owned();
    let frame = style::sheet(palette(ctx), MARGIN).shadow(ctx.global_style().visuals.popup_shadow);
    let (id, window) = (Id::new(&title), ctx.content_rect());
    let mut modal = Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(150));
    let mut room = vec2(
        (window.width() - 12.0).min(widest * gui.settings.text_scale() + 32.0),
        window.height() - 12.0,
    );
    if dialog == Dialog::Settings {
        // It takes the panel's place, so that the board stays in view.
        let panel =
            Rect::from_min_max(gui.to_ui(gui.layout.panel.min), gui.to_ui(gui.layout.panel.max));
        room =
            vec2(panel.width().max(290.0), panel.height().max(330.0)).min(room.max(panel.size()));
        let area = Modal::default_area(id).anchor(Align2::RIGHT_BOTTOM, panel.max - window.max);
        modal = modal.area(area).backdrop_color(Color32::TRANSPARENT);
    }
    ctx.data_mut(|data| data.insert_temp(Id::new(HEIGHT), room.y));
    let response = modal.show(ctx, |ui| {
        ui.set_width(room.x - 2.0 * f32::from(MARGIN + 1));
        if dialog == Dialog::Settings {
            ui.set_min_height(room.y - 2.0 * f32::from(MARGIN + 1));
        }
        let closed = header(ui, &title);
        let next = match &mut dialog {
            Dialog::Menu => menu::show(ui, gui),
            Dialog::NewGame(choices) => new_game::show(ui, gui, choices),
            Dialog::Players => players::show(ui, gui),
            Dialog::Moves => moves(ui, gui),
            Dialog::Settings => settings::show(ui, gui),
            Dialog::Keys => settings::keys(ui),
            Dialog::Learn => learn::show(ui, gui),
            Dialog::Lessons => learn::lessons(ui, gui),
            Dialog::Puzzles(preset) => learn::puzzles(ui, gui, preset),
            Dialog::Rules(rules) => rules_page::show(ui, *rules),
            Dialog::Scoreboard => contest::scoreboard(ui, gui),
            Dialog::Library(shows_statistics) => library::show(ui, gui, shows_statistics),
            Dialog::Stored(game) => library::stored(ui, gui, game),
            Dialog::Exchange(copied) => exchange::show(ui, gui, copied),
            Dialog::ChooseGame(games) => exchange::choose_game(ui, gui, games),
            Dialog::Notice(text) => notice(ui, text),
            Dialog::Confirm(question) => confirm(ui, gui, question),
        };
        if closed { Next::Close } else { next }
    });
    if response.inner == Next::Stay && !response.should_close() {
        gui.menus.dialog.get_or_insert(dialog);
    }
}

/// Returns whether its close button was clicked.
fn header(ui: &mut Ui, title: &str) -> bool {
    let mut closed = false;
    row(ui, &[1.0, 0.0], |ui, cell| {
        if cell == 0 {
            ui.add_space(3.0);
            ui.add(Label::new(RichText::new(title).heading()).wrap());
        } else {
            closed = button("Close").only_icon(Icon::Close).clicked(ui);
        }
    });
    closed
}

/// The height left for a dialog's body, above this many rows of buttons.
fn body_height(ui: &Ui, button_rows: f32) -> f32 {
    let chrome = 2.0 * f32::from(MARGIN + 1) + (1.0 + button_rows) * (TARGET + style::GAP);
    (ui.data(|data| data.get_temp(Id::new(HEIGHT))).unwrap_or(0.0) - chrome).clamp(TARGET, 900.0)
}

/// A dialog's body, which scrolls if the window is too small for it.
fn scrolling<T>(ui: &mut Ui, button_rows: f32, body: impl FnOnce(&mut Ui) -> T) -> T {
    let height = body_height(ui, button_rows);
    let mut area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
    // A dialog that was not there in the last pass starts at its top.
    let (id, pass) = (ui.id().with("last pass"), ui.ctx().cumulative_pass_nr());
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0), pass)) + 1 < pass {
        area = area.vertical_scroll_offset(0.0);
    }
    let paged = |ui: &mut Ui| {
        let pages = ui.input(|input| {
            input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
        });
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, 0.8 * height * pages));
        }
        body(ui)
    };
    area.show(ui, paged).inner
}

fn moves(ui: &mut Ui, gui: &mut Gui) -> Next {
    let size = [ui.available_width(), body_height(ui, 0.0).min(360.0)];
    if ui.allocate_ui(size.into(), |ui| move_list::show(ui, gui)).inner {
        Next::Close
    } else {
        Next::Stay
    }
}

fn notice(ui: &mut Ui, text: &str) -> Next {
    scrolling(ui, 1.0, |ui| ui.label(text));
    if button("OK").primary().clicked(ui) { Next::Close } else { Next::Stay }
}

fn confirm(ui: &mut Ui, gui: &mut Gui, question: &Question) -> Next {
    ui.label(&question.text);
    ui.add_space(style::GAP);
    let Some(yes) =
        buttons(ui, [(button("Cancel"), false), (button(question.verb).primary(), true)])
    else {
        return Next::Stay;
    };
    gui.menus.dialog = question.then.as_deref().cloned();
    if yes {
        gui.requests.extend(question.requests.iter().cloned());
    }
    Next::Close
}
