//! A person's hand on the board: the turn being entered, its hint, and how both look and read.

use super::turn_builder::{InputResult, TurnBuilder, TurnPrompt};
use crate::{
    engine::EngineTask,
    record::Assist,
    rules::{Game, Point, Position, Report, Side, Turn},
    view::{BoardScene, GameEvent, Mark, Msg, Narration, Timeline, commentary},
};

/// One act towards a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Choose(Point),
    /// A typed point. Unlike a click, it never puts the selected piece down.
    Name(Point),
    /// The end of a drag.
    Drop {
        from: Point,
        to: Point,
    },
    ClaimHuff,
    /// Stop a chain here, or play a miss after all.
    Confirm,
    TakeBack,
}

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
}

impl Touch {
    pub(super) fn point(self) -> Option<Point> {
        match self {
            Self::Choose(point) | Self::Name(point) | Self::Drop { to: point, .. } => Some(point),
            Self::ClaimHuff | Self::Confirm | Self::TakeBack => None,
        }
    }
}

impl MoveInput {
    pub fn new(position: &Position, assist: Assist) -> Self {
        Self { builder: TurnBuilder::new(position, assist), hint: None }
    }

    /// For a study: Warn marks offenders, and yet allows every legal turn.
    pub fn for_study(position: &Position) -> Self {
        Self::new(position, Assist::Warn)
    }

    /// Animates what the touch does. If that finishes a turn, the caller must play it.
    pub fn handle(&mut self, touch: Touch, events: &mut Vec<GameEvent>) -> InputResult {
        let (shown, selected) = (self.builder.draft().clone(), self.builder.selected());
        let finished = match touch {
            Touch::Name(point) if selected == Some(point) => None,
            Touch::Choose(point) | Touch::Name(point) => self.builder.choose(point)?,
            Touch::Drop { from, to } => self.builder.drop_on(from, to)?,
            Touch::ClaimHuff => self.builder.claim_huff()?,
            Touch::Confirm => self.builder.confirm()?,
            Touch::TakeBack => {
                self.take_back(events);
                return Ok(None);
            }
        };
        if let Some(turn) = finished {
            let report = Report::new(self.builder.position(), turn)?;
            let rest = Timeline::between(&shown, report.draft(), false);
            events.push(GameEvent::Animate(rest.with_turn_end(report.draft())));
        } else if *self.builder.draft() != shown {
            events.push(GameEvent::Animate(Timeline::between(&shown, self.builder.draft(), false)));
        } else if self.builder.selected().is_some_and(|point| Some(point) != selected) {
            events.push(GameEvent::PickedUp);
        }
        Ok(finished)
    }

    pub fn take_back(&mut self, events: &mut Vec<GameEvent>) {
        let shown = self.builder.draft().clone();
        self.builder.take_back();
        if *self.builder.draft() != shown {
            events.push(GameEvent::BoardChanged);
        }
    }

    /// Gives away more of the hint, or else starts with `first`.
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
        let (entry, draft, last) = (&self.builder, self.builder.draft(), game.history().last());
        let mut scene = BoardScene::in_game(game, draft.position(), viewpoint);
        if let Some((offender, _)) = draft.huffed() {
            scene.mark_huff(last, offender);
        } else if draft.hops().is_empty() {
            scene.mark_turn(game, game.history().len());
        }
        let offenders = entry.marked_offenders();
        // The last turn's trail gives way to whatever can be done now.
        if entry.selected().is_some() || !offenders.is_empty() {
            scene.marks.clear();
        }
        scene.marks.extend(draft.hops().iter().copied().map(Mark::Path));
        scene.mark_each(offenders, Mark::Offender);
        // Several arrows would be a tangle. Each is shown when its piece is chosen.
        if let Some(offender) = offenders.first().filter(|_| offenders.len() == 1) {
            scene.marks.extend(scene.miss_marks(last, offender));
        }
        if let TurnPrompt::ConfirmMiss(turn) = entry.prompt()
            && let Ok(report) = Report::new(game.position(), turn)
        {
            scene.marks.extend(report.missed().iter().map(|missed| Mark::Missed(missed.jump())));
        }
        if !entry.must_capture().is_empty() {
            // "Choose a ringed piece" must not mean the enemy that has just moved.
            scene.marks.retain(|mark| !matches!(mark, Mark::Moved(_)));
        }
        scene.mark_each(entry.must_capture(), Mark::MustCapture);
        scene.selectable = entry.selectable_points();
        scene.selected = entry.selected();
        if let Some(from) = entry.selected() {
            scene.marks.push(Mark::Selected(from));
            scene
                .marks
                .extend(entry.route_choices().into_iter().map(|to| Mark::SuggestedHop(from, to)));
            scene.mark_each(draft.jump_targets(from), Mark::JumpTarget);
            scene.mark_each(entry.targets() - draft.jump_targets(from), Mark::StepTarget);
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
    pub fn narrate(&self, game: &Game, mut words: Narration) -> Narration {
        if let Some((offender, _)) = self.builder.draft().huffed() {
            let side = game.position().side_to_move();
            words.notes = vec![commentary::explain_huff(side, offender, game.history().last())];
            words.notes.extend(commentary::draw_warnings(game));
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
        let prompt = self.prompt(game).filter(|_| !matches!(hint, Some(Msg::HintHuff { .. })));
        words.notes.splice(..0, hint);
        Narration { prompt, ..words }
    }

    fn prompt(&self, game: &Game) -> Option<Msg> {
        let (entry, side) = (&self.builder, game.position().side_to_move().opponent());
        let offenders = entry.marked_offenders();
        Some(match entry.prompt() {
            TurnPrompt::ChooseOffender => Msg::ChooseOffender,
            TurnPrompt::ConfirmMiss(_) => Msg::ThisMisses { side },
            TurnPrompt::NextJump { may_stop: true } => Msg::MayJumpAgain,
            TurnPrompt::NextJump { may_stop: false } => Msg::MustJumpAgain,
            TurnPrompt::MoveAfterHuff => Msg::NowMove,
            TurnPrompt::Move if !offenders.is_empty() => {
                Msg::MayHuff { side, points: Msg::one_of(offenders).into() }
            }
            TurnPrompt::Move if !game.position().can_move() => Msg::MustHuff,
            TurnPrompt::Move if !entry.must_capture().is_empty() => match entry.selected() {
                None => Msg::HowToCapture,
                Some(_) => Msg::NowJump,
            },
            TurnPrompt::Move if game.history().len() < 2 => Msg::HowToMove,
            TurnPrompt::Move => return None,
        })
    }

    /// The next point to touch: a huff comes before the move.
    fn hinted_point(&self, turn: Turn) -> Option<Point> {
        let is_made = self.builder.draft().huffed().is_some();
        turn.huff().filter(|_| !is_made).or(turn.origin())
    }
}
