//! The play screen for two players who sit at opposite edges of a tablet.

use bevy_egui::egui::StrokeKind;

use super::card::{Card, CardSlot};
use super::{seat, status};
use crate::app::shared::AskToResign;
use crate::app::ui::prelude::*;
use crate::app::ui::rotation::{rotated_rect, upside_down, window_centre};
use crate::app::ui::{game_buttons, held};
use crate::game::labels;

/// A narrower row shows Draw and Resign as icons only.
const MIN_WIDTH_FOR_LABELS: f32 = 330.0;
/// A card lower than this has its buttons beside it.
const LOW_CARD: f32 = 130.0;
const EXTRA_BUTTON_WIDTH: f32 = 130.0;
const HIGHLIGHT_MARGIN: f32 = 3.0;
const STATUS_PADDING: Vec2 = vec2(2.0, 3.0);
const CLOCK_FONT_SIZE: f32 = 52.0;
const CLOCK_BESIDE_FROM_ASPECT: f32 = 2.0;
const CLOCK_WIDTH_SHARE: f32 = 0.36;
const MAX_CLOCK_WIDTH: f32 = 220.0;
const MAX_CLOCK_HEIGHT: f32 = 76.0;
const STATUS_HEIGHT_SHARE: f32 = 0.62;
const CLOCK_FILL_OPACITY: f32 = 0.1;
const CLOCK_BORDER_OPACITY: f32 = 0.5;
const CLOCK_PADDING: f32 = 5.0;
const PAUSE_AREA_WIDTH: f32 = 26.0;
const PAUSE_ICON: f32 = 14.0;

/// One player's seat, status and buttons. Both edges are laid out as the lower one, then rotated.
struct PlayerEdge<'a, 'w> {
    state: &'a UiState<'w>,
    side: Side,
    is_upper: bool,
}

pub fn show(ui: &mut Ui, state: &UiState) {
    let near = state.board().viewpoint();
    for side in [near, near.opponent()] {
        let queued = ui.queued_message_count();
        PlayerEdge { state, side, is_upper: (side != near) != state.pages.is_rotated() }.show(ui);
        // A dialog that the far player has just opened should face them.
        if side != near && ui.queued_message_count() > queued {
            ui.write_message(Navigate::RotateDialogs);
        }
    }
}

impl PlayerEdge<'_, '_> {
    fn show(&self, ui: &mut Ui) {
        let whole = self.state.ui_rect(self.state.layout.card());
        let buttons = self.buttons(ui);
        let mut slot = CardSlot::begin(ui, self.state, Some(self.side), self.place(whole));
        match slot.card.take() {
            Some(card) => self.show_card(ui, card, whole),
            None => self.show_seat(ui, buttons, whole),
        }
        slot.end(ui, self.state);
    }

    fn show_card(&self, ui: &mut Ui, mut card: Card, whole: Rect) {
        let state = self.state;
        let mut buttons = state.ui_rect(state.layout.buttons);
        let undo = state.session().is_over() && state.board().game.can_request_undo(self.side);
        let mut choices = std::mem::take(&mut card.buttons);
        choices.extend(undo.then(|| self.undo().icon_only()));
        choices.push(game_buttons::menu().icon_only());
        if whole.height() < LOW_CARD {
            buttons.min.x -= EXTRA_BUTTON_WIDTH;
            let rest = whole.with_max_x(buttons.left() - GAP);
            self.part(ui, rest, "card", |ui| card.paint(ui, state, ui.max_rect(), 0.0));
        } else {
            self.part(ui, whole, "card", |ui| {
                card.paint(ui, state, ui.max_rect(), buttons.height())
            });
            buttons = buttons.shrink2(vec2(GAP, 0.0)).translate(vec2(0.0, -GAP));
        }
        self.show_buttons(ui, buttons, choices);
    }

    fn show_seat(&self, ui: &mut Ui, buttons: Vec<Button>, whole: Rect) {
        let state = self.state;
        let side = self.side;
        let layout = &state.layout;
        if seat::is_highlighted(ui, state, side) {
            self.part(ui, whole.expand(HIGHLIGHT_MARGIN), "light", |ui| {
                paint_highlight(ui, ui.max_rect())
            });
        }
        let seat = state.ui_rect(layout.near_seat);
        self.part(ui, seat, "seat", |ui| seat::show(ui, state, side, ui.max_rect()));
        self.status_and_clock(ui, state.ui_rect(layout.status).shrink2(STATUS_PADDING));
        self.show_buttons(
            ui,
            state.ui_rect(layout.buttons).shrink2(vec2(space::XXS, 0.0)),
            buttons,
        );
    }

    /// Where a rectangle of the lower edge is at this edge.
    fn place(&self, rect: Rect) -> Rect {
        if self.is_upper { rotated_rect(rect, window_centre(&self.state.layout)) } else { rect }
    }

    /// Each control must fill its own part. Rotation moves only the painting, so a control that is
    /// off-centre in an upper part would take clicks where it is not drawn.
    fn part<T>(
        &self,
        ui: &mut Ui,
        rect: Rect,
        name: &str,
        contents: impl FnOnce(&mut Ui) -> T,
    ) -> T {
        let mut ui = section(ui, &format!("{} {name}", self.side as usize), self.place(rect));
        if self.is_upper { upside_down(&mut ui, contents) } else { contents(&mut ui) }
    }

