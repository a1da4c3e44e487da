//! The lessons, by chapter.

use super::parts::body::{in_columns, scrolling};
use super::parts::chapters::{chapter, start_script};
use super::parts::frame::PageFrame;
use crate::app::ui::prelude::*;
use crate::game::script::{self, ExerciseScript};
use crate::rules::Report;
use crate::view::LessonPart;

const THUMBNAIL: f32 = 56.0;

pub fn show(ui: &Ui, state: &UiState) {
    PageFrame::new(Msg::Lessons, page_width::XXL).show(ui, state, |ui| contents(ui, state));
}

fn contents(ui: &mut Ui, state: &UiState) {
    let chapters = script::chapters(state.layout.orientation.board);
    let mut lessons = chapters.iter().flat_map(|&(_, lessons)| lessons);
    let next = lessons.find(|lesson| !state.profile.has_solved(&lesson.id));
    let item = |lesson: &'static ExerciseScript| {
        let line =
            button(lesson.message(LessonPart::Title)).picture_beside(thumbnail(lesson), THUMBNAIL);
        let line = if next == Some(lesson) { line.primary().detail(Msg::UpNext) } else { line };
        start_script(state, line, lesson)
    };
    scrolling(ui, 0.0, |ui| {
        for (title, lessons) in &chapters {
            chapter(ui, state, title.clone(), lessons.iter());
            in_columns(ui, lessons.iter().map(item));
        }
    });
}

fn thumbnail(lesson: &ExerciseScript) -> Picture {
    let Ok(game) = lesson.start.replay() else { return Picture::of(&lesson.start.start) };
    let first = lesson.solution().first().and_then(|&turn| Report::new(game.position(), turn).ok());
    let hops = first.map(|it| it.hops().to_vec()).unwrap_or_default();
    Picture::FirstTurn((*game.position()).into(), hops)
}
