//! The analysis board: move both sides, and see the engine's best lines.

use serde::{Deserialize, Serialize};

use super::board_activity::{BoardActivity, EngineQuery};
use crate::{
    engine::{Answer, EngineError, EngineTask, analysis::BestLine, value::PositionValue},
    game::{
        PlayCommand, history_cursor::HistoryCursor, move_input::MoveInput,
        turn_builder::TurnBuilder, undo_history::UndoHistory,
    },
    record::Scoresheet,
    rules::{Game, Illegal, Side},
    view::{BoardScene, GameEvent, Mover, Msg, Narration, Timeline, commentary, names},
};

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The game that the analysis was opened with.
    origin: Scoresheet,
    history: UndoHistory,
    /// The line up to the position shown. A turn entered here changes `history` only once complete.
    shown: Game,
    input: MoveInput,
    best: Option<Vec<BestLine>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedAnalysis {
    origin: Scoresheet,
    /// Includes the turns that Redo would play.
    line: Scoresheet,
    played: usize,
    shown: usize,
}

impl Analysis {
    pub(in crate::game) fn new(game: Game) -> Self {
        let origin = Scoresheet::from_game(&game);
        let input = MoveInput::for_study(game.position());
        Self {
            origin,
            history: UndoHistory::new(game.clone(), &[]),
            shown: game,
            input,
            best: None,
        }
    }

    pub(super) fn to_saved(&self) -> SavedAnalysis {
        let mut line = Scoresheet::from_game(self.game());
        line.turns.extend(self.history.undone());
        let played = self.history.played();
        SavedAnalysis { origin: self.origin.clone(), line, played, shown: self.turns_shown() }
    }

    pub(super) fn restore(saved: SavedAnalysis) -> Option<Self> {
        let mut analysis = Self { origin: saved.origin, ..Self::new(saved.line.replay().ok()?) };
        analysis.history.rewind_to(saved.played);
        analysis.show(saved.shown);
        Some(analysis)
    }

    pub(in crate::game) fn began_with(&self, game: &Game) -> bool {
        self.origin == Scoresheet::from_game(game)
    }

    /// Explains the values beside the best lines.
    fn legend(&self) -> Option<Msg> {
        match self.best_lines() {
            None => Some(Msg::Thinking),
            Some([]) => None,
            Some([BestLine { value: PositionValue::Proven(_), .. }, ..]) => Some(Msg::IsProven),
            Some(_) => Some(Msg::LeadInMen),
        }
    }

    /// The best lines from the position shown, once the engine has found them.
    pub fn best_lines(&self) -> Option<&[BestLine]> {
        self.best.as_deref()
    }

    fn show(&mut self, turns: usize) {
        self.shown = self.history.game.truncated(turns);
        self.input = MoveInput::for_study(self.shown.position());
        self.best = None;
    }
}

impl BoardActivity for Analysis {
    fn game(&self) -> &Game {
        &self.history.game
    }

    fn scene(&self, viewpoint: Side) -> BoardScene {
        let Some(builder) = self.turn_builder() else {
            return BoardScene::after_turns(&self.shown, self.turns_shown(), viewpoint);
        };
        let mut scene = self.input.scene(&self.shown, viewpoint);
        let best = self.best.iter().flatten().next().and_then(|line| line.turns.first());
        if builder.is_untouched()
            && let Some(&turn) = best
        {
            scene.mark_suggestion(turn);
        }
        scene
    }

    fn narration(&self) -> Narration {
        let narration = commentary::narrate(self.game(), self.turns_shown(), names::side);
        let lines = self.best.iter().flatten().filter_map(|line| {
            let turns =
                line.turns.iter().map(|&turn| Msg::Notation { turn }).reduce(Msg::beside)?;
            let standing = commentary::describe_value(line.value).into();
            Some(Msg::BestLine { standing, turns: turns.into() })
        });
        let (last_turn, prompt) = if self.is_browsing() {
            (narration.prompt, None)
        } else {
            (narration.last_turn, narration.prompt)
        };
        let prompt = if self.input.builder.has_begun() {
            self.input.narrate(&self.shown, Narration::with_headline(Msg::Analysis)).prompt
        } else {
            self.legend().or(prompt)
        };
        Narration {
            headline: narration.headline,
            alert: None,
            prompt,
            notes: lines.collect(),
            last_turn,
        }
    }

    fn turns_shown(&self) -> usize {
        self.shown.history().len()
    }

    fn turn_builder(&self) -> Option<&TurnBuilder> {
        self.shown.outcome().is_none().then_some(&self.input.builder)
    }

    fn can_undo(&self) -> bool {
        self.input.builder.has_begun() || self.turns_shown() > 0
    }

    fn can_redo(&self) -> bool {
        self.history.next_undone().is_some()
    }

    fn enter_move(&mut self, command: PlayCommand, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        if self.turn_builder().is_none() && command != PlayCommand::CancelLastInput {
            return Err(Illegal::GameOver.into());
        }
        let Some(turn) = self.input.enter(command, events)? else { return Ok(()) };
        let turns = self.turns_shown();
        // A different turn from an earlier position starts a new line.
        if self.game().history().get(turns).is_none_or(|next| next.turn() != turn) {
            self.history.rewind_to(turns);
            self.history.play(turn)?;
        }
        self.show(turns + 1);
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<GameEvent>) {
        if self.input.builder.has_begun() {
            self.input.take_back(events);
        } else if let Some(turns) = self.turns_shown().checked_sub(1) {
            self.history.rewind_to(turns);
            self.show(turns);
            events.push(GameEvent::BoardChanged);
        }
    }

    fn redo(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        let Some(turn) = self.history.next_undone() else { return Ok(()) };
        let is_elsewhere = self.is_browsing() || self.input.builder.has_begun();
        self.history.play(turn)?;
        self.show(self.history.played());
        events.push(if is_elsewhere {
            GameEvent::BoardChanged
        } else {
            GameEvent::Animate(Timeline::of_turn(self.game(), self.history.played(), Mover::Player))
        });
        Ok(())
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<GameEvent>) {
        if let Some(event) = HistoryCursor::at(self.turns_shown(), self.game()).move_to(
            turns,
            self.game(),
            Mover::Player,
        ) {
            events.push(if self.input.builder.has_begun() {
                GameEvent::BoardChanged
            } else {
                event
            });
            self.show(turns);
        }
    }

    fn engine_query(&self) -> Option<EngineQuery> {
        let task = self.best.is_none().then_some(EngineTask::BestLines { count: 3 })?;
        Some(EngineQuery { game: Scoresheet::from_game(&self.shown), goal: None, task, seed: 0 })
    }

    fn on_engine_answer(
        &mut self,
        answer: Answer,
        _: u64,
        _: &mut Vec<GameEvent>,
    ) -> Result<(), EngineError> {
        let Answer::Lines(lines) = answer else { return Err(EngineError::InvalidMessage) };
        self.best = Some(lines);
        Ok(())
    }
}
