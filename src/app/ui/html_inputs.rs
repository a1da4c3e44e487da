//! Keeps the web page's HTML inputs in step with the text fields. See `web/page/inputs.js`.

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{Context, Pos2};
use serde_json::{Value, json};

use super::widgets::html_input::{self, InputSpec, InputUpdate};
use super::{pages::html_input_opacity, rotation};
use crate::app::shared::{AppSystems, PageStack, layout::Layout};
use crate::platform::page;

pub(super) fn plugin(app: &mut App) {
    // An update is the input's latest state, so it must override this frame's focus requests.
    app.add_systems(Update, read_updates.after(AppSystems::Input)).add_systems(Last, show);
}

fn read_updates(mut egui: Single<&mut EguiContext>, pages: Res<PageStack>) {
    let ctx = egui.get_mut();
    let updates = page::take_input_events().and_then(|json| serde_json::from_str(&json).ok());
    let mut updates: Vec<InputUpdate> = updates.unwrap_or_default();
    for update in &mut updates {
        update.scrolled /= ctx.zoom_factor();
        if pages.is_rotated() {
            update.scrolled = -update.scrolled;
        }
    }
    html_input::apply_updates(ctx, updates);
}

pub(in crate::app) fn show(
    mut egui: Single<&mut EguiContext>,
    pages: Res<PageStack>,
    layout: Res<Layout>,
    mut had_any: Local<bool>,
) {
    let ctx = egui.get_mut();
    let pivot = pages.is_rotated().then(|| rotation::window_centre(&layout));
    let specs = html_input::take_specs(ctx);
    if std::mem::replace(&mut *had_any, !specs.is_empty()) || *had_any {
        let inputs = specs.iter().map(|it| describe(ctx, it, pivot)).collect();
        page::show_inputs(&Value::Array(inputs).to_string());
    }
}

/// Lengths are in CSS pixels. `pivot` is the centre of rotation, if the UI is upside down.
fn describe(ctx: &Context, input: &InputSpec, pivot: Option<Pos2>) -> Value {
    let zoom = ctx.zoom_factor();
    let rect = pivot.map_or(input.rect, |pivot| rotation::rotated_rect(input.rect, pivot)) * zoom;
    let start = input.clip.min - input.rect.min;
    let end = input.rect.max - input.clip.max;
    let cut = [start.y, end.x, end.y, start.x].map(|it| it.max(0.0) * zoom);
    json!({
        "name": input.name,
        "text": input.text,
        "maxChars": input.max_chars,
        "place": [rect.left(), rect.top(), rect.width(), rect.height()],
        "cut": cut,
        "isRotated": pivot.is_some(),
        "fontSize": input.font_size * zoom,
        "colour": input.colour.gamma_multiply(html_input_opacity(ctx)).to_hex(),
        "accent": input.accent.to_hex(),
        "hasFocus": input.has_focus,
    })
}
