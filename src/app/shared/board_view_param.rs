//! A system parameter for reading what the board shows.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{Activity, BoardView, CurrentGame, EngineStatus};

#[derive(SystemParam)]
pub struct BoardViewParam<'w> {
    game: Res<'w, CurrentGame>,
    activity: Res<'w, Activity>,
    engine: Res<'w, EngineStatus>,
}

impl BoardViewParam<'_> {
    pub fn view(&self) -> BoardView<'_> {
        BoardView { game: &self.game, activity: &self.activity, engine: &self.engine }
    }
}
