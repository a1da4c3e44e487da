//! Dialogs. One is open at a time, and the board takes no clicks meanwhile.

mod menu;
mod new_game;
mod players;

use bevy_egui::egui::{Color32, Context, Id, Label, Modal, RichText, ScrollArea, Ui};

use super::{
    Gui, Request,
    icons::Icon,
    move_list,
    style::{self, TARGET, palette},
    widgets::{button, buttons, row},
};
use crate::play::NewGame;

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    NewGame(NewGame),
    Players,
    Moves,
    Confirm(Question),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The label of the button that says yes.
    pub verb: &'static str,
    pub requests: Vec<Request>,
}

/// Whether a dialog stays up after this pass.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Stay,
    Close,
}

const MARGIN: i8 = 16;

pub fn show(ctx: &Context, gui: &mut Gui) {
    // Taken out, so that the dialog can open another in its place.
    let Some(mut dialog) = gui.menus.dialog.take() else { return };
    let (title, widest) = match &dialog {
        Dialog::Menu => ("Menu", 380.0),
        Dialog::NewGame(_) => ("New game", 520.0),
        Dialog::Players => ("Players", 520.0),
        Dialog::Moves => ("Moves", 380.0),
        Dialog::Confirm(question) => (question.title.as_str(), 380.0),
    };
    let title = title.to_owned();
    let frame = style::sheet(palette(ctx), MARGIN).shadow(ctx.global_style().visuals.popup_shadow);
    let modal =
        Modal::new(Id::new(&title)).frame(frame).backdrop_color(Color32::from_black_alpha(150));
    let response = modal.show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 2.0 * f32::from(MARGIN) - 14.0).min(widest));
        let closed = header(ui, &title);
        let next = match &mut dialog {
            Dialog::Menu => menu::show(ui, gui),
            Dialog::NewGame(choices) => new_game::show(ui, gui, choices),
            Dialog::Players => players::show(ui, gui),
            Dialog::Moves => moves(ui, gui),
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
    let chrome = 2.0 * f32::from(MARGIN) + 16.0 + (1.0 + button_rows) * (TARGET + style::GAP);
    (ui.ctx().content_rect().height() - chrome).clamp(TARGET, 680.0)
}

/// A dialog's body, which scrolls if the window is too small for it.
fn scrolling<T>(ui: &mut Ui, button_rows: f32, body: impl FnOnce(&mut Ui) -> T) -> T {
    let height = body_height(ui, button_rows);
    ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, body).inner
}

fn moves(ui: &mut Ui, gui: &mut Gui) -> Next {
    let size = [ui.available_width(), body_height(ui, 0.0).min(360.0)];
    ui.allocate_ui(size.into(), |ui| move_list::show(ui, gui));
    Next::Stay
}

fn confirm(ui: &mut Ui, gui: &mut Gui, question: &Question) -> Next {
    ui.label(&question.text);
    ui.add_space(style::GAP);
    let Some(yes) =
        buttons(ui, [(button("Cancel"), false), (button(question.verb).primary(), true)])
    else {
        return Next::Stay;
    };
    if yes {
        gui.requests.extend(question.requests.iter().cloned());
    }
    Next::Close
}
