//! The position editor.

use bevy_egui::egui::{Align2, Rect, Ui};

use crate::{
    app::{
        shared::{
            Action, Page,
            theme::tokens::{TOUCH_TARGET, font_size, space},
        },
        ui::{
            game_buttons,
            view::View,
            widgets::{ActionButton, FittedText, Icon, Picture, action_row_in, button, palette},
        },
    },
    game::{
        OpenStudy, PlayCommand,
        activity::{Edit, Editor},
    },
    rules::{Piece, Side},
    view::{Msg, Narration, names},
};

const TEXT_GAP: f32 = 3.0;

pub fn show(ui: &mut Ui, view: &View, editor: &Editor, area: Rect) -> Option<Action> {
    let palette = palette(ui.ctx());
    let (words, rows) = area.split_top_bottom_at_y(area.bottom() - 2.0 * TOUCH_TARGET - space::S);
    let Narration { alert, prompt, .. } = view.table().narration();
    let text = match alert {
        Some(alert) => FittedText::default().line(alert, font_size::BODY, palette.alert),
        None => FittedText::default().lines(prompt, font_size::BODY, palette.text),
    };
    text.show(ui, words.with_max_y(words.bottom() - TEXT_GAP), Align2::CENTER_CENTER);

    let brushes = Side::BOTH.map(|side| {
        [(Msg::Man { side }, Piece::man(side)), (Msg::King { side }, Piece::king(side))]
    });
    let brush = |(label, piece)| {
        let button = button(label).picture_above(Picture::Piece(piece), 0.0).without_label();
        button.selected(editor.brush() == piece).on_click(PlayCommand::Edit(Edit::Brush(piece)))
    };
    let side = editor.side_to_move();
    let setting = [
        button(Msg::SideMoves { side })
            .icon(Icon::Flip)
            .on_click(PlayCommand::Edit(Edit::SideToMove(side.opponent()))),
        button(names::preset(editor.rules().nearest_preset()))
            .icon(Icon::Down)
            .on_click(Page::EditedGame),
    ];
    let brush_action = action_row_in(
        ui,
        rows.with_max_y(rows.top() + TOUCH_TARGET),
        brushes.into_iter().flatten().map(brush),
    );
    brush_action.or(action_row_in(ui, rows.with_min_y(rows.bottom() - TOUCH_TARGET), setting))
}

pub fn buttons(view: &View, editor: &Editor) -> Vec<ActionButton> {
    let analyse = button(Msg::Analyse).primary().enabled(editor.is_valid_position());
    vec![
        game_buttons::undo(view).icon_only(),
        button(Msg::Clear).on_click(PlayCommand::Edit(Edit::Clear)),
        button(Msg::StartingPosition)
            .short_label(Msg::Reset)
            .on_click(PlayCommand::Edit(Edit::Reset)),
        analyse.on_click(OpenStudy::Analysis),
    ]
}
