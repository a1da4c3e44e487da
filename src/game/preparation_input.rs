//! A person's input before a skirmish, when their gifts let them change its start.

use super::{commands::PlayCommand, session::Session};
use crate::{
    caravan::{PLAYER, Preparation, PreparationError},
    engine::bait::best_bait,
    rules::{Point, PointSet, Side},
    view::{BoardScene, GameEvent, Mark, Msg, Narration},
};

/// Like a partly entered turn, it is saved only once it is confirmed.
#[derive(Clone, Debug)]
pub(super) struct PreparationInput {
    pub preparation: Preparation,
    selected: Option<Point>,
}

impl PreparationInput {
    /// `None` unless the session is waiting to be prepared.
    pub fn of(session: &Session) -> Option<Self> {
        let skirmish = session.skirmish().filter(|it| it.is_preparing && !session.is_over())?;
        let preparation = Preparation::new(session.game().start(), skirmish.camp, &session.gifts());
        Some(Self { preparation, selected: None })
    }

    pub fn enter(&mut self, command: PlayCommand, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        match command {
            PlayCommand::Tap(point) | PlayCommand::TypePoint(point) => self.choose(point, events),
            PlayCommand::Drop { to, .. } if self.selected.is_some() => self.place(to, events),
            PlayCommand::CancelLastInput => {
                self.selected = None;
                Ok(())
            }
            _ => Ok(()),
        }
        .map_err(|error| match error {
            PreparationError::NotAllowed => Msg::CannotChangeThat,
            PreparationError::OutsideCamp => Msg::OutsideCamp,
            PreparationError::Blocks => Msg::WouldHaveNoMove,
        })
    }

    pub fn reset(&mut self, events: &mut Vec<GameEvent>) {
        self.preparation.reset();
        self.selected = None;
        events.push(GameEvent::BoardChanged);
    }

    pub fn scene(&self, viewpoint: Side) -> BoardScene {
        let preparation = &self.preparation;
        let mut scene = BoardScene::from_position(preparation.position(), viewpoint);
        let targets =
            if self.selected.is_some() { preparation.free_points() } else { PointSet::EMPTY };
        scene.marks.extend(self.selected.map(Mark::Selected));
        scene.mark_each(targets, Mark::StepTarget);
        scene.selected = self.selected;
        scene.selectable = preparation.movable() | preparation.removable() | targets;
        scene
    }

    pub fn narrate(&self) -> Narration {
        let preparation = &self.preparation;
        let count = preparation.placements_left();
        let removal = (preparation.removals_left() > 0).then_some(Msg::MayRemove);
        let placement = (count > 0).then_some(Msg::MayPlace { count });
        let prompt = removal.into_iter().chain(placement).reduce(Msg::then);
        let bait = best_bait(preparation.position()).map(|it| Msg::BaitHere { count: it.jumps });
        Narration {
            prompt: prompt.or(Some(Msg::PrepareDone)),
            notes: Vec::from_iter(bait),
            ..Narration::with_headline(Msg::Prepare)
        }
    }

    fn choose(
        &mut self,
        point: Point,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), PreparationError> {
        let owner = self.preparation.position().piece_at(point).map(|piece| piece.side());
        if self.selected == Some(point) {
            self.selected = None;
        } else if self.preparation.movable().contains(point) {
            self.selected = Some(point);
            events.push(GameEvent::PickedUp);
        } else if owner == Some(PLAYER.opponent()) {
            self.preparation.remove(point)?;
            self.selected = None;
            events.push(GameEvent::BoardChanged);
        } else {
            self.place(point, events)?;
        }
        Ok(())
    }

    fn place(&mut self, to: Point, events: &mut Vec<GameEvent>) -> Result<(), PreparationError> {
        self.preparation.place(self.selected.ok_or(PreparationError::NotAllowed)?, to)?;
        self.selected = None;
        events.push(GameEvent::BoardChanged);
        Ok(())
    }
}
