//! The pages of the app, and the stack that says which are open.

use std::{mem::discriminant, sync::Arc};

use bevy::prelude::*;

use crate::{
    clip::Clip,
    game::GameSetup,
    journey::{Opponent, Stop},
    progress::Prize,
    record::{Day, Offer, RunId, Seat, pdn::RawGame},
    rules::{Preset, RuleSet, Side},
    start::{AbandonWarning, StartGame},
    storage::{Backup, Slot},
    view::Msg,
};

/// Each page is drawn by the file of the same name in `app/ui/pages`. The first three fill the
/// window, and are called screens. The others are dialogs, drawn over the screen below them.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Title,
    Game,
    /// Shows the study in the `Activity` resource, which is closed when this page is.
    Study,

    Menu,
    ThisGame,
    /// Holds the form's values.
    NewGame(Box<GameSetup>),
    Players,
    Moves,
    Settings,
    Keys,
    About,
    Scoreboard,
    /// The map, with this stop selected.
    Journey(&'static Stop),
    Encounter(&'static Opponent),
    Collection(CollectionTab),
    /// Presents what a game has just won.
    Prizes(Vec<Prize>),
    DailyResult(Day),
    /// The runs that can be begun, with this grade chosen for a free one.
    Caravan(u8),
    /// A run between its skirmishes, or at its end.
    Run(RunId),
    Learn,
    Lessons,
    Puzzles(Preset),
    Rules(RuleSet),
    /// Chooses the rules for the position editor.
    EditorRules,
    Library(LibraryTab),
    StoredGame(Slot),
    ShareOrOpen,
    Send,
    /// Records the best chain, and then holds the clip.
    Clip(Option<Arc<Clip>>),
    /// Chooses one game from a PDN file that has several.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CollectionTab {
    Tables,
    Pieces,
    Feats,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Confirmation {
    Start(StartGame, AbandonWarning),
    Resign(Side),
    Delete(Slot),
    /// Whether to give a seat to a substitute, in a game that counts.
    HandOver(Side, Seat),
    /// Two players who sit side by side share the buttons, and have to say who has pressed one.
    WhoResigns,
    WhoOffers(Offer),
}

/// The only way to change the [`PageStack`].
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Navigate {
    /// `Title` and `Game` replace the whole stack. Any other page goes on top, or replaces an open
    /// page of its kind and whatever is above that.
    Open(Page),
    /// Closes the top page. Escape, Back buttons and the browser's history all send this.
    Back,
    CloseDialogs,
    /// Face to face, turns the open dialogs towards the far player.
    RotateDialogs,
}

/// The open pages. The bottom one is `Title` or `Game`, and each was opened from the one below.
#[derive(Resource, Debug)]
pub struct PageStack {
    pages: Vec<Page>,
    is_rotated: bool,
}

impl Page {
    pub fn is_screen(&self) -> bool {
        matches!(self, Self::Title | Self::Game | Self::Study)
    }
}

impl PageStack {
    pub fn new(screen: Page) -> Self {
        let mut stack = Self { pages: vec![Page::Game], is_rotated: false };
        stack.open(screen);
        stack
    }

    /// The screen that is shown, with or without dialogs over it.
    pub fn screen(&self) -> &Page {
        &self.pages[self.screen_index()]
    }

    /// The top page, if it is a dialog.
    pub fn dialog(&self) -> Option<&Page> {
        self.dialogs().last()
    }

    pub fn is_title(&self) -> bool {
        *self.screen() == Page::Title
    }

    /// Whether the board takes no input, because of the title or a dialog.
    pub fn blocks_board_input(&self) -> bool {
        self.is_title() || self.dialog().is_some()
    }

    /// The selected stop, if the map is open, with or without dialogs over it.
    pub fn stop_on_map(&self) -> Option<&'static Stop> {
        self.dialogs().iter().find_map(|dialog| match dialog {
            Page::Journey(stop) => Some(*stop),
            _ => None,
        })
    }

    /// Whether closing the top dialog would show another dialog.
    pub fn is_nested(&self) -> bool {
        self.dialog_count() > 1
    }

    pub fn dialog_count(&self) -> usize {
        self.dialogs().len()
    }

    pub fn is_recording_clip(&self) -> bool {
        matches!(self.dialog(), Some(Page::Clip(None)))
    }

    /// Whether the dialogs are upside down, for the far player. The text in a clip must be upright.
    pub fn is_rotated(&self) -> bool {
        self.is_rotated && !self.is_recording_clip()
    }

    /// How many pages [`Navigate::Back`] can close.
    pub fn depth(&self) -> usize {
        self.pages.len() - 1
    }

    pub(in crate::app) fn apply(&mut self, navigate: Navigate) {
        match navigate {
            Navigate::Open(page) => self.open(page),
            Navigate::Back => self.pages.truncate(self.depth().max(1)),
            Navigate::CloseDialogs => self.pages.truncate(self.screen_index() + 1),
            Navigate::RotateDialogs => self.is_rotated = true,
        }
        self.is_rotated &= self.dialog().is_some();
    }

    fn open(&mut self, page: Page) {
        let screen = self.screen_index();
        let same_kind = (self.pages[screen..].iter())
            .position(|open| discriminant(open) == discriminant(&page));
        if matches!(page, Page::Title | Page::Game) {
            self.pages.clear();
        } else if let Some(offset) = same_kind {
            self.pages.truncate(screen + offset);
        }
        self.pages.push(page);
    }

    fn screen_index(&self) -> usize {
        self.pages.iter().rposition(Page::is_screen).unwrap_or(0)
    }

    fn dialogs(&self) -> &[Page] {
        &self.pages[self.screen_index() + 1..]
    }
}

/// A run condition.
pub fn on_title(pages: Res<PageStack>) -> bool {
    pages.is_title()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(first: Page, steps: impl IntoIterator<Item = Navigate>) -> Vec<Page> {
        let mut stack = PageStack::new(first);
        steps.into_iter().for_each(|step| stack.apply(step));
        stack.pages
    }

    #[test]
    fn leaving_a_study_returns_to_the_dialog_that_opened_it() {
        let opened = [Page::Learn, Page::Study, Page::Learn, Page::Study].map(Navigate::Open);
        assert_eq!(after(Page::Title, opened.clone()), [Page::Title, Page::Learn, Page::Study]);
        let left = opened.into_iter().chain([Navigate::Back]);
        assert_eq!(after(Page::Title, left), [Page::Title, Page::Learn]);
    }

    #[test]
    fn closing_dialogs_keeps_the_study_and_back_keeps_the_last_page() {
        let steps = [Navigate::Open(Page::Moves), Navigate::CloseDialogs];
        assert_eq!(after(Page::Study, steps), [Page::Game, Page::Study]);
        assert_eq!(after(Page::Study, [Navigate::Back, Navigate::Back]), [Page::Game]);
    }
}
