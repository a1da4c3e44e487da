//! The few controls that every menu is made of.

use bevy_egui::egui::{
    Align, Color32, FontId, Label, Layout, Rect, Response, RichText, Sense, StrokeKind, TextStyle,
    Ui, UiBuilder, WidgetInfo, WidgetType, pos2, text::LayoutJob, vec2,
};

use super::{
    icons::Icon,
    style::{GAP, ROUNDING, TARGET, palette},
};

/// A button that is as wide as the room it is given.
#[must_use]
pub struct Button<'a> {
    label: &'a str,
    /// A smaller second line.
    detail: Option<&'a str>,
    icon: Option<Icon>,
    shows_label: bool,
    primary: bool,
    selected: Option<bool>,
    enabled: bool,
    ticked: bool,
}

pub fn button(label: &str) -> Button<'_> {
    Button {
        label,
        detail: None,
        icon: None,
        shows_label: true,
        primary: false,
        selected: None,
        enabled: true,
        ticked: false,
    }
}

impl<'a> Button<'a> {
    pub fn detail(self, detail: &'a str) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn only_icon(self, icon: Icon) -> Self {
        Self { shows_label: false, ..self.icon(icon) }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    /// Makes it one of a set of choices.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Puts a small tick in its corner.
    pub fn ticked(self, ticked: bool) -> Self {
        Self { ticked, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        const PADDING: f32 = 6.0;
        let width = ui.available_width();
        let (room, painter) = (width - 2.0 * PADDING, ui.painter().clone());
        let font = TextStyle::Button.resolve(ui.style());
        let text = if self.shows_label { self.label } else { "" };
        let lay_out = |size| {
            painter.layout_no_wrap(text.into(), FontId::proportional(size), Color32::PLACEHOLDER)
        };
        // In a tight spot the icon goes first, and then the letters shrink.
        let natural = lay_out(font.size).size().x;
        let icon = self.icon.filter(|_| !self.shows_label || natural + Icon::SIZE + GAP <= room);
        let label = lay_out((font.size * (room / natural).min(1.0)).floor().max(6.0));
        let detail = self.detail.map(|detail| {
            let font = TextStyle::Small.resolve(ui.style());
            let mut job = LayoutJob::simple(detail.into(), font, Color32::PLACEHOLDER, room);
            job.halign = Align::Center;
            painter.layout_job(job)
        });
        let text_height =
            label.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y - 2.0);
        let padding =
            if detail.as_ref().is_some_and(|detail| detail.rows.len() > 1) { 12.0 } else { 4.0 };
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, TARGET.max(text_height + padding)), sense);
        response.widget_info(|| match self.selected {
            Some(selected) => {
                WidgetInfo::selected(WidgetType::RadioButton, self.enabled, selected, self.label)
            }
            None => WidgetInfo::labeled(WidgetType::Button, self.enabled, self.label),
        });

        let ink = self.paint_background(ui, rect, &response);
        let icon_width =
            icon.map_or(0.0, |_| Icon::SIZE + if self.shows_label { GAP } else { 0.0 });
        let corner = rect.center() - vec2(icon_width + label.size().x, text_height) / 2.0;
        if let Some(icon) = icon {
            icon.paint(&painter, corner + vec2(Icon::SIZE, label.size().y) / 2.0, ink);
        }
        if let Some(detail) = detail {
            painter.galley(
                pos2(rect.center().x, corner.y + label.size().y - 2.0),
                detail,
                ink.gamma_multiply(0.85),
            );
        }
        painter.galley(corner + vec2(icon_width, 0.0), label, ink);
        response
    }

    /// Returns the colour to write in.
    fn paint_background(&self, ui: &Ui, rect: Rect, response: &Response) -> Color32 {
        let palette = palette(ui.ctx());
        let selected = self.selected == Some(true);
        let (fill, ink) = match (self.enabled, self.primary) {
            (false, _) => (
                palette.panel.lerp_to_gamma(palette.raised, 0.4),
                palette.soft_text.gamma_multiply(0.45),
            ),
            (true, true) => (palette.accent, palette.on_accent),
            (true, false) if selected => {
                (palette.raised.lerp_to_gamma(palette.accent, 0.16), palette.text)
            }
            (true, false) => (palette.raised, palette.text),
        };
        ui.painter().rect_filled(
            rect,
            ROUNDING,
            if self.enabled { react(ui, response, fill) } else { fill },
        );
        if selected {
            ui.painter().rect_stroke(rect, ROUNDING, (2.0, palette.accent), StrokeKind::Inside);
        }
        if self.ticked {
            Icon::Tick.paint(ui.painter(), rect.right_top() + vec2(-11.0, 11.0), palette.accent);
        }
        show_focus(ui, response);
        ink
    }
}

