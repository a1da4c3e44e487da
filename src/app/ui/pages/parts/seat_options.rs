//! The controls for a player's name, level and assists.

use crate::app::ui::prelude::*;
use crate::journey::Character;
use crate::record::{Assist, Level, Seat, sanitize};
use crate::storage::Settings;

const EIGHT_COLUMNS_FROM: f32 = 600.0;
const FOUR_COLUMNS_FROM: f32 = 280.0;
const LARGE_MEDALLION: f32 = 52.0;
const MEDIUM_MEDALLION: f32 = 38.0;
const SMALL_MEDALLION: f32 = 32.0;
const MAX_NAME_LENGTH: usize = 24;

/// The field for the local player's name, in a game by link.
pub fn edit_own_name(ui: &mut Ui, state: &UiState) {
    if let Some(side) = state.session().lone_human() {
        change_seat(ui, state, side, |ui, seat| choose_own_name(ui, &mut seat.name));
    }
}

/// Lets `controls` edit a copy of the seat, and asks for the change if there is one.
pub fn change_seat(
    ui: &mut Ui,
    state: &UiState,
    side: Side,
    controls: impl FnOnce(&mut Ui, &mut Seat),
) {
    let session = state.session();
    let mut seat = session.seat(side).clone();
    controls(ui, &mut seat);
    if seat == *session.seat(side) {
        return;
    }
    if session.would_risk_practice(side, &seat) {
        return ui.write_message(Navigate::Open(Page::Confirm(Confirmation::HandOver(side, seat))));
    }
    if session.would_ask_other_player(side, &seat) {
        ui.write_message(Navigate::CloseDialogs);
    }
    ui.write_message(GameCommand::SetSeat(side, seat));
}

pub fn choose_own_name(ui: &mut Ui, name: &mut String) {
    name_field(ui, name, Msg::YourName);
    note(ui, Msg::NameGoesAlong);
}

pub fn choose_name(ui: &mut Ui, side: Side, name: &mut String) {
    name_field(ui, name, Msg::NameOf { side });
}

/// A name from a file can be too long to lay out, so only its start is shown. The stored name
/// changes only if the player edits the field.
fn name_field(ui: &mut Ui, name: &mut String, hint: Msg) {
    let shown = sanitize::single_line(&String::from_iter(name.chars().take(names::MAX_NAME_CHARS)));
    let mut typed = shown.clone();
    text_field(ui, &mut typed, hint, MAX_NAME_LENGTH);
    if typed != shown {
        *name = typed;
    }
}

/// Seating is a setting, not part of the game, so a change takes effect at once.
pub fn choose_seating(ui: &mut Ui, state: &UiState) {
    let mut face_to_face = state.settings.face_to_face;
    let options = [(false, Msg::SideBySide), (true, Msg::FaceToFace)];
    radio_row(ui, Msg::YouSit, &mut face_to_face, &options);
    if face_to_face != state.settings.face_to_face {
        ui.write_message(ChangeSettings(Settings { face_to_face, ..state.settings.clone() }));
    }
}

pub fn choose_undo(ui: &mut Ui, asks_first: &mut bool) {
    radio_row(ui, Msg::UndoTitle, asks_first, &[(true, Msg::UndoAsks), (false, Msg::UndoIsFree)]);
}

pub fn choose_level(ui: &mut Ui, state: &UiState, chosen: &mut Level) {
    *chosen = pick_level(ui, state, Some(*chosen)).unwrap_or(*chosen);
}

/// Returns the one that was clicked.
pub fn pick_level(ui: &mut Ui, state: &UiState, chosen: Option<Level>) -> Option<Level> {
    let columns = match ui.available_width() / text_scale(ui) {
        EIGHT_COLUMNS_FROM.. => 8,
        FOUR_COLUMNS_FROM.. => 4,
        _ => 2,
    };
    let beaten = state.profile.beaten_levels();
    let tiles = Vec::from_iter(Level::all().map(|level| {
        let picture = Picture::Medallion(Medallion::of(Character::Level(level)));
        let name = button(Msg::LevelName { level });
        let tile = match columns {
            8 => name.picture_above(picture, LARGE_MEDALLION),
            4 => name.picture_above(picture, MEDIUM_MEDALLION),
            _ => name.picture_beside(picture, SMALL_MEDALLION),
        };
        (tile.selected(Some(level) == chosen).ticked(beaten.contains(&level)), level)
    }));
    let clicked = choice_grid(ui, columns, &tiles);
    if let Some(level) = clicked.or(chosen) {
        note(ui, Msg::LevelSummary { level });
    }
    clicked
}

pub fn choose_assist(ui: &mut Ui, assist: &mut Assist) {
    let options =
        [(Assist::Guide, Msg::Guide), (Assist::Warn, Msg::Warn), (Assist::Off, Msg::NoAssist)];
    radio_row(ui, Msg::HelpWithCaptures, assist, &options);
    let detail = match assist {
        Assist::Guide => Msg::GuideDetail,
        Assist::Warn => Msg::WarnDetail,
        Assist::Off => Msg::NoAssistDetail,
    };
    note(ui, detail);
}
