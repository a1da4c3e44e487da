//! A bar along the top of the window, while a large library is being read or restored.

use bevy_egui::egui::{LayerId, Order};

use super::prelude::*;

const BAR_HEIGHT: f32 = 5.0;
const LABEL_SIZE: Vec2 = vec2(180.0, 26.0);

pub(super) fn paint(ctx: &Context, state: &UiState) {
    let Some(progress) = state.store.progress() else { return };
    let layer = LayerId::new(Order::Tooltip, Id::new("storage progress"));
    let window = ctx.content_rect();
    let ui = Ui::new(ctx.clone(), layer.id, UiBuilder::new().layer_id(layer).max_rect(window));
    let palette = palette(ctx);

    let bar = window.with_max_y(window.top() + BAR_HEIGHT);
    let (done, _) = ReadingDirection::of(ctx).split(bar, progress.fraction() * bar.width());
    let label = Align2::CENTER_TOP.align_size_within_rect(LABEL_SIZE, window);
    ui.painter().rect_filled(label, corner_radius::CONTROL, palette.panel);
    ui.painter().rect_filled(bar, 0, palette.raised);
    ui.painter().rect_filled(done, 0, palette.accent);
    let text = if progress.is_restore { Msg::Restoring } else { Msg::Reading };
    let text = fitted_line(text, font_size::DETAIL, palette.text);
    text.show(&ui, label.with_min_y(bar.bottom()), Align2::CENTER_CENTER);
}
