//! The modal frame and the header that pages share.

use bevy_egui::egui::{CornerRadius, Frame};

use super::body;
use super::modal::{dialog_id, modal};
use crate::app::ui::prelude::*;
use crate::app::{shared::layout::LayoutShape, ui::pages::journey};

const MARGIN: i8 = 14;
/// In a narrower window, a page is a sheet on the bottom edge.
const PHONE_WIDTH: f32 = 520.0;
const WINDOW_MARGIN: f32 = space::S;
/// Added to the width of the contents, for the margins and the border.
const FRAME_ALLOWANCE: f32 = 32.0;
const MIN_WIDTH_BESIDE_BOARD: f32 = 310.0;
/// In a window lower than this, a list takes two columns.
const LOW_WINDOW: f32 = 560.0;
const HEADER_HEIGHT: f32 = TOUCH_TARGET + 7.0;
const TITLE_GAP: f32 = 5.0;

pub struct PageFrame {
    title: Msg,
    /// The maximum width of the contents, at the normal text size.
    width: f32,
    dims_backdrop: bool,
    is_beside_board: bool,
}

/// The frame that has been shown in this pass, for `pages/motion.rs`.
#[derive(Clone, Copy)]
pub struct ShownFrame {
    pub rect: Rect,
    pub dims_backdrop: bool,
}

pub fn take_shown(ctx: &Context) -> Option<ShownFrame> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).flatten()
}

pub fn is_sheet(ctx: &Context) -> bool {
    ctx.content_rect().width() < PHONE_WIDTH
}

impl PageFrame {
    pub fn new(title: Msg, width: f32) -> Self {
        Self { title, width, dims_backdrop: true, is_beside_board: false }
    }

    /// For a page that is a list of buttons.
    pub fn for_list(ui: &Ui, title: Msg) -> Self {
        let is_low = ui.content_rect().height() < LOW_WINDOW;
        Self::new(title, if is_low { page_width::XXL } else { page_width::XS })
    }

    /// For a page whose effect the player watches on the board.
    pub fn undimmed(self) -> Self {
        Self { dims_backdrop: false, ..self }
    }

    /// Keeps the page clear of the board, if the window has room beside the board.
    pub fn beside_board(self) -> Self {
        Self { is_beside_board: true, ..self }
    }

    pub fn show(self, ui: &Ui, state: &UiState, contents: impl FnOnce(&mut Ui)) {
        let ctx = ui.ctx();
        let stop_card = state.pages.stop_on_map().map(|_| journey::card_rect(ctx));
        let window = ctx.content_rect();
        let palette = palette(ctx);
        let mut frame = (Frame::new().fill(palette.panel).inner_margin(MARGIN))
            .stroke((stroke_width::BORDER, palette.card_border()))
            .corner_radius(corner_radius::CARD)
            .shadow(ctx.global_style().visuals.popup_shadow);
        let Some(page) = state.pages.dialog() else { return };
        let mut anchor = Align2::CENTER_CENTER;
        let mut offset = Vec2::ZERO;
        let width = (window.width() - 2.0 * WINDOW_MARGIN)
            .min(self.width * state.settings.text_scale().sqrt() + FRAME_ALLOWANCE);
        let mut size = vec2(width, window.height() - 2.0 * WINDOW_MARGIN);
        if is_sheet(ctx) {
            size.x = window.width();
            let rounded = CornerRadius::same(corner_radius::SHEET);
            frame = frame.corner_radius(CornerRadius { sw: 0, se: 0, ..rounded });
            anchor = Align2::CENTER_BOTTOM;
        } else if let Some(card) = stop_card {
            // Take the position of the stop's card, so that the stop stays visible on the map.
            let is_beside = card.left() > window.left() + TOUCH_TARGET;
            anchor = if is_beside { Align2::RIGHT_CENTER } else { Align2::CENTER_BOTTOM };
            offset = -WINDOW_MARGIN * anchor.to_sign();
        } else if self.is_beside_board && state.layout.shape != LayoutShape::Tall {
            let board = state.ui_rect(state.layout.board_area);
            size.x = (window.right() - board.right() - 2.0 * WINDOW_MARGIN)
                .clamp(MIN_WIDTH_BESIDE_BOARD, size.x.max(MIN_WIDTH_BESIDE_BOARD));
            let aside =
                (window.right() - board.right() - WINDOW_MARGIN - size.x).max(WINDOW_MARGIN);
            anchor = Align2::RIGHT_CENTER;
            offset = vec2(-aside, 0.0);
        }
        let modal = modal(dialog_id(page), anchor, offset).frame(frame);
        let inside = size - Vec2::splat(2.0 * f32::from(MARGIN + 1));
        let response = modal.show(ctx, |ui| {
            ui.set_width(inside.x);
            let top = ui.cursor().top();
            let is_close_clicked = header(ui, state, self.title);
            body::set_available_height(ui, inside.y - (ui.cursor().top() - top));
            contents(ui);
            is_close_clicked
        });
        let shown = ShownFrame { rect: response.response.rect, dims_backdrop: self.dims_backdrop };
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(shown)));
        // Close last. In a slow frame, a name's last letter can arrive together with the key or the
        // click that closes the page, and the form's message would open the page again.
        if response.backdrop_response.clicked() {
            ui.write_message(Navigate::CloseDialogs);
        } else if response.should_close() || response.inner {
            ui.write_message(Navigate::Back);
        }
    }
}

/// Returns whether the Close or Back button was clicked.
fn header(ui: &mut Ui, state: &UiState, title: Msg) -> bool {
    let palette = palette(ui);
    let rect = allocate_row(ui, HEADER_HEIGHT);
    paint_divider(ui.painter(), rect.x_range(), rect.bottom() - space::XS);
    let rect = rect.with_max_y(rect.top() + TOUCH_TARGET);
    set_dialog_title(ui, &title);
    let title = fitted_heading(title, font_size::PAGE_TITLE, palette.text);
    let above_divider = rect.with_max_y(rect.bottom() - TITLE_GAP);
    let between_corners = above_divider.shrink2(vec2(TOUCH_TARGET + space::XS, 0.0));
    title.show(ui, between_corners, Align2::CENTER_CENTER);
    let (corner, close) = if state.pages.is_nested() {
        (Align2::LEFT_TOP, icon_button(Msg::Back, Icon::Left))
    } else {
        (Align2::RIGHT_TOP, icon_button(Msg::Close, Icon::Close))
    };
    let corner = ReadingDirection::of(ui).corner_button(corner, rect);
    let close = close.flat().fixed_height(corner.height());
    let mut corner = ui.new_child(UiBuilder::new().max_rect(corner));
    let is_clicked = choice_row(&mut corner, [(close, ())]).is_some();
    // One player has stopped both clocks by opening this page, which may cover the status text.
    if *state.pages.screen() == Page::Game
        && state.session().human_count() == 2
        && state.board().game.is_paused_by_overlay()
    {
        label(ui, &Msg::BothClocksStopped, palette.accent);
    }
    is_clicked
}