    fn status_and_clock(&self, ui: &mut Ui, mut area: Rect) {
        let colours = palette(ui).on_ground;
        if let Some(clock) = seat::clock(ui, self.state, self.side, CLOCK_FONT_SIZE) {
            let rect;
            (area, rect) = if area.aspect_ratio() > CLOCK_BESIDE_FROM_ASPECT {
                let width = (CLOCK_WIDTH_SHARE * area.width()).min(MAX_CLOCK_WIDTH);
                area.split_left_right_at_x(area.right() - width)
            } else {
                area.split_top_bottom_at_fraction(STATUS_HEIGHT_SHARE)
            };
            let size = vec2(rect.width(), rect.height().min(MAX_CLOCK_HEIGHT));
            let clock_rect = Rect::from_center_size(rect.center(), size);
            self.part(ui, clock_rect, "clock", |ui| self.clock_button(ui, clock));
        }
        let text = if self.is_resigning() {
            let who = labels::subject_name(self.state.session(), self.side).into();
            fitted_heading(Msg::ResignWho { who }, font_size::HEADING_L, colours.text)
        } else {
            status::text(ui, self.state, Some(self.side), colours)
        };
        self.part(ui, area.shrink2(vec2(GAP, 0.0)), "words", |ui| {
            text.show(ui, ui.max_rect(), Align2::CENTER_CENTER)
        });
    }

    /// Tapping the clock pauses the game.
    fn clock_button(&self, ui: &Ui, clock: FittedText) {
        let session = self.state.session();
        let soft = palette(ui).on_ground.soft;
        let clock_rect = ui.max_rect();
        let fill = soft.gamma_multiply(CLOCK_FILL_OPACITY);
        let edge = (stroke_width::BORDER, soft.gamma_multiply(CLOCK_BORDER_OPACITY));
        ui.painter().rect(clock_rect, corner_radius::CONTROL, fill, edge, StrokeKind::Inside);
        let (face, sign) = clock_rect.split_left_right_at_x(clock_rect.right() - PAUSE_AREA_WIDTH);
        clock.show(ui, face.shrink2(vec2(CLOCK_PADDING, 0.0)), Align2::CENTER_CENTER);
        let may_pause = session.can_pause() && !session.is_paused();
        if !held::value(ui, self.state, "may pause", may_pause) {
            return;
        }
        let centre = sign.center() - vec2(space::XXS, 0.0);
        Icon::Pause.paint_sized(ui.painter(), centre, PAUSE_ICON, soft);
        if click_area(ui, clock_rect, &Msg::Pause) && may_pause {
            ui.write_message(GameCommand::Pause(true));
        }
    }

    /// If there is room for two rows, the first button has a row to itself.
    fn show_buttons(&self, ui: &mut Ui, rect: Rect, buttons: Vec<Button>) {
        let weights: Vec<f32> = buttons.iter().map(Button::weight).collect();
        let (above, below) = weights.split_at(usize::from(rect.height() > 2.0 * TOUCH_TARGET));
        let places = [
            cells(ui, rect, above),
            cells(ui, rect.with_min_y(rect.bottom() - TOUCH_TARGET), below),
        ];
        for (index, (button, cell)) in buttons.into_iter().zip(places.concat()).enumerate() {
            let button = button.fixed_height(TOUCH_TARGET).spoken_detail(names::side(self.side));
            if self.part(ui, cell, &index.to_string(), |ui| button.clicked(ui)) {
                // Any button dismisses the question. This goes first, so that Resign can ask it.
                ui.write_message(AskToResign(None));
                button.write_messages(ui);
            }
        }
    }

    fn is_resigning(&self) -> bool {
        **self.state.resign_prompt == Some(self.side) && !self.state.session().is_over()
    }

    fn undo(&self) -> Button {
        let may_undo = self.state.board().game.can_request_undo(self.side);
        game_buttons::unbound_undo(self.state)
            .enabled(may_undo)
            .on_click(GameCommand::AskUndo(self.side))
    }

    /// These buttons act for this edge's player only.
    fn buttons(&self, ctx: &Context) -> Vec<Button> {
        let state = self.state;
        let side = self.side;
        let [draw, resign] = game_buttons::unbound_draw_resign(state);
        let draw = draw.on_click(GameCommand::OfferDraw(side));
        let resign = resign.on_click(AskToResign(Some(side)));
        let name = format!("row of {side:?}");
        let mut usual = held::buttons(ctx, state, &name, vec![self.undo(), draw, resign]);
        let endings = usual.split_off(1);
        let is_asked = state.session().side_to_act() == side;
        let huff = if is_asked { game_buttons::huff(state) } else { None };
        let huff = held::question(ctx, state, &format!("huff by {side:?}"), huff);
        let mut choices = match game_buttons::for_prompt(ctx, state) {
            _ if self.is_resigning() => {
                // Cancel takes Resign's position, so that a second tap does not resign.
                return vec![
                    button(Msg::YesResign).primary().on_click(GameCommand::Resign(side)),
                    button(Msg::Cancel).on_click(AskToResign(None)),
                ];
            }
            Some(choices) if is_asked => choices,
            Some(_) if state.session().offer().is_some() => vec![game_buttons::withdraw_offer()],
            Some(_) if state.session().is_paused() => vec![game_buttons::resume_game()],
            _ => huff.map_or(usual, |huff| vec![huff]),
        };
        if choices.len() < 2 {
            let has_labels = state.ui_rect(state.layout.buttons).width() >= MIN_WIDTH_FOR_LABELS;
            choices
                .extend(endings.into_iter().map(|it| if has_labels { it } else { it.icon_only() }));
        }
        choices.push(game_buttons::menu().icon_only());
        choices
    }
}
