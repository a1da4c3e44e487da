//! A stop of the journey under its map, and the card of an opponent.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::{body::scrolling, map};
use crate::{
    app::{
        shared::{Action, Dialog, Screen},
        ui::{
            view::View,
            widgets::{
                GAP, Icon, Medallion, Picture, Prose, TARGET, button, grid, label, note, offer,
                paint_award, palette, text_scale,
            },
        },
    },
    house::Launch,
    journey::{Character, Opponent, Stop},
    play::{Intent, script::Course},
    progress::{Feat, Stars},
    view::{Msg, Part, names},
};

pub fn show(ui: &mut Ui, view: &View, stop: &'static Stop) -> Option<Action> {
    let (stars, palette) = (&view.honours().stars, palette(ui.ctx()));
    let is_open = stars.is_open(stop);
    let unlearnt = stop.lessons.iter().position(|id| !view.profile().has_solved(id));
    let is_new = is_open && unlearnt.is_some() && stars.at(stop) == 0;
    let action = scrolling(ui, 1.0, |ui| {
        let moved = map::show(ui, stars, stop).map(|stop| Dialog::Journey(stop).into());
        heading(ui, stars, stop);
        note(ui, names::of_stop(stop, Part::Text));
        if !is_open {
            let gate = Msg::OpensAt { missing: stars.missing_for(stop) };
            label(ui, &gate, palette.accent);
        }
        let next = stars.first_unbeaten(stop).filter(|_| is_open);
        let tiles = Vec::from_iter(stop.opponents.iter().map(|it| {
            let name = button(names::of_opponent(it, Part::Name)).selected(next == Some(it));
            (name.under(Picture::Encounter(it, stars.of(it)), 68.0).enabled(is_open), it)
        }));
        let met = grid(ui, tiles.len(), &tiles).map(|it| Dialog::Encounter(it).into());
        let total = Msg::StarsInAll { stars: stars.total(), most: Stars::most() };
        let head_start = stars.head_start().map(|(level, stars)| Msg::HeadStart { level, stars });
        note(ui, head_start.into_iter().fold(total, Msg::then));
        moved.or(met)
    });
    let lesson = button(Msg::TheLesson).detail(names::rules(stop.rules)).enabled(is_open);
    let lesson = if is_new { lesson.primary() } else { lesson }.ticked(unlearnt.is_none());
    let done = Feat::all().filter(|&feat| view.honours().has(feat)).count();
    let feats = button(Msg::Feats).detail(Msg::DoneOf { done, count: Feat::all().count() });
    let lesson = lesson.high(TARGET).does(Course::Stop(stop, unlearnt.unwrap_or(0)));
    action.or(offer(ui, [lesson, feats.high(TARGET).does(Dialog::Feats)]))
}

fn heading(ui: &mut Ui, stars: &Stars, stop: &'static Stop) {
    let (palette, height) = (palette(ui.ctx()), 26.0 * text_scale(ui.ctx()));
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
    let (left, right) = place.split_left_right_at_fraction(0.7);
    let name = Prose::default().heading(names::of_stop(stop, Part::Name), 22.0, palette.accent);
    name.show(ui, left, Align2::LEFT_CENTER);
    let share = Msg::DoneOf { done: stars.at(stop), count: 3 * stop.opponents.len() };
    let written =
        Prose::default().line(share, 14.0, palette.text).show(ui, right, Align2::RIGHT_CENTER);
    paint_award(ui.painter(), written.left_center() - vec2(13.0, 0.0), 9.0, true);
    ui.add_space(-GAP);
}

pub fn encounter(ui: &mut Ui, view: &View, opponent: &'static Opponent) -> Option<Action> {
    let (palette, scale) = (palette(ui.ctx()), text_scale(ui.ctx()));
    scrolling(ui, 1.0, |ui| {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), 96.0 * scale));
        let medallion = Medallion { who: Character::Opponent(opponent), side: None };
        medallion.paint(ui.painter(), place.left_center() + vec2(44.0, 0.0), 44.0);
        let terms = (names::rules(opponent.stop().rules))
            .beside(Msg::YouPlay { side: opponent.side.opponent() })
            .beside(Msg::StrengthNumber { strength: opponent.strength });
        (Prose::default().line(names::of_opponent(opponent, Part::Text), 16.5, palette.text))
            .line(terms, 13.5, palette.soft_text)
            .show(ui, place.with_min_x(place.left() + 100.0), Align2::LEFT_CENTER);
        let stars = view.honours().stars.of(opponent);
        for (task, is_earned) in names::stars(opponent).into_iter().zip(stars) {
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), 34.0 * scale));
            paint_award(ui.painter(), line.left_center() + vec2(17.0, 0.0), 14.0, is_earned);
            let words = Prose::default().line(task, 15.5, palette.text);
            words.show(ui, line.with_min_x(line.left() + 42.0), Align2::LEFT_CENTER);
        }
    });
    let session = view.session();
    let is_under_way =
        session.opponent() == Some(opponent) && session.has_begun() && !session.is_over();
    let go = |label| button(label).icon(Icon::Play).primary();
    let resume = Action::Close.and(Intent::LeaveStudy).and(Action::Go(Screen::Game));
    let start = Launch::Encounter(opponent);
    match is_under_way {
        true => offer(ui, [button(Msg::Restart).does(start), go(Msg::Continue).does(resume)]),
        false => offer(ui, [go(Msg::Start).does(start)]),
    }
}
