//! Rows of controls.

use std::{mem::discriminant, ops::RangeInclusive};

use bevy_egui::egui::{Align, Align2, Context, Id, Layout, Rect, Ui, UiBuilder, pos2, vec2};

use super::button::{Button, button, icon_button};
use super::fitted_text::fitted_line;
use super::icons::Icon;
use super::paragraphs::section_label;
use super::reading_direction::ReadingDirection;
use super::style::palette;
use crate::app::shared::theme::tokens::{GAP, TOUCH_TARGET, font_size};
use crate::view::Msg;

/// Reserves a strip of the full available width, for the caller to paint in.
pub fn allocate_row(ui: &mut Ui, height: f32) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    rect
}

pub fn column_width(ui: &Ui, columns: usize) -> f32 {
    (ui.available_width() + GAP) / columns as f32 - GAP
}

/// Divides the top of `whole` into cells by weight. A weight of 0 is a square cell, unless every
/// weight is 0.
pub fn cells(ctx: &Context, whole: Rect, weights: &[f32]) -> Vec<Rect> {
    let total = weights.iter().sum::<f32>();
    let gaps = GAP * (weights.len() as f32 - 1.0);
    let square =
        if total == 0.0 { (whole.width() - gaps) / weights.len() as f32 } else { TOUCH_TARGET };
    let square_count = weights.iter().filter(|&&weight| weight == 0.0).count();
    let shared = whole.width() - gaps - square * square_count as f32;
    let mut left = whole.left();
    let cell = |&weight: &f32| {
        let width = if weight == 0.0 { square } else { shared * weight / total }.max(0.0);
        left += width + GAP;
        Rect::from_min_size(pos2(left - width - GAP, whole.top()), vec2(width, TOUCH_TARGET))
    };
    weights.iter().map(cell).map(|cell| ReadingDirection::of(ctx).place(cell, whole)).collect()
}

/// Fills each of the [`cells`] in turn.
pub fn row(ui: &mut Ui, weights: &[f32], mut fill: impl FnMut(&mut Ui, usize)) {
    let whole = ui.available_rect_before_wrap();
    let mut height = 0.0f32;
    for (index, cell) in cells(ui, whole, weights).into_iter().enumerate() {
        let mut child =
            ui.new_child(UiBuilder::new().max_rect(cell).layout(Layout::top_down(Align::Min)));
        fill(&mut child, index);
        height = height.max(child.min_rect().height());
    }
    ui.allocate_space(vec2(whole.width(), height));
}

/// A child `Ui` with a stable id. egui derives a widget's id from how many came before it, and
/// loses a click or the focus if that changes. Widgets outside a section do not affect its ids.
pub fn section(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id(ui.id().with(name)).max_rect(rect))
}

/// Buttons side by side. An empty row still takes up its height.
pub fn button_row(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) {
    let buttons = Vec::from_iter(buttons);
    if buttons.is_empty() {
        ui.allocate_space(vec2(0.0, TOUCH_TARGET));
    } else if let Some(index) = clicked_in_row(ui, &buttons) {
        buttons[index].write_messages(ui);
    }
}

/// A row of buttons that fills `rect`.
pub fn button_row_in(ui: &mut Ui, rect: Rect, buttons: impl IntoIterator<Item = Button>) {
    let buttons = buttons.into_iter().map(|button| button.fixed_height(rect.height()));
    button_row(&mut ui.new_child(UiBuilder::new().max_rect(rect)), buttons);
}

/// A row for a form. Returns the value paired with the button that was clicked.
pub fn choice_row<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    let (buttons, values): (Vec<_>, Vec<_>) = buttons.into_iter().unzip();
    values.into_iter().nth(clicked_in_row(ui, &buttons)?)
}

