//! Mouse and touch both become "this point was chosen", by a click or by a drag.

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{BoardCursor, BoardScene, Playback};
use crate::{
    app::{Phase, Screen, layout::Layout, table::Ask, ui::Menus},
    play::Intent,
    rules::Point,
};

/// A press becomes a drag after this many board units.
const DRAG_DISTANCE: f32 = 0.2;

#[derive(Resource, Default)]
pub(in crate::app) struct Pointer {
    /// In the window's logical pixels.
    position: Option<Vec2>,
    /// The finger being followed. Any other is ignored.
    finger: Option<u64>,
    press: Option<Press>,
    /// False on the title screen and under a dialog.
    reaches_board: bool,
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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(Update, read_pointer.in_set(Phase::Input));
}

impl Pointer {
    /// The point whose piece is being dragged, and where to, in board units.
    pub fn drag(&self, scene: &BoardScene, layout: &Layout) -> Option<(Point, Vec2)> {
        let press = self
            .press
            .as_ref()
            .filter(|press| press.dragged && scene.selected == Some(press.point))?;
        Some((press.point, layout.to_board(self.position?)))
    }

    /// The point under the pointer, if a click there would do something.
    pub fn hovered_choice(&self, scene: &BoardScene, layout: &Layout) -> Option<Point> {
        self.hovered(scene, layout)
            .filter(|&point| self.reaches_board && scene.active.contains(point))
    }

    fn hovered(&self, scene: &BoardScene, layout: &Layout) -> Option<Point> {
        layout.point_at(self.position?, scene.viewpoint)
    }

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

    /// `selected` is the piece in hand, as far as is known before this frame's intents are applied.
    fn follow(
        &mut self,
        gesture: Gesture,
        scene: &BoardScene,
        layout: &Layout,
        selected: Option<Point>,
    ) -> Option<Intent> {
        match gesture {
            Gesture::Move(position) => {
                self.position = Some(position);
                let press = self.press.as_mut()?;
                press.dragged |= press.position.distance(position) > DRAG_DISTANCE * layout.spacing;
                None
            }
            Gesture::Press => {
                let (point, position) = self.hovered(scene, layout).zip(self.position)?;
                let was_selected = selected == Some(point);
                self.press = Some(Press { point, position, was_selected, dragged: false });
                (!was_selected).then_some(Intent::Choose(point))
            }
            Gesture::Release => match (self.press.take()?, self.hovered(scene, layout)?) {
                (Press { point: from, dragged: true, .. }, to) => {
                    (from != to).then_some(Intent::Drop { from, to })
                }
                (Press { point, was_selected, .. }, _) => {
                    was_selected.then_some(Intent::Choose(point))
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
    (scene, layout): (Res<BoardScene>, Res<Layout>),
    (screen, menus): (Res<State<Screen>>, Res<Menus>),
    mut pointer: ResMut<Pointer>,
    (mut playback, mut cursor): (ResMut<Playback>, ResMut<BoardCursor>),
    mut ask: MessageWriter<Ask>,
) {
    pointer.reaches_board = *screen == Screen::Game && !menus.has_dialog();
    let mut selected = scene.selected;
    for event in events.read() {
        for gesture in pointer.gestures(event) {
            if matches!(gesture, Gesture::Press) {
                // A click anywhere hurries the animation on.
                playback.hurry();
                cursor.0 = None;
                if !pointer.reaches_board {
                    continue;
                }
            }
            if let Some(intent) = pointer.follow(gesture, &scene, &layout, selected) {
                selected = None;
                ask.write(Ask(intent));
            }
        }
    }
}
