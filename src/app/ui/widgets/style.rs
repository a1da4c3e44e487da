//! Spacing, colours and words for egui.

use std::sync::Arc;

use bevy_egui::egui::{
    Color32, Context, FontId, Id, Shadow, Stroke, Style, TextStyle, Theme, Ui, Visuals,
    style::ScrollStyle, vec2,
};

use super::fonts::{self, heading_font};
use crate::{
    app::shared::theme::{Palette, palette_of},
    storage::{self, Settings},
    text::{Translator, bidi::TextDirection},
    view::Msg,
};

/// The least size of anything that can be pressed.
pub const TARGET: f32 = 44.0;
pub const GAP: f32 = 8.0;
pub const ROUNDING: u8 = 10;
pub const CARD_ROUNDING: u8 = 14;

/// Everything that egui's style is made from.
#[derive(Clone, Copy, PartialEq)]
struct StyleInputs {
    theme: storage::Theme,
    text_scale: f32,
}

/// Brings egui's style up to date, and returns whether its fonts can be used yet.
pub fn prepare(ctx: &Context, settings: &Settings, words: &Arc<Translator>, zoom: f32) -> bool {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, words.clone()));
    let look = StyleInputs { theme: settings.theme, text_scale: settings.text_scale() };
    let previous = ctx.data(|data| data.get_temp::<StyleInputs>(Id::NULL));
    if previous.is_none() {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        // Nothing here uses a long press, so a slow finger or a slow frame still makes a click.
        ctx.options_mut(|options| options.input_options.max_click_duration = 10.0);
        ctx.set_theme(Theme::Dark);
    }
    if previous != Some(look) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, look));
        ctx.set_style_of(Theme::Dark, style(look));
        ctx.request_repaint();
    }
    ctx.set_zoom_factor(zoom);
    fonts::are_ready(ctx)
}

pub fn theme(ctx: &Context) -> storage::Theme {
    ctx.data(|data| data.get_temp::<StyleInputs>(Id::NULL))
        .map(|look| look.theme)
        .unwrap_or_default()
}

pub fn palette(ctx: &Context) -> &'static Palette {
    palette_of(theme(ctx))
}

pub fn text_scale(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp::<StyleInputs>(Id::NULL)).map_or(1.0, |look| look.text_scale)
}

pub fn direction(ctx: &Context) -> TextDirection {
    words(ctx).map_or(TextDirection::Ltr, |words| words.language().direction)
}

/// For [`lay_out`](super::lettering::lay_out).
pub fn display_text(ui: &Ui, message: &Msg) -> String {
    words(ui.ctx()).map(|words| words.display_text(message)).unwrap_or_default()
}

/// What scripts and screen readers know a control by.
pub fn accessible_name(ui: &Ui, message: &Msg) -> String {
    words(ui.ctx()).map(|words| words.plain_text(message)).unwrap_or_default()
}

fn words(ctx: &Context) -> Option<Arc<Translator>> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

fn style(StyleInputs { theme, text_scale }: StyleInputs) -> Style {
    let mut style = Style { visuals: visuals(palette_of(theme)), ..Style::default() };
    style.text_styles = [
        (TextStyle::Heading, heading_font(25.0)),
        (TextStyle::Body, FontId::proportional(15.5)),
        (TextStyle::Button, FontId::proportional(16.0)),
        (TextStyle::Monospace, FontId::proportional(15.5)),
        (TextStyle::Small, FontId::proportional(13.5)),
    ]
    .map(|(kind, font)| (kind, FontId { size: font.size * text_scale, ..font }))
    .into();
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.scroll =
        ScrollStyle { bar_width: 7.0, bar_inner_margin: 5.0, ..ScrollStyle::solid() };
    style.spacing.scroll.fade.strength = 0.0;
    style.interaction.selectable_labels = false;
    style
}

fn visuals(palette: &Palette) -> Visuals {
    // In light themes too: its letters are fuller, and changing over would rebuild the font atlas.
    let mut visuals = Visuals::dark();
    // A blinking caret would keep the app awake.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    visuals.override_text_color = Some(palette.text);
    visuals.weak_text_color = Some(palette.soft_text);
    visuals.extreme_bg_color = palette.sunken();
    (visuals.window_fill, visuals.panel_fill) = (palette.panel, palette.panel);
    visuals.window_stroke = Stroke::new(1.0, palette.border);
    visuals.popup_shadow =
        Shadow { offset: [0, 8], blur: 32, spread: 0, color: Color32::from_black_alpha(110) };
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.4);
    visuals.selection.stroke = Stroke::new(2.0, palette.accent);
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (palette.border, palette.raised);
        (widget.bg_stroke, widget.fg_stroke) =
            (Stroke::new(1.0, palette.border), Stroke::new(1.0, palette.text));
        widget.corner_radius = ROUNDING.into();
    }
    visuals
}
