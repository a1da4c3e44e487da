//! Turns the mouse and touches on the board into `PlayCommand::Tap` and `PlayCommand::Drop`.

use bevy::{
    ecs::system::SystemParam, input::touch::TouchPhase, platform::collections::HashMap, prelude::*,
    window::WindowEvent,
};
use bevy_egui::{EguiInputSet, input::EguiContextPointerTouchId};

use crate::{
    app::shared::{
        AppSystems, BoardPointer, BoardZoom, CurrentScene, FastForward, KeyboardCursor, PageStack,
        layout::Layout,
    },
    game::PlayCommand,
    rules::Point,
};

/// A press becomes a drag after this many board units.
const DRAG_DISTANCE: f32 = 0.2;

/// A finger's id, or None for the mouse.
type PointerId = Option<u64>;

/// Tracks the mouse and each finger separately, so that a resting finger does not block another.
#[derive(Resource, Default)]
struct PointerTracker {
    /// In the window's logical pixels.
    positions: HashMap<PointerId, Vec2>,
    presses: HashMap<PointerId, Press>,
    /// The pointer that last pressed a point of the board.
    last_pressed: PointerId,
}

struct Press {
    point: Point,
    position: Vec2,
    /// A tap deselects the selected piece, and in the editor replaces a piece. A drag must do
    /// neither, so such a press counts only when it is released in place.
    waits_for_release: bool,
    dragged: bool,
}

enum PointerAction {
    Move(Vec2),
    Press,
    Release,
    /// The piece that is being dragged goes back.
    CancelDrag,
    Leave,
}

/// Finds the point of the board under a position in the window.
#[derive(SystemParam)]
struct BoardHitTest<'w> {
    scene: Res<'w, CurrentScene>,
    layout: Res<'w, Layout>,
    zoom: Res<'w, BoardZoom>,
    pages: Res<'w, PageStack>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PointerTracker>()
        .add_systems(PreUpdate, give_egui_newest_touch.before(EguiInputSet::ReadBevyMessages))
        .add_systems(Update, (read_pointer, publish_pointer).chain().in_set(AppSystems::Input));
}

impl BoardHitTest<'_> {
    /// The position without the camera's zoom, or `None` while a page covers the board.
    fn on_board(&self, position: Option<Vec2>) -> Option<Vec2> {
        if self.pages.blocks_board_input() {
            return None;
        }
        Some(self.layout.to_window(self.zoom.undo(self.layout.to_board(position?))))
    }

    fn point_at(&self, position: Option<Vec2>) -> Option<Point> {
        self.layout.point_at(self.on_board(position)?, self.scene.selectable)
    }
}

fn pointer_actions(event: &WindowEvent) -> (PointerId, Vec<PointerAction>) {
    let mouse_action = match event {
        WindowEvent::CursorMoved(moved) => PointerAction::Move(moved.position),
        WindowEvent::MouseButtonInput(input) => match (input.button, input.state.is_pressed()) {
            (MouseButton::Left, true) => PointerAction::Press,
            (MouseButton::Left, false) => PointerAction::Release,
            (MouseButton::Right, true) => PointerAction::CancelDrag,
            _ => return (None, Vec::new()),
        },
        // The release may never be reported.
        WindowEvent::CursorLeft(_) => PointerAction::Leave,
        WindowEvent::WindowFocused(focus) if !focus.focused => PointerAction::Leave,
        WindowEvent::TouchInput(touch) => {
            let to_finger = PointerAction::Move(touch.position);
            let actions = match touch.phase {
                TouchPhase::Started => vec![to_finger, PointerAction::Press],
                TouchPhase::Moved => vec![to_finger],
                TouchPhase::Ended => vec![to_finger, PointerAction::Release, PointerAction::Leave],
                TouchPhase::Canceled => vec![PointerAction::Leave],
            };
            return (Some(touch.id), actions);
        }
        _ => return (None, Vec::new()),
    };
    (None, vec![mouse_action])
}

impl PointerTracker {
    /// `selected` is the selected piece, as far as is known before this frame's commands are applied.
    fn handle(
        &mut self,
        id: PointerId,
        action: PointerAction,
        board: &BoardHitTest,
        selected: Option<Point>,
    ) -> Option<PlayCommand> {
        let position = self.positions.get(&id).copied();
        match action {
            PointerAction::Move(position) => {
                self.positions.insert(id, position);
                let press = self.presses.get_mut(&id)?;
                press.dragged |=
                    press.position.distance(position) > DRAG_DISTANCE * board.layout.spacing;
                None
            }
            PointerAction::Press => {
                let (point, position) = board.point_at(position).zip(position)?;
                let waits_for_release = selected == Some(point) || board.scene.is_editable;
                self.presses
                    .insert(id, Press { point, position, waits_for_release, dragged: false });
                self.last_pressed = id;
                (!waits_for_release).then_some(PlayCommand::Tap(point))
            }
            PointerAction::Release => {
                match (self.presses.remove(&id)?, board.point_at(position)?) {
                    (Press { point: from, dragged: true, .. }, to) => {
                        (from != to).then_some(PlayCommand::Drop { from, to })
                    }
                    // A finger that has rested while another tapped was not making a click.
                    (Press { point, waits_for_release, .. }, _) => (waits_for_release
                        && self.last_pressed == id)
                        .then_some(PlayCommand::Tap(point)),
                }
            }
            PointerAction::CancelDrag => {
                self.presses.remove(&id);
                None
            }
            PointerAction::Leave => {
                self.presses.remove(&id);
                self.positions.remove(&id);
                None
            }
        }
    }

    /// The pointer that the board shows: the last to press, or any that is dragging, or the mouse.
    fn displayed_pointer(&self) -> PointerId {
        let dragging = self.presses.iter().find(|(_, press)| press.dragged).map(|(&id, _)| id);
        if self.presses.contains_key(&self.last_pressed) {
            self.last_pressed
        } else {
            dragging.flatten()
        }
    }
}

/// egui follows one finger until it lifts, so a finger at rest would block every button.
fn give_egui_newest_touch(
    mut touches: MessageReader<TouchInput>,
    mut followed: Query<&mut EguiContextPointerTouchId>,
) {
    if let Some(newest) = touches.read().filter(|it| it.phase == TouchPhase::Started).last() {
        for mut followed in &mut followed {
            followed.pointer_touch_id = Some(newest.id);
        }
    }
}

/// Reads `WindowEvent` rather than `ButtonInput`, so that quick clicks in one slow frame all count.
fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    board: BoardHitTest,
    mut tracker: ResMut<PointerTracker>,
    mut cursor: ResMut<KeyboardCursor>,
    mut fast_forward: MessageWriter<FastForward>,
    mut play: MessageWriter<PlayCommand>,
) {
    let mut selected = board.scene.selected;
    for event in events.read() {
        let (id, actions) = pointer_actions(event);
        for action in actions {
            if matches!(action, PointerAction::Press) {
                fast_forward.write(FastForward);
                cursor.0 = None;
            }
            if let Some(command) = tracker.handle(id, action, &board, selected) {
                selected = None;
                play.write(command);
            }
        }
    }
}

fn publish_pointer(
    tracker: Res<PointerTracker>,
    board: BoardHitTest,
    mut pointer: ResMut<BoardPointer>,
) {
    let id = tracker.displayed_pointer();
    pointer.position = board.on_board(tracker.positions.get(&id).copied());
    pointer.is_touch = id.is_some();
    pointer.dragged_from = tracker.presses.get(&id).filter(|it| it.dragged).map(|it| it.point);
}
