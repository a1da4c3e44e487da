//! Who sits in each seat. A change takes effect at once, in mid-game too.

use bevy_egui::egui::Ui;

use super::body::scrolling;
use crate::{
    app::{
        shared::Action,
        ui::{
            view::View,
            widgets::{Medallion, Picture, button, choice, field, grid, note, offer, text_scale},
        },
    },
    journey::Character,
    play::activity::GameIntent,
    record::{Assist, Level, Player, Seat},
    rules::Side,
    store::Settings,
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let changes = scrolling(ui, 1.0, |ui| {
        let is_for_two = view.session().humans() == 2;
        let mut changes = Vec::from_iter(is_for_two.then(|| choose_seating(ui, view)).flatten());
        if view.session().friend().is_some() {
            changes.extend([own_name(ui, view), own_assist(ui, view)].into_iter().flatten());
        } else {
            changes.extend(Side::BOTH.into_iter().filter_map(|side| {
                change_seat(view, side, |seat| choose_player(ui, view, side, seat))
            }));
        }
        if is_for_two {
            let before = view.session().particulars().asks_before_undo;
            let mut asks = before;
            choose_undo(ui, &mut asks);
            changes.extend((asks != before).then(|| GameIntent::AskBeforeUndo(asks).into()));
        }
        changes
    });
    let done = offer(ui, [button(Msg::Done).primary().does(Action::Close)]);
    changes.into_iter().chain(done).reduce(Action::and)
}

fn choose_player(ui: &mut Ui, view: &View, side: Side, seat: &mut Seat) {
    let level = seat.level().unwrap_or(view.settings().new_game.level);
    let options = [(Player::Human, Msg::APerson), (Player::Computer(level), Msg::TheComputer)];
    choice(ui, Msg::PlayedBy { side }, &mut seat.player, &options);
    match seat.player {
        Player::Human | Player::Distant => {
            seat.persona = None;
            choose_name(ui, side, &mut seat.name);
            choose_assist(ui, &mut seat.assist);
        }
        Player::Computer(level) => {
            if let Some(level) = pick_level(ui, view, seat.persona.is_none().then_some(level)) {
                (seat.player, seat.persona) = (Player::Computer(level), None);
            }
        }
    }
    ui.separator();
}

/// In a game by link.
pub fn own_name(ui: &mut Ui, view: &View) -> Option<Action> {
    change_seat(view, view.session().lone_human()?, |seat| choose_own_name(ui, &mut seat.name))
}

fn own_assist(ui: &mut Ui, view: &View) -> Option<Action> {
    change_seat(view, view.session().lone_human()?, |seat| choose_assist(ui, &mut seat.assist))
}

fn change_seat(view: &View, side: Side, change: impl FnOnce(&mut Seat)) -> Option<Action> {
    let mut seat = view.session().seat(side).clone();
    change(&mut seat);
    (seat != *view.session().seat(side)).then(|| GameIntent::SetSeat(side, seat).into())
}

pub fn choose_own_name(ui: &mut Ui, name: &mut String) {
    name_field(ui, name, Msg::YourName);
    note(ui, Msg::NameGoesAlong);
}

pub fn choose_name(ui: &mut Ui, side: Side, name: &mut String) {
    name_field(ui, name, Msg::NameOf { side });
}

/// A name from a file can be too long to lay out. It stays whole unless it is edited.
fn name_field(ui: &mut Ui, name: &mut String, hint: Msg) {
    let shown = String::from_iter(name.chars().take(names::LONGEST_SHOWN));
    let mut typed = shown.clone();
    field(ui, &mut typed, hint, 24);
    if typed != shown {
        *name = typed;
    }
}

/// How the two sit is a setting, and so is changed by an action of its own.
pub fn choose_seating(ui: &mut Ui, view: &View) -> Option<Action> {
    let (settings, mut face_to_face) = (view.settings(), view.settings().face_to_face);
    let options = [(false, Msg::SideBySide), (true, Msg::FaceToFace)];
    choice(ui, Msg::YouSit, &mut face_to_face, &options);
    (face_to_face != settings.face_to_face)
        .then(|| Settings { face_to_face, ..settings.clone() }.into())
}

pub fn choose_undo(ui: &mut Ui, asks_first: &mut bool) {
    choice(ui, Msg::UndoTitle, asks_first, &[(true, Msg::UndoAsks), (false, Msg::UndoIsFree)]);
}

pub fn choose_level(ui: &mut Ui, view: &View, chosen: &mut Level) {
    *chosen = pick_level(ui, view, Some(*chosen)).unwrap_or(*chosen);
}

/// Returns the one that was clicked.
fn pick_level(ui: &mut Ui, view: &View, chosen: Option<Level>) -> Option<Level> {
    let columns = match ui.available_width() / text_scale(ui.ctx()) {
        600.0.. => 8,
        280.0.. => 4,
        _ => 2,
    };
    let beaten = view.profile().beaten();
    let tiles = Vec::from_iter(Level::all().map(|level| {
        let picture = Picture::Medallion(Medallion { who: Character::Level(level), side: None });
        let name = button(Msg::LevelName { level });
        let tile = match columns {
            8 => name.under(picture, 52.0),
            4 => name.under(picture, 38.0),
            _ => name.beside(picture, 32.0),
        };
        (tile.selected(Some(level) == chosen).ticked(beaten.contains(&level)), level)
    }));
    let clicked = grid(ui, columns, &tiles);
    if let Some(level) = clicked.or(chosen) {
        note(ui, Msg::LevelSummary { level });
    }
    clicked
}

pub fn choose_assist(ui: &mut Ui, assist: &mut Assist) {
    let options =
        [(Assist::Guide, Msg::Guide), (Assist::Warn, Msg::Warn), (Assist::Off, Msg::NoAssist)];
    choice(ui, Msg::HelpWithCaptures, assist, &options);
    note(
        ui,
        match assist {
            Assist::Guide => Msg::GuideDetail,
            Assist::Warn => Msg::WarnDetail,
            Assist::Off => Msg::NoAssistDetail,
        },
    );
}
