//! The rules in force, with diagrams, and the game's story.

use bevy_egui::egui::{Align2, Sense, Stroke, TextStyle, Ui, vec2};

use super::body::scrolling;
use crate::{
    app::{
        shared::{Action, layout::spot},
        ui::widgets::{caption, label, palette},
    },
    rules::{Game, RuleSet, Side, board},
    view::{
        Msg, names,
        rulebook::{self, Section},
    },
};

pub fn show(ui: &mut Ui, rules: RuleSet) -> Option<Action> {
    let ink = palette(ui.ctx()).text;
    scrolling(ui, 0.0, |ui| {
        label(ui, &Msg::RulesIntroduction { rules: names::rules(rules).into() }, ink);
        for Section { title, text, example } in rulebook::sections(rules) {
            caption(ui, title);
            label(ui, &text, ink);
            if let Some(game) = example {
                diagram(ui, &game);
            }
        }
    });
    None
}

/// A game's start, with arrows for its turn.
fn diagram(ui: &mut Ui, game: &Game) {
    const SPACING: f32 = 32.0;
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), 5.0 * SPACING), Sense::hover());
    let (painter, palette) = (ui.painter(), palette(ui.ctx()));
    let at = |point| {
        rect.center() + vec2(spot(point, Side::White).x, -spot(point, Side::White).y) * SPACING
    };
    for (from, to) in board::lines() {
        painter.line_segment([at(from), at(to)], (1.0, palette.border));
    }
    for side in Side::BOTH {
        let (fill, ink) = if side == Side::White {
            (palette.white_piece, palette.black_piece)
        } else {
            (palette.black_piece, palette.white_piece)
        };
        for point in game.start().pieces(side) {
            painter.circle(at(point), 11.0, fill, (1.0, palette.soft_text));
            if game.start().kings().contains(point) {
                painter.text(
                    at(point),
                    Align2::CENTER_CENTER,
                    "K",
                    TextStyle::Small.resolve(ui.style()),
                    ink,
                );
            }
        }
    }
    for hop in game.history().iter().flat_map(|report| report.hops()) {
        let (to, back) = (at(hop.to()), (at(hop.from()) - at(hop.to())).normalized() * 9.0);
        let stroke = Stroke::new(2.5, palette.accent);
        painter.line_segment([at(hop.from()) - back, to], stroke);
        painter
            .line(vec![to + back + back.rot90() * 0.6, to, to + back - back.rot90() * 0.6], stroke);
    }
}
