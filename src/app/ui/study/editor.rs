//! The position editor.

use bevy_egui::egui::{Align2, Rect, Ui};

use crate::{
    app::{
        shared::{Action, Dialog},
        ui::{
            game_buttons,
            view::View,
            widgets::{Choice, Icon, Picture, Prose, TARGET, button, offer_within, palette},
        },
    },
    play::{
        Intent, Topic,
        activity::{Edit, Editor},
    },
    rules::{Piece, Side},
    view::{Msg, Narration, names},
};

pub fn show(ui: &mut Ui, view: &View, editor: &Editor, room: Rect) -> Option<Action> {
    let palette = palette(ui.ctx());
    let (words, rows) = room.split_top_bottom_at_y(room.bottom() - 2.0 * TARGET - 6.0);
    let Narration { alert, prompt, .. } = view.table().narration();
    let prose = match alert {
        Some(alert) => Prose::default().line(alert, 15.0, palette.alert),
        None => Prose::default().lines(prompt, 15.0, palette.text),
    };
    prose.show(ui, words.with_max_y(words.bottom() - 3.0), Align2::CENTER_CENTER);

    let brushes = Side::BOTH.map(|side| {
        [(Msg::Man { side }, Piece::man(side)), (Msg::King { side }, Piece::king(side))]
    });
    let brush = |(label, piece)| {
        let button = button(label).under(Picture::Piece(piece), 0.0).without_label();
        button.selected(editor.brush() == piece).does(Intent::Edit(Edit::Brush(piece)))
    };
    let side = editor.side_to_move();
    let setting = [
        button(Msg::SideMoves { side })
            .icon(Icon::Flip)
            .does(Intent::Edit(Edit::SideToMove(side.opponent()))),
        button(names::preset(editor.rules().nearest_preset()))
            .icon(Icon::Down)
            .does(Dialog::EditedGame),
    ];
    let of_brushes = offer_within(
        ui,
        rows.with_max_y(rows.top() + TARGET),
        brushes.into_iter().flatten().map(brush),
    );
    of_brushes.or(offer_within(ui, rows.with_min_y(rows.bottom() - TARGET), setting))
}

pub fn choices(view: &View, editor: &Editor) -> Vec<Choice> {
    let analyse = button(Msg::Analyse).primary().enabled(editor.is_position());
    vec![
        game_buttons::undo(view).icon_only(),
        button(Msg::Clear).does(Intent::Edit(Edit::Clear)),
        button(Msg::StartingPosition).or_shorter(Msg::Reset).does(Intent::Edit(Edit::Reset)),
        analyse.does(Topic::Analysis),
    ]
}
