//! What the current game shows on the board, and how it takes the board's commands.

use super::CurrentGame;
use crate::{
    engine::{Answer, EngineError},
    game::{
        activity::board_activity::{BoardActivity, EngineQuery},
        commands::PlayCommand,
        line_preview::LinePreview,
        move_input::Hint,
        preparation_input::PreparationInput,
        turn_builder::{TurnBuilder, TurnPrompt},
    },
    rules::{Game, PointSet, Side},
    view::{BoardScene, GameEvent, Mark, Mover, Msg, Narration},
};

impl CurrentGame {
    fn scene_without_goal(&self, viewpoint: Side) -> BoardScene {
        if let Some(preparation) = &self.preparation {
            return preparation.scene(viewpoint);
        } else if !self.is_browsing()
            && let Some(warning) = &self.coach.warning
        {
            return warning.scene(viewpoint);
        } else if self.cursor.is_browsing() || !self.is_humans_turn() {
            let mut scene = BoardScene::after_turns(self.game(), self.turns_shown(), viewpoint);
            // Only a player who has lost needs the last turn marked, to see what happened.
            if self.session.is_won_by_human() && !self.cursor.is_browsing() {
                scene.marks.retain(|mark| !matches!(mark, Mark::Path(_) | Mark::Moved(_)));
                scene.huff_marks.clear();
            }
            return scene;
        }
        let mut scene = self.input.scene(self.game(), viewpoint);
        scene.marks.extend(self.marked_bait().map(Mark::Hinted));
        if self.session.is_paused() {
            BoardScene { selectable: Default::default(), ..scene }
        } else {
            scene
        }
    }
}

impl BoardActivity for CurrentGame {
    fn game(&self) -> &Game {
        self.session.game()
    }

    fn scene(&self, viewpoint: Side) -> BoardScene {
        let mut scene = self.scene_without_goal(viewpoint);
        if let Some(turn) = self.guided_turn() {
            scene.selectable &= turn.path().collect::<PointSet>();
            scene.demonstration = self.guided_hop();
        }
        scene.with_goal(self.session.info().goal, self.game().start())
    }

    fn narration(&self) -> Narration {
        self.narrate()
    }

    fn turns_shown(&self) -> usize {
        self.cursor.turns_shown(self.game())
    }

    fn turn_builder(&self) -> Option<&TurnBuilder> {
        (self.awaits_human() && !self.has_unconfirmed_link() && !self.is_preparing())
            .then_some(&self.input.builder)
    }

    fn hint(&self) -> Option<Hint> {
        self.input.hint
    }

    fn can_undo(&self) -> bool {
        let is_prepared =
            self.preparation.as_ref().is_some_and(|it| !it.preparation.edits().is_empty());
        is_prepared || self.input.builder.has_begun() || self.session.can_undo(None)
    }

    fn can_redo(&self) -> bool {
        let awaits_answer = self.session.offer().is_some() && self.session.human_count() == 2;
        !self.input.builder.has_begun() && self.session.next_undone().is_some() && !awaits_answer
    }

    fn enter_move(&mut self, command: PlayCommand, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        if self.is_preparing() {
            return self.prepare(command, events);
        }
        // A click on an earlier position only returns to the present one.
        if self.stop_browsing(events) && command.point().is_some() {
            return Ok(());
        }
        if command != PlayCommand::CancelLastInput {
            self.check_awaits_human()?;
        }
        self.check_follows_guide(command)?;
        if let Some(turn) = self.input.enter(command, events)? {
            self.play(turn)?;
            self.coach.check_last_turn(&self.session);
        } else if self.input.builder.prompt() != TurnPrompt::Move {
            // The turn's own question needs the place of the offer's text and buttons.
            self.session.dismiss_computer_offer();
        }
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<GameEvent>) {
        self.stop_browsing(events);
        if self.is_preparing() {
            self.preparation = PreparationInput::of(&self.session);
            events.push(GameEvent::BoardChanged);
        } else {
            self.request_undo(None, events);
        }
    }

    fn redo(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        self.stop_browsing(events);
        Ok(self.request_redo(None, events)?)
    }

    fn give_hint(&mut self, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        self.stop_browsing(events);
        self.check_awaits_human()?;
        if self.session.friend().is_some() {
            return Err(Msg::NoHintsByLink);
        } else if self.guided_turn().is_some() {
            return Err(Msg::FollowTheHand);
        } else if self.is_preparing() {
            return Err(Msg::PrepareDone);
        } else if !self.can_hint() {
            return Err(Msg::NeedsGift);
        } else if self.input.hint.is_none() {
            self.session.count_hint();
        }
        self.session.dismiss_computer_offer();
        self.input.advance_hint(Hint::Requested);
        Ok(())
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<GameEvent>) {
        let is_friends_turn = std::mem::take(&mut self.link_status.is_friends_turn_unseen);
        let mover = if is_friends_turn { Mover::Opponent } else { Mover::Player };
        let event = self.cursor.move_to(turns, self.session.game(), mover);
        // The last turn's animation would not end on a partly entered turn or on the coach's
        // preview, so redraw the board instead.
        let is_mid_turn = !self.cursor.is_browsing() && self.input.builder.has_begun();
        let is_elsewhere = is_mid_turn || self.coach.warning.is_some();
        events
            .extend(event.map(|event| if is_elsewhere { GameEvent::BoardChanged } else { event }));
    }

    fn wants_autoplay_step(&self) -> bool {
        self.has_unseen_turn()
            || (!self.is_browsing()
                && self.coach.warning.as_ref().is_some_and(LinePreview::is_running))
    }

    fn autoplay_step(&mut self, events: &mut Vec<GameEvent>) {
        if self.has_unseen_turn() {
            self.browse(usize::MAX, events);
            self.is_ending_shown = false;
        }
        self.coach.warning.iter_mut().for_each(|warning| warning.step(events));
    }

    fn engine_query(&self) -> Option<EngineQuery> {
        self.next_engine_query()
    }

    fn on_engine_answer(
        &mut self,
        answer: Answer,
        millis: u64,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), EngineError> {
        // A move by the computer is no sign that the player wants to keep the game.
        let was_placeholder = self.is_placeholder();
        self.apply_engine_answer(answer, millis, events)?;
        if was_placeholder {
            self.placeholder = Some(self.session.record());
        }
        Ok(())
    }
}