fn clicked_in_row(ui: &mut Ui, buttons: &[Button]) -> Option<usize> {
    let weights: Vec<f32> = buttons.iter().map(Button::weight).collect();
    // Give all the buttons the same font size and height, and icons only if every icon fits.
    let places = cells(ui, ui.available_rect_before_wrap(), &weights);
    let sized = || buttons.iter().zip(&places).map(|(button, cell)| (button, cell.width()));
    let icons_fit = sized().all(|(button, width)| button.has_room_for_icon(ui, width));
    let font_size =
        sized().map(|(button, width)| button.font_size(ui, width)).fold(f32::MAX, f32::min);
    let heights = sized()
        .map(|(button, width)| button.clone().match_row(font_size, 0.0).natural_height(ui, width));
    let height = heights.fold(TOUCH_TARGET, f32::max);
    let mut clicked = None;
    row(ui, &weights, |ui, index| {
        let button = buttons[index].clone().match_row(font_size, height);
        if (if icons_fit { button } else { button.drop_icon_if_labelled() }).clicked(ui) {
            clicked = Some(index);
        }
    });
    clicked
}

/// Several [`choice_row`]s that share one button width and one font size.
pub fn choice_grid<T: Copy>(ui: &mut Ui, columns: usize, all: &[(Button, T)]) -> Option<T> {
    let width = column_width(ui, columns);
    let font_size =
        all.iter().map(|(button, _)| button.font_size(ui, width)).fold(f32::MAX, f32::min);
    let alike =
        |(button, value): &(Button, T)| (button.clone().match_row(font_size, TOUCH_TARGET), *value);
    all.chunks(columns).filter_map(|row| choice_row(ui, row.iter().map(alike))).last()
}

/// A heading that expands `contents`. It collapses again once its page has been closed.
pub fn collapsible(ui: &mut Ui, title: Msg, detail: Msg, contents: impl FnOnce(&mut Ui)) {
    let id = Id::new(("last open in", discriminant(&title)));
    let pass = ui.cumulative_pass_nr();
    let was_open = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|last| last + 1 >= pass);
    let icon = if was_open { Icon::Up } else { Icon::Down };
    let toggle = button(title).detail(detail).icon(icon).flat().draw(ui);
    ui.accesskit_node_builder(toggle.id, |node| node.set_expanded(was_open));
    if was_open == toggle.clicked() {
        return ui.data_mut(|data| data.remove::<u64>(id));
    }
    ui.data_mut(|data| data.insert_temp(id, pass));
    contents(ui);
    if toggle.clicked() {
        toggle.scroll_to_me(Some(Align::TOP));
    }
}

/// A section_label, and a row of options of which one is chosen.
pub fn radio_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: Msg,
    value: &mut T,
    options: &[(T, Msg)],
) {
    section_label(ui, title.clone());
    let options = options.iter().map(|(option, label)| {
        (button(label.clone()).selected(option == value).spoken_detail(title.clone()), *option)
    });
    if let Some(option) = choice_row(ui, options) {
        *value = option;
    }
}

/// A number between a minus and a plus button. `fewer` and `more` are the buttons' names.
pub fn stepper(
    ui: &mut Ui,
    value: &mut u8,
    range: RangeInclusive<u8>,
    amount: impl Fn(u8) -> Msg,
    [fewer, more]: [Msg; 2],
) {
    row(ui, &[0.0, 1.0, 0.0], |ui, cell| {
        let (name, icon, next) = match cell {
            0 => (&fewer, Icon::Minus, value.checked_sub(1)),
            1 => return value_label(ui, amount(*value)),
            _ => (&more, Icon::Plus, value.checked_add(1)),
        };
        let next = next.filter(|next| range.contains(next));
        let step = icon_button(name.clone(), icon).spoken_detail(amount(*value));
        if step.enabled(next.is_some()).clicked(ui) {
            *value = next.unwrap_or(*value);
        }
    });
}

/// The value between a minus and a plus button.
pub fn value_label(ui: &Ui, value: Msg) {
    let text = fitted_line(value, font_size::LABEL, palette(ui).text);
    text.show(ui, ui.max_rect(), Align2::CENTER_CENTER);
}

/// A choice between showing and hiding something, under a title.
pub fn show_hide_row(ui: &mut Ui, title: Msg, is_shown: &mut bool) {
    radio_row(ui, title, is_shown, &[(true, Msg::ToggleShown), (false, Msg::ToggleHidden)]);
}
