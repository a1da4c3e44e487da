//! How screens and dialogs come and go. Only their painting moves: see `widgets/paint_transform.rs`.

use std::mem::discriminant;

use bevy_egui::egui::{Color32, LayerId, Order, Pos2};

use super::parts::{frame, modal};
use crate::app::ui::prelude::*;
use crate::app::ui::rotation::{rotated, window_centre};
use crate::app::ui::transition::Transition;

const BACKDROP_ALPHA: f32 = 150.0;
/// A dialog grows from this scale, about the control that opened it.
const START_SCALE: f32 = 0.82;
/// How far a nested dialog slides. A sheet slides by its whole width.
const NESTED_SLIDE: f32 = 56.0;
/// A sheet starts this far below the window, because of its shadow.
const SHEET_SHADOW: f32 = 16.0;

/// Where a dialog comes from, or goes to.
#[derive(Clone, Copy, Default)]
enum DialogDirection {
    /// The control that opened the first dialog. For a sheet, the bottom edge.
    #[default]
    Opener,
    /// The side on which lines end, where nested dialogs come from.
    Ahead,
    Behind,
}

/// What the dialogs' motion has to remember from one pass to the next.
#[derive(Clone, Copy, Default)]
struct DialogMotion {
    dialog_count: usize,
    /// The top dialog's frame. The journey's page has none.
    frame: Option<Rect>,
    is_rotated: bool,
    opener: Option<Pos2>,
    way_in: DialogDirection,
    /// Where the previous dialog is heading.
    gone: Option<PaintTransform>,
    /// How far the top dialog has come in, from 0 to 1.
    arrival: f32,
}

/// Cross-fades from one screen to the next. The journey's map counts as a screen.
pub fn screen(ui: &mut Ui, state: &UiState, contents: impl FnOnce(&mut Ui)) {
    let key = match state.pages.stop_on_map() {
        Some(_) => Id::new("map"),
        None => {
            Id::new(discriminant(&state.layout.mode)).with(state.board().study().map(discriminant))
        }
    };
    let transition = Transition::begin(ui, "screen", key);
    let remaining = 1.0 - transition.eased(ui);
    // A board cannot cross-fade with itself, so in a new place it fades in from the ground.
    let [place, moved] = ["board's place", "has board moved"].map(Id::new);
    let board = state.ui_rect(state.layout.board_area);
    let has_board_moved = ui.data_mut(|data| {
        let previous = std::mem::replace(data.get_temp_mut_or(place, board), board);
        if transition.is_starting() {
            data.insert_temp(moved, previous != board);
        }
        data.get_temp(moved) == Some(true)
    });
    if has_board_moved && remaining > 0.0 {
        let ground = palette(ui).ground.gamma_multiply(remaining);
        ui.painter().rect_filled(ui.content_rect(), 0, ground);
    }
    transition.paint_outgoing(ui.painter(), state, PaintTransform::FADED);
    let span = PaintSpan::begin(ui, ui.layer_id());
    contents(ui);
    transition.end(ui, state, &span, PaintTransform::FADED.partly(remaining));
}

/// Moves the top dialog, which `contents` shows if there is one, and dims what is behind it.
pub fn dialog(ctx: &Context, state: &UiState, contents: impl FnOnce()) {
    let page = state.pages.dialog();
    let id = page.map_or(Id::new("no dialog"), modal::dialog_id);
    let transition = Transition::begin(ctx, "dialog", id);
    let span = PaintSpan::begin(ctx, LayerId::new(Order::Foreground, id));
    contents();
    let shown = frame::take_shown(ctx);
    let mut motion: DialogMotion = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    if transition.is_starting() {
        motion.start(ctx, state, shown.is_some());
        // egui needs one pass to measure a dialog, and another to put it in its place.
        ctx.request_discard("the top dialog has changed");
    }
    motion.dialog_count = state.pages.dialog_count();
    motion.frame = shown.map(|it| it.rect);
    motion.is_rotated = state.pages.is_rotated();
    motion.arrival = transition.eased(ctx);
    ctx.data_mut(|data| data.insert_temp(Id::NULL, motion));

    // The dimming belongs to no dialog, so that it does not blink from one to the next.
    let behind = ctx.layer_painter(LayerId::new(Order::Middle, Id::new("behind the dialog")));
    let alpha = if shown.is_some_and(|it| it.dims_backdrop) { BACKDROP_ALPHA } else { 0.0 };
    let alpha = ctx.animate_value_with_time(Id::new("dimming"), alpha, duration::PAGE);
    if alpha > 0.0 {
        behind.rect_filled(ctx.content_rect(), 0, Color32::from_black_alpha(alpha as u8));
    }
    transition.paint_outgoing(&behind, state, motion.gone.unwrap_or(PaintTransform::FADED));
    let appearance = motion.away(ctx, motion.way_in).partly(1.0 - motion.arrival);
    transition.end(ctx, state, &span, appearance);
}

/// The opacity of an HTML input's text. The input is in its final place from the start, so the
/// text appears only as the dialog arrives under it.
#[cfg(target_arch = "wasm32")]
pub fn html_input_opacity(ctx: &Context) -> f32 {
    const VISIBLE_FROM: f32 = 0.95;
    let motion = ctx.data(|data| data.get_temp::<DialogMotion>(Id::NULL)).unwrap_or_default();
    ((motion.arrival - VISIBLE_FROM) / (1.0 - VISIBLE_FROM)).max(0.0)
}

impl DialogMotion {
    /// Chooses the ways in and out. The fields still describe the previous dialog.
    fn start(&mut self, ctx: &Context, state: &UiState, has_frame: bool) {
        let (way_out, way_in) = if self.frame.is_none() || !has_frame {
            (DialogDirection::Opener, DialogDirection::Opener)
        } else if state.pages.dialog_count() < self.dialog_count {
            (DialogDirection::Ahead, DialogDirection::Behind)
        } else {
            (DialogDirection::Behind, DialogDirection::Ahead)
        };
        self.gone = Some(self.away(ctx, way_out));
        self.way_in = way_in;
        if self.frame.is_none() {
            self.opener = press::just_clicked(ctx);
            if self.is_rotated != state.pages.is_rotated() {
                self.opener = self.opener.map(|it| rotated(it, window_centre(&state.layout)));
            }
        }
    }

    /// The top dialog's appearance at the far end of `way`.
    fn away(&self, ctx: &Context, way: DialogDirection) -> PaintTransform {
        let Some(rect) = self.frame else { return PaintTransform::FADED };
        let is_sheet = frame::is_sheet(ctx);
        let slide = if is_sheet { rect.width() } else { NESTED_SLIDE };
        let sideways = |ahead: f32| {
            let shifted = PaintTransform::shifted(ReadingDirection::of(ctx).offset(ahead, 0.0));
            if is_sheet { shifted } else { shifted.with_opacity(0.0) }
        };
        match way {
            _ if reduced_motion(ctx) => PaintTransform::FADED,
            DialogDirection::Opener if is_sheet => {
                PaintTransform::shifted(vec2(0.0, rect.height() + SHEET_SHADOW))
            }
            DialogDirection::Opener => {
                PaintTransform::scaled(START_SCALE, self.opener.unwrap_or(rect.center()))
                    .with_opacity(0.0)
            }
            DialogDirection::Ahead => sideways(slide),
            DialogDirection::Behind => sideways(-slide),
        }
    }
}
