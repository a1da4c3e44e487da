//! What the table does for lessons, puzzles, hints, analysis and review.

use super::Table;
use crate::{
    engine::{Answer, Task},
    play::{
        Assist, Event, Intent, Mood, Refusal, Seat, Session, Timeline,
        study::{Progress, Study},
    },
    rules::{BySide, Game, Illegal, Turn},
};

/// A hint gives away the piece first, and the route only if asked again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Sought,
    Piece(Turn),
    Route(Turn),
}

impl Table {
    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    /// The player's own game, which waits during a study.
    pub fn own_session(&self) -> &Session {
        self.parked.as_ref().map_or(&self.session, |(session, _)| session)
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// The game as far as it is on show.
    pub fn game_shown(&self) -> Game {
        self.session.game().truncated(self.turns_shown())
    }

    pub(super) fn takes_turns(&self) -> bool {
        match &self.study {
            None | Some(Study::Analysis(_)) => true,
            Some(Study::Exercise(exercise)) => exercise.progress() == Progress::Trying,
            Some(Study::Editor(_) | Study::Review(_)) => false,
        }
    }

    /// What the engine is wanted for, and after how many of the game's turns.
    pub(super) fn engine_task(&self) -> Option<(Task, usize)> {
        let (game, played) = (self.session.game(), self.session.game().history().len());
        match &self.study {
            _ if self.hint == Some(Hint::Sought) => Some((
                Task::Hint { whole_captures_only: self.entry.assist() == Assist::Guide },
                played,
            )),
            Some(Study::Analysis(None)) => Some((Task::BestLines { count: 3 }, self.turns_shown())),
            Some(Study::Review(review)) if review.is_running(game) => {
                Some((Task::JudgeLastTurn, review.verdicts.len() + 1))
            }
            _ => self.session.computer_task().map(|task| (task, played)),
        }
    }

    /// Takes an answer that was not the computer's own move, or else gives it back.
    pub(super) fn learn(&mut self, answer: Answer) -> Option<Answer> {
        match (answer, &mut self.study) {
            (Answer::Hint(text), _) => self.hint = text.parse().ok().map(Hint::Piece),
            (Answer::Lines(found), Some(Study::Analysis(lines))) => *lines = Some(found),
            (Answer::Verdict(verdict), Some(Study::Review(review))) => {
                review.verdicts.push(verdict)
            }
            (answer, _) => return Some(answer),
        }
        self.revision += 1;
        None
    }

    pub(super) fn begin_study(&mut self, study: Study, game: Game) {
        let parked = self
            .parked
            .take()
            .unwrap_or_else(|| (self.session.with_clock_stopped(), self.viewpoint));
        let viewpoint = if matches!(study, Study::Exercise(_))
            || game.history().is_empty() && self.study.is_none()
        {
            game.position().side_to_move()
        } else {
            self.viewpoint
        };
        // Warn marks offenders and yet allows every legal turn.
        let mut session = Session::new(
            game,
            BySide::from_fn(|_| Seat { assist: Assist::Warn, ..Seat::default() }),
            0,
        );
        session.set_asks_before_undo(false);
        *self = Self {
            study: Some(study),
            parked: Some(parked),
            viewpoint,
            revision: self.revision + 1,
            ..Self::new(session)
        };
        self.events.push(Event::Rearranged);
    }

    pub(super) fn leave_study(&mut self) {
        if let Some((session, viewpoint)) = self.parked.take() {
            *self = Self { viewpoint, revision: self.revision + 1, ..Self::new(session) };
            self.events.push(Event::Rearranged);
        }
    }

    /// Carries out an intent that means something else during a study, or else gives it back.
    pub(super) fn intercept(&mut self, intent: Intent) -> Option<Intent> {
        let has_begun_turn = self.has_begun_turn();
        match (&mut self.study, intent) {
            (Some(Study::Editor(editor)), Intent::Choose(point) | Intent::Name(point)) => {
                editor.click(point)
            }
            (Some(Study::Editor(editor)), Intent::Edit(edit)) => editor.edit(edit),
            (Some(Study::Review(review)), Intent::Pause(cancelled)) => {
                review.is_cancelled = cancelled
            }
            (Some(Study::Exercise(exercise)), Intent::Undo) if !has_begun_turn => {
                if exercise.retry() {
                    self.change(Session::request_undo);
                    self.events.push(Event::Rearranged);
                }
            }
            // After a wrong turn, a click on the board means "let me try again".
            (Some(Study::Exercise(exercise)), Intent::Choose(_) | Intent::Name(_))
                if exercise.progress() == Progress::Strayed =>
            {
                return self.intercept(Intent::Undo);
            }
            // On the analysis board, a move from an earlier position starts a new line.
            (Some(Study::Analysis(_)), intent @ (Intent::Choose(_) | Intent::Name(_)))
                if self.browsing.is_some() =>
            {
                let turns = self.browsing.take().unwrap_or_default();
                self.change(|session| session.rewind_to(turns));
                return Some(intent);
            }
            (Some(Study::Review(_)), Intent::Choose(_) | Intent::Name(_))
            | (Some(Study::Exercise(_)), Intent::Redo)
            | (Some(Study::Editor(_) | Study::Review(_)), Intent::Undo | Intent::Redo) => {}
            (_, intent) => return Some(intent),
        }
        None
    }

    pub(super) fn give_hint(&mut self) -> Result<(), Refusal> {
        self.enter(|_| Ok(None))?;
        self.hint = match (self.hint, &self.study) {
            (Some(Hint::Piece(turn) | Hint::Route(turn)), _) => Some(Hint::Route(turn)),
            (_, Some(Study::Exercise(exercise))) => {
                exercise.right_turn(self.session.game()).map(Hint::Piece)
            }
            _ => Some(Hint::Sought),
        };
        self.revision += 1;
        Ok(())
    }

    /// Marks the learner's turn, and plays the scripted reply to it.
    pub(super) fn mark_exercise(&mut self, turn: Turn) -> Result<(), Illegal> {
        let Some(Study::Exercise(exercise)) = &mut self.study else { return Ok(()) };
        let (reply, progress) = (exercise.mark(turn), exercise.progress());
        if let Some(reply) = reply {
            self.animate(Timeline::pause());
            self.commit_unseen(reply)?;
        }
        match progress {
            Progress::Strayed => self.events.push(Event::Refused(None)),
            Progress::Done if !self.session.is_over() => {
                self.animate(Timeline::finale(Mood::Triumph(self.viewpoint)))
            }
            _ => {}
        }
        Ok(())
    }

    /// The position on show has changed, so what was found for the last one is of no use.
    pub(super) fn forget_findings(&mut self) {
        if let Some(Study::Analysis(lines)) = &mut self.study {
            *lines = None;
            self.revision += 1;
        }
    }
}
