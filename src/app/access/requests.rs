//! Handles a screen reader's requests for the board's points, and forwards requests to egui.

use bevy::{a11y::ActionRequest, prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{Event, Id, accesskit::Action},
};

use super::tree::point_node_id;
use crate::{
    app::shared::{AppSystems, CurrentScene, FastForward, KeyboardCursor, PageStack},
    game::PlayCommand,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(
        Update,
        (handle_board_requests, forward_requests_to_egui).in_set(AppSystems::Input),
    );
}

fn handle_board_requests(
    mut requests: MessageReader<ActionRequest>,
    scene: Res<CurrentScene>,
    pages: Res<PageStack>,
    mut cursor: ResMut<KeyboardCursor>,
    mut fast_forward: MessageWriter<FastForward>,
    mut play: MessageWriter<PlayCommand>,
) {
    if pages.blocks_board_input() {
        return requests.clear();
    }
    for request in requests.read() {
        let point =
            scene.board.points().into_iter().find(|&it| point_node_id(it) == request.target_node);
        match (request.action, point) {
            (Action::Focus, point) => cursor.0 = point,
            (Action::Blur, point) if point == cursor.0 => cursor.0 = None,
            (Action::Click, Some(point)) => {
                fast_forward.write(FastForward);
                play.write(PlayCommand::Tap(point));
            }
            _ => {}
        }
    }
}

fn forward_requests_to_egui(
    mut requests: MessageReader<ActionRequest>,
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut context, mut input) = egui.into_inner();
    for ActionRequest(request) in requests.read() {
        // egui ignores a blur, and keeps its focus when a point of the board is focused.
        context.get_mut().memory_mut(|memory| {
            let is_target = |id: &Id| id.accesskit_id() == request.target_node;
            let blurred = memory.focused().filter(|id| match request.action {
                Action::Focus => !is_target(id),
                Action::Blur => is_target(id),
                _ => false,
            });
            if let Some(id) = blurred {
                memory.surrender_focus(id);
            }
        });
        // This request replaces any focus request that egui has not handled yet.
        if matches!(request.action, Action::Focus | Action::Blur) {
            input.events.retain(
                |it| !matches!(it, Event::AccessKitActionRequest(it) if it.action == Action::Focus),
            );
        }
        input.events.push(Event::AccessKitActionRequest(request.clone()));
        redraw.write(RequestRedraw);
    }
}
