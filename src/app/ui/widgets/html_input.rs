//! A text field in a browser. Only its background is painted here. The web page lays an HTML input
//! over it, since nothing else opens a phone's keyboard at the first tap.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{
    Color32, Context, Id, Rect, Response, Sense, StrokeKind, TextStyle, Ui, vec2,
};
use serde::Deserialize;

use super::{rows::allocate_row, style::palette};
use crate::app::shared::theme::tokens::{TOUCH_TARGET, corner_radius, stroke_width};

/// What the player has done to an input since the last frame.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct InputUpdate {
    pub name: String,
    pub text: Option<String>,
    pub has_focus: Option<bool>,
    /// How far down a finger or a wheel has dragged the input.
    pub scrolled: f32,
    pub is_escaped: bool,
}

/// An HTML input that the web page should show.
#[derive(Clone)]
pub struct InputSpec {
    pub name: String,
    pub text: String,
    pub max_chars: usize,
    pub rect: Rect,
    pub clip: Rect,
    pub font_size: f32,
    pub colour: Color32,
    pub accent: Color32,
    pub has_focus: bool,
}

/// Call this before the frame's text fields are drawn.
pub fn apply_updates(ctx: &Context, updates: Vec<InputUpdate>) {
    for it in &updates {
        ctx.memory_mut(|memory| match it.has_focus {
            Some(true) => memory.request_focus(id_of(&it.name)),
            Some(false) => memory.surrender_focus(id_of(&it.name)),
            None => {}
        });
        // The update's effect is visible only in the next frame.
        ctx.request_repaint();
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, updates));
}

/// Call this after the frame's text fields are drawn.
pub fn take_specs(ctx: &Context) -> Vec<InputSpec> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}

pub(super) fn edit(ui: &mut Ui, text: &mut String, name: &str, max_chars: usize) -> Response {
    let id = id_of(name);
    let rect = allocate_row(ui, TOUCH_TARGET);
    let response = ui.interact(rect, id, Sense::focusable_noninteractive());
    let update = take_update(ui, name).unwrap_or_default();
    if let Some(typed) = update.text {
        // During IME composition, an HTML input can exceed its maximum length.
        *text = typed.chars().take(max_chars).collect();
    }
    if update.scrolled != 0.0 {
        ui.scroll_with_delta_animation(vec2(0.0, update.scrolled), ScrollAnimation::none());
    }
    if update.is_escaped {
        ui.close();
    }

    let palette = palette(ui);
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let edge = if has_focus {
        (stroke_width::SELECTED, palette.accent)
    } else {
        (stroke_width::BORDER, palette.border)
    };
    ui.painter().rect(rect, corner_radius::CONTROL, palette.sunken(), edge, StrokeKind::Inside);
    if ui.is_visible() && ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        let spec = InputSpec {
            name: name.into(),
            text: text.clone(),
            max_chars,
            rect,
            clip: ui.clip_rect(),
            font_size: TextStyle::Body.resolve(ui.style()).size,
            colour: palette.text,
            accent: palette.accent,
            has_focus,
        };
        ui.data_mut(|data| {
            let all = data.get_temp_mut_or_default::<Vec<InputSpec>>(Id::NULL);
            // A frame can have two passes.
            all.retain(|it| it.name != name);
            all.push(spec);
        });
    }
    response
}

fn take_update(ui: &Ui, name: &str) -> Option<InputUpdate> {
    ui.data_mut(|data| {
        let all = data.get_temp_mut_or_default::<Vec<InputUpdate>>(Id::NULL);
        Some(all.swap_remove(all.iter().position(|it| it.name == name)?))
    })
}

fn id_of(name: &str) -> Id {
    Id::new(("field", name))
}
