//! What a key means, whatever the keyboard's layout and whichever keys are held with it.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

#[rustfmt::skip]
const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

const DIGIT_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// Greek begins here, after the Latin letters and their accents.
const FIRST_NON_LATIN: char = '\u{370}';

pub(super) struct KeyPress {
    pub key: Key,
    /// In lower case.
    pub letter: Option<char>,
    /// With Ctrl, or a Mac's Command.
    pub is_command: bool,
    pub is_shifted: bool,
}

#[derive(SystemParam)]
pub(super) struct KeyPressReader<'w, 's> {
    events: MessageReader<'w, 's, KeyboardInput>,
    /// The modifiers that are down. `ButtonInput` would miss one that comes and goes in a slow frame.
    held: Local<'s, Vec<(KeyCode, Key)>>,
}

impl KeyPressReader<'_, '_> {
    pub fn read(&mut self) -> Vec<KeyPress> {
        let mut presses = Vec::new();
        for event in self.events.read() {
            // A key may be released under another name than it was pressed by.
            self.held.retain(|(code, _)| *code != event.key_code);
            match (event.state.is_pressed(), is_modifier(&event.logical_key)) {
                (true, true) => self.held.push((event.key_code, event.logical_key.clone())),
                (true, false) => presses.extend(key_press(event, &self.held)),
                (false, _) => {}
            }
        }
        presses
    }
}

fn is_modifier(key: &Key) -> bool {
    use Key::{Alt, AltGraph, CapsLock, Control, Meta, NumLock, Shift, Super};
    matches!(key, Shift | Control | Alt | AltGraph | Super | Meta | CapsLock | NumLock)
}

/// None for a combination that belongs to the system.
fn key_press(event: &KeyboardInput, held: &[(KeyCode, Key)]) -> Option<KeyPress> {
    let is_held = |key| held.iter().any(|(_, it)| *it == key);
    let typed = match &event.logical_key {
        Key::Character(text) => text.to_lowercase().chars().next(),
        _ => None,
    };
    let (letter, is_command) = if is_held(Key::AltGraph) {
        // It only types, though Windows reports a Ctrl with it.
        (typed, false)
    } else if is_held(Key::Alt) {
        return None;
    } else {
        let letter = typed.map(|typed| us_layout_char(typed, event.key_code).unwrap_or(typed));
        (letter, [Key::Control, Key::Super, Key::Meta].into_iter().any(is_held))
    };
    let (key, is_shifted) = (event.logical_key.clone(), is_held(Key::Shift));
    Some(KeyPress { key, letter, is_command, is_shifted })
}

/// What an American keyboard has in this place, if what was typed is of no use to the game.
fn us_layout_char(typed: char, code: KeyCode) -> Option<char> {
    let among = |keys: &[KeyCode], first| {
        keys.iter().zip(first..).find_map(|(key, letter)| (*key == code).then_some(letter))
    };
    let is_of_use = typed.is_ascii_alphanumeric() || typed == '?';
    let digit = among(&DIGIT_KEYS, '0').filter(|_| !is_of_use);
    digit.or(among(&LETTER_KEYS, 'a').filter(|_| typed >= FIRST_NON_LATIN))
}
