//! Layouts for a page's contents, within the height that the window leaves.

use bevy_egui::egui::{Key, ScrollArea};

use crate::app::ui::prelude::*;

const HEIGHT_KEY: &str = "height below a page's header";
const MENU_ICON: f32 = 40.0;
const MAX_HEIGHT: f32 = 900.0;
const MAX_FIXED_HEIGHT: f32 = 400.0;
const MAX_LIST_HEIGHT: f32 = 560.0;
const TWO_COLUMNS_FROM: f32 = 540.0;
/// How much of the visible height Page Up and Page Down scroll.
const PAGE_KEY_SHARE: f32 = 0.8;

pub fn set_available_height(ui: &Ui, height: f32) {
    ui.data_mut(|data| data.insert_temp(Id::new(HEIGHT_KEY), height));
}

/// The height left for the contents, with `footer` reserved below them.
pub fn available_height(ui: &Ui, footer: f32) -> f32 {
    let area: f32 = ui.data(|data| data.get_temp(Id::new(HEIGHT_KEY))).unwrap_or(0.0);
    (area - footer).clamp(TOUCH_TARGET, MAX_HEIGHT)
}

/// Gives the contents a constant height, so that the tabs above them do not move.
pub fn fixed_height<T>(ui: &mut Ui, footer: f32, body: impl FnOnce(&mut Ui) -> T) -> T {
    let height = available_height(ui, footer).min(MAX_FIXED_HEIGHT);
    set_available_height(ui, height);
    let filled = |ui: &mut Ui| {
        ui.set_min_height(height);
        body(ui)
    };
    ui.scope(filled).inner
}

/// Scrolls the contents if the window is too low for them.
pub fn scrolling<T>(ui: &mut Ui, footer: f32, body: impl FnOnce(&mut Ui) -> T) -> T {
    let height = available_height(ui, footer);
    let mut area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
    // A page that has just been opened starts at the top.
    let id = ui.id().with("last pass");
    let pass = ui.cumulative_pass_nr();
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0), pass)) + 1 < pass {
        area = area.vertical_scroll_offset(0.0);
    }
    let paged = |ui: &mut Ui| {
        let pages = ui.input(|input| {
            input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
        });
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, PAGE_KEY_SHARE * height * pages));
        }
        body(ui)
    };
    area.show(ui, paged).inner
}

/// A scrolling list of buttons.
pub fn list(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) {
    scrolling(ui, 0.0, |ui| in_columns(ui, buttons));
}

/// A [`list`] with an icon at the start of each row.
pub fn menu(ui: &mut Ui, rows: impl IntoIterator<Item = (Button, Icon)>) {
    let with_icon =
        |(row, icon): (Button, Icon)| row.picture_beside(Picture::Icon(icon), MENU_ICON);
    list(ui, rows.into_iter().map(with_icon));
}

/// Uses two columns if there is room, and otherwise one.
pub fn in_columns(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) {
    in_grid(ui, if ui.available_width() > TWO_COLUMNS_FROM { 2 } else { 1 }, buttons);
}

/// The buttons of an incomplete last row keep the width of a column.
pub fn in_grid(ui: &mut Ui, columns: usize, buttons: impl IntoIterator<Item = Button>) {
    let mut buttons = buttons.into_iter().peekable();
    while buttons.peek().is_some() {
        let line: Vec<Button> = buttons.by_ref().take(columns).collect();
        let width = column_width(ui, columns);
        let height = line.iter().map(|it| it.natural_height(ui, width)).fold(0.0, f32::max);
        let mut line = line.into_iter();
        row(ui, &vec![1.0; columns], |ui, _| {
            if let Some(button) = line.next() {
                button.fixed_height(height).show(ui);
            }
        });
    }
}

/// A list that builds only its visible rows. Returns the index of the row that was clicked.
pub fn virtual_list(
    ui: &mut Ui,
    row_height: f32,
    rows: usize,
    button_for: impl Fn(&Ui, usize) -> Button,
) -> Option<usize> {
    let height = available_height(ui, 0.0).min(MAX_LIST_HEIGHT);
    let mut clicked = None;
    let area = ScrollArea::vertical().min_scrolled_height(height).max_height(height);
    area.show_rows(ui, row_height, rows, |ui, visible| {
        // A row keeps its id, and so the focus, however far the list has been scrolled.
        for index in visible {
            let builder = UiBuilder::new().id(Id::new(("row of a list", index)));
            let show_row = |ui: &mut Ui| button_for(ui, index).fixed_height(row_height).clicked(ui);
            if ui.scope_builder(builder, show_row).inner {
                clicked = Some(index);
            }
        }
    });
    clicked
}
