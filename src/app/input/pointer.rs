//! Mouse and touch both become "this point was chosen", by a click or by a drag.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use crate::{
    app::shared::{Ask, BoardCursor, BoardScene, Cover, Hurry, Phase, Pointer, layout::Layout},
    play::{Intent, Touch},
    rules::Point,
};

/// A press becomes a drag after this many board units.
const DRAG_DISTANCE: f32 = 0.2;

#[derive(Resource, Default)]
struct Tracker {
    /// In the window's logical pixels.
    position: Option<Vec2>,
    /// The finger being followed. Any other is ignored.
    finger: Option<u64>,
    press: Option<Press>,
}

struct Press {
    point: Point,
    position: Vec2,
    /// A click on the selected piece puts it down, but a drag of it must not.
    was_selected: bool,
    dragged: bool,
}

enum Gesture {
    Move(Vec2),
    Press,
    Release,
    Cancel,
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
        .add_systems(Update, (read_pointer, publish_pointer).chain().in_set(Phase::Input));
}

impl Target<'_> {
    fn point_at(&self, position: Option<Vec2>) -> Option<Point> {
        self.layout.point_at(position?, self.scene.active).filter(|_| !self.cover.hides_board())
    }
}

impl Tracker {
    fn gestures(&mut self, event: &WindowEvent) -> Vec<Gesture> {
        match event {
            WindowEvent::CursorMoved(moved) => vec![Gesture::Move(moved.position)],
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                vec![if input.state.is_pressed() { Gesture::Press } else { Gesture::Release }]
            }
            // The release may never be reported.
            WindowEvent::CursorLeft(_) => vec![Gesture::Cancel],
            WindowEvent::WindowFocused(focus) if !focus.focused => vec![Gesture::Cancel],
            WindowEvent::TouchInput(touch)
                if self.finger.is_none_or(|finger| finger == touch.id) =>
            {
                let is_down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
                self.finger = is_down.then_some(touch.id);
                let to_finger = Gesture::Move(touch.position);
                match touch.phase {
                    TouchPhase::Started => vec![to_finger, Gesture::Press],
                    TouchPhase::Moved => vec![to_finger],
                    TouchPhase::Ended => vec![to_finger, Gesture::Release, Gesture::Cancel],
                    TouchPhase::Canceled => vec![Gesture::Cancel],
                }
            }
            _ => Vec::new(),
        }
    }

    /// `selected` is the piece in hand, as far as is known before this frame's orders are applied.
    fn follow(
        &mut self,
        gesture: Gesture,
        board: &Target,
        selected: Option<Point>,
    ) -> Option<Touch> {
        match gesture {
            Gesture::Move(position) => {
                self.position = Some(position);
                let (press, reach) = (self.press.as_mut()?, DRAG_DISTANCE * board.layout.spacing);
                press.dragged |= press.position.distance(position) > reach;
                None
            }
            Gesture::Press => {
                let (point, position) = board.point_at(self.position).zip(self.position)?;
                let was_selected = selected == Some(point);
                self.press = Some(Press { point, position, was_selected, dragged: false });
                (!was_selected).then_some(Touch::Choose(point))
            }
            Gesture::Release => match (self.press.take()?, board.point_at(self.position)?) {
                (Press { point: from, dragged: true, .. }, to) => {
                    (from != to).then_some(Touch::Drop { from, to })
                }
                (Press { point, was_selected, .. }, _) => {
                    was_selected.then_some(Touch::Choose(point))
                }
            },
            Gesture::Cancel => {
                (self.press, self.position) = (None, None);
                None
            }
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
        for gesture in tracker.gestures(event) {
            if matches!(gesture, Gesture::Press) {
                hurry.write(Hurry);
                cursor.0 = None;
            }
            if let Some(touch) = tracker.follow(gesture, &board, selected) {
                selected = None;
                ask.write(Ask(Intent::Touch(touch).into()));
            }
        }
    }
}

fn publish_pointer(tracker: Res<Tracker>, cover: Cover, mut pointer: ResMut<Pointer>) {
    pointer.position = tracker.position.filter(|_| !cover.hides_board());
    pointer.dragged_from = tracker.press.as_ref().filter(|it| it.dragged).map(|press| press.point);
}
