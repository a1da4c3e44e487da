//! Playing without a pointer: a cursor on the board, typed turns, and shortcuts.

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};

use super::key_press::{KeyPress, KeyPressReader};
use crate::{
    app::shared::{
        Action, AppSystems, Ask, Cover, FastForward, FileRequest, KeyboardCursor, MenuFocus, Model,
        Page, layout::Layout,
    },
    game::{PlayCommand, Table, Touch, TurnBuilder, activity::GameCommand},
    house::House,
    rules::Board,
    storage::Settings,
    view::Msg,
};

/// What the help sheet shows.
pub(in crate::app) const SHORTCUTS: &[(Msg, Msg)] = &[
    (Msg::KeysUpDown, Msg::KeyHelpCursor),
    (Msg::KeysEnterSpace, Msg::KeyHelpChoose),
    (Msg::KeysTurn, Msg::KeyHelpType),
    (Msg::KeysHuff, Msg::KeyHelpHuff),
    (Msg::KeysStop, Msg::KeyHelpStop),
    (Msg::KeysEscape, Msg::KeyHelpEscape),
    (Msg::KeysLeftRight, Msg::KeyHelpStep),
    (Msg::KeysPage, Msg::KeyHelpPage),
    (Msg::KeysHomeEnd, Msg::KeyHelpEnds),
    (Msg::KeysHint, Msg::KeyHelpHint),
    (Msg::KeysUndoRedo, Msg::KeyHelpUndoRedo),
    (Msg::KeysFlip, Msg::KeyHelpFlip),
    (Msg::KeysPause, Msg::Pause),
    (Msg::KeysMute, Msg::Mute),
    (Msg::KeysPaste, Msg::KeyHelpPaste),
    (Msg::KeysMenus, Msg::KeyHelpMenus),
    (Msg::KeysTab, Msg::KeyHelpTab),
];

#[derive(SystemParam)]
struct KeyboardContext<'w, 's> {
    key_presses: KeyPressReader<'w, 's>,
    cover: Cover<'w>,
    layout: Res<'w, Layout>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (read_menu_keys, read_board_keys).chain().in_set(AppSystems::Input));
}

impl KeyboardContext<'_, '_> {
    /// A dialog has the keys to itself. They are read all the same, or they would count once it closed.
    fn key_presses(&mut self) -> Vec<KeyPress> {
        let strokes = self.key_presses.read();
        if self.cover.has_dialog() { Vec::new() } else { strokes }
    }
}

fn read_menu_keys(
    mut keys: KeyboardContext,
    model: Res<Model>,
    focus: Res<MenuFocus>,
    cursor: Res<KeyboardCursor>,
    mut actions: MessageWriter<Action>,
) {
    let (table, is_on_show) = (model.table(), !keys.cover.hides_board());
    // Escape leaves a study once there is nothing smaller for it to withdraw.
    let is_idle = table.activity().turn_builder().is_none_or(TurnBuilder::is_untouched);
    let may_leave =
        table.study().is_some() && is_idle && cursor.0.is_none() && !focus.is_on_control;
    actions.write_batch(keys.key_presses().iter().filter_map(|stroke| match stroke.key {
        Key::Escape if may_leave && !stroke.is_command => Some(Action::Back),
        _ => menu_key(stroke, &model, is_on_show && table.study().is_none()),
    }));
}

fn menu_key(stroke: &KeyPress, house: &House, has_menu: bool) -> Option<Action> {
    let settings = house.settings();
    Some(match (stroke.letter?, stroke.is_command) {
        ('v', true) => FileRequest::Paste.into(),
        ('v', false) => Settings { muted: !settings.muted, ..settings.clone() }.into(),
        ('m', false) if has_menu => Page::Menu.into(),
        ('n', false) => Page::NewGame(settings.new_game.clone().into()).into(),
        ('?', false) => Page::Keys.into(),
        _ => return None,
    })
}

