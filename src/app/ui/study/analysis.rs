//! The analysis board.

use bevy_egui::egui::{Align2, Label, RichText, Sense, StrokeKind, TextStyle, Ui, vec2};

use super::heading::{alert, heading_if_room};
use crate::{
    app::ui::{
        game_buttons,
        view::View,
        widgets::{Choice, button, note, palette, say},
    },
    engine::analysis::{BestLine, CLEAR_LEAD},
    house::Launch,
    play::{Intent, Topic, activity::Analysis},
    rules::Turn,
    view::{Msg, commentary},
};

pub fn show(ui: &mut Ui, view: &View, analysis: &Analysis) {
    let (lines, words) = (analysis.best_lines(), view.table().narration());
    heading_if_room(ui, view, &Msg::Analysis);
    bar(ui, lines.and_then(<[BestLine]>::first), &say(ui, &words.headline));
    alert(ui, &words);
    for line in lines.unwrap_or_default() {
        let standing = commentary::assess(line.score, line.is_exact).into();
        let turns = line.turns.iter().map(Turn::to_string).collect::<Vec<_>>().join("  ");
        let text = say(ui, &Msg::BestLine { standing, turns });
        ui.add(Label::new(RichText::new(text).small()).truncate());
    }
    let remark = match lines {
        None => Some(Msg::Thinking),
        Some([]) => words.prompt,
        Some([first, ..]) if first.is_exact => Some(Msg::ExactFromTables),
        Some(_) => Some(Msg::LeadInMen),
    };
    if let Some(remark) = remark {
        note(ui, remark);
    }
}

/// White's share of the bar is its share of the chances.
fn bar(ui: &mut Ui, best: Option<&BestLine>, headline: &str) {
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

pub fn choices(view: &View) -> Vec<Choice> {
    vec![
        game_buttons::undo(view).icon_only(),
        button(Msg::Edit).does(Intent::Study(Topic::Editor)),
        button(Msg::PlayOn).enabled(view.activity().entry().is_some()).does(Launch::PlayOn),
    ]
}
