//! Import and export: games and backups as files, and games as text for the clipboard.

use std::sync::Arc;

use crate::{
    game::BoardView,
    platform,
    progress::Profile,
    record::{
        GameRecord, RunSeed,
        import::{self, Import},
        link,
        pdn::{self, RawGame},
    },
    rules::RuleSet,
    start::StartGame,
    storage::{Backup, Settings},
    text::Translator,
    view::Msg,
};

/// Text to copy or to send.
#[derive(Clone, Debug, PartialEq)]
pub enum SharePayload {
    /// A link that opens a copy of the current game.
    Link,
    /// The link that takes a game by link to the other player.
    LinkToFriend,
    Position,
    Pdn,
    /// A sentence, followed by the site's address if that is known.
    Sentence(Msg),
    /// Lines about a run of the Caravan, followed by a link to it.
    Run(Vec<Msg>, RunSeed),
}

/// What a file or a piece of pasted text turned out to hold.
#[derive(Debug)]
pub enum FileContents {
    Game(StartGame),
    /// The player has to choose one.
    Games(Vec<RawGame>),
    Backup(Arc<Backup>),
    Run(RunSeed),
}

impl SharePayload {
    pub fn text(&self, board: BoardView, settings: &Settings, translator: &Translator) -> String {
        let address = site_address(settings);
        let record = board.session().record();
        match self {
            Self::Link => link::write(&address, &record),
            Self::LinkToFriend => link::write_to_friend(&address, &record).unwrap_or_default(),
            Self::Position => board.shown().game_shown().position().to_string(),
            Self::Pdn => pdn::write(&record, platform::local_date(platform::now())),
            Self::Run(lines, seed) => {
                let lines = lines.iter().map(|line| translator.plain_text(line));
                Vec::from_iter(lines.chain([link::write_run(&address, *seed)])).join("\n")
            }
            Self::Sentence(message) => {
                format!("{}\n{address}", translator.plain_text(message)).trim_end().into()
            }
        }
    }
}

/// The address that links lead to. On the desktop it is empty until the player has entered one.
pub fn site_address(settings: &Settings) -> String {
    platform::site_address().unwrap_or_else(|| settings.site_address.clone())
}

/// The name and the text of a game's file. `saved_at` is in milliseconds since 1970.
pub fn pdn_file(record: &GameRecord, saved_at: u64) -> (String, String) {
    let date = platform::local_date(saved_at);
    (pdn::file_name(record, date), pdn::write(record, date))
}

pub fn backup_file_name() -> String {
    format!("alquerque-backup-{}.json", platform::local_date(platform::now()))
}

/// Whether there is enough new progress to offer a backup, and the last offer was long enough ago.
pub fn is_backup_due(settings: &Settings, profile: &Profile, now: u64) -> bool {
    const MIN_FINISHED: usize = 3;
    /// Less than the week after which Safari deletes a site's data.
    const MIN_MILLIS_BETWEEN: u64 = 3 * 24 * 60 * 60 * 1000;
    let last = settings.backup_offered_at;
    now.abs_diff(last) >= MIN_MILLIS_BETWEEN && profile.finished_since(last) >= MIN_FINISHED
}

/// Reads a backup, a PDN file, a link or a position. A bare position is read under `rules`.
pub fn read_file(bytes: &[u8], rules: RuleSet) -> Result<FileContents, Msg> {
    if let Some(backup) = Backup::read(bytes) {
        return Ok(FileContents::Backup(backup.map_err(cannot_open)?.into()));
    }
    match import::read(bytes, rules).map_err(cannot_open)? {
        Import::Game(record) => Ok(FileContents::Game(StartGame::Imported(record))),
        Import::Run(seed) => Ok(FileContents::Run(seed)),
        Import::Pdn(games) if games.len() == 1 => read_pdn_game(&games[0]).map(FileContents::Game),
        Import::Pdn(games) => Ok(FileContents::Games(games)),
    }
}

/// Reads a file that the player has chosen as a backup, and refuses anything else.
pub fn read_backup(bytes: &[u8]) -> Result<FileContents, Msg> {
    let backup = Backup::read(bytes).ok_or(Msg::NotABackup)?;
    Ok(FileContents::Backup(backup.map_err(cannot_open)?.into()))
}

pub fn read_pdn_game(game: &RawGame) -> Result<StartGame, Msg> {
    Ok(StartGame::PdnGame(game.to_record(RuleSet::default()).map_err(cannot_open)?.into()))
}

fn cannot_open(cause: impl Into<Msg>) -> Msg {
    Msg::CannotOpen.then(cause.into())
}