/// `fill`, changed to show that the pointer is over the control or pressing it.
pub fn react(ui: &Ui, response: &Response, fill: Color32) -> Color32 {
    let palette = palette(ui.ctx());
    match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => fill.lerp_to_gamma(palette.ground, 0.25),
        (false, true) => fill.lerp_to_gamma(palette.text, 0.12),
        (false, false) => fill,
    }
}

pub fn show_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let palette = palette(ui.ctx());
        ui.painter().rect_stroke(response.rect, ROUNDING, (5.0, palette.panel), StrokeKind::Inside);
        ui.painter().rect_stroke(response.rect, ROUNDING, (2.5, palette.text), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Cells side by side, sharing the width by their weights. A weight of 0 is a square.
pub fn row(ui: &mut Ui, weights: &[f32], mut cell: impl FnMut(&mut Ui, usize)) {
    let whole = ui.available_rect_before_wrap();
    let squares = weights.iter().filter(|&&weight| weight == 0.0).count() as f32;
    let shared = whole.width() - GAP * (weights.len() as f32 - 1.0) - TARGET * squares;
    let (mut left, mut height) = (whole.left(), 0.0f32);
    for (index, &weight) in weights.iter().enumerate() {
        let width =
            if weight == 0.0 { TARGET } else { shared * weight / weights.iter().sum::<f32>() };
        let place = Rect::from_min_size(pos2(left, whole.top()), vec2(width.max(0.0), TARGET));
        let mut child =
            ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::top_down(Align::Min)));
        cell(&mut child, index);
        (left, height) = (left + width + GAP, height.max(child.min_rect().height()));
    }
    ui.allocate_space(vec2(whole.width(), height));
}

/// Buttons side by side. Returns the value beside the one that was clicked.
pub fn buttons<'a, T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (Button<'a>, T)>,
) -> Option<T> {
    let mut buttons: Vec<_> = buttons.into_iter().map(Some).collect();
    let weights: Vec<f32> = (buttons.iter().flatten())
        .map(|(button, _)| {
            if !button.shows_label {
                0.0
            } else if button.detail.is_some() {
                1.4
            } else {
                1.0
            }
        })
        .collect();
    let mut clicked = None;
    row(ui, &weights, |ui, index| {
        if let Some((button, value)) = buttons[index].take()
            && button.clicked(ui)
        {
            clicked = Some(value);
        }
    });
    clicked
}

/// A caption, and a row of options of which one is chosen.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, title: &str, value: &mut T, options: &[(T, &str)]) {
    caption(ui, title);
    let options =
        options.iter().map(|&(option, label)| (button(label).selected(option == *value), option));
    if let Some(option) = buttons(ui, options) {
        *value = option;
    }
}

pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).small().color(palette(ui.ctx()).accent));
    ui.add_space(-4.0);
}

/// Small print that explains what stands above it.
pub fn note(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).small().color(palette(ui.ctx()).soft_text)).wrap());
}

/// Draws `footer` at the bottom of the room that is left, and `body` in the rest.
pub fn with_footer<T>(
    ui: &mut Ui,
    state: &mut T,
    body: impl FnOnce(&mut Ui, &mut T),
    footer: impl FnOnce(&mut Ui, &mut T),
) {
    let (whole, id) = (ui.available_rect_before_wrap(), ui.id().with("footer"));
    // Immediate mode knows a height only after drawing, so this goes by the last pass.
    let expected = ui.data(|data| data.get_temp(id)).unwrap_or(TARGET);
    let (above, below) = whole.split_top_bottom_at_y(whole.bottom() - expected);
    body(
        &mut ui.new_child(
            UiBuilder::new().id_salt("body").max_rect(above.with_max_y(above.bottom() - GAP)),
        ),
        state,
    );
    let mut footer_ui = ui.new_child(UiBuilder::new().id_salt("footer").max_rect(below));
    footer(&mut footer_ui, state);
    let height = footer_ui.min_rect().height();
    if (height - expected).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_discard("the footer changed height");
    }
    ui.advance_cursor_after_rect(whole);
}