fn read_board_keys(
    mut keys: KeyboardContext,
    model: Res<Model>,
    focus: Res<MenuFocus>,
    mut cursor: ResMut<KeyboardCursor>,
    mut typed_column: Local<Option<char>>,
    mut hurry: MessageWriter<FastForward>,
    mut ask: MessageWriter<Ask>,
) {
    let (is_on_show, layout) = (!keys.cover.hides_board(), *keys.layout);
    let board = layout.orientation.board;
    // The cursor may have been left on another board.
    cursor.0.take_if(|point| !board.points().contains(*point));
    for stroke in keys.key_presses().into_iter().filter(|_| is_on_show) {
        let (KeyPress { key, letter, is_command, is_shifted }, column) =
            (stroke, typed_column.take());
        let intent = match letter {
            Some('z') if is_command => Some(PlayCommand::Undo),
            Some('y') if is_command => Some(PlayCommand::Redo),
            _ if is_command => None,
            Some(letter @ ('f' | 'h')) if is_shifted => shortcut(letter, model.table()),
            Some(letter) if is_column(board, letter) => {
                (*typed_column, cursor.0) = (Some(letter), None);
                // An h with no row after it began a huff, as in hd3.
                (column == Some('h')).then_some(PlayCommand::Touch(Touch::ClaimHuff))
            }
            Some(digit @ '0'..='9') => column
                .and_then(|column| board.parse_point(&format!("{column}{digit}")).ok())
                .map(|point| PlayCommand::Touch(Touch::Name(point))),
            Some(letter) => shortcut(letter, model.table()),
            // While a button has the focus, these keys are for the buttons.
            None if focus.is_on_control => None,
            None => navigate(&key, model.table(), &layout, &mut cursor),
        };
        if let Some(intent) = intent {
            hurry.write(FastForward);
            ask.write(Ask(intent.into()));
        }
    }
}

fn is_column(board: Board, letter: char) -> bool {
    board.points().into_iter().any(|point| point.letter() == letter)
}

fn shortcut(letter: char, table: &Table) -> Option<PlayCommand> {
    Some(match letter {
        'u' => PlayCommand::Undo,
        'r' => PlayCommand::Redo,
        'f' => PlayCommand::Flip,
        'h' => PlayCommand::Touch(Touch::ClaimHuff),
        's' => PlayCommand::Touch(Touch::Confirm),
        't' => PlayCommand::Hint,
        'p' => PlayCommand::Game(GameCommand::Pause(!table.session().is_paused())),
        _ => return None,
    })
}

fn navigate(
    key: &Key,
    table: &Table,
    layout: &Layout,
    cursor: &mut KeyboardCursor,
) -> Option<PlayCommand> {
    let (shown, orientation) = (table.activity().turns_shown(), layout.orientation);
    let direction = match (key, cursor.0) {
        (Key::Enter | Key::Space, Some(point)) => {
            return Some(PlayCommand::Touch(Touch::Choose(point)));
        }
        (Key::Escape, Some(_))
            if table.activity().turn_builder().is_none_or(TurnBuilder::is_untouched) =>
        {
            cursor.0 = None;
            return None;
        }
        (Key::Escape, _) => return Some(PlayCommand::Touch(Touch::TakeBack)),
        (Key::ArrowLeft | Key::ArrowRight, None) => {
            let is_back = (*key == Key::ArrowLeft) != layout.is_mirrored;
            return Some(PlayCommand::Browse(if is_back {
                shown.saturating_sub(1)
            } else {
                shown + 1
            }));
        }
        (Key::PageUp, _) => return Some(PlayCommand::Browse(shown.saturating_sub(1))),
        (Key::PageDown, _) => return Some(PlayCommand::Browse(shown + 1)),
        (Key::Home, _) => return Some(PlayCommand::Browse(0)),
        (Key::End, _) => return Some(PlayCommand::Browse(usize::MAX)),
        (Key::ArrowLeft, _) => [-1.0, 0.0],
        (Key::ArrowRight, _) => [1.0, 0.0],
        (Key::ArrowUp, _) => [0.0, 1.0],
        (Key::ArrowDown, _) => [0.0, -1.0],
        _ => return None,
    };
    cursor.0 = match cursor.0 {
        Some(from) => orientation.point_towards(from, direction).or(Some(from)),
        None => (orientation.most_central(table.scene().selectable))
            .or_else(|| orientation.most_central(orientation.board.points())),
    };
    None
}
