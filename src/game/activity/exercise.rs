//! Working through a lesson or a puzzle.

use super::board_activity::{BoardActivity, EngineQuery};
use crate::{
    engine::{Answer, EngineError, EngineTask},
    game::{
        line_preview::LinePreview,
        move_input::{Hint, MoveInput, Touch},
        script::{Course, Script, ScriptStep},
        turn_builder::TurnBuilder,
    },
    record::{Assist, Scoresheet},
    rules::{Game, Illegal, Point, Report, Side, Turn},
    view::{
        BoardScene, FinaleKind, GameEvent, LessonPart, MaterialChange, Msg, Narration, Timeline,
        commentary, names,
    },
};

#[derive(Clone, Debug)]
pub struct Exercise {
    /// As it stood before this puzzle.
    course: Course,
    script: &'static Script,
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
    /// A wrong turn stands on the board.
    Wrong,
    Solved,
}

impl Exercise {
    pub(in crate::game) fn new(course: Course) -> Result<Self, Msg> {
        let script = course.script().ok_or(Msg::CannotOpen)?;
        let game = script.start.replay()?;
        let (learner, hand) = (game.position().side_to_move(), new_input(script, &game));
        let attempt = AttemptState::InProgress;
        Ok(Self {
            course,
            script,
            steps: &script.steps,
            game,
            learner,
            input: hand,
            step: 0,
            attempt,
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

    /// A run has this puzzle's point or lost life, once the try is over.
    pub fn course(&self) -> Course {
        let mut course = self.course;
        if let Course::Run(run) = &mut course
            && self.attempt != AttemptState::InProgress
        {
            run.record_result(self.attempt == AttemptState::Solved);
        }
        course
    }

    pub fn script(&self) -> &'static Script {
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

    /// How the last turn has gone, as a heading.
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

    /// How many of its steps have been done, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        (self.step, self.steps.len())
    }

    pub fn correct_turn(&self) -> Option<Turn> {
        self.steps.get(self.step)?.accepted.example(self.game.position())
    }

    /// The first lessons show how each turn begins.
    fn demonstration(&self) -> Option<(Point, Point)> {
        let is_shown = self.script.is_first_steps() && !self.input.builder.has_begun();
        let turn = self.correct_turn().filter(|_| is_shown && self.input.hint.is_none())?;
        turn.origin().zip(turn.landings().next())
    }

    /// Plays the learner's turn, and the scripted reply if it was right.
    fn play_and_check(&mut self, turn: Turn, events: &mut Vec<GameEvent>) -> Result<(), Illegal> {
        let (done, position) = (&self.steps[..self.step], self.game.position());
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
                let shown = Timeline::of_turn(&self.game, self.game.history().len(), true);
                events.extend([Timeline::pause(), shown].map(GameEvent::Animate));
            }
            self.step += 1;
            if self.step == steps.len() {
                self.attempt = AttemptState::Solved;
                events
                    .push(GameEvent::Animate(Timeline::finale(FinaleKind::Victory(self.learner))));
            }
        } else {
            self.attempt = AttemptState::Wrong;
            events.push(GameEvent::Refused(None));
        }
        self.input = new_input(self.script, &self.game);
        Ok(())
    }

    /// What a puzzle's solution, or the answer to a wrong try, came to.
    fn explanation(&self) -> Option<Msg> {
        let start = self
            .script
            .grade()
            .filter(|_| !self.is_solution_revealed)
            .map(|_| self.game.start())?;
        if let Some(line) = self.preview.as_ref().map(LinePreview::line) {
            let side = self.learner.opponent();
            let haul = MaterialChange::between(start, line.position(), side);
            let holds = (haul.gain() == 0).then_some(Msg::AnswersAndHolds);
            return haul.describe_gain().map(|haul| Msg::AnswersAndTakes { side, haul }).or(holds);
        }
        let MaterialChange { took, gave, .. } =
            MaterialChange::between(start, self.game.position(), self.learner);
        let in_words = |count| Msg::InWords { count }.into();
        let haul = match (took, gave) {
            (0, _) => None,
            (count, 0) => Some(Msg::TookForNothing { count }),
            _ => Some(Msg::GaveToTake { gave: in_words(gave), took: in_words(took) }),
        };
        let ending = self.game.outcome().map(|_| Msg::ThatWinsTheGame);
        haul.into_iter()
            .chain(ending)
            .reduce(Msg::then)
            .filter(|_| self.attempt == AttemptState::Solved)
    }
}

