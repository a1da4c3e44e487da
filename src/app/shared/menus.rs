//! What the menus remember from frame to frame.

use std::{mem::discriminant, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::schedule::Screen;
use crate::{
    game::GameSetup,
    house::{AbandonWarning, House, Share, StartGame},
    journey::{Opponent, Stop},
    platform::ShareResult,
    record::{Day, Offer, Seat, pdn::RawGame},
    rules::{Preset, RuleSet, Side},
    storage::{Backup, Slot},
    text::Translator,
    view::Msg,
};

#[derive(Resource, Default)]
pub struct PageStack {
    /// The last is on show, and each was opened from the one before it.
    dialogs: Vec<Page>,
    /// The screen and the dialogs that the study on the table was opened from.
    origin: Option<(Screen, Vec<Page>)>,
    /// Face to face, whether the far player opened the dialogs.
    is_rotated: bool,
    /// Face to face, who has pressed Resign and has yet to confirm it.
    pub(in crate::app) resigning: Option<Side>,
    /// Whether a backup is on offer, during a pause in play.
    pub offers_backup: bool,
    /// What the player has to be told, as soon as no dialog is open.
    pub(in crate::app) notices: Vec<Msg>,
    /// What became of the last thing that was sent from the dialog on show.
    pub(in crate::app) delivery: Option<(SharePayload, ShareResult)>,
}

/// Whether the keyboard belongs to the menus.
#[derive(Resource, Default)]
pub struct MenuFocus {
    pub is_on_control: bool,
    pub is_typing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Menu,
    ThisGame,
    /// With the choices so far.
    NewGame(Box<GameSetup>),
    Players,
    Moves,
    Settings,
    Keys,
    Scoreboard,
    /// With the stop that is chosen.
    Journey(&'static Stop),
    Encounter(&'static Opponent),
    Feats,
    /// A solved day's result.
    DailyResult(Day),
    Learn,
    Lessons,
    Puzzles(Preset),
    Rules(RuleSet),
    /// Which game the editor sets up.
    EditedGame,
    Library(LibraryTab),
    StoredGame(Slot),
    ShareOrOpen,
    Send,
    ChooseGame(Arc<[RawGame]>),
    Restore(Arc<Backup>),
    Notice(Vec<Msg>),
    Confirm(Confirmation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryTab {
    Games,
    Statistics,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Confirmation {
    Start(StartGame, AbandonWarning),
    Resign(Side),
    Delete(Slot),
    /// Whether to give a seat to a stand-in, in a game that counts.
    HandOver(Side, Seat),
    /// Two people who sit side by side share the buttons, and have to say who has pressed one.
    WhoResigns,
    WhoOffers(Offer),
}

/// Text that is to go out.
#[derive(Clone, Debug, PartialEq)]
pub enum SharePayload {
    Game(Share),
    /// With the address of the game, if it has one.
    Words(Msg),
}

/// Whatever can keep the players from the board.
#[derive(SystemParam)]
pub struct Cover<'w> {
    screen: Res<'w, State<Screen>>,
    menus: Res<'w, PageStack>,
}

impl SharePayload {
    pub(in crate::app) fn text(&self, house: &House, words: &Translator) -> String {
        match self {
            Self::Game(what) => house.share(*what),
            Self::Words(message) => {
                format!("{}\n{}", words.plain_text(message), house.site_address()).trim_end().into()
            }
        }
    }
}

impl PageStack {
    pub fn dialog(&self) -> Option<&Page> {
        self.dialogs.last()
    }

    /// The stop that is chosen, if the map is open, whatever may be open on top of it.
    pub fn stop_on_map(&self) -> Option<&'static Stop> {
        self.dialogs.iter().find_map(|dialog| match dialog {
            Page::Journey(stop) => Some(*stop),
            _ => None,
        })
    }

    /// Whether closing the dialog would show another.
    pub fn is_nested(&self) -> bool {
        self.dialogs.len() > 1
    }

    /// Whether the menus are upside down, for the far player.
    pub fn is_rotated(&self) -> bool {
        self.is_rotated && !self.dialogs.is_empty()
    }

    /// How many times Back has something to close.
    pub fn depth(&self, has_study: bool) -> usize {
        let under_study = self.origin.as_ref().map_or(0, |(_, dialogs)| dialogs.len());
        self.dialogs.len() + if has_study { 1 + under_study } else { 0 }
    }

    /// One of a kind that is already open takes its place, as a form does when it is filled in.
    pub(in crate::app) fn open(&mut self, dialog: Page) {
        self.is_rotated &= !self.dialogs.is_empty();
        self.delivery = None;
        if let Some(index) =
            self.dialogs.iter().position(|it| discriminant(it) == discriminant(&dialog))
        {
            self.dialogs.truncate(index);
        }
        self.dialogs.push(dialog);
    }

    pub(in crate::app) fn turn_round(&mut self) {
        self.is_rotated = true;
    }

    /// Returns whether there was one to close.
    pub(in crate::app) fn close_last(&mut self) -> bool {
        self.delivery = None;
        self.dialogs.pop().is_some()
    }

    pub(in crate::app) fn close_all(&mut self) {
        self.dialogs.clear();
    }

    /// Closes the dialogs until the study is left.
    pub(in crate::app) fn put_aside(&mut self, screen: Screen) {
        self.origin = Some((screen, std::mem::take(&mut self.dialogs)));
    }

    /// Opens again what was put aside, and returns its screen.
    pub(in crate::app) fn bring_back(&mut self) -> Option<Screen> {
        let (screen, dialogs) = self.origin.take()?;
        self.dialogs = dialogs;
        Some(screen)
    }
}

impl Cover<'_> {
    pub fn has_dialog(&self) -> bool {
        self.menus.dialog().is_some()
    }

    pub fn hides_board(&self) -> bool {
        *self.screen != Screen::Game || self.has_dialog()
    }
}
