//! The card of a stop of the journey, and that of an opponent.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::body::{self, scrolling};
use crate::{
    app::{
        shared::{Action, Page, Screen},
        ui::{
            view::View,
            widgets::{
                FittedText, GAP, Icon, Medallion, Picture, ReadingDirection, TARGET,
                accessibility::describe_picture, action_row, action_row_in, button, button_grid,
                label, note, paint_star, palette, star_count, text_scale,
            },
        },
    },
    game::{PlayCommand, script::Course},
    house::StartGame,
    journey::{Character, Opponent, Stop},
    progress::Stars,
    rules::Position,
    view::{AboutPart, Msg, names},
};

/// It fills `ui`.
pub fn stop(ui: &mut Ui, view: &View, stop: &'static Stop) -> Option<Action> {
    let (stars, whole) = (&view.achievements().stars, ui.max_rect());
    let (is_open, is_roomy) = (stars.is_unlocked(stop), whole.height() > 640.0);
    let under_way = under_way(view).filter(|it| it.stop() == stop);
    let next = under_way.or(stars.next_at(stop)).filter(|_| is_open);
    let room = body::available_height(ui, 1.2);
    let met = scrolling(ui, 1.2, |ui| {
        let top = ui.cursor().top();
        heading(ui, stars, stop);
        if is_roomy {
            game(ui, stop);
            label(ui, &names::of_stop(stop, AboutPart::Text), palette(ui.ctx()).text);
        } else {
            note(ui, names::of_stop(stop, AboutPart::Text));
        }
        // The medallions take what the words leave.
        let spare = (room - (ui.cursor().top() - top)) / if is_roomy { 2.0 } else { 1.0 };
        let height = (spare - 28.0 - 36.0 * text_scale(ui.ctx())).clamp(52.0, 130.0);
        let tiles = Vec::from_iter(stop.opponents.iter().map(|it| {
            let name = button(names::of_opponent(it, AboutPart::Name)).selected(next == Some(it));
            let name = match (is_open && !stars.can_play(it), is_roomy) {
                (true, true) => name.detail(Msg::AfterTheOthers),
                (false, true) => name.detail(names::of_opponent(it, AboutPart::Place)),
                (_, false) => name,
            };
            let done = stars.for_opponent(it).into_iter().filter(|&is_earned| is_earned).count();
            let name = name.spoken_detail(Msg::StarCount { done, count: 3 });
            (
                name.picture_above(Picture::Encounter(it, stars.for_opponent(it)), height)
                    .enabled(is_open),
                it,
            )
        }));
        button_grid(ui, if is_roomy { 2 } else { tiles.len() }, &tiles)
    });
    let row = whole.with_min_y(whole.bottom() - TARGET - 4.0);
    let Some(next) = next else {
        let gate =
            FittedText::default().line(stars.unlock_message(stop), 15.0, palette(ui.ctx()).accent);
        gate.show(ui, row, Align2::CENTER_CENTER);
        return None;
    };
    let unlearnt = stop.lessons.iter().position(|id| !view.profile().has_solved(id));
    let lesson = button(Msg::TheLesson).detail(names::rules(stop.rules)).ticked(unlearnt.is_none());
    let (label, go) = match under_way {
        Some(_) => (Msg::Continue, resume()),
        None => (Msg::Play, Page::Encounter(next).into()),
    };
    let play = button(label).detail(names::of_opponent(next, AboutPart::Name)).icon(Icon::Play);
    let choices =
        [lesson.on_click(Course::Stop(stop, unlearnt.unwrap_or(0))), play.primary().on_click(go)];
    action_row_in(ui, row, choices).or(met.map(|it| Page::Encounter(it).into()))
}

fn heading(ui: &mut Ui, stars: &Stars, stop: &'static Stop) {
    let (palette, height) = (palette(ui.ctx()), 30.0 * text_scale(ui.ctx()));
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
    let flow = ReadingDirection::of(ui.ctx());
    let (start, end) = flow.split(place, 0.72 * place.width());
    let name =
        FittedText::default().heading(names::of_stop(stop, AboutPart::Name), 24.0, palette.accent);
    name.show(ui, flow.trim(start, 24.0), Align2::LEFT_CENTER);
    let share = Msg::DoneOf { done: stars.earned_at(stop), count: Stars::max_at(stop) };
    star_count(ui, end, share);
    ui.add_space(-GAP);
}

/// The board that is played there, and what marks the game out.
fn game(ui: &mut Ui, stop: &Stop) {
    let (palette, (_, place)) =
        (palette(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), 140.0)));
    let flow = ReadingDirection::of(ui.ctx());
    let (board, words) = flow.split(place.shrink2(vec2(0.0, 6.0)), 0.45 * place.width());
    Picture::of(&Position::start(stop.rules)).paint(ui, board);
    (FittedText::default().heading(names::rules(stop.rules), 21.0, palette.text))
        .line(names::preset_summary(stop.rules.nearest_preset()), 14.0, palette.soft_text)
        .show(ui, flow.skip(words, GAP), Align2::LEFT_CENTER);
}

pub fn encounter(ui: &mut Ui, view: &View, opponent: &'static Opponent) -> Option<Action> {
    let (palette, scale, flow) =
        (palette(ui.ctx()), text_scale(ui.ctx()), ReadingDirection::of(ui.ctx()));
    scrolling(ui, 1.0, |ui| {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), 96.0 * scale));
        let medallion = Medallion { who: Character::Opponent(opponent), side: None };
        medallion.paint(ui.painter(), flow.start_of(place, 44.0), 44.0);
        let terms = (names::rules(opponent.stop().rules))
            .beside(Msg::YouPlay { side: opponent.side.opponent() });
        (FittedText::default().line(
            names::of_opponent(opponent, AboutPart::Text),
            16.5,
            palette.text,
        ))
        .lines([terms, names::among_levels(opponent.strength)], 13.5, palette.soft_text)
        .show(ui, flow.skip(place, 100.0), Align2::LEFT_CENTER);
        let stars = view.achievements().stars.for_opponent(opponent);
        for (task, is_earned) in names::star_goals(opponent).into_iter().zip(stars) {
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), 34.0 * scale));
            let (star, rest) = flow.split(line, 42.0);
            paint_star(ui.painter(), flow.start_of(star, 17.0), 14.0, is_earned);
            let words = FittedText::default().line(task, 15.5, palette.text);
            words.show(ui, rest, Align2::LEFT_CENTER);
            describe_picture(ui, star, &names::earned(is_earned));
        }
    });
    if !view.achievements().stars.can_play(opponent) {
        ui.vertical_centered(|ui| label(ui, &Msg::BeatOthersFirst, palette.accent));
        return None;
    }
    let (go, start) =
        (|label| button(label).icon(Icon::Play).primary(), StartGame::Encounter(opponent));
    match under_way(view) == Some(opponent) {
        true => {
            let restart = button(Msg::Restart).on_click(StartGame::Restart);
            action_row(ui, [restart, go(Msg::Continue).on_click(resume())])
        }
        false => action_row(ui, [go(Msg::Start).on_click(start)]),
    }
}

/// Whose game is on the board, unfinished.
fn under_way(view: &View) -> Option<&'static Opponent> {
    view.session().journey_opponent().filter(|_| view.session().is_in_progress())
}

fn resume() -> Action {
    Action::Close.and(PlayCommand::LeaveStudy).and(Action::Go(Screen::Game))
}
