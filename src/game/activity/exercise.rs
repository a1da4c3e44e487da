//! Working through a lesson or a puzzle.

use super::board_activity::{BoardActivity, EngineQuery};
use crate::{
    engine::{Answer, EngineError, EngineTask},
    game::{
        PlayCommand,
        line_preview::LinePreview,
        move_input::{Hint, MoveInput},
        script::{Course, ExerciseScript, ScriptStep},
        turn_builder::TurnBuilder,
    },
    record::{Assist, Scoresheet},
    rules::{Game, Illegal, Point, Report, Side, Turn},
    view::{
        BoardScene, FinaleKind, GameEvent, LessonPart, MaterialChange, Mover, Msg, Narration,
        Timeline, commentary, names,
    },
};

#[derive(Clone, Debug)]
pub struct Exercise {
    /// The course as it was before this exercise. [`Self::course`] adds the result.
    course: Course,
    script: &'static ExerciseScript,
    /// The solution that is being followed.
    steps: &'static [ScriptStep],
    game: Game,
    learner: Side,
    input: MoveInput,
    step: usize,
    attempt: AttemptState,
    /// After a wrong try at a puzzle: its refutation once the engine has found it, or the solution.
    preview: Option<LinePreview>,
    is_solution_revealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
    InProgress,
    /// A wrong turn is on the board.
    Wrong,
    Solved,
}

impl Exercise {
    pub(in crate::game) fn new(course: Course) -> Result<Self, Msg> {
        let script = course.script().ok_or(Msg::CannotOpen)?;
        let game = script.start.replay()?;
        Ok(Self {
            course,
            script,
            steps: &script.steps,
            learner: game.position().side_to_move(),
            input: new_input(script, &game),
            game,
            step: 0,
            attempt: AttemptState::InProgress,
            preview: None,
            is_solution_revealed: false,
        })
    }

    /// The course, and the learner's own turns.
    pub(super) fn to_saved(&self) -> (Course, Vec<Turn>) {
        let played = &self.game.history()[self.script.start.turns.len()..];
        let own = played.iter().filter(|report| report.side() == self.learner);
        (self.course, own.map(Report::turn).collect())
    }

    pub(super) fn restore(course: Course, turns: &[Turn]) -> Option<Self> {
        let mut exercise = Self::new(course).ok()?;
        for &turn in turns {
            if exercise.attempt == AttemptState::InProgress {
                exercise.play_and_check(turn, &mut Vec::new()).ok()?;
            }
        }
        Some(exercise)
    }

    /// The course. Once the attempt is over, a run includes this puzzle's point or lost life.
    pub fn course(&self) -> Course {
        let mut course = self.course;
        if let Course::Run(run) = &mut course
            && self.attempt != AttemptState::InProgress
        {
            run.record_result(self.attempt == AttemptState::Solved);
        }
        course
    }

