//! Working through a lesson or a puzzle.

use std::ops::ControlFlow;

use super::contract::Activity;
use crate::{
    play::{
        entry::Entry,
        hand::{Hand, Hint, Touch},
        script::Script,
    },
    rules::{Game, Illegal, Point, Side, Turn},
    view::{Event, LessonPart, Mood, Msg, Narration, Scene, Timeline, commentary, names},
};

#[derive(Clone, Debug)]
pub struct Exercise {
    script: &'static Script,
    game: Game,
    hand: Hand,
    step: usize,
    attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Trying,
    /// A wrong turn stands on the board.
    Strayed,
    Done,
}

impl Exercise {
    pub(in crate::play) fn new(script: &'static Script) -> Result<Self, Msg> {
        let game = script.start.replay()?;
        let hand = Hand::free(game.position());
        Ok(Self { script, game, hand, step: 0, attempt: Attempt::Trying })
    }

    pub fn script(&self) -> &'static Script {
        self.script
    }

    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    /// How many of its steps have been done, and how many it has.
    pub fn progress(&self) -> (usize, usize) {
        (self.step, self.script.steps.len())
    }

    pub fn right_turn(&self) -> Option<Turn> {
        let step = self.script.steps.get(self.step)?;
        let found = self.game.position().try_for_each_turn(|turn| match step.right.accepts(turn) {
            true => ControlFlow::Break(turn),
            false => ControlFlow::Continue(()),
        });
        found.break_value()
    }

    /// The first lessons show how each turn begins.
    fn demonstration(&self) -> Option<(Point, Point)> {
        let is_shown = self.script.is_first_steps() && !self.hand.entry.has_begun();
        let turn = self.right_turn().filter(|_| is_shown && self.hand.hint.is_none())?;
        turn.origin().zip(turn.landings().next())
    }

    /// Plays the learner's turn, and the scripted reply if it was right.
    fn mark(&mut self, turn: Turn, events: &mut Vec<Event>) -> Result<(), Illegal> {
        let learner = self.game.play(turn)?.side();
        if let Some(step) = self.script.steps.get(self.step).filter(|it| it.right.accepts(turn)) {
            for &reply in &step.replies {
                self.game.play(reply)?;
                let shown = Timeline::of_turn(&self.game, self.game.history().len(), true);
                events.extend([Timeline::pause(), shown].map(Event::Animate));
            }
            self.step += 1;
            if self.step == self.script.steps.len() {
                self.attempt = Attempt::Done;
                events.push(Event::Animate(Timeline::finale(Mood::Triumph(learner))));
            }
        } else {
            self.attempt = Attempt::Strayed;
            events.push(Event::Refused(None));
        }
        self.hand = Hand::free(self.game.position());
        Ok(())
    }
}

impl Activity for Exercise {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> Scene {
        match self.attempt {
            Attempt::Trying => Scene {
                demonstration: self.demonstration(),
                ..self.hand.scene(&self.game, viewpoint)
            },
            _ => Scene::after(&self.game, self.turns_shown(), viewpoint),
        }
    }

    fn narration(&self) -> Narration {
        let (game, shown) = (&self.game, self.turns_shown());
        let notes = commentary::explain_turn(game, shown);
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
        self.hand.entry.has_begun() || self.attempt == Attempt::Strayed
    }

    fn touch(&mut self, touch: Touch, events: &mut Vec<Event>) -> Result<(), Msg> {
        match self.attempt {
            Attempt::Trying => {
                if let Some(turn) = self.hand.touch(touch, events)? {
                    self.mark(turn, events)?;
                }
            }
            // After a wrong turn, a touch on the board means "let me try again".
            Attempt::Strayed => self.undo(events),
            Attempt::Done if touch == Touch::TakeBack => {}
            Attempt::Done => return Err(Msg::UseButtons),
        }
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<Event>) {
        if self.attempt == Attempt::Strayed {
            self.game.undo();
            (self.hand, self.attempt) = (Hand::free(self.game.position()), Attempt::Trying);
            events.push(Event::Rearranged);
        } else {
            self.hand.take_back(events);
        }
    }

    fn give_hint(&mut self, _: &mut Vec<Event>) -> Result<(), Msg> {
        let turn = self.entry().and(self.right_turn()).ok_or(Msg::UseButtons)?;
        self.hand.hint_further(Hint::Piece(turn));
        Ok(())
    }
}
