//! Working through a lesson or a puzzle.

use super::contract::{Activity, Question};
use crate::{
    engine::{Answer, Failure, Task},
    play::{
        entry::Entry,
        hand::{Hand, Hint, Touch},
        script::{Course, Script, Step},
        showing::Showing,
    },
    record::{Assist, Scoresheet},
    rules::{Game, Illegal, Point, Report, Side, Turn},
    view::{Event, Haul, LessonPart, Mood, Msg, Narration, Scene, Timeline, commentary, names},
};

#[derive(Clone, Debug)]
pub struct Exercise {
    /// As it stood before this puzzle.
    course: Course,
    script: &'static Script,
    /// The solution that is being followed.
    steps: &'static [Step],
    game: Game,
    learner: Side,
    hand: Hand,
    step: usize,
    attempt: Attempt,
    /// After a wrong try at a puzzle: its refutation once the engine has found it, or the solution.
    showing: Option<Showing>,
    is_given_away: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Trying,
    /// A wrong turn stands on the board.
    Strayed,
    Done,
}

impl Exercise {
    pub(in crate::play) fn new(course: Course) -> Result<Self, Msg> {
        let script = course.script().ok_or(Msg::CannotOpen)?;
        let game = script.start.replay()?;
        let (learner, hand) = (game.position().side_to_move(), empty_hand(script, &game));
        let attempt = Attempt::Trying;
        Ok(Self {
            course,
            script,
            steps: &script.steps,
            game,
            learner,
            hand,
            step: 0,
            attempt,
            showing: None,
            is_given_away: false,
        })
    }

    /// The course, and the learner's own turns.
    pub(super) fn saved(&self) -> (Course, Vec<Turn>) {
        let played = &self.game.history()[self.script.start.turns.len()..];
        let own = played.iter().filter(|report| report.side() == self.learner);
        (self.course, own.map(Report::turn).collect())
    }

    pub(super) fn restore(course: Course, turns: &[Turn]) -> Option<Self> {
        let mut exercise = Self::new(course).ok()?;
        for &turn in turns {
            if exercise.attempt == Attempt::Trying {
                exercise.mark(turn, &mut Vec::new()).ok()?;
            }
        }
        Some(exercise)
    }

    /// A run has this puzzle's point or lost life, once the try is over.
    pub fn course(&self) -> Course {
        let mut course = self.course;
        if let Course::Run(run) = &mut course
            && self.attempt != Attempt::Trying
        {
            run.mark(self.attempt == Attempt::Done);
        }
        course
    }

    pub fn script(&self) -> &'static Script {
        self.script
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    /// A run allows no second try, and no hint until the puzzle has been failed.
    pub fn is_strict(&self) -> bool {
        matches!(self.course, Course::Run(_))
    }

    /// Whether nothing is left to try, in this exercise or after it.
    pub fn is_course_over(&self) -> bool {
        let may_try = self.attempt == Attempt::Trying || self.can_undo();
        !may_try && self.course().next().is_none()
    }

    /// How the last turn has gone, as a heading.
    pub fn feedback(&self) -> Option<Msg> {
        let is_run_over = self.is_strict() && self.is_course_over();
        match self.attempt {
            Attempt::Done if is_run_over => Some(Msg::RunCleared),
            Attempt::Done => Some(Msg::WellDone),
            Attempt::Strayed => is_run_over.then_some(Msg::RunOver),
            Attempt::Trying => {
                (self.step > 0 && self.script.grade().is_none()).then_some(Msg::ThatIsRight)
            }
        }
    }

    /// How many of its steps have been done, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        (self.step, self.steps.len())
    }

    pub fn right_turn(&self) -> Option<Turn> {
        self.steps.get(self.step)?.right.example(self.game.position())
    }

    /// The first lessons show how each turn begins.
    fn demonstration(&self) -> Option<(Point, Point)> {
        let is_shown = self.script.is_first_steps() && !self.hand.entry.has_begun();
        let turn = self.right_turn().filter(|_| is_shown && self.hand.hint.is_none())?;
        turn.origin().zip(turn.landings().next())
    }

    /// Plays the learner's turn, and the scripted reply if it was right.
    fn mark(&mut self, turn: Turn, events: &mut Vec<Event>) -> Result<(), Illegal> {
        let (done, position) = (&self.steps[..self.step], self.game.position());
        let accepts = |steps: &&[Step]| {
            steps.starts_with(done)
                && steps.get(self.step).is_some_and(|step| step.right.accepts(position, turn))
        };
        let solution = [self.steps].into_iter().chain(self.script.lines()).find(accepts);
        self.game.play(turn)?;
        if let Some(steps) = solution {
            self.steps = steps;
            for &reply in &steps[self.step].replies {
                self.game.play(reply)?;
                let shown = Timeline::of_turn(&self.game, self.game.history().len(), true);
                events.extend([Timeline::pause(), shown].map(Event::Animate));
            }
            self.step += 1;
            if self.step == steps.len() {
                self.attempt = Attempt::Done;
                events.push(Event::Animate(Timeline::finale(Mood::Triumph(self.learner))));
            }
        } else {
            self.attempt = Attempt::Strayed;
            events.push(Event::Refused(None));
        }
        self.hand = empty_hand(self.script, &self.game);
        Ok(())
    }

    /// What a puzzle's solution, or the answer to a wrong try, came to.
    fn explanation(&self) -> Option<Msg> {
        let start =
            self.script.grade().filter(|_| !self.is_given_away).map(|_| self.game.start())?;
        if let Some(line) = self.showing.as_ref().map(Showing::line) {
            let side = self.learner.opponent();
            let haul = Haul::between(start, line.position(), side);
            let holds = (haul.gain() == 0).then_some(Msg::AnswersAndHolds);
            return haul.in_words().map(|haul| Msg::AnswersAndTakes { side, haul }).or(holds);
        }
        let Haul { took, gave, .. } = Haul::between(start, self.game.position(), self.learner);
        let in_words = |count| Msg::InWords { count }.into();
        let haul = match (took, gave) {
            (0, _) => None,
            (count, 0) => Some(Msg::TookForNothing { count }),
            _ => Some(Msg::GaveToTake { gave: in_words(gave), took: in_words(took) }),
        };
        let ending = self.game.outcome().map(|_| Msg::ThatWinsTheGame);
        haul.into_iter().chain(ending).reduce(Msg::then).filter(|_| self.attempt == Attempt::Done)
    }
}

