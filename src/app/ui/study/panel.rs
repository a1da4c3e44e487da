//! What every study's panel has: its own part, perhaps the moves, and a row of buttons.

use bevy_egui::egui::{ScrollArea, Ui};

use super::{analysis, editor, exercise, replay, review};
use crate::{
    app::{
        shared::{Action, Dialog, Screen},
        ui::{
            game_buttons, move_list,
            view::View,
            widgets::{Choice, Icon, TARGET, button, offer, palette, style, with_footer},
        },
    },
    play::{Intent, activity::Study},
    view::Msg,
};

pub fn show(ui: &mut Ui, view: &View, study: &Study) -> Option<Action> {
    let has_turns = matches!(study, Study::Analysis(_) | Study::Review(_) | Study::Replay(_));
    let body = |ui: &mut Ui| {
        let (has_list, mut height) = (has_turns && view.is_wide(), ui.available_height());
        if has_list {
            height = height.min(290.0 * view.settings().text_scale());
        }
        let area =
            ScrollArea::vertical().id_salt("study").min_scrolled_height(0.0).auto_shrink(false);
        let action = area.max_height(height).show(ui, |ui| own_part(ui, view, study)).inner;
        let has_room = has_list && ui.available_height() > TARGET;
        action.or(has_room.then(|| move_list::show(ui, view)).flatten())
    };
    let footer = |ui: &mut Ui| {
        let has_room = has_turns && view.has_roomy_panel();
        let browsed = has_room.then(|| offer(ui, game_buttons::browse_and_flip(view))).flatten();
        let leave = button(Msg::Leave).only_icon(Icon::Close).does(leave(view, study));
        browsed.or(offer(ui, choices(view, study).into_iter().chain([leave])))
    };
    let sheet = style::sheet(palette(ui.ctx()), if view.is_wide() { 16 } else { 10 });
    sheet.show(ui, |ui| with_footer(ui, body, footer)).inner
}

fn own_part(ui: &mut Ui, view: &View, study: &Study) -> Option<Action> {
    ui.spacing_mut().item_spacing.y = if view.is_wide() { 8.0 } else { 4.0 };
    match study {
        Study::Exercise(exercise) => exercise::show(ui, view, exercise),
        Study::Analysis(analysis) => analysis::show(ui, view, analysis),
        Study::Replay(replay) => replay::show(ui, view, replay),
        Study::Editor(editor) => return editor::show(ui, view, editor),
        Study::Review(review) => return review::show(ui, view, review),
    }
    None
}

fn choices(view: &View, study: &Study) -> Vec<Choice> {
    if view.table().has_engine_failed() {
        return vec![game_buttons::retry_engine()];
    }
    game_buttons::mid_turn(view).unwrap_or_else(|| match study {
        Study::Exercise(exercise) => exercise::choices(view, exercise),
        Study::Analysis(_) => analysis::choices(view),
        Study::Editor(editor) => editor::choices(editor),
        Study::Review(review) => review::choices(view, review),
        Study::Replay(replay) => replay::choices(view, replay),
    })
}

/// Back to the game if there is one to see, and to the list that the study was chosen from.
fn leave(view: &View, study: &Study) -> Action {
    let mut action = Action::from(Intent::LeaveStudy);
    if view.session().game().history().is_empty() && !view.session().has_begun() {
        action = action.and(Action::Go(Screen::Title));
    }
    match study {
        Study::Exercise(exercise) => action.and(match exercise.script().grade() {
            None => Dialog::Lessons,
            Some(_) => Dialog::Puzzles(exercise.script().preset()),
        }),
        Study::Replay(_) => action.and(game_buttons::library().action),
        _ => action,
    }
}
