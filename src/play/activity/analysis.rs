//! The analysis board: move both sides, and see the engine's best lines.

use serde::{Deserialize, Serialize};

use super::contract::{Activity, Question};
use crate::{
    engine::{Answer, Failure, Task, analysis::BestLine, value::Value},
    play::{
        entry::Entry,
        hand::{Hand, Touch},
        line::Line,
        lookback::Lookback,
    },
    record::Scoresheet,
    rules::{Game, Illegal, Side},
    view::{Event, Msg, Narration, Scene, Timeline, commentary, names},
};

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The game that it was opened with.
    origin: Scoresheet,
    line: Line,
    /// The line as far as it is on show. Turns are entered here, and leave the line alone until made.
    shown: Game,
    hand: Hand,
    best: Option<Vec<BestLine>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedAnalysis {
    origin: Scoresheet,
    /// With the turns that Redo would play.
    line: Scoresheet,
    played: usize,
    shown: usize,
}

impl Analysis {
    pub(in crate::play) fn new(game: Game) -> Self {
        let (origin, hand) = (Scoresheet::of(&game), Hand::free(game.position()));
        Self { origin, line: Line::new(game.clone(), &[]), shown: game, hand, best: None }
    }

    pub(super) fn saved(&self) -> SavedAnalysis {
        let mut line = Scoresheet::of(self.game());
        line.turns.extend(self.line.undone());
        let (played, shown) = (self.line.played(), self.turns_shown());
        SavedAnalysis { origin: self.origin.clone(), line, played, shown }
    }

    pub(super) fn restore(saved: SavedAnalysis) -> Option<Self> {
        let mut analysis = Self { origin: saved.origin, ..Self::new(saved.line.replay().ok()?) };
        analysis.line.rewind_to(saved.played);
        analysis.show(saved.shown);
        Some(analysis)
    }

    pub(in crate::play) fn began_with(&self, game: &Game) -> bool {
        self.origin == Scoresheet::of(game)
    }

    /// What the figures beside the best lines mean.
    fn legend(&self) -> Option<Msg> {
        match self.best_lines() {
            None => Some(Msg::Thinking),
            Some([]) => None,
            Some([BestLine { value: Value::Proven(_), .. }, ..]) => Some(Msg::IsProven),
            Some(_) => Some(Msg::LeadInMen),
        }
    }

    /// From the position on show, once the engine has found them.
    pub fn best_lines(&self) -> Option<&[BestLine]> {
        self.best.as_deref()
    }

    fn show(&mut self, turns: usize) {
        self.shown = self.line.game.truncated(turns);
        (self.hand, self.best) = (Hand::free(self.shown.position()), None);
    }
}

impl Activity for Analysis {
    fn game(&self) -> &Game {
        &self.line.game
    }

    fn scene(&self, viewpoint: Side) -> Scene {
        let Some(entry) = self.entry() else {
            return Scene::after(&self.shown, self.turns_shown(), viewpoint);
        };
        let mut scene = self.hand.scene(&self.shown, viewpoint);
        let best = self.best.iter().flatten().next().and_then(|line| line.turns.first());
        if let Some(&turn) = best.filter(|_| entry.is_untouched()) {
            scene.suggest(turn);
        }
        scene
    }

    fn narration(&self) -> Narration {
        let words = commentary::narrate(self.game(), self.turns_shown(), names::side);
        let lines = self.best.iter().flatten().filter_map(|line| {
            let turns =
                line.turns.iter().map(|&turn| Msg::Notation { turn }).reduce(Msg::beside)?;
            let standing = commentary::assess(line.value).into();
            Some(Msg::BestLine { standing, turns: turns.into() })
        });
        let (last_turn, prompt) =
            if self.is_browsing() { (words.prompt, None) } else { (words.last_turn, words.prompt) };
        let prompt = if self.hand.entry.has_begun() {
            self.hand.narrate(&self.shown, Narration::headed(Msg::Analysis)).prompt
        } else {
            self.legend().or(prompt)
        };
        Narration {
            headline: words.headline,
            alert: None,
            prompt,
            notes: lines.collect(),
            last_turn,
        }
    }

    fn turns_shown(&self) -> usize {
        self.shown.history().len()
    }

    fn entry(&self) -> Option<&Entry> {
        self.shown.outcome().is_none().then_some(&self.hand.entry)
    }

    fn can_undo(&self) -> bool {
        self.hand.entry.has_begun() || self.turns_shown() > 0
    }

    fn can_redo(&self) -> bool {
        self.line.next_undone().is_some()
    }

    fn touch(&mut self, touch: Touch, events: &mut Vec<Event>) -> Result<(), Msg> {
        if self.entry().is_none() && touch != Touch::TakeBack {
            return Err(Illegal::GameOver.into());
        }
        let Some(turn) = self.hand.touch(touch, events)? else { return Ok(()) };
        let turns = self.turns_shown();
        // A different turn from an earlier position starts a new line.
        if self.game().history().get(turns).is_none_or(|next| next.turn() != turn) {
            self.line.rewind_to(turns);
            self.line.play(turn)?;
        }
        self.show(turns + 1);
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<Event>) {
        if self.hand.entry.has_begun() {
            self.hand.take_back(events);
        } else if let Some(turns) = self.turns_shown().checked_sub(1) {
            self.line.rewind_to(turns);
            self.show(turns);
            events.push(Event::Rearranged);
        }
    }

    fn redo(&mut self, events: &mut Vec<Event>) -> Result<(), Msg> {
        let Some(turn) = self.line.next_undone() else { return Ok(()) };
        let is_elsewhere = self.is_browsing() || self.hand.entry.has_begun();
        self.line.play(turn)?;
        self.show(self.line.played());
        events.push(match is_elsewhere {
            true => Event::Rearranged,
            false => Event::Animate(Timeline::of_turn(self.game(), self.line.played(), false)),
        });
        Ok(())
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<Event>) {
        if let Some(event) = Lookback::at(self.turns_shown(), self.game()).go(turns, self.game()) {
            events.push(if self.hand.entry.has_begun() { Event::Rearranged } else { event });
            self.show(turns);
        }
    }

    fn question(&self) -> Option<Question> {
        let task = self.best.is_none().then_some(Task::BestLines { count: 3 })?;
        Some(Question { game: Scoresheet::of(&self.shown), task, seed: 0 })
    }

    fn hear(&mut self, answer: Answer, _: u64, _: &mut Vec<Event>) -> Result<(), Failure> {
        let Answer::Lines(lines) = answer else { return Err(Failure::Misunderstood) };
        self.best = Some(lines);
        Ok(())
    }
}
