//! The button that every menu is made of.

use bevy_egui::egui::{
    Align, Color32, FontId, Rect, Response, Sense, StrokeKind, TextStyle, Ui, WidgetInfo,
    WidgetType, pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{
    diagram::Diagram,
    double_tap,
    icons::Icon,
    style::{GAP, ROUNDING, TARGET, palette, say},
};
use crate::{
    rules::{Directions, FarRow, Position, RuleSet},
    view::Msg,
};

const PADDING: f32 = 7.0;
const DETAIL_PADDING: f32 = 10.0;
const DIAGRAM_HEIGHT: f32 = 76.0;
const SMALLEST_LETTERS: f32 = 11.5;

/// A button that is as wide as the room it is given.
#[derive(Clone)]
#[must_use]
pub struct Button {
    label: Msg,
    /// A smaller second line.
    detail: Option<Msg>,
    icon: Option<Icon>,
    /// Rules whose start is pictured above the label.
    diagram: Option<RuleSet>,
    shows_label: bool,
    primary: bool,
    selected: Option<bool>,
    enabled: bool,
    ticked: bool,
    flat: bool,
    largest_letters: f32,
    least_height: f32,
    height: Option<f32>,
    /// What to write where the label does not fit.
    short: Option<Msg>,
}

pub fn button(label: Msg) -> Button {
    Button {
        label,
        detail: None,
        icon: None,
        diagram: None,
        shows_label: true,
        primary: false,
        selected: None,
        enabled: true,
        ticked: false,
        flat: false,
        largest_letters: f32::MAX,
        least_height: TARGET,
        height: None,
        short: None,
    }
}

impl Button {
    pub fn detail(self, detail: Msg) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn diagram(self, rules: RuleSet) -> Self {
        Self { diagram: Some(rules), ..self }
    }

    pub fn only_icon(self, icon: Icon) -> Self {
        Self { shows_label: false, ..self.icon(icon) }
    }

    pub fn without_label(self) -> Self {
        Self { shows_label: false, ..self }
    }

    pub fn or_shorter(self, short: Msg) -> Self {
        Self { short: Some(short), ..self }
    }

    /// No background until it is pointed at or chosen, as suits a line in a list.
    pub fn flat(self) -> Self {
        Self { flat: true, ..self }
    }

    /// A fixed height, with the detail cut to one line, for a list whose rows must be alike.
    pub fn one_line_high(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Its share of a row; see `cells`.
    pub fn weight(&self) -> f32 {
        match (self.shows_label, &self.detail) {
            (false, _) => 0.0,
            (true, None) => 1.0,
            (true, Some(_)) => 1.3,
        }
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
        double_tap::is_meant(&self.show(ui), &self.label)
    }

    pub fn show(&self, ui: &mut Ui) -> Response {
        let width = ui.available_width();
        let (room, painter) = (width - 2.0 * PADDING, ui.painter().clone());
        // In a tight spot the icon goes first, then the long label, and then the letters shrink.
        let icon = self.icon.filter(|_| self.has_room_for_icon(ui, width));
        let (text, size) = (self.text_for(ui, width), self.letter_size(ui, width));
        let mut job = LayoutJob::simple_singleline(
            if self.shows_label { text } else { String::new() },
            FontId::proportional(size),
            Color32::PLACEHOLDER,
        );
        job.wrap = TextWrapping::truncate_at_width(room + PADDING);
        let label = painter.layout_job(job);
        let detail = self.detail.as_ref().map(|detail| {
            let font = TextStyle::Small.resolve(ui.style());
            let mut job = LayoutJob::simple(say(ui, detail), font, Color32::PLACEHOLDER, room);
            job.halign = Align::Center;
            job.wrap.max_rows = if self.height.is_some() { 1 } else { usize::MAX };
            painter.layout_job(job)
        });
        let text_height =
            label.size().y + detail.as_ref().map_or(0.0, |detail| detail.size().y - 2.0);
        let padding = if detail.is_some() { DETAIL_PADDING } else { 0.0 };
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let height = self.height.unwrap_or(self.least_height.max(text_height + padding));
        // The label moves up under a diagram, into room that it would otherwise have to spare.
        let above = self.diagram.map_or(0.0, |_| DIAGRAM_HEIGHT - PADDING);
        let (mut rect, response) = ui.allocate_exact_size(vec2(width, above + height), sense);
        let name = say(ui, &self.label);
        response.widget_info(|| match self.selected {
            Some(selected) => {
                WidgetInfo::selected(WidgetType::RadioButton, self.enabled, selected, &name)
            }
            None => WidgetInfo::labeled(WidgetType::Button, self.enabled, &name),
        });

        let ink = self.paint_background(ui, rect, &response);
        if let Some(rules) = self.diagram {
            let top = rect.shrink(PADDING).with_max_y(rect.top() + PADDING + DIAGRAM_HEIGHT);
            paint_rules(ui, top, rules);
            rect.min.y += above + PADDING;
        }
        let icon_width =
            icon.map_or(0.0, |_| Icon::SIZE + if self.shows_label { GAP } else { 0.0 });
        let corner = rect.center() - vec2(icon_width + label.size().x, text_height) / 2.0;
        if let Some(icon) = icon {
            icon.paint(&painter, corner + vec2(Icon::SIZE, label.size().y) / 2.0, ink);
        }
        if let Some(detail) = detail {
            painter.galley(pos2(rect.center().x, corner.y + label.size().y - 2.0), detail, ink);
        }
        painter.galley(corner + vec2(icon_width, 0.0), label, ink);
        response
    }

    fn text_for(&self, ui: &Ui, width: f32) -> String {
        let whole = say(ui, &self.label);
        let short = self.short.as_ref().filter(|_| text_width(ui, &whole) > width - 2.0 * PADDING);
        short.map_or(whole, |short| say(ui, short))
    }

    pub fn letter_size(&self, ui: &Ui, width: f32) -> f32 {
        let usual = TextStyle::Button.resolve(ui.style()).size;
        let fit = if self.shows_label {
            (width - 2.0 * PADDING) / text_width(ui, &self.text_for(ui, width))
        } else {
            1.0
        };
        (usual * fit).min(usual).min(self.largest_letters).max(SMALLEST_LETTERS).floor()
    }

    /// Matches it to the others in its row.
    pub fn alike(self, largest_letters: f32, least_height: f32) -> Self {
        Self { largest_letters, least_height, ..self }
    }

    /// The height that it needs if its detail fits on one line.
    pub fn natural_height(&self, ui: &Ui) -> f32 {
        let two_lines = ui.text_style_height(&TextStyle::Button)
            + ui.text_style_height(&TextStyle::Small)
            + DETAIL_PADDING;
        if self.detail.is_some() { two_lines } else { TARGET }
    }

    /// Keeps the icon only if there is no label.
    pub fn without_spare_icon(self) -> Self {
        Self { icon: self.icon.filter(|_| !self.shows_label), ..self }
    }

    pub fn has_room_for_icon(&self, ui: &Ui, width: f32) -> bool {
        !self.shows_label
            || self.icon.is_none()
            || text_width(ui, &say(ui, &self.label)) + Icon::SIZE + GAP + 2.0 * PADDING <= width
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
            (true, false) if selected => (palette.chosen(), palette.text),
            (true, false) if self.flat => (palette.well(), palette.text),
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

/// The start. Games that share a board are told apart by a sign in the corner.
fn paint_rules(ui: &Ui, rect: Rect, rules: RuleSet) {
    Diagram::within(rect, rules.board(), (rect.width() / 7.5).min(13.0))
        .paint(ui.painter(), &Position::start(rules));
    let sign = match (rules.far_row(), rules.steps()) {
        (FarRow::Crown, _) => Icon::Crown,
        (_, Directions::Forward) => Icon::Up,
        _ => return,
    };
    sign.paint(ui.painter(), rect.right_top() + vec2(-6.0, 4.0), palette(ui.ctx()).accent);
}

fn text_width(ui: &Ui, text: &str) -> f32 {
    ui.painter()
        .layout_no_wrap(text.into(), TextStyle::Button.resolve(ui.style()), Color32::PLACEHOLDER)
        .size()
        .x
}

/// `fill`, changed to show that the pointer is over the control or pressing it.
pub fn react(ui: &Ui, response: &Response, fill: Color32) -> Color32 {
    let palette = palette(ui.ctx());
    match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => fill.lerp_to_gamma(palette.panel, 0.3),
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
