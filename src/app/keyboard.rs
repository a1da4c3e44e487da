//! Playing without a pointer: a cursor on the board, typed turns, and shortcuts.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{
    GameTable, Phase, Preferences, Screen,
    board::{BoardCursor, Playback},
    saving::Errand,
    table::Ask,
    ui::{Dialog, Menus},
};
use crate::{
    play::{Intent, Table},
    rules::{Point, Side},
};

/// What the help sheet shows.
pub const SHORTCUTS: &[(&str, &str)] = &[
    ("Up, Down", "Show the board cursor; all four arrows then move it"),
    ("Enter, Space", "Choose the point under the cursor"),
    ("c2-c3", "Type a turn: c2c3, a1xa3xa5 and Hd3,c4xc2 all work"),
    ("H", "Claim a huff"),
    ("S", "Stop a chain here, or play a miss anyway"),
    ("Esc", "Take back, hide the cursor, or close a dialog"),
    ("Left, Right", "Step through the moves, while the cursor is hidden"),
    ("PgUp, PgDn", "Step through the moves at any time"),
    ("Home, End", "The first position, and the latest"),
    ("T", "A hint: first the piece, then the route"),
    ("U, R", "Undo, redo"),
    ("F", "Flip the board"),
    ("P", "Pause"),
    ("V", "Mute"),
    ("Ctrl+V", "Open a game, link or position from the clipboard"),
    ("M, N, ?", "Menu, new game, this sheet"),
    ("Tab", "Go through the buttons; Enter presses one"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Input));
}

fn read_keys(
    (mut keys, held): (MessageReader<KeyboardInput>, Res<ButtonInput<KeyCode>>),
    (table, screen): (Res<GameTable>, Res<State<Screen>>),
    (mut menus, mut preferences): (ResMut<Menus>, ResMut<Preferences>),
    (mut cursor, mut playback): (ResMut<BoardCursor>, ResMut<Playback>),
    mut typed_column: Local<Option<char>>,
    (mut ask, mut errands): (MessageWriter<Ask>, MessageWriter<Errand>),
) {
    let has_modifier = held.any_pressed([
        KeyCode::ControlLeft,
        KeyCode::ControlRight,
        KeyCode::SuperLeft,
        KeyCode::SuperRight,
    ]);
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        if menus.has_dialog() {
            continue;
        }
        let letter = match &key.logical_key {
            Key::Character(text) => text.to_lowercase().chars().next(),
            _ => None,
        };
        let column = typed_column.take();
        let intent = match letter {
            Some('z') if has_modifier => Some(Intent::Undo),
            Some('y') if has_modifier => Some(Intent::Redo),
            Some(letter) if has_modifier => {
                errands.write_batch((letter == 'v').then_some(Errand::Paste));
                None
            }
            Some(letter @ ('m' | 'n' | '?' | 'v')) => {
                match letter {
                    'm' if *screen == Screen::Game && table.study().is_none() => {
                        menus.open(Dialog::Menu)
                    }
                    'n' => menus.open(Dialog::NewGame(preferences.new_game.clone())),
                    '?' => menus.open(Dialog::Keys),
                    'v' => preferences.muted = !preferences.muted,
                    _ => {}
                }
                None
            }
            Some(letter @ 'a'..='e') => {
                (*typed_column, cursor.0) = (Some(letter), None);
                None
            }
            Some(digit @ '0'..='9') => {
                column.and_then(|column| format!("{column}{digit}").parse().ok()).map(Intent::Name)
            }
            Some(letter) => shortcut(letter, &table),
            // While a button has the focus, these keys are for the buttons.
            None if menus.has_focus() => None,
            None => navigate(&key.logical_key, &table, &mut cursor),
        };
        if let Some(intent) = intent.filter(|_| *screen == Screen::Game) {
            playback.hurry();
            ask.write(Ask(intent));
        }
    }
}

fn shortcut(letter: char, table: &Table) -> Option<Intent> {
    Some(match letter {
        'u' => Intent::Undo,
        'r' => Intent::Redo,
        'f' => Intent::Flip,
        'h' => Intent::ClaimHuff,
        's' => Intent::Confirm,
        't' => Intent::Hint,
        'p' => Intent::Pause(!table.session().is_paused()),
        _ => return None,
    })
}

fn navigate(key: &Key, table: &Table, cursor: &mut BoardCursor) -> Option<Intent> {
    let shown = table.turns_shown();
    let (right, up) = match (key, cursor.0) {
        (Key::Enter | Key::Space, Some(point)) => return Some(Intent::Choose(point)),
        (Key::Escape, Some(_)) if table.entry().is_none_or(|entry| entry.is_untouched()) => {
            cursor.0 = None;
            return None;
        }
        (Key::Escape, _) => return Some(Intent::TakeBack),
        (Key::ArrowLeft, None) | (Key::PageUp, _) => {
            return Some(Intent::Browse(shown.saturating_sub(1)));
        }
        (Key::ArrowRight, None) | (Key::PageDown, _) => return Some(Intent::Browse(shown + 1)),
        (Key::Home, _) => return Some(Intent::Browse(0)),
        (Key::End, _) => return Some(Intent::Browse(usize::MAX)),
        (Key::ArrowLeft, _) => (-1, 0),
        (Key::ArrowRight, _) => (1, 0),
        (Key::ArrowUp, _) => (0, 1),
        (Key::ArrowDown, _) => (0, -1),
        _ => return None,
    };
    let sign = if table.viewpoint() == Side::White { 1 } else { -1 };
    let moved = |from: Point| {
        Point::new(
            from.column().wrapping_add_signed(right * sign),
            from.row().wrapping_add_signed(up * sign),
        )
    };
    cursor.0 = cursor.0.map_or(Point::new(2, 2), |from| moved(from).or(Some(from)));
    None
}
