//! The panel during a lesson, a puzzle, analysis or review.

mod analysis;
mod review;

use bevy_egui::egui::{Label, RichText, ScrollArea, Ui};

use super::{
    Dialog, Gui, Request,
    icons::Icon,
    move_list,
    style::{self, heading_font, palette},
    turn_buttons::{self, Choice, act},
    widgets::{button, note, with_footer},
};
use crate::{
    app::{Screen, layout::Form},
    platform,
    play::{
        Intent, Narration, Players, Prompt,
        narration::rules_name,
        study::{Exercise, Progress, Script, Study},
    },
    rules::Game,
};

pub fn show(ui: &mut Ui, gui: &mut Gui, study: &Study) {
    let is_wide = gui.layout.form == Form::Wide;
    let body = |ui: &mut Ui, gui: &mut Gui| {
        let has_list = is_wide && matches!(study, Study::Analysis(_) | Study::Review(_));
        let height = if has_list {
            ui.available_height().min(290.0 * gui.settings.text_scale())
        } else {
            ui.available_height()
        };
        ScrollArea::vertical()
            .id_salt("study")
            .min_scrolled_height(0.0)
            .max_height(height)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = if is_wide { 8.0 } else { 4.0 };
                match study {
                    Study::Exercise(exercise) => coach(ui, gui, exercise),
                    Study::Analysis(lines) => analysis::lines(ui, gui, lines.as_deref()),
                    Study::Editor(editor) => analysis::editor(ui, gui, editor),
                    Study::Review(review) => review::show(ui, gui, review),
                }
            });
        if has_list && ui.available_height() > style::TARGET {
            move_list::show(ui, gui);
        }
    };
    let footer = |ui: &mut Ui, gui: &mut Gui| {
        let has_room = is_wide || gui.layout.panel.height() / gui.layout.zoom > 290.0;
        if has_room && matches!(study, Study::Analysis(_) | Study::Review(_)) {
            act(
                ui,
                gui,
                turn_buttons::browse(gui)
                    .into_iter()
                    .chain([turn_buttons::flip().icon_only()])
                    .collect(),
            );
        }
        let mut choices = choices(gui, study);
        choices.push(button("Leave").only_icon(Icon::Close).does(leave));
        act(ui, gui, choices);
    };
    style::sheet(palette(ui.ctx()), if is_wide { 16 } else { 10 })
        .show(ui, |ui| with_footer(ui, gui, body, footer));
}

fn choices(gui: &Gui, study: &Study) -> Vec<Choice> {
    let is_mid_turn = gui.table.entry().is_some_and(|entry| entry.prompt() != Prompt::Move);
    let is_asking = is_mid_turn || gui.table.engine_failure().is_some();
    turn_buttons::of_the_moment(gui).filter(|_| is_asking).unwrap_or_else(|| match study {
        Study::Exercise(exercise) => match (exercise.progress(), exercise.script.next()) {
            (Progress::Trying, _) => vec![turn_buttons::hint(gui)],
            (Progress::Strayed, _) => vec![button("Try again").primary().asks(Intent::Undo)],
            (Progress::Done, Some(next)) => {
                vec![button("Next").primary().does(|gui| gui.begin_exercise(next))]
            }
            (Progress::Done, None) => {
                vec![button("Play a game").primary().does(|gui| {
                    gui.start_new(&gui.settings.new_game.with_players(Players::AgainstComputer))
                })]
            }
        },
        Study::Analysis(_) => analysis::choices(gui),
        Study::Editor(editor) => analysis::editor_choices(editor),
        Study::Review(review) => review::choices(gui, review),
    })
}

fn leave(gui: &mut Gui) {
    gui.ask(Intent::LeaveStudy);
    let own = gui.table.own_session();
    if own.game().history().is_empty() && !own.can_continue() {
        gui.requests.push(Request::Go(Screen::Title));
    }
    if let Some(Study::Exercise(exercise)) = gui.table.study() {
        gui.open(if exercise.script.grade == 0 {
            Dialog::Lessons
        } else {
            Dialog::Puzzles(exercise.script.preset())
        });
    }
}

fn heading(ui: &mut Ui, gui: &Gui, text: &str) {
    let size = if gui.layout.form == Form::Wide { 27.0 } else { 20.0 } * gui.settings.text_scale();
    ui.add(
        Label::new(RichText::new(text).font(heading_font(size)).color(palette(ui.ctx()).accent))
            .truncate(),
    );
    ui.add_space(-4.0);
}

fn coach(ui: &mut Ui, gui: &Gui, exercise: &Exercise) {
    let (palette, words) = (palette(ui.ctx()), Narration::of(gui.table));
    heading(ui, gui, &words.headline);
    words.alert.into_iter().for_each(|alert| _ = ui.colored_label(palette.alert, alert));
    ui.colored_label(
        if exercise.progress() == Progress::Strayed { palette.alert } else { palette.text },
        words.prompt.unwrap_or_default(),
    );
    words.notes.into_iter().for_each(|text| _ = ui.colored_label(palette.accent, text));
    let (kind, (number, count)) =
        (if exercise.script.grade == 0 { "Lesson" } else { "Puzzle" }, exercise.script.place());
    let state = if exercise.progress() == Progress::Done { ", done" } else { "" };
    note(
        ui,
        &format!(
            "{kind} {number} of {count}{state} · Rules: {}",
            rules_name(gui.session().game().start().rules())
        ),
    );
}

impl Gui<'_> {
    pub(super) fn begin_study(&mut self, study: Study, game: Game) {
        self.ask(Intent::Study(study.into(), game.into()));
        self.requests.push(Request::Go(Screen::Game));
    }

    pub(super) fn begin_exercise(&mut self, script: &'static Script) {
        script
            .start
            .replay()
            .into_iter()
            .for_each(|game| self.begin_study(Study::Exercise(Exercise::new(script)), game));
    }

    /// Takes the side to move in the position on show, against the computer.
    fn play_from_here(&mut self) {
        self.start(
            self.settings.new_game.session_from(self.table.game_shown(), platform::fresh_seed()),
        );
    }
}
