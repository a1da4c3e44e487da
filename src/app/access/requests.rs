//! Carries out what a screen reader asks for: on the board itself, and in the menus by way of egui.

use bevy::{a11y::ActionRequest, prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{Event, Id, accesskit::Action},
};

use super::tree::point_node_id;
use crate::{
    app::shared::{AppSystems, Ask, Cover, CurrentScene, FastForward, KeyboardCursor},
    game::{PlayCommand, Touch},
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
    cover: Cover,
    mut cursor: ResMut<KeyboardCursor>,
    mut hurry: MessageWriter<FastForward>,
    mut ask: MessageWriter<Ask>,
) {
    for request in requests.read().filter(|_| !cover.hides_board()) {
        let point =
            scene.board.points().into_iter().find(|&it| point_node_id(it) == request.target_node);
        match (request.action, point) {
            (Action::Focus, point) => cursor.0 = point,
            (Action::Blur, point) if point == cursor.0 => cursor.0 = None,
            (Action::Click, Some(point)) => {
                hurry.write(FastForward);
                ask.write(Ask(PlayCommand::Touch(Touch::Choose(point)).into()));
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
        // egui moves the focus only to a control of its own, and never just lets it go.
        context.get_mut().memory_mut(|memory| {
            let is_target = |id: &Id| id.accesskit_id() == request.target_node;
            let left = memory.focused().filter(|id| match request.action {
                Action::Focus => !is_target(id),
                Action::Blur => is_target(id),
                _ => false,
            });
            if let Some(id) = left {
                memory.surrender_focus(id);
            }
        });
        // A later request outdoes one that egui has yet to see.
        if matches!(request.action, Action::Focus | Action::Blur) {
            input.events.retain(
                |it| !matches!(it, Event::AccessKitActionRequest(it) if it.action == Action::Focus),
            );
        }
        input.events.push(Event::AccessKitActionRequest(request.clone()));
        redraw.write(RequestRedraw);
    }
}
