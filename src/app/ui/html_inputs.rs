//! Carries fields to the page's inputs, and edits back. The other end is `web/page/inputs.js`.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{Context, Pos2},
};
use serde_json::{Value, json};

use super::{
    rotation,
    widgets::html_input::{self, News, Wanted},
};
use crate::{
    app::shared::{PageStack, layout::Layout},
    platform::page,
};

pub(super) fn read_updates(mut egui: Single<&mut EguiContext>, menus: Res<PageStack>) {
    let ctx = egui.get_mut();
    let news = page::take_input_events().and_then(|json| serde_json::from_str(&json).ok());
    let mut news: Vec<News> = news.unwrap_or_default();
    for it in &mut news {
        it.pulled /= ctx.zoom_factor();
        if menus.is_turned() {
            it.pulled = -it.pulled;
        }
    }
    html_input::hear(ctx, news);
}

pub(in crate::app) fn show(
    mut egui: Single<&mut EguiContext>,
    menus: Res<PageStack>,
    layout: Res<Layout>,
    mut had_any: Local<bool>,
) {
    let (ctx, pivot) =
        (egui.get_mut(), menus.is_rotated().then(|| rotation::window_centre(&layout)));
    let wanted = html_input::take_wanted(ctx);
    if std::mem::replace(&mut *had_any, !wanted.is_empty()) || *had_any {
        let inputs = wanted.iter().map(|it| describe(ctx, it, pivot)).collect();
        page::show_inputs(&Value::Array(inputs).to_string());
    }
}

/// In CSS pixels. `pivot` is what the dialog is turned about, if it is.
fn describe(ctx: &Context, input: &Wanted, pivot: Option<Pos2>) -> Value {
    let zoom = ctx.zoom_factor();
    let place = pivot.map_or(input.rect, |pivot| rotation::rotated_rect(input.rect, pivot)) * zoom;
    let (start, end) = (input.clip.min - input.rect.min, input.rect.max - input.clip.max);
    let cut = [start.y, end.x, end.y, start.x].map(|it| it.max(0.0) * zoom);
    json!({
        "name": input.name,
        "text": input.text,
        "mostLetters": input.most_letters,
        "place": [place.left(), place.top(), place.width(), place.height()],
        "cut": cut,
        "isTurned": pivot.is_some(),
        "letterSize": input.letter_size * zoom,
        "ink": input.ink.to_hex(),
        "accent": input.accent.to_hex(),
        "hasFocus": input.has_focus,
    })
}
