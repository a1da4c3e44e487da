//! Keeps parts of the UI as they were while the board plays a turn. The game is already past that
//! turn, so they would otherwise change under the player's eyes and give away how it ends.
//!
//! Call these functions in every pass, even if their result is not shown. A `name` identifies one
//! part of the UI.

use crate::app::ui::prelude::*;
use crate::view::Narration;

#[derive(Clone)]
struct HeldValue<T> {
    value: T,
    pass: u64,
    board_changes: u32,
}

/// `current`, or while a turn is playing, the value from before that turn.
pub fn value<T: Clone + Send + Sync + 'static>(
    ctx: &Context,
    state: &UiState,
    name: &str,
    current: T,
) -> T {
    let id = Id::new(("held", name));
    let pass = ctx.cumulative_pass_nr();
    let board_changes = state.turn.board_changes;
    let before = ctx.data_mut(|data| data.remove_temp::<Option<HeldValue<T>>>(id)).flatten();
    let is_valid = |it: &HeldValue<T>| it.pass + 1 >= pass && it.board_changes == board_changes;
    let value = match before {
        Some(before) if state.turn.is_playing && is_valid(&before) => before.value,
        _ => current,
    };
    let held = HeldValue { value: value.clone(), pass, board_changes };
    ctx.data_mut(|data| data.insert_temp(id, Some(held)));
    value
}

/// A row of buttons. A held button does what the current one with its label would do.
pub fn buttons(ctx: &Context, state: &UiState, name: &str, current: Vec<Button>) -> Vec<Button> {
    if !state.turn.is_playing {
        return value(ctx, state, name, current);
    }
    let held = value(ctx, state, name, current.clone());
    held.into_iter().map(|button| button.acting_as(&current)).collect()
}

/// Something that is put to the player. It waits for the turn to end, but goes as soon as it no
/// longer applies.
pub fn question<T>(ctx: &Context, state: &UiState, name: &str, current: Option<T>) -> Option<T> {
    if value(ctx, state, name, current.is_some()) { current } else { None }
}

/// The text of a study. It keeps up with a turn that is being entered hop by hop.
pub fn narration(ctx: &Context, state: &UiState) -> Narration {
    let current = state.board().narration();
    let held = value(ctx, state, "narration", current.clone());
    if state.is_mid_turn() { current } else { held }
}
