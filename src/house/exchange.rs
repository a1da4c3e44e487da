//! What goes out as a file or to the clipboard, and what comes in.

use std::sync::Arc;

use super::{model::House, order::StartGame};
use crate::{
    platform,
    record::{
        GameRecord,
        import::{self, Import},
        link,
        pdn::{self, RawGame},
    },
    rules::RuleSet,
    storage::{Backup, Slot},
    view::Msg,
};

/// Something of the game on the board, as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Link,
    /// The link that takes the game to the distant player.
    ToFriend,
    Position,
    Pdn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    GameOnBoard,
    Stored(Slot),
    Backup,
}

#[derive(Debug)]
pub enum Arrived {
    Game(StartGame),
    /// The player has to choose one.
    Games(Vec<RawGame>),
    Backup(Arc<Backup>),
}

impl StartGame {
    pub fn of_pdn(game: &RawGame) -> Result<Self, Msg> {
        let record = game.to_record(RuleSet::default()).map_err(|error| refuse(error.into()))?;
        Ok(Self::PdnGame(record.into()))
    }
}

impl House {
    /// Where links lead. It may be empty.
    pub fn site_address(&self) -> String {
        platform::site_address().unwrap_or_else(|| self.settings().site_address.clone())
    }

    pub fn share(&self, what: Share) -> String {
        let record = self.table().session().record();
        match what {
            Share::Link => link::write(&self.site_address(), &record),
            Share::ToFriend => {
                link::write_to_friend(&self.site_address(), &record).unwrap_or_default()
            }
            Share::Position => self.table().activity().game_shown().position().to_string(),
            Share::Pdn => pdn::write(&record, platform::local_date(platform::now())),
        }
    }

    /// A file's name and text. None if it needs the library, and that has not been read.
    pub fn export(&self, what: &Export) -> Option<Result<(String, String), Msg>> {
        let as_pdn = |record: &GameRecord, saved_at| {
            let date = platform::local_date(saved_at);
            Ok((pdn::file_name(record, date), pdn::write(record, date)))
        };
        Some(match what {
            Export::GameOnBoard => as_pdn(&self.table().session().record(), platform::now()),
            Export::Stored(slot) => {
                let game = self.store().library()?.game(slot)?;
                as_pdn(&game.record, game.saved_at)
            }
            Export::Backup => {
                let name =
                    format!("alquerque-backup-{}.json", platform::local_date(platform::now()));
                self.store().create_backup()?.map(|text| (name, text))
            }
        })
    }

    /// Whether there is enough new progress to offer a backup, and the last offer was long enough ago.
    pub fn is_backup_due(&self, now: u64) -> bool {
        const LEAST_FINISHED: usize = 3;
        /// Less than the week after which Safari deletes a site's data.
        const LEAST_MILLIS_BETWEEN: u64 = 3 * 24 * 60 * 60 * 1000;
        let last = self.settings().backup_offered_at;
        now.abs_diff(last) >= LEAST_MILLIS_BETWEEN
            && self.store().profile().finished_since(last) >= LEAST_FINISHED
    }

    /// Like [`Self::read`], for a file that was chosen as a backup.
    pub fn read_backup(&self, bytes: &[u8]) -> Result<Arrived, Msg> {
        match Backup::read(bytes) {
            Some(backup) => backup.map(|backup| Arrived::Backup(backup.into())).map_err(refuse),
            None => Err(Msg::NotABackup),
        }
    }

    /// Makes sense of a file or of pasted text. It changes nothing.
    pub fn read(&self, bytes: &[u8]) -> Result<Arrived, Msg> {
        if let Some(backup) = Backup::read(bytes) {
            return backup.map(|backup| Arrived::Backup(backup.into())).map_err(refuse);
        }
        let rules = self.table().activity().game().start().rules();
        match import::read(bytes, rules).map_err(|error| refuse(error.into()))? {
            Import::Game(record) => Ok(Arrived::Game(StartGame::Imported(record))),
            Import::Pdn(games) if games.len() == 1 => {
                StartGame::of_pdn(&games[0]).map(Arrived::Game)
            }
            Import::Pdn(games) => Ok(Arrived::Games(games)),
        }
    }
}

fn refuse(cause: Msg) -> Msg {
    Msg::CannotOpen.then(cause)
}
