//! The button that every menu is made of.

use std::sync::Arc;

use bevy::prelude::Message;
use bevy_egui::egui::{
    Align, Align2, Color32, FontId, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::accessibility::describe_control;
use super::fitted_text::{FittedText, fitted_line};
use super::focus::{interactive_fill, show_focus};
use super::icons::Icon;
use super::messages::{AnyMessage, with_queue};
use super::picture::Picture;
use super::reading_direction::ReadingDirection;
use super::style::{accessible_name, display_text, palette, text_scale};
use super::{double_tap, press, text_layout};
use crate::app::shared::theme::tokens::{
    GAP, TOUCH_TARGET, corner_radius, font_size, space, stroke_width,
};
use crate::app::shared::{Navigate, Page};
use crate::view::Msg;

const PADDING: f32 = 7.0;
const VERTICAL_PADDING: f32 = 5.0;
const PICTURE_GAP: f32 = 3.0;

/// A button that is as wide as the room it is given.
#[derive(Clone)]
#[must_use]
pub struct Button {
    label: Msg,
    /// Smaller lines under the label.
    details: Vec<Msg>,
    /// Details for screen readers only.
    spoken_detail: Vec<Msg>,
    icon: Option<Icon>,
    picture: Option<(Picture, PicturePlacement)>,
    /// Whether a picture above keeps its height, so that the labels of a row are level.
    has_fixed_picture: bool,
    shows_label: bool,
    emphasis: Emphasis,
    selected: Option<bool>,
    enabled: bool,
    /// Differs from `enabled` only in a [held](Self::acting_as) button.
    looks_enabled: bool,
    ticked: bool,
    max_font_size: f32,
    min_height: f32,
    height: Option<f32>,
    /// Replaces the label where that does not fit.
    short: Option<Msg>,
    messages: Vec<Arc<dyn AnyMessage>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Primary,
    Normal,
    Flat,
}

/// Where a picture goes, and how large it is.
#[derive(Clone, Copy)]
enum PicturePlacement {
    Above(f32),
    Beside(f32),
}

pub fn button(label: Msg) -> Button {
    Button {
        label,
        details: Vec::new(),
        spoken_detail: Vec::new(),
        icon: None,
        picture: None,
        has_fixed_picture: false,
        shows_label: true,
        emphasis: Emphasis::Normal,
        selected: None,
        enabled: true,
        looks_enabled: true,
        ticked: false,
        max_font_size: f32::MAX,
        min_height: TOUCH_TARGET,
        height: None,
        short: None,
        messages: Vec::new(),
    }
}

/// A button that shows only its icon. The label is for screen readers.
pub fn icon_button(label: Msg, icon: Icon) -> Button {
    button(label).icon(icon).icon_only()
}

impl Button {
    /// Adds a message for a click to write.
    pub fn on_click(mut self, message: impl Message + Clone) -> Self {
        self.messages.push(Arc::new(message));
        self
    }

    pub fn opens(self, page: Page) -> Self {
        self.on_click(Navigate::Open(page))
    }

    pub fn closes_dialogs(self) -> Self {
        self.on_click(Navigate::CloseDialogs)
    }

    pub fn detail(mut self, detail: Msg) -> Self {
        self.details.push(detail);
        self
    }

    /// Tells screen readers what sighted players learn from the button's picture or position.
    pub fn spoken_detail(mut self, detail: Msg) -> Self {
        self.spoken_detail.push(detail);
        self
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Makes the button a tile. With a fixed height, the picture takes the room that the text
    /// leaves.
    pub fn picture_above(self, picture: Picture, height: f32) -> Self {
        Self { picture: Some((picture, PicturePlacement::Above(height))), ..self }
    }

    /// Makes the button a tile whose text starts right below a picture of exactly this height.
    pub fn fixed_picture_above(self, picture: Picture, height: f32) -> Self {
        Self { has_fixed_picture: true, ..self.picture_above(picture, height) }
    }

    /// Makes the button a row of a list.
    pub fn picture_beside(self, picture: Picture, size: f32) -> Self {
        Self { picture: Some((picture, PicturePlacement::Beside(size))), ..self }
    }

    pub fn icon_only(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub fn short_label(self, short: Msg) -> Self {
        Self { short: Some(short), ..self }
    }

    /// Hides the background unless the button is hovered or selected.
    pub fn flat(self) -> Self {
        Self { emphasis: Emphasis::Flat, ..self }
    }

    pub fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    /// The text shrinks to fit the height.
    pub fn fixed_height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Makes the button a radio button.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, looks_enabled: enabled, ..self }
    }

    /// Disables the button without fading it, for one whose text says why.
    pub fn unavailable(self) -> Self {
        Self { enabled: false, emphasis: Emphasis::Flat, ..self }
    }

    /// Keeps an outdated button's looks, and gives it the effect of the button in `current` that
    /// has its label. If there is none, a click does nothing.
    pub fn acting_as(self, current: &[Self]) -> Self {
        match current.iter().find(|it| it.label == self.label && it.enabled) {
            Some(same) => Self { enabled: true, messages: same.messages.clone(), ..self },
            None => Self { messages: Vec::new(), ..self },
        }
    }

    /// Puts a small tick in the button's corner.
    pub fn ticked(self, ticked: bool) -> Self {
        Self { ticked, ..self }
    }

    /// Gives the button the same font size and height as the others in its row.
    pub fn match_row(self, max_font_size: f32, min_height: f32) -> Self {
        Self { max_font_size, min_height, ..self }
    }

    pub fn drop_icon_if_labelled(self) -> Self {
        if self.shows_label { Self { icon: None, ..self } } else { self }
    }

    /// The button's share of a row's width; see `cells`.
    pub fn weight(&self) -> f32 {
        let is_tile = matches!(self.picture, Some((_, PicturePlacement::Above(_))));
        match (self.shows_label, self.details.is_empty() || is_tile) {
            (false, _) => 0.0,
            (true, true) => 1.0,
            (true, false) => 1.8,
        }
    }

    pub fn has_room_for_icon(&self, ui: &Ui, width: f32) -> bool {
        !self.shows_label
            || self.icon.is_none()
            || self.width_of(ui, &self.label) + Icon::SIZE + GAP <= self.text_width(width)
    }

    /// When the width is short, the icon goes first, then the long label, and then the font
    /// shrinks.
    pub fn font_size(&self, ui: &Ui, width: f32) -> f32 {
        let usual = self.base_font_size() * text_scale(ui);
        let fit = (self.text_width(width) - space::XXS)
            / self.width_of(ui, self.label_for_width(ui, width));
        let fit = if self.shows_label { fit.min(1.0) } else { 1.0 };
        (usual * fit).min(self.max_font_size).max(font_size::TINY).floor()
    }

    pub fn natural_height(&self, ui: &Ui, width: f32) -> f32 {
        let text = self.text(ui, width, Color32::PLACEHOLDER);
        let words = text.fit(ui, vec2(self.text_width(width), f32::MAX), Align::Center).size().y;
        let contents = match self.picture {
            None => words,
            Some((_, PicturePlacement::Above(height))) => words + height + PICTURE_GAP,
            Some((_, PicturePlacement::Beside(size))) => words.max(size),
        };
        self.height.unwrap_or(self.min_height.max(contents + 2.0 * VERTICAL_PADDING))
    }

    /// Draws the button, and writes its messages if it is clicked.
    pub fn show(&self, ui: &mut Ui) {
        if self.clicked(ui) {
            self.write_messages(ui);
        }
    }

    /// Draws the button, and leaves the click to the caller.
    #[must_use]
    pub fn clicked(&self, ui: &mut Ui) -> bool {
        double_tap::is_deliberate_click(&self.draw(ui), &self.label)
    }

    pub fn write_messages(&self, ui: &Ui) {
        with_queue(ui, |queue| queue.extend_from_slice(&self.messages));
    }

    pub(super) fn draw(&self, ui: &mut Ui) -> Response {
        let width = ui.available_width();
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let size = vec2(width, self.natural_height(ui, width));
        let (rect, response) = ui.allocate_exact_size(size, sense);
        // The closure below runs while egui is locked, so looking up the name there would deadlock.
        let name = accessible_name(ui, &self.label);
        #[cfg(target_arch = "wasm32")]
        super::user_gesture::record_button(ui, &name, &self.messages);
        response.widget_info(|| match self.selected {
            Some(is) => WidgetInfo::selected(WidgetType::RadioButton, self.enabled, is, &name),
            None => WidgetInfo::labeled(WidgetType::Button, self.enabled, &name),
        });
        let details = self.details.iter().chain(&self.spoken_detail).cloned();
        describe_control(ui, response.id, details.chain(self.ticked.then_some(Msg::IsDone)));
        let depth = press::depth(&response);
        if ui.is_rect_visible(rect) {
            let colour = self.paint_background(ui, &response, depth);
            self.paint_contents(ui, rect, colour);
            press::give(ui, ui.layer_id(), rect, depth);
        }
        show_focus(ui, &response);
        response
    }

    fn base_font_size(&self) -> f32 {
        if matches!(self.picture, Some((_, PicturePlacement::Above(_)))) {
            font_size::TILE
        } else {
            font_size::LABEL
        }
    }

    fn text_width(&self, width: f32) -> f32 {
        match self.picture {
            Some((_, PicturePlacement::Beside(size))) => width - size - 4.0 * PADDING,
            Some((_, PicturePlacement::Above(_))) => {
                width - PADDING - (width - 100.0).clamp(0.0, space::L)
            }
            None => width - 2.0 * PADDING,
        }
    }

    fn width_of(&self, ui: &Ui, text: &Msg) -> f32 {
        let font = FontId::proportional(self.base_font_size() * text_scale(ui));
        text_layout::width_of(ui, &display_text(ui, text), font)
    }

    fn label_for_width(&self, ui: &Ui, width: f32) -> &Msg {
        let is_too_long = self.width_of(ui, &self.label) > self.text_width(width);
        match &self.short {
            Some(short) if is_too_long => short,
            _ => &self.label,
        }
    }

    fn text(&self, ui: &Ui, width: f32, colour: Color32) -> FittedText {
        if !self.shows_label {
            return FittedText::default();
        }
        let size = self.font_size(ui, width) / text_scale(ui);
        let is_plain = self.looks_enabled && self.emphasis != Emphasis::Primary;
        let soft = if is_plain { palette(ui).soft_text } else { colour };
        let label = fitted_line(self.label_for_width(ui, width).clone(), size, colour);
        label.lines(self.details.iter().cloned(), size.min(font_size::SMALL), soft)
    }

    fn paint_contents(&self, ui: &Ui, rect: Rect, colour: Color32) {
        let inner = rect.shrink2(vec2(PADDING, VERTICAL_PADDING));
        let width = rect.width();
        let is_listed = matches!(self.picture, Some((_, PicturePlacement::Beside(_))));
        let direction = ReadingDirection::of(ui);
        let start = direction.anchor(Align2::LEFT_CENTER);
        let align = if is_listed { start.x() } else { Align::Center };
        let area = vec2(self.text_width(width), rect.height() - space::XS);
        let words = self.text(ui, width, colour).fit(ui, area, align);
        let place = |anchor: Align2, within| anchor.align_size_within_rect(words.size(), within);
        match &self.picture {
            Some((picture, PicturePlacement::Above(height))) if self.has_fixed_picture => {
                let (above, below) = inner.split_top_bottom_at_y(inner.top() + height);
                // A board's picture has a rim beyond its frame.
                picture.paint(ui, above.shrink(0.04 * height));
                words.paint(ui, place(Align2::CENTER_TOP, below));
            }
            Some((picture, PicturePlacement::Above(_))) => {
                let inner = inner.shrink2(vec2(0.0, ((rect.height() - 80.0) / 8.0).max(0.0)));
                let below = place(Align2::CENTER_BOTTOM, inner);
                picture.paint(ui, inner.with_max_y(below.top()).shrink2(vec2(0.0, space::XXS)));
                words.paint(ui, below);
            }
            Some((picture, PicturePlacement::Beside(size))) => {
                picture.paint(ui, start.align_size_within_rect(Vec2::splat(*size), inner));
                words.paint(ui, place(start, direction.skip(inner, size + 1.5 * PADDING)));
            }
            None => {
                // A detail may be wider than the label.
                let has_room = self.has_room_for_icon(ui, width)
                    && (self.details.is_empty() || words.size().x + Icon::SIZE + GAP <= width);
                let icon = if has_room { self.icon } else { None };
                let gap = if self.shows_label { GAP } else { 0.0 };
                let shift = icon.map_or(0.0, |_| (Icon::SIZE + gap) / 2.0);
                let place =
                    place(Align2::CENTER_CENTER, rect).translate(direction.offset(shift, 0.0));
                if let Some(icon) = icon {
                    let centre = direction.start_of(place, -gap - Icon::SIZE / 2.0);
                    icon.paint(ui.painter(), centre, colour);
                }
                words.paint(ui, place);
            }
        }
        if self.ticked {
            let corner = direction.anchor(Align2::RIGHT_TOP);
            let palette = palette(ui);
            let centre = corner.pos_in_rect(&rect.shrink(11.0));
            ui.painter().circle_filled(centre, 8.0, palette.accent);
            Icon::Tick.paint(ui.painter(), centre, palette.on_accent);
        }
    }

    /// Returns the text colour.
    fn paint_background(&self, ui: &Ui, response: &Response, depth: f32) -> Color32 {
        let rect = response.rect;
        let palette = palette(ui);
        let painter = ui.painter();
        let selected = self.selected == Some(true);
        let (fill, colour) = match self.emphasis {
            _ if !self.looks_enabled => (palette.sunken(), palette.soft_text.gamma_multiply(0.5)),
            Emphasis::Primary => (palette.accent, palette.on_accent),
            _ if selected => (palette.selected(), palette.text),
            Emphasis::Flat => (palette.sunken(), palette.text),
            Emphasis::Normal => (palette.raised, palette.text),
        };
        let fill = if self.enabled { interactive_fill(ui, response, depth, fill) } else { fill };
        if self.looks_enabled && self.emphasis != Emphasis::Flat {
            // A dark lower edge and a light outline make the button look raised.
            let shadow = fill.lerp_to_gamma(Color32::BLACK, 0.3);
            let outline = (stroke_width::BORDER, fill.lerp_to_gamma(Color32::WHITE, 0.1));
            let face = rect.with_max_y(rect.bottom() - 2.0);
            painter.rect_filled(rect, corner_radius::CONTROL, shadow);
            painter.rect(face, corner_radius::CONTROL, fill, outline, StrokeKind::Inside);
        } else if self.emphasis != Emphasis::Flat || selected || response.hovered() || depth > 0.0 {
            painter.rect_filled(rect, corner_radius::CONTROL, fill);
        }
        if selected {
            let outline = (stroke_width::SELECTED, palette.accent);
            painter.rect_stroke(rect, corner_radius::CONTROL, outline, StrokeKind::Inside);
        }
        colour
    }
}
