//! A person's move input: the turn being entered, its hint, and the marks and prompts for both.

use std::sync::OnceLock;

use super::{
    commands::PlayCommand,
    turn_builder::{InputResult, TurnBuilder, TurnPrompt},
};
use crate::{
    engine::{EngineTask, bait::Bait},
    record::Assist,
    rules::{Game, Point, Position, Report, Side, Turn},
    view::{BoardScene, GameEvent, Mark, Msg, Narration, Timeline, commentary},
};

/// A hint gives away the piece first, and the route only if asked again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Requested,
    Piece(Turn),
    Route(Turn),
}

#[derive(Clone, Debug)]
pub(super) struct MoveInput {
    pub builder: TurnBuilder,
    pub hint: Option<Hint>,
    /// Whether a huff or a hop of this turn has been taken back.
    pub has_taken_back: bool,
    /// In a skirmish, the bait in this position. It is looked for once, and not in every frame.
    pub bait: OnceLock<Option<Bait>>,
}

impl MoveInput {
    pub fn new(position: &Position, assist: Assist) -> Self {
        Self {
            builder: TurnBuilder::new(position, assist),
            hint: None,
            has_taken_back: false,
            bait: OnceLock::new(),
        }
    }

    /// Studies use `Assist::Warn`, which marks offenders but allows every legal turn.
    pub fn for_study(position: &Position) -> Self {
        Self::new(position, Assist::Warn)
    }

    /// Applies a tap, a drop or a key to the turn being entered, and animates any hops that it adds.
    /// Returns the turn once it is complete, for the caller to play.
    pub fn enter(&mut self, command: PlayCommand, events: &mut Vec<GameEvent>) -> InputResult {
        let shown = self.builder.draft().clone();
        let selected = self.builder.selected();
        let finished = match command {
            PlayCommand::TypePoint(point) if selected == Some(point) => None,
            PlayCommand::Tap(point) | PlayCommand::TypePoint(point) => {
                self.builder.choose(point)?
            }
            PlayCommand::Drop { from, to } => self.builder.drop_on(from, to)?,
            PlayCommand::ClaimHuff => self.builder.claim_huff()?,
            PlayCommand::ConfirmTurn => self.builder.confirm()?,
            PlayCommand::CancelLastInput => {
                self.take_back(events);
                return Ok(None);
            }
            _ => None,
        };
        let was_dropped = matches!(command, PlayCommand::Drop { .. });
        if let Some(turn) = finished {
            let report = Report::new(self.builder.position(), turn)?;
            let rest = Timeline::of_input(&shown, report.draft(), was_dropped);
            events.push(GameEvent::Animate(rest.with_turn_end(&report)));
        } else if *self.builder.draft() != shown {
            let added = Timeline::of_input(&shown, self.builder.draft(), was_dropped);
            events.push(GameEvent::Animate(added));
        } else if self.builder.selected().is_some_and(|point| Some(point) != selected) {
            events.push(GameEvent::PickedUp);
        }
        Ok(finished)
    }

    pub fn take_back(&mut self, events: &mut Vec<GameEvent>) {
        let shown = self.builder.draft().clone();
        self.builder.take_back();
        if *self.builder.draft() != shown {
            self.has_taken_back = true;
            events.push(GameEvent::BoardChanged);
        }
    }

    /// Reveals more of the hint, or starts with `first` if no hint is shown.
    pub fn advance_hint(&mut self, first: Hint) {
        self.hint = Some(match self.hint {
            Some(Hint::Piece(turn) | Hint::Route(turn)) => Hint::Route(turn),
            Some(Hint::Requested) | None => first,
        });
    }

    pub fn hint_task(&self) -> Option<EngineTask> {
        let whole_captures_only = self.builder.assist() == Assist::Guide;
        (self.hint == Some(Hint::Requested)).then_some(EngineTask::Hint { whole_captures_only })
    }

