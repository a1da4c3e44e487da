//! A dialog's body, in whatever room the window leaves it.

use bevy_egui::egui::{Id, Key, ScrollArea, TextStyle, Ui, vec2};

use crate::{
    app::ui::widgets::{GAP, TARGET, button},
    view::Msg,
};

const ROOM: &str = "room below a dialog's header";

pub fn set_room(ui: &Ui, height: f32) {
    ui.data_mut(|data| data.insert_temp(Id::new(ROOM), height));
}

/// The height left for the body, beside this many rows of buttons.
pub fn height(ui: &Ui, button_rows: f32) -> f32 {
    let room: f32 = ui.data(|data| data.get_temp(Id::new(ROOM))).unwrap_or(0.0);
    (room - button_rows * (TARGET + GAP)).clamp(TARGET, 900.0)
}

/// It scrolls if the window is too small for it.
pub fn scrolling<T>(ui: &mut Ui, button_rows: f32, body: impl FnOnce(&mut Ui) -> T) -> T {
    let height = height(ui, button_rows);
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

/// Two-line buttons, of which only those in view are made. Returns the one that was clicked.
pub fn long_list(
    ui: &mut Ui,
    button_rows: f32,
    rows: usize,
    texts: impl Fn(usize) -> (Msg, Msg),
) -> Option<usize> {
    let (height, mut clicked) = (height(ui, button_rows).min(520.0), None);
    let row_height = TARGET.max(2.4 * ui.text_style_height(&TextStyle::Button));
    let area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
    area.show_rows(ui, row_height, rows, |ui, visible| {
        for index in visible {
            let (label, detail) = texts(index);
            if button(label).detail(detail).one_line_high(row_height).clicked(ui) {
                clicked = Some(index);
            }
        }
    });
    clicked
}