/// Until huffing has been taught, nothing may warn of it.
fn new_input(script: &Script, game: &Game) -> MoveInput {
    match script.is_first_steps() {
        true => MoveInput::new(game.position(), Assist::Off),
        false => MoveInput::for_study(game.position()),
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
            (_, Some(showing)) => showing.scene(viewpoint),
            _ => BoardScene::after_turns(&self.game, self.turns_shown(), viewpoint),
        }
    }

    fn narration(&self) -> Narration {
        let (game, shown) = (&self.game, self.turns_shown());
        let mut notes = commentary::explain_turn(game, shown);
        notes.retain(|_| self.preview.is_none() && !self.script.is_first_steps());
        notes.splice(..0, self.explanation());
        let mut words = Narration { notes, ..commentary::narrate(game, shown, names::side) };
        if self.attempt == AttemptState::InProgress {
            words = self.input.narrate(game, words);
        }
        if !self.input.builder.has_begun() {
            words.prompt = Some(self.script.message(match self.attempt {
                AttemptState::InProgress => LessonPart::Task(self.step),
                AttemptState::Wrong => LessonPart::IfWrong(self.step),
                AttemptState::Solved => LessonPart::Conclusion,
            }));
        }
        if self.is_solution_revealed {
            words.prompt = Some(Msg::ThisIsSolution);
        }
        // The feedback says as much.
        let is_run_over = self.feedback() == Some(Msg::RunOver);
        words.prompt.take_if(|it| *it == Msg::Solved || (is_run_over && *it == Msg::PuzzleWrong));
        if let Some(showing) = &self.preview {
            words.last_turn = showing.describe_turns();
        }
        // A puzzle's title gives its idea away, so it waits until the end.
        let headline = match self.script.grade() {
            Some(grade) if self.attempt != AttemptState::Solved => grade.heading(),
            _ => self.script.message(LessonPart::Title),
        };
        Narration { headline, ..words }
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

    fn handle_input(&mut self, touch: Touch, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        match self.attempt {
            AttemptState::InProgress => {
                if let Some(turn) = self.input.handle(touch, events)? {
                    self.play_and_check(turn, events)?;
                }
            }
            // After a wrong turn, a touch on the board means "let me try again", and may begin that try.
            AttemptState::Wrong if !self.is_puzzle_run() => {
                self.undo(events);
                if touch
                    .point()
                    .is_some_and(|it| self.input.builder.selectable_points().contains(it))
                {
                    self.input.handle(touch, events)?;
                }
            }
            _ if touch == Touch::TakeBack => {}
            _ => return Err(Msg::UseButtons),
        }
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<GameEvent>) {
        if self.attempt == AttemptState::Wrong && !self.is_puzzle_run() {
            self.game.undo();
            self.input = new_input(self.script, &self.game);
            (self.attempt, self.preview) = (AttemptState::InProgress, None);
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
        self.preview.iter_mut().for_each(|showing| showing.step(events));
    }

    fn engine_query(&self) -> Option<EngineQuery> {
        let is_due = self.attempt == AttemptState::Wrong && self.preview.is_none();
        let game =
            self.script.grade().filter(|_| is_due).map(|_| Scoresheet::from_game(&self.game))?;
        Some(EngineQuery { game, task: EngineTask::Refute, seed: 0 })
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
