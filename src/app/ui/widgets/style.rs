//! Builds egui's style, and gives widgets the current palette, text scale and language.

use std::sync::Arc;

use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{
    self, Color32, Context, FontId, Id, Shadow, Stroke, Style, TextStyle, Ui, Visuals, vec2,
};

use super::fonts::{self, heading_font};
use crate::app::shared::theme::tokens::{GAP, corner_radius, duration, font_size, stroke_width};
use crate::storage::Settings;
use crate::text::{Translator, bidi::TextDirection};
use crate::theme::{Palette, Theme};
use crate::view::Msg;

/// Everything that egui's style is made from.
#[derive(Clone, Copy, PartialEq)]
struct StyleInputs {
    theme: &'static Theme,
    text_scale: f32,
    reduced_motion: bool,
}

/// Brings egui's style up to date, and returns whether its fonts can be used yet.
pub fn prepare(
    ctx: &Context,
    settings: &Settings,
    theme: &'static Theme,
    translator: &Arc<Translator>,
    zoom: f32,
) -> bool {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, translator.clone()));
    let inputs = StyleInputs {
        theme,
        text_scale: settings.text_scale(),
        reduced_motion: settings.reduced_motion(),
    };
    let previous = ctx.data(|data| data.get_temp::<StyleInputs>(Id::NULL));
    if previous.is_none() {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.options_mut(|options| options.input_options.max_click_duration = duration::MAX_CLICK);
        ctx.set_theme(egui::Theme::Dark);
    }
    if previous != Some(inputs) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, inputs));
        ctx.set_style_of(egui::Theme::Dark, style(inputs));
        ctx.request_repaint();
    }
    ctx.set_zoom_factor(zoom);
    fonts::are_ready(ctx)
}

pub fn theme(ctx: &Context) -> &'static Theme {
    ctx.data(|data| data.get_temp::<StyleInputs>(Id::NULL))
        .map(|inputs| inputs.theme)
        .unwrap_or_default()
}

pub fn palette(ctx: &Context) -> &'static Palette {
    &theme(ctx).palette
}

pub fn text_scale(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp::<StyleInputs>(Id::NULL)).map_or(1.0, |inputs| inputs.text_scale)
}

pub fn reduced_motion(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<StyleInputs>(Id::NULL)).is_some_and(|it| it.reduced_motion)
}

pub fn direction(ctx: &Context) -> TextDirection {
    translator(ctx).map_or(TextDirection::Ltr, |translator| translator.language().direction)
}

/// A message's text, as input for [`lay_out`](super::text_layout::lay_out).
pub fn display_text(ui: &Ui, message: &Msg) -> String {
    translator(ui).map(|translator| translator.display_text(message)).unwrap_or_default()
}

/// The name by which scripts and screen readers find a control.
pub fn accessible_name(ui: &Ui, message: &Msg) -> String {
    translator(ui).map(|translator| translator.plain_text(message)).unwrap_or_default()
}

fn translator(ctx: &Context) -> Option<Arc<Translator>> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

fn style(StyleInputs { theme, text_scale, .. }: StyleInputs) -> Style {
    let mut style = Style { visuals: visuals(&theme.palette), ..Style::default() };
    style.text_styles = [
        (TextStyle::Heading, heading_font(font_size::PAGE_TITLE)),
        (TextStyle::Body, FontId::proportional(font_size::PARAGRAPH)),
        (TextStyle::Button, FontId::proportional(font_size::LABEL)),
        (TextStyle::Monospace, FontId::proportional(font_size::PARAGRAPH)),
        (TextStyle::Small, FontId::proportional(font_size::NOTE)),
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
    // Light themes also use the dark visuals: the glyphs are bolder, and switching would rebuild
    // the font atlas.
    let mut visuals = Visuals::dark();
    // A blinking caret would keep the app awake.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(stroke_width::SELECTED, palette.accent);
    visuals.override_text_color = Some(palette.text);
    visuals.weak_text_color = Some(palette.soft_text);
    visuals.extreme_bg_color = palette.sunken();
    (visuals.window_fill, visuals.panel_fill) = (palette.panel, palette.panel);
    visuals.window_stroke = Stroke::new(stroke_width::BORDER, palette.border);
    visuals.popup_shadow =
        Shadow { offset: [0, 8], blur: 32, spread: 0, color: Color32::from_black_alpha(110) };
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.4);
    visuals.selection.stroke = Stroke::new(stroke_width::SELECTED, palette.accent);
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (palette.border, palette.raised);
        widget.bg_stroke = Stroke::new(stroke_width::BORDER, palette.border);
        widget.fg_stroke = Stroke::new(stroke_width::BORDER, palette.text);
        widget.corner_radius = corner_radius::CONTROL.into();
    }
    visuals
}
