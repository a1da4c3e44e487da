//! The points from each game of a match.

use super::parts::{body::scrolling, frame::PageFrame};
use crate::app::ui::prelude::*;
use crate::game::labels;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::Match, page_width::XS).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    let session = state.session();
    let palette = palette(ui);
    let (Some(record), Some(entry), Some(score)) =
        (session.match_record(), session.match_entry(), labels::match_score(session))
    else {
        return ui.write_message(Navigate::CloseDialogs);
    };
    let line = |ui: &mut Ui, title: Msg, [white, black]: [Msg; 2], colour| {
        row(ui, &[1.0; 3], |ui, cell| label(ui, [&title, &white, &black][cell], colour));
    };
    scrolling(ui, 0.0, |ui| {
        let names = Side::BOTH.map(|side| labels::player_name(session, side));
        line(ui, Msg::verbatim(""), names, palette.soft_text);
        let by_side =
            |points: [u32; 2]| Side::BOTH.map(|it| Msg::verbatim(points[entry.player_index(it)]));
        for (points, number) in record.results().zip(1..) {
            line(ui, Msg::GameNumber { number }, by_side(points.map(u32::from)), palette.text);
        }
        line(ui, Msg::Total, by_side(record.totals()), palette.accent);
        note(ui, score);
    });
}
