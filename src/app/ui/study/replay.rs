//! The replay of a stored game.

use crate::app::ui::{held, prelude::*};
use crate::{app::ui::game_buttons, game::activity::Replay};

const TITLE_FONT_SIZE: f32 = 20.0;

pub fn show(ui: &mut Ui, state: &UiState, replay: &Replay, area: Rect) {
    let palette = palette(ui);
    let narration = held::narration(ui, state);
    fitted_heading(names::pairing(replay.seats()), TITLE_FONT_SIZE, palette.text)
        .lines(narration.prompt.or(narration.last_turn), font_size::PARAGRAPH, palette.text)
        .lines(narration.notes, font_size::BODY, palette.accent)
        .show(ui, area, Align2::CENTER_CENTER);
}

pub fn buttons(state: &UiState, replay: &Replay) -> Vec<Button> {
    let (label, icon, command) = match (replay.is_running(), state.shown().is_browsing()) {
        (true, _) => (Msg::Pause, Icon::Pause, PlayCommand::PauseReplay),
        (false, true) => (Msg::Resume, Icon::Play, PlayCommand::RunReplay),
        (false, false) => (Msg::Replay, Icon::Play, PlayCommand::RunReplay),
    };
    let run = button(label).icon(icon).primary().on_click(command);
    vec![run, game_buttons::review(state)]
}
