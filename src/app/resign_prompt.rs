//! Face to face, a player confirms a resignation at their own edge of the screen, not in a dialog.

use bevy::prelude::*;

use super::shared::{AppSystems, AskToResign, ResignPrompt, on_title};
use crate::view::GameEvent;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResignPrompt>().add_message::<AskToResign>().add_systems(
        Update,
        (show_prompt, hide_prompt.run_if(has_board_changed.or_eager(on_title)))
            .chain()
            .in_set(AppSystems::Present),
    );
}

fn show_prompt(mut requests: MessageReader<AskToResign>, mut prompt: ResMut<ResignPrompt>) {
    for AskToResign(side) in requests.read() {
        prompt.0 = *side;
    }
}

fn hide_prompt(mut prompt: ResMut<ResignPrompt>) {
    prompt.0 = None;
}

/// "Yes, resign" is in the place of Undo, which a player may reach for after a move.
fn has_board_changed(mut events: MessageReader<GameEvent>) -> bool {
    let changes = events.read().filter(|event| {
        matches!(event, GameEvent::Started | GameEvent::BoardChanged | GameEvent::Animate(_))
    });
    changes.count() > 0
}