    /// `game` leads up to the position that the turn is entered in.
    pub fn scene(&self, game: &Game, viewpoint: Side) -> BoardScene {
        let builder = &self.builder;
        let draft = builder.draft();
        let last = game.history().last();
        let mut scene = BoardScene::in_game(game, draft.position(), viewpoint);
        if let Some((offender, _)) = draft.huffed() {
            scene.mark_huff(last, offender);
        } else if draft.hops().is_empty() {
            scene.mark_turn(game, game.history().len());
        }
        let offenders = builder.marked_offenders();
        // Hide the last turn's marks, which would obscure the marks for the current choice.
        if builder.selected().is_some() || !offenders.is_empty() {
            scene.marks.clear();
        }
        scene.marks.extend(draft.hops().iter().copied().map(Mark::Path));
        scene.mark_each(offenders, Mark::Offender);
        // Several offenders' arrows would overlap, so each is shown only when its piece is chosen.
        if offenders.len() == 1
            && let Some(offender) = offenders.first()
        {
            scene.marks.extend(scene.miss_marks(last, offender));
        }
        if let TurnPrompt::ConfirmMiss(turn) = builder.prompt()
            && let Ok(report) = Report::new(game.position(), turn)
        {
            scene.marks.extend(report.missed().iter().map(|missed| Mark::Missed(missed.jump())));
        }
        if !builder.must_capture().is_empty() {
            // Remove the ring from the enemy that just moved: the prompt says "Choose a ringed
            // piece".
            scene.marks.retain(|mark| !matches!(mark, Mark::Moved(_)));
        }
        scene.mark_each(builder.must_capture(), Mark::MustCapture);
        scene.selectable = builder.selectable_points();
        scene.selected = builder.selected();
        if let Some(from) = builder.selected() {
            scene.marks.push(Mark::Selected(from));
            scene
                .marks
                .extend(builder.route_choices().into_iter().map(|to| Mark::SuggestedHop(from, to)));
            scene.mark_each(draft.jump_targets(from), Mark::JumpTarget);
            scene.mark_each(builder.targets() - draft.jump_targets(from), Mark::StepTarget);
            scene.mark_each(draft.position().trail(from), Mark::Barred);
        }
        match self.hint {
            Some(Hint::Piece(turn)) => {
                scene.marks.extend(self.hinted_point(turn).map(Mark::Hinted))
            }
            Some(Hint::Route(turn)) => scene.mark_suggestion(turn),
            Some(Hint::Requested) | None => {}
        }
        scene
    }

    /// Adds what to do next, the reason for a huff that has just been made, and the hint.
    pub fn narrate(&self, game: &Game, mut narration: Narration) -> Narration {
        if let Some((offender, _)) = self.builder.draft().huffed() {
            let side = game.position().side_to_move();
            narration.notes = vec![commentary::explain_huff(side, offender, game.history().last())];
            narration.notes.extend(commentary::draw_warnings(game));
        }
        let hint = self.hint.and_then(|hint| match hint {
            Hint::Requested => Some(Msg::SeekingHint),
            Hint::Piece(turn) => self.hinted_point(turn).map(|point| match turn.huff() {
                None => Msg::HintPiece { point },
                Some(offender) if offender == point => Msg::HintHuff { point },
                Some(_) => Msg::HintAfterHuff { point },
            }),
            Hint::Route(turn) => Some(Msg::HintRoute { turn }),
        });
        let hints_huff = matches!(hint, Some(Msg::HintHuff { .. }));
        let prompt = if hints_huff { None } else { self.prompt(game) };
        narration.notes.splice(..0, hint);
        Narration { prompt, ..narration }
    }

    fn prompt(&self, game: &Game) -> Option<Msg> {
        let builder = &self.builder;
        let side = game.position().side_to_move().opponent();
        let offenders = builder.marked_offenders();
        Some(match builder.prompt() {
            TurnPrompt::ChooseOffender => Msg::ChooseOffender,
            TurnPrompt::ConfirmMiss(_) => Msg::ThisMisses { side },
            TurnPrompt::NextJump { may_stop: true } => Msg::MayJumpAgain,
            TurnPrompt::NextJump { may_stop: false } => Msg::MustJumpAgain,
            TurnPrompt::MoveAfterHuff => Msg::NowMove,
            TurnPrompt::Move if !offenders.is_empty() => {
                Msg::MayHuff { side, points: Msg::one_of(offenders).into() }
            }
            TurnPrompt::Move if !game.position().can_move() => Msg::MustHuff,
            TurnPrompt::Move if !builder.must_capture().is_empty() => match builder.selected() {
                None => Msg::HowToCapture,
                Some(_) => Msg::NowJump,
            },
            TurnPrompt::Move if game.history().len() < 2 => Msg::HowToMove,
            TurnPrompt::Move => return None,
        })
    }

    /// The next point to choose in the hinted turn. A huff comes before the move.
    fn hinted_point(&self, turn: Turn) -> Option<Point> {
        let has_huffed = self.builder.draft().huffed().is_some();
        if has_huffed { turn.origin() } else { turn.huff().or(turn.origin()) }
    }
}