    pub fn script(&self) -> &'static ExerciseScript {
        self.script
    }

    pub fn attempt(&self) -> AttemptState {
        self.attempt
    }

    /// A run allows no second try, and no hint until the puzzle has been failed.
    pub fn is_puzzle_run(&self) -> bool {
        matches!(self.course, Course::Run(_))
    }

    /// Whether nothing is left to try, in this exercise or after it.
    pub fn is_course_over(&self) -> bool {
        let may_try = self.attempt == AttemptState::InProgress || self.can_undo();
        !may_try && self.course().next().is_none()
    }

    /// A heading that says how the last turn went.
    pub fn feedback(&self) -> Option<Msg> {
        let is_run_over = self.is_puzzle_run() && self.is_course_over();
        match self.attempt {
            AttemptState::Solved if is_run_over => Some(Msg::RunCleared),
            AttemptState::Solved => Some(Msg::WellDone),
            AttemptState::Wrong => is_run_over.then_some(Msg::RunOver),
            AttemptState::InProgress => {
                (self.step > 0 && self.script.grade().is_none()).then_some(Msg::ThatIsRight)
            }
        }
    }

    /// The number of steps completed, and the total.
    pub fn progress(&self) -> (usize, usize) {
        (self.step, self.steps.len())
    }

    pub fn correct_turn(&self) -> Option<Turn> {
        self.steps.get(self.step)?.accepted.example(self.game.position())
    }

    /// The first hop of the correct turn, which the first lessons demonstrate.
    fn demonstration(&self) -> Option<(Point, Point)> {
        if !self.script.is_first_steps()
            || self.input.builder.has_begun()
            || self.input.hint.is_some()
        {
            return None;
        }
        let turn = self.correct_turn()?;
        turn.origin().zip(turn.landings().next())
    }

    /// Plays the learner's turn, and the scripted reply if it was right.
    fn play_and_check(&mut self, turn: Turn, events: &mut Vec<GameEvent>) -> Result<(), Illegal> {
        let done = &self.steps[..self.step];
        let position = self.game.position();
        let accepts = |steps: &&[ScriptStep]| {
            steps.starts_with(done)
                && steps.get(self.step).is_some_and(|step| step.accepted.accepts(position, turn))
        };
        let solution = [self.steps].into_iter().chain(self.script.solutions()).find(accepts);
        self.game.play(turn)?;
        if let Some(steps) = solution {
            self.steps = steps;
            for &reply in &steps[self.step].replies {
                self.game.play(reply)?;
                let shown =
                    Timeline::of_turn(&self.game, self.game.history().len(), Mover::Opponent);
                events.extend([Timeline::pause(), shown].map(GameEvent::Animate));
            }
            self.step += 1;
            if self.step == steps.len() {
                self.attempt = AttemptState::Solved;
                events.push(GameEvent::Animate(Timeline::finale(FinaleKind::Solved(self.learner))));
            }
        } else {
            self.attempt = AttemptState::Wrong;
            events.extend([GameEvent::Refused(None), GameEvent::WrongAnswer]);
        }
        self.input = new_input(self.script, &self.game);
        Ok(())
    }

    /// Describes the result of a puzzle's solution, or of the refutation of a wrong try.
    fn explanation(&self) -> Option<Msg> {
        if self.script.grade().is_none() || self.is_solution_revealed {
            return None;
        }
        let start = self.game.start();
        if let Some(line) = self.preview.as_ref().map(LinePreview::line) {
            let side = self.learner.opponent();
            let change = MaterialChange::between(start, line.position(), side);
            let holds = (change.gain() == 0).then_some(Msg::AnswersAndHolds);
            return change
                .describe_gain()
                .map(|haul| Msg::AnswersAndTakes { side, haul })
                .or(holds);
        } else if self.attempt != AttemptState::Solved {
            return None;
        }
        let MaterialChange { took, gave, .. } =
            MaterialChange::between(start, self.game.position(), self.learner);
        let in_words = |count| Msg::InWords { count }.into();
        let captures = match (took, gave) {
            (0, _) => None,
            (count, 0) => Some(Msg::TookForNothing { count }),
            _ => Some(Msg::GaveToTake { gave: in_words(gave), took: in_words(took) }),
        };
        let ending = self.game.outcome().map(|_| Msg::ThatWinsTheGame);
        captures.into_iter().chain(ending).reduce(Msg::then)
    }
}

/// The first lessons come before huffing is taught, so they must not warn of a huff.
fn new_input(script: &ExerciseScript, game: &Game) -> MoveInput {
    if script.is_first_steps() {
        MoveInput::new(game.position(), Assist::Off)
    } else {
        MoveInput::for_study(game.position())
    }
}

impl BoardActivity for Exercise {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> BoardScene {
        match (self.attempt, &self.preview) {
            (AttemptState::InProgress, _) => BoardScene {
                demonstration: self.demonstration(),
                ..self.input.scene(&self.game, viewpoint)
            },
            (_, Some(preview)) => preview.scene(viewpoint),
            _ => BoardScene::after_turns(&self.game, self.turns_shown(), viewpoint),
        }
    }

