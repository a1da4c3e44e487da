//! Mouse and touch both become "this point was chosen", by a click or by a drag.

use bevy::{
    ecs::system::SystemParam, input::touch::TouchPhase, platform::collections::HashMap, prelude::*,
    window::WindowEvent,
};
use bevy_egui::{EguiInputSet, input::EguiContextPointerTouchId};

use crate::{
    app::shared::{Ask, BoardCursor, BoardScene, Cover, Hurry, Phase, Pointer, layout::Layout},
    play::{Intent, Touch},
    rules::Point,
};

/// A press becomes a drag after this many board units.
const DRAG_DISTANCE: f32 = 0.2;

/// A finger's id, or None for the mouse.
type PointerId = Option<u64>;

/// Follows the mouse and each finger apart, so that one at rest does not block another.
#[derive(Resource, Default)]
struct Tracker {
    /// In the window's logical pixels.
    positions: HashMap<PointerId, Vec2>,
    presses: HashMap<PointerId, Press>,
    /// The one that last pressed a point, which is the one that the board shows.
    leader: PointerId,
}

struct Press {
    point: Point,
    position: Vec2,
    /// A click on the selected piece puts it down, and in the editor changes it. A drag must not.
    waits_for_release: bool,
    dragged: bool,
}

enum Gesture {
    Move(Vec2),
    Press,
    Release,
    /// The piece that is being dragged goes back.
    CancelDrag,
    Leave,
}

/// The board as the player sees it.
#[derive(SystemParam)]
struct Target<'w> {
    scene: Res<'w, BoardScene>,
    layout: Res<'w, Layout>,
    cover: Cover<'w>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tracker>()
        .add_systems(PreUpdate, give_menus_to_newest_finger.before(EguiInputSet::ReadBevyMessages))
        .add_systems(Update, (read_pointer, publish_pointer).chain().in_set(Phase::Input));
}

impl Target<'_> {
    fn point_at(&self, position: Option<Vec2>) -> Option<Point> {
        self.layout.point_at(position?, self.scene.active).filter(|_| !self.cover.hides_board())
    }
}

fn gestures(event: &WindowEvent) -> (PointerId, Vec<Gesture>) {
    let of_mouse = match event {
        WindowEvent::CursorMoved(moved) => Gesture::Move(moved.position),
        WindowEvent::MouseButtonInput(input) => match (input.button, input.state.is_pressed()) {
            (MouseButton::Left, true) => Gesture::Press,
            (MouseButton::Left, false) => Gesture::Release,
            (MouseButton::Right, true) => Gesture::CancelDrag,
            _ => return (None, Vec::new()),
        },
        // The release may never be reported.
        WindowEvent::CursorLeft(_) => Gesture::Leave,
        WindowEvent::WindowFocused(focus) if !focus.focused => Gesture::Leave,
        WindowEvent::TouchInput(touch) => {
            let to_finger = Gesture::Move(touch.position);
            let gestures = match touch.phase {
                TouchPhase::Started => vec![to_finger, Gesture::Press],
                TouchPhase::Moved => vec![to_finger],
                TouchPhase::Ended => vec![to_finger, Gesture::Release, Gesture::Leave],
                TouchPhase::Canceled => vec![Gesture::Leave],
            };
            return (Some(touch.id), gestures);
        }
        _ => return (None, Vec::new()),
    };
    (None, vec![of_mouse])
}

impl Tracker {
    /// `selected` is the piece in hand, as far as is known before this frame's orders are applied.
    fn follow(
        &mut self,
        id: PointerId,
        gesture: Gesture,
        board: &Target,
        selected: Option<Point>,
    ) -> Option<Touch> {
        let position = self.positions.get(&id).copied();
        match gesture {
            Gesture::Move(position) => {
                self.positions.insert(id, position);
                let press = self.presses.get_mut(&id)?;
                press.dragged |=
                    press.position.distance(position) > DRAG_DISTANCE * board.layout.spacing;
                None
            }
            Gesture::Press => {
                let (point, position) = board.point_at(position).zip(position)?;
                let waits_for_release = selected == Some(point) || board.scene.is_editable;
                self.presses
                    .insert(id, Press { point, position, waits_for_release, dragged: false });
                self.leader = id;
                (!waits_for_release).then_some(Touch::Choose(point))
            }
            Gesture::Release => match (self.presses.remove(&id)?, board.point_at(position)?) {
                (Press { point: from, dragged: true, .. }, to) => {
                    (from != to).then_some(Touch::Drop { from, to })
                }
                // A finger that has rested while another tapped was not making a click.
                (Press { point, waits_for_release, .. }, _) => {
                    (waits_for_release && self.leader == id).then_some(Touch::Choose(point))
                }
            },
            Gesture::CancelDrag => {
                self.presses.remove(&id);
                None
            }
            Gesture::Leave => {
                self.presses.remove(&id);
                self.positions.remove(&id);
                None
            }
        }
    }

    /// The pointer that the board shows: the last to press, or any that is dragging, or the mouse.
    fn shown(&self) -> PointerId {
        let dragging = self.presses.iter().find(|(_, press)| press.dragged).map(|(&id, _)| id);
        if self.presses.contains_key(&self.leader) { self.leader } else { dragging.flatten() }
    }
}

/// egui follows one finger until it lifts, so a finger at rest would block every button.
fn give_menus_to_newest_finger(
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
    board: Target,
    mut tracker: ResMut<Tracker>,
    mut cursor: ResMut<BoardCursor>,
    mut hurry: MessageWriter<Hurry>,
    mut ask: MessageWriter<Ask>,
) {
    let mut selected = board.scene.selected;
    for event in events.read() {
        let (id, gestures) = gestures(event);
        for gesture in gestures {
            if matches!(gesture, Gesture::Press) {
                hurry.write(Hurry);
                cursor.0 = None;
            }
            if let Some(touch) = tracker.follow(id, gesture, &board, selected) {
                selected = None;
                ask.write(Ask(Intent::Touch(touch).into()));
            }
        }
    }
}

fn publish_pointer(tracker: Res<Tracker>, cover: Cover, mut pointer: ResMut<Pointer>) {
    let id = tracker.shown();
    pointer.position = tracker.positions.get(&id).copied().filter(|_| !cover.hides_board());
    pointer.dragged_from = tracker.presses.get(&id).filter(|it| it.dragged).map(|it| it.point);
}
