//! What the menus remember from frame to frame.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::schedule::Screen;
use crate::{
    house::{Launch, Share, Stake},
    play::NewGame,
    record::pdn::RawGame,
    rules::{Preset, RuleSet, Side},
    store::Slot,
    view::Msg,
};

#[derive(Resource, Default)]
pub struct Menus {
    /// One is open at a time.
    pub dialog: Option<Dialog>,
    /// Face to face, who has pressed Resign and has yet to confirm it.
    pub(in crate::app) resigning: Option<Side>,
    /// What the player has to be told, as soon as no dialog is open.
    pub(in crate::app) notices: Vec<Msg>,
}

/// Whether the keyboard belongs to the menus.
#[derive(Resource, Default)]
pub struct MenuFocus {
    pub is_on_control: bool,
    pub is_typing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    /// With the choices so far.
    NewGame(Box<NewGame>),
    Players,
    Moves,
    Settings,
    Keys,
    Scoreboard,
    Learn,
    Lessons,
    Puzzles(Preset),
    Rules(RuleSet),
    Library(LibraryTab),
    Stored(Slot),
    /// With what was last copied.
    Exchange(Option<Share>),
    ChooseGame(Arc<[RawGame]>),
    Notice(Vec<Msg>),
    Confirm(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryTab {
    Games,
    Statistics,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Start(Launch, Stake),
    Resign(Side),
    Delete(Slot),
}

/// Whatever can keep the players from the board.
#[derive(SystemParam)]
pub struct Cover<'w> {
    screen: Res<'w, State<Screen>>,
    menus: Res<'w, Menus>,
}

impl Cover<'_> {
    pub fn has_dialog(&self) -> bool {
        self.menus.dialog.is_some()
    }

    pub fn hides_board(&self) -> bool {
        *self.screen != Screen::Game || self.has_dialog()
    }
}
