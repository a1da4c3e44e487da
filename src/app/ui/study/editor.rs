//! The position editor.

use bevy_egui::egui::Ui;

use super::heading::{alert, heading_if_room};
use crate::{
    app::{
        shared::Action,
        ui::{
            view::View,
            widgets::{Choice, button, game_buttons, note, offer},
        },
    },
    play::{
        Intent, Topic,
        activity::{Edit, Editor},
    },
    rules::{Piece, Side},
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, editor: &Editor) -> Option<Action> {
    let words = view.table().narration();
    heading_if_room(ui, view, &words.headline);
    alert(ui, &words);
    if words.alert.is_none() {
        note(ui, Msg::HowToEdit);
    }
    ui.spacing_mut().item_spacing.y = 8.0;
    let rows: [Vec<(Msg, Edit)>; 3] = [
        Side::BOTH.map(|side| (Msg::Man { side }, Edit::Brush(Piece::man(side)))).into(),
        Side::BOTH.map(|side| (Msg::King { side }, Edit::Brush(Piece::king(side)))).into(),
        Side::BOTH.map(|side| (Msg::SideMoves { side }, Edit::SideToMove(side))).into(),
    ];
    let option =
        |(label, edit)| button(label).selected(editor.has_chosen(edit)).does(Intent::Edit(edit));
    let chosen = rows.into_iter().filter_map(|row| offer(ui, row.into_iter().map(option))).last();
    let preset = game_buttons(ui, editor.rules().nearest_preset());
    let chosen = chosen.or(preset.map(|it| Intent::Edit(Edit::Rules(it.rules())).into()));
    chosen.or(offer(ui, [button(Msg::StartingPosition).does(Intent::Edit(Edit::Reset))]))
}

pub fn choices(editor: &Editor) -> Vec<Choice> {
    let analyse = button(Msg::Analyse).primary().enabled(editor.is_position());
    vec![
        button(Msg::Clear).does(Intent::Edit(Edit::Clear)),
        analyse.does(Intent::Study(Topic::Analysis)),
    ]
}
