//! The analysis board and its position editor.

use bevy_egui::egui::{Align2, Label, RichText, Sense, StrokeKind, TextStyle, Ui, vec2};

use super::heading;
use crate::{
    app::{
        layout::Form,
        ui::{
            Gui,
            icons::Icon,
            style::palette,
            turn_buttons::{Choice, act},
            widgets::{button, buttons, note},
        },
    },
    engine::analysis::{CLEAR_LEAD, Line, describe},
    play::{
        Intent, Narration,
        narration::{preset_name, sentence},
        study::{Edit, Editor, Study},
    },
    rules::{Game, Piece, Preset, Side},
};

pub fn lines(ui: &mut Ui, gui: &Gui, lines: Option<&[Line]>) {
    let (palette, words) = (palette(ui.ctx()), Narration::of(gui.table));
    if gui.layout.form != Form::Tall {
        heading(ui, gui, "Analysis");
    }
    bar(ui, lines.and_then(<[Line]>::first), &words.headline);
    words.alert.into_iter().for_each(|alert| _ = ui.colored_label(palette.alert, alert));
    for line in lines.unwrap_or_default() {
        let text = format!("{}:  {}", describe(line.score, line.is_exact), line.turns.join("  "));
        ui.add(Label::new(RichText::new(text).small()).truncate());
    }
    match lines {
        None => note(ui, "Thinking…"),
        Some([first, ..]) if first.is_exact => note(ui, "Exact, from the endgame tables."),
        Some([]) => note(ui, &words.prompt.unwrap_or_default()),
        Some(_) => note(ui, "A lead is counted in men."),
    }
}

/// White's share of the bar is its share of the chances.
fn bar(ui: &mut Ui, best: Option<&Line>, headline: &str) {
    let (palette, font) = (palette(ui.ctx()), TextStyle::Body.resolve(ui.style()));
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), font.size * 1.5), Sense::hover());
    let label =
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, headline, font, palette.text);
    let rect = rect.with_min_x(rect.center().x.max(label.right() + 8.0)).shrink2(vec2(1.0, 4.0));
    let share = 0.5
        + 0.5 * best.map_or(0, |line| line.score.clamp(-CLEAR_LEAD, CLEAR_LEAD)) as f32
            / CLEAR_LEAD as f32;
    ui.painter().rect_filled(rect, 3, palette.black_piece);
    ui.painter().rect_filled(rect.split_left_right_at_fraction(share).0, 3, palette.white_piece);
    ui.painter().rect_stroke(rect, 3, (1.0, palette.soft_text), StrokeKind::Outside);
}

pub fn choices(gui: &Gui) -> Vec<Choice> {
    let edit = |gui: &mut Gui| {
        let position = *gui.table.game_shown().position();
        gui.begin_study(Study::Editor(Editor::new(&position)), Game::new(position));
    };
    let is_open = gui.table.is_browsing() || !gui.session().is_over();
    vec![
        button("Undo").only_icon(Icon::Undo).enabled(gui.table.can_undo()).asks(Intent::Undo),
        button("Edit").does(edit),
        button("Play on").enabled(is_open).does(|gui| gui.play_from_here()),
    ]
}

pub fn editor(ui: &mut Ui, gui: &mut Gui, editor: &Editor) {
    if gui.layout.form != Form::Tall {
        heading(ui, gui, "Position");
    }
    match editor.fault() {
        Some(fault) => _ = ui.colored_label(palette(ui.ctx()).alert, sentence(fault)),
        None => note(ui, "Choose a point to add or remove a piece."),
    }
    ui.spacing_mut().item_spacing.y = 8.0;
    let [white, black] =
        [(Side::White, ["White man", "White king"]), (Side::Black, ["Black man", "Black king"])]
            .map(|(side, [man, king])| [(man, Piece::man(side)), (king, Piece::king(side))]);
    let mut edits = Vec::new();
    for pair in [0, 1].map(|kind| [white[kind], black[kind]]) {
        edits.push(buttons(
            ui,
            pair.map(|(label, piece)| {
                (button(label).selected(piece == editor.brush), Edit::Brush(piece))
            }),
        ));
    }
    let sides = [("White moves", Side::White), ("Black moves", Side::Black)];
    edits.push(buttons(
        ui,
        sides.map(|(label, side)| {
            (button(label).selected(side == editor.side_to_move), Edit::SideToMove(side))
        }),
    ));
    let preset = |&preset: &Preset| {
        (
            button(preset_name(preset)).selected(preset.rules() == editor.rules),
            Edit::Rules(preset.rules()),
        )
    };
    edits.push(buttons(ui, Preset::ALL.iter().map(preset)));
    edits.into_iter().flatten().for_each(|edit| gui.ask(Intent::Edit(edit)));
    act(ui, gui, vec![button("Starting position").asks(Intent::Edit(Edit::Reset))]);
}

pub fn editor_choices(editor: &Editor) -> Vec<Choice> {
    let position = editor.position().ok();
    let analyse = move |gui: &mut Gui| {
        position
            .into_iter()
            .for_each(|position| gui.begin_study(Study::Analysis(None), Game::new(position)))
    };
    vec![
        button("Clear").asks(Intent::Edit(Edit::Clear)),
        button("Analyse").primary().enabled(position.is_some()).does(analyse),
    ]
}