/// Until huffing has been taught, nothing may warn of it.
fn empty_hand(script: &Script, game: &Game) -> Hand {
    match script.is_first_steps() {
        true => Hand::new(game.position(), Assist::Off),
        false => Hand::free(game.position()),
    }
}

impl Activity for Exercise {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> Scene {
        match (self.attempt, &self.showing) {
            (Attempt::Trying, _) => Scene {
                demonstration: self.demonstration(),
                ..self.hand.scene(&self.game, viewpoint)
            },
            (_, Some(showing)) => showing.scene(viewpoint),
            _ => Scene::after(&self.game, self.turns_shown(), viewpoint),
        }
    }

    fn narration(&self) -> Narration {
        let (game, shown) = (&self.game, self.turns_shown());
        let mut notes = commentary::explain_turn(game, shown);
        notes.retain(|_| self.showing.is_none() && !self.script.is_first_steps());
        notes.splice(..0, self.explanation());
        let mut words = Narration { notes, ..commentary::narrate(game, shown, names::side) };
        if self.attempt == Attempt::Trying {
            words = self.hand.narrate(game, words);
        }
        if !self.hand.entry.has_begun() {
            words.prompt = Some(self.script.words(match self.attempt {
                Attempt::Trying => LessonPart::Task(self.step),
                Attempt::Strayed => LessonPart::IfWrong(self.step),
                Attempt::Done => LessonPart::Moral,
            }));
        }
        if self.is_given_away {
            words.prompt = Some(Msg::ThisIsSolution);
        }
        // The feedback says as much.
        let is_run_over = self.feedback() == Some(Msg::RunOver);
        words.prompt.take_if(|it| *it == Msg::Solved || (is_run_over && *it == Msg::PuzzleWrong));
        if let Some(showing) = &self.showing {
            words.last_turn = showing.turns_in_words();
        }
        // A puzzle's title gives its idea away, so it waits until the end.
        let headline = match self.script.grade() {
            Some(grade) if self.attempt != Attempt::Done => grade.heading(),
            _ => self.script.words(LessonPart::Title),
        };
        Narration { headline, ..words }
    }

    fn entry(&self) -> Option<&Entry> {
        (self.attempt == Attempt::Trying).then_some(&self.hand.entry)
    }

    fn hint(&self) -> Option<Hint> {
        self.hand.hint
    }

    fn can_undo(&self) -> bool {
        self.hand.entry.has_begun() || (self.attempt == Attempt::Strayed && !self.is_strict())
    }

    fn touch(&mut self, touch: Touch, events: &mut Vec<Event>) -> Result<(), Msg> {
        match self.attempt {
            Attempt::Trying => {
                if let Some(turn) = self.hand.touch(touch, events)? {
                    self.mark(turn, events)?;
                }
            }
            // After a wrong turn, a touch on the board means "let me try again", and may begin that try.
            Attempt::Strayed if !self.is_strict() => {
                self.undo(events);
                if touch.point().is_some_and(|it| self.hand.entry.sensible_points().contains(it)) {
                    self.hand.touch(touch, events)?;
                }
            }
            _ if touch == Touch::TakeBack => {}
            _ => return Err(Msg::UseButtons),
        }
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<Event>) {
        if self.attempt == Attempt::Strayed && !self.is_strict() {
            self.game.undo();
            self.hand = empty_hand(self.script, &self.game);
            (self.attempt, self.showing) = (Attempt::Trying, None);
            events.push(Event::Rearranged);
        } else {
            self.hand.take_back(events);
        }
    }

    fn give_hint(&mut self, events: &mut Vec<Event>) -> Result<(), Msg> {
        if self.is_strict() && self.attempt == Attempt::Strayed {
            self.showing = Some(Showing::new(self.game.truncated(0), &self.script.solution()));
            self.is_given_away = true;
            events.push(Event::Rearranged);
            return Ok(());
        } else if self.is_strict() {
            return Err(Msg::RunDetail);
        }
        let turn = self.entry().and(self.right_turn()).ok_or(Msg::UseButtons)?;
        self.hand.hint_further(Hint::Piece(turn));
        Ok(())
    }

    fn wants_step(&self) -> bool {
        self.showing.as_ref().is_some_and(Showing::is_running)
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.showing.iter_mut().for_each(|showing| showing.step(events));
    }

    fn question(&self) -> Option<Question> {
        let is_due = self.attempt == Attempt::Strayed && self.showing.is_none();
        let game = self.script.grade().filter(|_| is_due).map(|_| Scoresheet::of(&self.game))?;
        Some(Question { game, task: Task::Refute, seed: 0 })
    }

    fn hear(&mut self, answer: Answer, _: u64, _: &mut Vec<Event>) -> Result<(), Failure> {
        let Answer::Sequel(turns) = answer else { return Err(Failure::Misunderstood) };
        self.showing = Some(Showing::new(self.game.clone(), &turns));
        Ok(())
    }
}
