//! The open study and the suspended ones. At most one study of each kind is kept.

use super::{
    analysis::Analysis,
    board_activity::BoardActivity,
    editor::Editor,
    exercise::Exercise,
    review::Review,
    saved::SavedStudy,
    study::{Study, StudyKind},
};
use crate::{
    game::{OpenStudy, Session, script::Course},
    rules::{Game, Position, Side},
    view::Msg,
};

/// A study, with the side at the bottom of the screen.
pub(super) type ViewedStudy = (Study, Side);

#[derive(Clone, Debug, Default)]
pub(super) struct Studies {
    pub open: Option<ViewedStudy>,
    /// The most recently suspended study comes last.
    suspended: Vec<ViewedStudy>,
}

impl Studies {
    /// `saved` has the oldest study first. With `reopens`, the newest one that was open is
    /// reopened.
    pub fn restore(saved: Vec<SavedStudy>, reopens: bool) -> Self {
        let mut studies = Self::default();
        for saved in saved {
            let is_open = saved.is_open && reopens;
            let Some(study) = saved.restore() else { continue };
            if is_open {
                studies.set_open(Some(study));
            } else {
                studies.suspended.push(study);
            }
        }
        studies
    }

    pub fn saved(&self) -> Vec<SavedStudy> {
        let suspended = self.suspended.iter().map(|study| (study, false));
        let all = suspended.chain(self.open.iter().map(|study| (study, true)));
        all.filter_map(|((study, side), is_open)| SavedStudy::from_study(study, *side, is_open))
            .collect()
    }

    /// The suspended studies, the most recent first.
    pub fn suspended(&self) -> impl Iterator<Item = &Study> {
        self.suspended.iter().rev().map(|(study, _)| study)
    }

    fn find(&self, kind: StudyKind) -> Option<&ViewedStudy> {
        self.open.iter().chain(&self.suspended).find(|(study, _)| study.kind() == Some(kind))
    }

    pub fn set_open(&mut self, study: Option<ViewedStudy>) {
        let left = std::mem::replace(&mut self.open, study);
        self.suspended.extend(left.filter(|(study, _)| study.kind().is_some()));
        let kind = self.open.as_ref().and_then(|(study, _)| study.kind());
        self.suspended.retain(|(study, _)| study.kind() != kind);
    }

    /// `activity` is the one on the board, and `viewpoint` is the side that it is seen from.
    pub fn create(
        &self,
        request: OpenStudy,
        activity: &dyn BoardActivity,
        session: &Session,
        viewpoint: Side,
    ) -> Result<ViewedStudy, Msg> {
        Ok(match request {
            OpenStudy::Exercise(course) => self.exercise(course)?,
            OpenStudy::Analysis => self.analysis(activity.game_shown(), viewpoint),
            OpenStudy::AnalysisOfStart(rules) => {
                self.analysis(Game::new(Position::start(rules)), Side::White)
            }
            OpenStudy::Editor => {
                let position = *activity.game_shown().position();
                let editor = match self.find(StudyKind::Editor) {
                    Some((Study::Editor(earlier), _)) => earlier.reopened(&position),
                    _ => Editor::new(&position),
                };
                (Study::Editor(editor), viewpoint)
            }
            OpenStudy::Review => {
                let played = match &self.open {
                    None => Some(session.info()),
                    Some((Study::Replay(replay), _)) => Some(replay.info()),
                    Some(_) => None,
                };
                let earlier = match self.find(StudyKind::Review) {
                    Some((Study::Review(review), _)) => Some(review),
                    _ => None,
                };
                let review = Review::new(activity.game().clone(), played, viewpoint, earlier);
                (Study::Review(review), viewpoint)
            }
            OpenStudy::Resume(kind) => self.find(kind).cloned().ok_or(Msg::CannotOpen)?,
        })
    }

    /// A daily puzzle resumes where it was left.
    fn exercise(&self, course: Course) -> Result<ViewedStudy, Msg> {
        if let Some(daily @ (Study::Exercise(earlier), _)) = self.find(StudyKind::Daily)
            && earlier.course() == course
        {
            return Ok(daily.clone());
        }
        let exercise = Exercise::new(course)?;
        let learner = exercise.game().position().side_to_move();
        Ok((Study::Exercise(exercise), learner))
    }

    /// Resumes the last analysis if it began with this game, or if the editor left its position
    /// unchanged.
    fn analysis(&self, game: Game, viewpoint: Side) -> ViewedStudy {
        if let Some((Study::Analysis(earlier), _)) = self.find(StudyKind::Analysis) {
            let resumes = match &self.open {
                Some((Study::Editor(_), _)) => {
                    earlier.game_shown().position().without_offenders() == *game.position()
                }
                _ => earlier.began_with(&game),
            };
            if resumes {
                return (Study::Analysis(earlier.clone()), viewpoint);
            }
        }
        (Study::Analysis(Analysis::new(game)), viewpoint)
    }
}