    fn narration(&self) -> Narration {
        let game = &self.game;
        let shown = self.turns_shown();
        let explains_turn = self.preview.is_none() && !self.script.is_first_steps();
        let mut notes =
            if explains_turn { commentary::explain_turn(game, shown) } else { Vec::new() };
        notes.splice(..0, self.explanation());
        let mut narration = Narration { notes, ..commentary::narrate(game, shown, names::side) };
        if self.attempt == AttemptState::InProgress {
            narration = self.input.narrate(game, narration);
        }
        if !self.input.builder.has_begun() {
            narration.prompt = Some(self.script.message(match self.attempt {
                AttemptState::InProgress => LessonPart::Task(self.step),
                AttemptState::Wrong => LessonPart::IfWrong(self.step),
                AttemptState::Solved => LessonPart::Conclusion,
            }));
        }
        if self.is_solution_revealed {
            narration.prompt = Some(Msg::ThisIsSolution);
        }
        // Drop a prompt that repeats the feedback heading.
        let is_run_over = self.feedback() == Some(Msg::RunOver);
        narration
            .prompt
            .take_if(|it| *it == Msg::Solved || (is_run_over && *it == Msg::PuzzleWrong));
        if let Some(preview) = &self.preview {
            narration.last_turn = preview.describe_turns();
        }
        // A puzzle's title gives away the idea, so the title is shown only once the puzzle is
        // solved.
        let headline = match self.script.grade() {
            Some(grade) if self.attempt != AttemptState::Solved => grade.heading(),
            _ => self.script.message(LessonPart::Title),
        };
        Narration { headline, ..narration }
    }

    fn turn_builder(&self) -> Option<&TurnBuilder> {
        (self.attempt == AttemptState::InProgress).then_some(&self.input.builder)
    }

    fn hint(&self) -> Option<Hint> {
        self.input.hint
    }

    fn can_undo(&self) -> bool {
        self.input.builder.has_begun()
            || (self.attempt == AttemptState::Wrong && !self.is_puzzle_run())
    }

    fn enter_move(&mut self, command: PlayCommand, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        match self.attempt {
            AttemptState::InProgress => {
                if let Some(turn) = self.input.enter(command, events)? {
                    self.play_and_check(turn, events)?;
                }
            }
            // After a wrong turn, any input undoes that turn, and may also begin the next try.
            AttemptState::Wrong if !self.is_puzzle_run() => {
                self.undo(events);
                if command
                    .point()
                    .is_some_and(|it| self.input.builder.selectable_points().contains(it))
                {
                    self.input.enter(command, events)?;
                }
            }
            _ if command == PlayCommand::CancelLastInput => {}
            _ => return Err(Msg::UseButtons),
        }
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<GameEvent>) {
        if self.attempt == AttemptState::Wrong && !self.is_puzzle_run() {
            self.game.undo();
            self.input = new_input(self.script, &self.game);
            self.attempt = AttemptState::InProgress;
            self.preview = None;
            events.push(GameEvent::BoardChanged);
        } else {
            self.input.take_back(events);
        }
    }

    fn give_hint(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        if self.is_puzzle_run() && self.attempt == AttemptState::Wrong {
            self.preview = Some(LinePreview::new(self.game.truncated(0), &self.script.solution()));
            self.is_solution_revealed = true;
            events.push(GameEvent::BoardChanged);
            return Ok(());
        } else if self.is_puzzle_run() {
            return Err(Msg::RunDetail);
        }
        let turn = self.turn_builder().and(self.correct_turn()).ok_or(Msg::UseButtons)?;
        self.input.advance_hint(Hint::Piece(turn));
        Ok(())
    }

    fn wants_autoplay_step(&self) -> bool {
        self.preview.as_ref().is_some_and(LinePreview::is_running)
    }

    fn autoplay_step(&mut self, events: &mut Vec<GameEvent>) {
        self.preview.iter_mut().for_each(|preview| preview.step(events));
    }

    fn engine_query(&self) -> Option<EngineQuery> {
        let is_due = self.attempt == AttemptState::Wrong && self.preview.is_none();
        let task = (is_due && self.script.grade().is_some()).then_some(EngineTask::Refute)?;
        Some(EngineQuery { game: Scoresheet::from_game(&self.game), goal: None, task, seed: 0 })
    }

    fn on_engine_answer(
        &mut self,
        answer: Answer,
        _: u64,
        _: &mut Vec<GameEvent>,
    ) -> Result<(), EngineError> {
        let Answer::Continuation(turns) = answer else { return Err(EngineError::InvalidMessage) };
        self.preview = Some(LinePreview::new(self.game.clone(), &turns));
        Ok(())
    }
}
