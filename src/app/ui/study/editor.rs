//! The position editor.

use crate::app::ui::prelude::*;
use crate::{app::ui::game_buttons, game::activity::Editor, rules::Piece, view::Narration};

const TEXT_GAP: f32 = 3.0;

pub fn show(ui: &mut Ui, state: &UiState, editor: &Editor, area: Rect) {
    let palette = palette(ui);
    let (words, rows) = area.split_top_bottom_at_y(area.bottom() - 2.0 * TOUCH_TARGET - space::S);
    let Narration { alert, prompt, .. } = state.board().narration();
    let text = match alert {
        Some(alert) => fitted_line(alert, font_size::BODY, palette.alert),
        None => fitted_lines(prompt, font_size::BODY, palette.text),
    };
    text.show(ui, words.with_max_y(words.bottom() - TEXT_GAP), Align2::CENTER_CENTER);

    let brushes = Side::BOTH.map(|side| {
        [(Msg::Man { side }, Piece::man(side)), (Msg::King { side }, Piece::king(side))]
    });
    let brush = |(label, piece)| {
        let button = button(label).picture_above(Picture::Piece(piece), 0.0).icon_only();
        button.selected(editor.brush() == piece).on_click(PlayCommand::SetEditorBrush(piece))
    };
    let side = editor.side_to_move();
    let mover = button(Msg::SideMoves { side }).icon(Icon::Flip);
    let game = button(names::preset(editor.rules().nearest_preset())).icon(Icon::Down);
    let options = [
        mover.on_click(PlayCommand::SetEditorSide(side.opponent())),
        game.opens(Page::EditorRules),
    ];
    let brushes = brushes.into_iter().flatten().map(brush);
    button_row_in(ui, rows.with_max_y(rows.top() + TOUCH_TARGET), brushes);
    button_row_in(ui, rows.with_min_y(rows.bottom() - TOUCH_TARGET), options);
}

pub fn buttons(state: &UiState, editor: &Editor) -> Vec<Button> {
    let analyse = button(Msg::Analyse).primary().enabled(editor.is_valid_position());
    vec![
        game_buttons::undo(state).icon_only(),
        button(Msg::Clear).on_click(PlayCommand::ClearEditor),
        button(Msg::StartingPosition).short_label(Msg::Reset).on_click(PlayCommand::ResetEditor),
        analyse.on_click(OpenStudy::Analysis),
    ]
}
