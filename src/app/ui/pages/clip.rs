//! The best chain as a clip: a panel beside the board while it is recorded, and then a page that
//! saves or shares it.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Frame, Modal};

use super::parts::{body, frame::PageFrame};
use crate::app::shared::layout::LayoutShape;
use crate::app::ui::prelude::*;
use crate::clip::Clip;
use crate::platform::files;

const MAX_PANEL_HEIGHT: f32 = 150.0;
/// A lower panel has Cancel beside its text, and not below.
const STACKED_FROM: f32 = 130.0;
const CANCEL_WIDTH_SHARE: f32 = 0.34;
const BAR_HEIGHT: f32 = 6.0;
const DOT_RADIUS: f32 = 6.0;

/// Nothing here may lie on the board, or it would be in the clip.
pub fn show_recording(ui: &Ui, state: &UiState) {
    let layout = &state.layout;
    let room = state.ui_rect(match layout.shape {
        // The near seat is left out, so that the captives can be seen landing in its tray.
        LayoutShape::Tall => layout.status.union(layout.buttons),
        LayoutShape::Wide | LayoutShape::Low => layout.card(),
    });
    let size = vec2(room.width(), room.height().min(MAX_PANEL_HEIGHT));
    let rect = Rect::from_center_size(room.center(), size);
    let id = Id::new("recording a clip");
    let area = Modal::default_area(id).anchor(Align2::LEFT_TOP, rect.min.to_vec2());
    let modal = Modal::new(id).area(area).frame(Frame::NONE).backdrop_color(Color32::TRANSPARENT);
    let response = modal.show(ui.ctx(), |ui| {
        let (_, rect) = ui.allocate_space(size);
        recording_panel(ui, state, rect);
    });
    // Escape cancels, but a stray tap does not.
    if response.should_close() && !response.backdrop_response.clicked() {
        ui.write_message(Navigate::Back);
    }
}

fn recording_panel(ui: &mut Ui, state: &UiState, rect: Rect) {
    let palette = palette(ui);
    let direction = ReadingDirection::of(ui);
    set_dialog_title(ui, &Msg::RecordingClip);
    paint_card(ui.painter(), rect);
    let inner = rect.shrink(space::XL);
    let (status, cancel) = if rect.height() < STACKED_FROM {
        let (start, end) = direction.split(inner, (1.0 - CANCEL_WIDTH_SHARE) * inner.width());
        let cancel = Rect::from_center_size(end.center(), vec2(end.width(), TOUCH_TARGET));
        (direction.trim(start, space::XL), cancel)
    } else {
        let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - TOUCH_TARGET);
        (above.with_max_y(above.bottom() - space::XL), below)
    };
    let (words, bar) = status.split_top_bottom_at_y(status.bottom() - BAR_HEIGHT);
    let (dot, words) = direction.split(words, 2.0 * DOT_RADIUS);
    ui.painter().circle_filled(dot.center(), DOT_RADIUS, palette.danger);
    let title = fitted_heading(Msg::RecordingClip, font_size::HEADING_M, palette.text);
    title.show(ui, direction.skip(words, GAP), Align2::LEFT_CENTER);
    let (done, _) = direction.split(bar, state.clip.progress * bar.width());
    ui.painter().rect_filled(bar, corner_radius::BAR, palette.raised);
    ui.painter().rect_filled(done, corner_radius::BAR, palette.accent);
    button_row_in(ui, cancel, [button(Msg::Cancel).on_click(Navigate::Back)]);
}

pub fn show(ui: &Ui, state: &UiState, clip: &Arc<Clip>) {
    PageFrame::new(Msg::ClipReady, page_width::XS).show(ui, state, |ui| contents(ui, clip));
}

fn contents(ui: &mut Ui, clip: &Arc<Clip>) {
    body::scrolling(ui, BUTTON_ROW, |ui| {
        label(ui, &Msg::BestChain { count: clip.jumps, side: clip.side }, palette(ui).text);
        note(ui, Msg::ClipFile { kilobytes: clip.gif.len().div_ceil(1000) });
    });
    let save = button(Msg::SaveClip).on_click(FileRequest::SaveClip(clip.clone()));
    if files::can_share_clip() {
        let share = button(Msg::ShareClip).icon(Icon::Share).on_click(FileRequest::ShareClip);
        button_row(ui, [save, share.primary()]);
    } else {
        button_row(ui, [save.primary()]);
    }
}
