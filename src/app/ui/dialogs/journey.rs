//! The card of a stop of the journey, and that of an opponent.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::body::{self, scrolling};
use crate::{
    app::{
        shared::{Action, Dialog, Screen},
        ui::{
            view::View,
            widgets::{
                Flow, GAP, Icon, Medallion, Picture, Prose, TARGET, access::tell_picture, button,
                grid, label, note, offer, offer_within, paint_award, palette, star_count,
                text_scale,
            },
        },
    },
    house::Launch,
    journey::{Character, Opponent, Stop},
    play::{Intent, script::Course},
    progress::Stars,
    rules::Position,
    view::{Msg, Part, names},
};

/// It fills `ui`.
pub fn stop(ui: &mut Ui, view: &View, stop: &'static Stop) -> Option<Action> {
    let (stars, whole) = (&view.honours().stars, ui.max_rect());
    let (is_open, is_roomy) = (stars.is_open(stop), whole.height() > 640.0);
    let under_way = under_way(view).filter(|it| it.stop() == stop);
    let next = under_way.or(stars.next_at(stop)).filter(|_| is_open);
    let room = body::height(ui, 1.2);
    let met = scrolling(ui, 1.2, |ui| {
        let top = ui.cursor().top();
        heading(ui, stars, stop);
        if is_roomy {
            game(ui, stop);
            label(ui, &names::of_stop(stop, Part::Text), palette(ui.ctx()).text);
        } else {
            note(ui, names::of_stop(stop, Part::Text));
        }
        // The medallions take what the words leave.
        let spare = (room - (ui.cursor().top() - top)) / if is_roomy { 2.0 } else { 1.0 };
        let height = (spare - 28.0 - 36.0 * text_scale(ui.ctx())).clamp(52.0, 130.0);
        let tiles = Vec::from_iter(stop.opponents.iter().map(|it| {
            let name = button(names::of_opponent(it, Part::Name)).selected(next == Some(it));
            let name = match (is_open && !stars.may_meet(it), is_roomy) {
                (true, true) => name.detail(Msg::AfterTheOthers),
                (false, true) => name.detail(names::of_opponent(it, Part::Place)),
                (_, false) => name,
            };
            let done = stars.of(it).into_iter().filter(|&is_earned| is_earned).count();
            let name = name.unseen(Msg::StarCount { done, count: 3 });
            (name.under(Picture::Encounter(it, stars.of(it)), height).enabled(is_open), it)
        }));
        grid(ui, if is_roomy { 2 } else { tiles.len() }, &tiles)
    });
    let row = whole.with_min_y(whole.bottom() - TARGET - 4.0);
    let Some(next) = next else {
        let gate = Prose::default().line(stars.gate(stop), 15.0, palette(ui.ctx()).accent);
        gate.show(ui, row, Align2::CENTER_CENTER);
        return None;
    };
    let unlearnt = stop.lessons.iter().position(|id| !view.profile().has_solved(id));
    let lesson = button(Msg::TheLesson).detail(names::rules(stop.rules)).ticked(unlearnt.is_none());
    let (label, go) = match under_way {
        Some(_) => (Msg::Continue, resume()),
        None => (Msg::Play, Dialog::Encounter(next).into()),
    };
    let play = button(label).detail(names::of_opponent(next, Part::Name)).icon(Icon::Play);
    let choices = [lesson.does(Course::Stop(stop, unlearnt.unwrap_or(0))), play.primary().does(go)];
    offer_within(ui, row, choices).or(met.map(|it| Dialog::Encounter(it).into()))
}

fn heading(ui: &mut Ui, stars: &Stars, stop: &'static Stop) {
    let (palette, height) = (palette(ui.ctx()), 30.0 * text_scale(ui.ctx()));
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
    let flow = Flow::of(ui.ctx());
    let (start, end) = flow.split(place, 0.72 * place.width());
    let name = Prose::default().heading(names::of_stop(stop, Part::Name), 24.0, palette.accent);
    name.show(ui, flow.trim(start, 24.0), Align2::LEFT_CENTER);
    let share = Msg::DoneOf { done: stars.at(stop), count: Stars::most_at(stop) };
    star_count(ui, end, share);
    ui.add_space(-GAP);
}

/// The board that is played there, and what marks the game out.
fn game(ui: &mut Ui, stop: &Stop) {
    let (palette, (_, place)) =
        (palette(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), 140.0)));
    let flow = Flow::of(ui.ctx());
    let (board, words) = flow.split(place.shrink2(vec2(0.0, 6.0)), 0.45 * place.width());
    Picture::of(&Position::start(stop.rules)).paint(ui, board);
    (Prose::default().heading(names::rules(stop.rules), 21.0, palette.text))
        .line(names::summary(stop.rules.nearest_preset()), 14.0, palette.soft_text)
        .show(ui, flow.skip(words, GAP), Align2::LEFT_CENTER);
}

pub fn encounter(ui: &mut Ui, view: &View, opponent: &'static Opponent) -> Option<Action> {
    let (palette, scale, flow) = (palette(ui.ctx()), text_scale(ui.ctx()), Flow::of(ui.ctx()));
    scrolling(ui, 1.0, |ui| {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), 96.0 * scale));
        let medallion = Medallion { who: Character::Opponent(opponent), side: None };
        medallion.paint(ui.painter(), flow.start_of(place, 44.0), 44.0);
        let terms = (names::rules(opponent.stop().rules))
            .beside(Msg::YouPlay { side: opponent.side.opponent() });
        (Prose::default().line(names::of_opponent(opponent, Part::Text), 16.5, palette.text))
            .lines([terms, names::among_levels(opponent.strength)], 13.5, palette.soft_text)
            .show(ui, flow.skip(place, 100.0), Align2::LEFT_CENTER);
        let stars = view.honours().stars.of(opponent);
        for (task, is_earned) in names::stars(opponent).into_iter().zip(stars) {
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), 34.0 * scale));
            let (star, rest) = flow.split(line, 42.0);
            paint_award(ui.painter(), flow.start_of(star, 17.0), 14.0, is_earned);
            let words = Prose::default().line(task, 15.5, palette.text);
            words.show(ui, rest, Align2::LEFT_CENTER);
            tell_picture(ui, star, &names::earned(is_earned));
        }
    });
    if !view.honours().stars.may_meet(opponent) {
        ui.vertical_centered(|ui| label(ui, &Msg::BeatOthersFirst, palette.accent));
        return None;
    }
    let (go, start) =
        (|label| button(label).icon(Icon::Play).primary(), Launch::Encounter(opponent));
    match under_way(view) == Some(opponent) {
        true => {
            let restart = button(Msg::Restart).does(Launch::Restart);
            offer(ui, [restart, go(Msg::Continue).does(resume())])
        }
        false => offer(ui, [go(Msg::Start).does(start)]),
    }
}

/// Whose game is on the board, unfinished.
fn under_way(view: &View) -> Option<&'static Opponent> {
    view.session().opponent().filter(|_| view.session().is_under_way())
}

fn resume() -> Action {
    Action::Close.and(Intent::LeaveStudy).and(Action::Go(Screen::Game))
}
