//! What a button or a key asks for. Systems carry it out in the next frame.

use bevy::prelude::*;

use super::{
    menus::{Page, SharePayload},
    schedule::Screen,
};
use crate::{
    game::{OpenStudy, PlayCommand, activity::GameCommand, script::Course},
    house::{Export, Order, StartGame},
    record::pdn::RawGame,
    rules::Side,
    storage::Settings,
};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Order(Order),
    /// After a question, if it would break off a game or a match.
    Start(StartGame),
    Go(Screen),
    /// On top of any that is open.
    Open(Page),
    /// Face to face, turns the dialog that is open towards the far player.
    TurnRound,
    /// Closes the last dialog, or else leaves the study, for whatever it was opened from.
    Back,
    /// Closes every dialog.
    Close,
    /// An order that puts a study on the table.
    Study(Order),
    /// Face to face, asks this side whether it means to resign, or stops asking.
    AskToResign(Option<Side>),
    CloseBackupOffer,
    Run(FileRequest),
    Quit,
    Both(Box<[Action; 2]>),
}

/// Work with files and the clipboard.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    Copy(SharePayload),
    /// By the share sheet, where there is one, and else by the clipboard.
    Send(SharePayload),
    Export(Export),
    /// By the share sheet, where that takes files, and else as an export.
    ShareBackup,
    OpenFile(FileKind),
    OpenPdn(Box<RawGame>),
    Paste,
    /// A language or a font whose download has failed may be tried again.
    FetchAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Games,
    Backup,
}

impl Action {
    pub(in crate::app) fn and(self, next: impl Into<Self>) -> Self {
        Self::Both([self, next.into()].into())
    }

    /// The first errand that it would run.
    #[cfg(target_arch = "wasm32")]
    pub(in crate::app) fn errand(&self) -> Option<&FileRequest> {
        match self {
            Self::Run(errand) => Some(errand),
            Self::Both(actions) => actions.iter().find_map(Self::errand),
            _ => None,
        }
    }

    /// An order whose effect is to be seen on the board.
    pub(in crate::app) fn on_board(order: impl Into<Order>) -> Self {
        Self::Close.and(order.into()).and(Self::Go(Screen::Game))
    }
}

impl From<Order> for Action {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<PlayCommand> for Action {
    fn from(intent: PlayCommand) -> Self {
        Self::Order(intent.into())
    }
}

impl From<GameCommand> for Action {
    fn from(intent: GameCommand) -> Self {
        PlayCommand::Game(intent).into()
    }
}

impl From<OpenStudy> for Action {
    fn from(topic: OpenStudy) -> Self {
        Self::Study(PlayCommand::Study(topic).into())
    }
}

impl From<Course> for Action {
    fn from(course: Course) -> Self {
        OpenStudy::Exercise(course).into()
    }
}

impl From<Settings> for Action {
    fn from(settings: Settings) -> Self {
        Self::Order(Order::Prefer(settings.into()))
    }
}

impl From<StartGame> for Action {
    fn from(launch: StartGame) -> Self {
        Self::Start(launch)
    }
}

impl From<Page> for Action {
    fn from(dialog: Page) -> Self {
        Self::Open(dialog)
    }
}

impl From<FileRequest> for Action {
    fn from(errand: FileRequest) -> Self {
        Self::Run(errand)
    }
}
