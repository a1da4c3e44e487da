//! A person's input before a skirmish, when their gifts let them change its start.

use super::{commands::PlayCommand, session::Session};
use crate::{
    caravan::{EnemyEdit, Preparation, PreparationError},
    engine::bait::Bait,
    record::StartEdit,
    rules::{Point, PointSet, Side},
    view::{BoardScene, GameEvent, Mark, Msg, Narration, caravan_text},
};

/// Like a partly entered turn, it is saved only once it is confirmed.
#[derive(Clone, Debug)]
pub(super) struct PreparationInput {
    pub preparation: Preparation,
    selected: Option<Point>,
    bait: Option<Bait>,
}

impl PreparationInput {
    /// `None` unless the session is waiting to be prepared.
    pub fn of(session: &Session) -> Option<Self> {
        let skirmish = session.skirmish().filter(|it| it.edits.is_none() && !session.is_over())?;
        let goal = session.info().goal?;
        let preparation =
            Preparation::new(session.game().start(), goal, skirmish.camp, &session.gifts());
        Some(Self { bait: preparation.bait(), preparation, selected: None })
    }

    pub fn enter(&mut self, command: PlayCommand, events: &mut Vec<GameEvent>) -> Result<(), Msg> {
        let edit = match (command, self.selected) {
            (PlayCommand::Drop { from, to }, _) => StartEdit::Move(from, to),
            (PlayCommand::Tap(point) | PlayCommand::TypePoint(point), selected) => {
                if selected == Some(point) {
                    self.selected = None;
                    return Ok(());
                } else if self.preparation.movable().contains(point) {
                    self.selected = Some(point);
                    events.push(GameEvent::PickedUp);
                    return Ok(());
                }
                match selected {
                    Some(from) if !self.preparation.takeable().contains(point) => {
                        StartEdit::Move(from, point)
                    }
                    _ => StartEdit::Take(point),
                }
            }
            _ => {
                self.selected = None;
                return Ok(());
            }
        };
        self.preparation.apply(edit).map_err(|error| match error {
            PreparationError::NotAllowed => Msg::CannotChangeThat,
            PreparationError::NotATarget => Msg::ChooseMarkedPoint,
            PreparationError::InvalidStart => Msg::CannotStartSo,
        })?;
        self.bait = self.preparation.bait();
        self.selected = None;
        events.push(GameEvent::BoardChanged);
        Ok(())
    }

    pub fn scene(&self, viewpoint: Side) -> BoardScene {
        let preparation = &self.preparation;
        let mut scene = BoardScene::from_position(preparation.position(), viewpoint);
        let targets = self.selected.map_or(PointSet::EMPTY, |from| preparation.targets(from));
        scene.marks.extend(self.selected.map(Mark::Selected));
        scene.mark_each(targets, Mark::StepTarget);
        scene.selected = self.selected;
        scene.selectable = preparation.movable() | preparation.takeable() | targets;
        scene
    }

    pub fn narrate(&self) -> Narration {
        let preparation = &self.preparation;
        let count = preparation.placements_left();
        let enemy_edit = preparation.next_enemy_edit().map(|enemy_edit| match enemy_edit {
            EnemyEdit::Convert => Msg::MayConvert,
            EnemyEdit::Remove => Msg::MayRemove,
            EnemyEdit::Lure => Msg::MayLure,
        });
        let placement = (count > 0).then_some(Msg::MayPlace { count });
        Narration {
            prompt: enemy_edit.or(placement).or(Some(Msg::PrepareDone)),
            notes: Vec::from_iter(self.bait.map(caravan_text::bait)),
            ..Narration::with_headline(Msg::Prepare)
        }
    }
}
