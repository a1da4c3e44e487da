//! The place beside the board that a card shares with a player's controls, and the card's entrance.

use bevy_egui::egui::emath::easing;

use super::contents::Card;
use crate::app::shared::layout::LayoutShape;
use crate::app::ui::{prelude::*, transition::Transition};

/// How far a card slides as it fades in. A victory's comes all the way from the window's edge.
const SHORT_SLIDE: f32 = 24.0;

/// Between [`Self::begin`] and [`Self::end`], the caller shows the card, or else the controls.
pub struct CardSlot {
    pub card: Option<Card>,
    transition: Transition,
    span: PaintSpan,
    appearance: PaintTransform,
}

impl CardSlot {
    /// `reader` is set face to face, where each edge has its own card.
    pub fn begin(ui: &Ui, state: &UiState, reader: Option<Side>, rect: Rect) -> Self {
        let mut card = Card::current(state, reader);
        let name = format!("card for {reader:?}");
        let transition = Transition::begin(ui, &name, Id::new(card.is_some()));
        transition.paint_outgoing(ui.painter(), state, PaintTransform::FADED);
        let appearance = match &mut card {
            Some(card) => {
                card.age = seconds_since(ui, transition.since());
                let is_hurried = state.turn.last_hurried > transition.since();
                if is_hurried { PaintTransform::AT_REST } else { entrance(ui, state, card, rect) }
            }
            None => PaintTransform::FADED.partly(1.0 - transition.eased(ui)),
        };
        Self { card, transition, span: PaintSpan::begin(ui, ui.layer_id()), appearance }
    }

    pub fn end(self, ctx: &Context, state: &UiState) {
        self.transition.end(ctx, state, &self.span, self.appearance);
    }
}

/// The card comes from the edge on its own side of the board, so that it never crosses the board.
fn entrance(ctx: &Context, state: &UiState, card: &Card, rect: Rect) -> PaintTransform {
    let window = ctx.content_rect();
    let axis = usize::from(state.layout.shape == LayoutShape::Tall);
    let mut to_edge = Vec2::ZERO;
    to_edge[axis] = if rect.center()[axis] > window.center()[axis] {
        window.max[axis] - rect.min[axis]
    } else {
        window.min[axis] - rect.max[axis]
    };
    let (start, duration) = if reduced_motion(ctx) {
        (PaintTransform::FADED, duration::PAGE)
    } else if card.is_victory {
        (PaintTransform::shifted(to_edge), duration::VICTORY_SLIDE)
    } else {
        let shifted = PaintTransform::shifted(SHORT_SLIDE * to_edge.normalized());
        (shifted.with_opacity(0.0), duration::CARD_FADE)
    };
    start.partly(1.0 - easing::cubic_out(progress(ctx, card.age, duration)))
}
