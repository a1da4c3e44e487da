//! The position editor.

use bevy_egui::egui::Ui;

use super::heading::{alert, heading_if_room};
use crate::{
    app::{
        shared::Action,
        ui::{
            view::View,
            widgets::{Choice, button, note, offer},
        },
    },
    play::{
        Intent, Topic,
        activity::{Edit, Editor},
    },
    rules::{Piece, Preset, Side},
    view::{Msg, names},
};

pub fn show(ui: &mut Ui, view: &View, editor: &Editor) -> Option<Action> {
    let words = view.table().narration();
    heading_if_room(ui, view, &words.headline);
    alert(ui, &words);
    if words.alert.is_none() {
        note(ui, Msg::HowToEdit);
    }
    ui.spacing_mut().item_spacing.y = 8.0;
    let preset = |&preset: &Preset| (names::preset(preset), Edit::Rules(preset.rules()));
    let rows: [Vec<(Msg, Edit)>; 4] = [
        Side::BOTH.map(|side| (Msg::Man { side }, Edit::Brush(Piece::man(side)))).into(),
        Side::BOTH.map(|side| (Msg::King { side }, Edit::Brush(Piece::king(side)))).into(),
        Side::BOTH.map(|side| (Msg::SideMoves { side }, Edit::SideToMove(side))).into(),
        Preset::ALL.iter().map(preset).collect(),
    ];
    let option =
        |(label, edit)| button(label).selected(editor.has_chosen(edit)).does(Intent::Edit(edit));
    let chosen = rows.into_iter().filter_map(|row| offer(ui, row.into_iter().map(option))).last();
    chosen.or(offer(ui, [button(Msg::StartingPosition).does(Intent::Edit(Edit::Reset))]))
}

pub fn choices(editor: &Editor) -> Vec<Choice> {
    let analyse = button(Msg::Analyse).primary().enabled(editor.is_position());
    vec![
        button(Msg::Clear).does(Intent::Edit(Edit::Clear)),
        analyse.does(Intent::Study(Topic::Analysis)),
    ]
}
