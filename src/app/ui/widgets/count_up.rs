//! Counts up the numbers in a text. The text is laid out with its final numbers, and only their
//! digits are replaced, so that no word moves.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::Glyph;
use bevy_egui::egui::{Color32, Galley, Ui, lerp, vec2};

use super::text_layout::lay_out_runs;
use crate::view::Msg;

/// The numbers of a text that count up, each as its first and its final value.
fn counts(text: &Msg) -> Vec<(i32, i32)> {
    match *text {
        Msg::Tally { most, fewest, moves } => [most, fewest, moves].map(|it| (0, it as i32)).into(),
        Msg::CoinsEarned { count } => vec![(0, count as i32)],
        Msg::MoveCount { moves } => vec![(0, moves as i32)],
        Msg::NextStopOpensAt { stars, .. } => vec![(0, stars as i32)],
        Msg::RatingChange { rating, ref change } => {
            let change: i32 = change.parse().unwrap_or(0);
            vec![(rating - change, rating), (0, change.abs())]
        }
        _ => Vec::new(),
    }
}

/// `galley` is `text` laid out. `share` is how far the count has come, from 0 to 1.
pub(super) fn replace_digits(ui: &Ui, text: &Msg, galley: &mut Arc<Galley>, share: f32) {
    let mut counts = counts(text);
    // The words are the final number's, and "0 move" would be wrong.
    counts.retain(|&(_, to)| to > 1);
    let Some(format) = galley.job.sections.first().map(|it| it.format.clone()) else { return };
    for placed in &mut Arc::make_mut(galley).rows {
        let row = Arc::make_mut(&mut placed.row);
        for digits in row.glyphs.split(|glyph| !glyph.chr.is_ascii_digit()) {
            let value = String::from_iter(digits.iter().map(|glyph| glyph.chr)).parse();
            let Some(&(from, to)) = counts.iter().find(|it| Ok(it.1) == value) else { continue };
            let reached = lerp(from as f32..=to as f32, share).round().to_string();
            let number = lay_out_runs(ui, [reached.as_str()], &format).galley;
            let Some(new_row) = number.rows.first() else { continue };
            let (Some(old), Some(new)) = (digits.last(), new_row.glyphs.last()) else { continue };
            let mesh = &mut row.visuals.mesh;
            for glyph in digits {
                let quad = mesh.vertices.iter_mut().skip(glyph.first_vertex as usize).take(4);
                quad.for_each(|vertex| vertex.color = Color32::TRANSPARENT);
            }
            // The units keep their place, as on a counter.
            let end = |glyph: &Glyph| glyph.pos + vec2(glyph.advance_width, 0.0);
            let scale = ui.pixels_per_point();
            let mut replacement = new_row.visuals.mesh.clone();
            replacement.translate(((end(old) - end(new)) * scale).round() / scale);
            mesh.append(replacement);
        }
    }
}
