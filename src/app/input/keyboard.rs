//! Playing without a pointer: a cursor on the board, typed turns, and shortcuts.

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};

use super::key_press::{KeyPress, KeyPressReader};
use crate::{
    app::shared::{
        AppSystems, BoardViewParam, ChangeSettings, FastForward, FileRequest, KeyboardCursor,
        MenuFocus, Navigate, Page, PageStack, layout::Layout,
    },
    game::{BoardView, GameCommand, PlayCommand, TurnBuilder},
    rules::Board,
    storage::Settings,
    view::Msg,
};

/// The rows of the page that lists the keys.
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
    pages: Res<'w, PageStack>,
    focus: Res<'w, MenuFocus>,
    board: BoardViewParam<'w>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (read_menu_keys, read_board_keys).chain().in_set(AppSystems::Input));
}

impl KeyboardContext<'_, '_> {
    /// Returns none while a dialog is open. They are still read, or they would count once it closed.
    fn key_presses(&mut self) -> Vec<KeyPress> {
        let presses = self.key_presses.read();
        if self.pages.dialog().is_some() { Vec::new() } else { presses }
    }
}

fn read_menu_keys(
    mut context: KeyboardContext,
    settings: Res<Settings>,
    cursor: Res<KeyboardCursor>,
    mut commands: Commands,
) {
    for press in context.key_presses() {
        let screen = context.pages.screen();
        // Escape first takes back a half-made turn, the cursor and the focus, and only then leaves a study.
        let may_leave = *screen == Page::Study
            && !is_mid_turn(context.board.view())
            && cursor.0.is_none()
            && !context.focus.is_on_control;
        match (press.letter, press.is_command) {
            (_, false) if press.key == Key::Escape && may_leave => {
                commands.write_message(Navigate::Back)
            }
            (Some('v'), true) => commands.write_message(FileRequest::Paste),
            (Some('v'), false) => commands.write_message(ChangeSettings(Settings {
                muted: !settings.muted,
                ..settings.clone()
            })),
            (Some('m'), false) if *screen == Page::Game => {
                commands.write_message(Navigate::Open(Page::Menu))
            }
            (Some('n'), false) => commands
                .write_message(Navigate::Open(Page::NewGame(settings.new_game.clone().into()))),
            (Some('?'), false) => commands.write_message(Navigate::Open(Page::Keys)),
            _ => continue,
        };
    }
}

fn read_board_keys(
    mut context: KeyboardContext,
    layout: Res<Layout>,
    mut cursor: ResMut<KeyboardCursor>,
    mut typed_column: Local<Option<char>>,
    mut fast_forward: MessageWriter<FastForward>,
    mut play: MessageWriter<PlayCommand>,
    mut game_commands: MessageWriter<GameCommand>,
) {
    let board = layout.orientation.board;
    // The cursor may have been left on a point of another board.
    cursor.0.take_if(|point| !board.points().contains(*point));
    let presses = context.key_presses();
    if context.pages.blocks_board_input() {
        return;
    }
    let view = context.board.view();
    for KeyPress { key, letter, is_command, is_shifted } in presses {
        let column = typed_column.take();
        let command = match letter {
            Some('z') if is_command => Some(PlayCommand::Undo),
            Some('y') if is_command => Some(PlayCommand::Redo),
            _ if is_command => None,
            // On the large boards f and h are columns, so these shortcuts also work with Shift.
            Some(letter @ ('f' | 'h')) if is_shifted => shortcut(letter),
            Some(letter) if is_column(board, letter) => {
                *typed_column = Some(letter);
                cursor.0 = None;
                // An h with no row after it began a huff, as in hd3.
                (column == Some('h')).then_some(PlayCommand::ClaimHuff)
            }
            Some(digit @ '0'..='9') => column
                .and_then(|column| board.parse_point(&format!("{column}{digit}")).ok())
                .map(PlayCommand::TypePoint),
            Some('p') => {
                fast_forward.write(FastForward);
                game_commands.write(GameCommand::Pause(!view.session().is_paused()));
                None
            }
            Some(letter) => shortcut(letter),
            // While a button has the focus, the arrows, Enter and Space belong to the menus.
            None if context.focus.is_on_control => None,
            None => cursor_key(&key, view, &layout, &mut cursor),
        };
        if let Some(command) = command {
            fast_forward.write(FastForward);
            play.write(command);
        }
    }
}

fn is_mid_turn(board: BoardView) -> bool {
    !board.shown().turn_builder().is_none_or(TurnBuilder::is_untouched)
}

fn is_column(board: Board, letter: char) -> bool {
    board.points().into_iter().any(|point| point.letter() == letter)
}

fn shortcut(letter: char) -> Option<PlayCommand> {
    Some(match letter {
        'u' => PlayCommand::Undo,
        'r' => PlayCommand::Redo,
        'f' => PlayCommand::Flip,
        'h' => PlayCommand::ClaimHuff,
        's' => PlayCommand::ConfirmTurn,
        't' => PlayCommand::Hint,
        _ => return None,
    })
}

/// Handles a key that types no letter. It moves the cursor, or returns a command.
fn cursor_key(
    key: &Key,
    board: BoardView,
    layout: &Layout,
    cursor: &mut KeyboardCursor,
) -> Option<PlayCommand> {
    let shown = board.shown().turns_shown();
    let orientation = layout.orientation;
    let direction = match (key, cursor.0) {
        (Key::Enter | Key::Space, Some(point)) => return Some(PlayCommand::Tap(point)),
        (Key::Escape, Some(_)) if !is_mid_turn(board) => {
            cursor.0 = None;
            return None;
        }
        // `read_menu_keys` leaves the study, and the game under it must not get the key too.
        (Key::Escape, None) if board.study().is_some() && !is_mid_turn(board) => return None,
        (Key::Escape, _) => return Some(PlayCommand::CancelLastInput),
        (Key::ArrowLeft | Key::ArrowRight, None) => {
            let is_back = (*key == Key::ArrowLeft) != layout.is_mirrored;
            let turns = if is_back { shown.saturating_sub(1) } else { shown + 1 };
            return Some(PlayCommand::Browse(turns));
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
        None => (orientation.most_central(board.scene().selectable))
            .or_else(|| orientation.most_central(orientation.board.points())),
    };
    None
}
