//! A tombstone replaces a deleted game, so that no other window or backup brings the game back. It
//! also keeps what a PDN export lacks, so that importing the export restores the same game.

use serde::{Deserialize, Serialize};

use super::{
    format::{VERSION, parse},
    library::{Slot, StoredGame},
};
use crate::{
    record::{GameId, GameInfo, GameRecord, LinkSync, codec},
    rules::{Outcome, Side},
};

#[derive(Clone, Debug)]
pub struct Tombstone {
    pub slot: Slot,
    pub text: String,
}

/// The usual envelope, with `null` as its data and one extra field.
#[derive(Serialize, Deserialize)]
struct TombstoneFile {
    version: u64,
    saved_at: u64,
    data: (),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deleted: Option<DeletedGame>,
}

/// Holds no player names and no turns.
#[derive(Serialize, Deserialize)]
struct DeletedGame {
    #[serde(with = "codec::text")]
    id: GameId,
    #[serde(with = "codec::text")]
    turns_hash: GameId,
    saved_at: u64,
    /// Whether the game was imported with a Date tag. An export adds one to every other game.
    has_date_tag: bool,
    #[serde(rename = "particulars")]
    info: GameInfo,
}

fn turns_hash(record: &GameRecord) -> GameId {
    let turns = Vec::from_iter(record.game.turns.iter().map(ToString::to_string)).join(" ");
    let start = record.game.start;
    let score = record.outcome.map_or("*", Outcome::score);
    GameId::derived_from(&format!("{} {start} {turns} {score}", start.rules()))
}

impl Tombstone {
    /// `game` is the deleted game, if it is known.
    pub fn new(slot: &Slot, game: Option<&StoredGame>, now: u64) -> Self {
        let deleted = game.map(|StoredGame { record, saved_at, .. }| {
            let mut info = record.info.clone();
            for seats in info.original_seats.iter_mut().chain([&mut info.seats]) {
                Side::BOTH.into_iter().for_each(|side| seats[side].name.clear());
            }
            DeletedGame {
                id: record.id,
                turns_hash: turns_hash(record),
                saved_at: *saved_at,
                has_date_tag: record.annotations.tag("Date").is_some(),
                info,
            }
        });
        let file = TombstoneFile { version: VERSION, saved_at: now, data: (), deleted };
        Self { slot: slot.clone(), text: serde_json::to_string(&file).unwrap_or_default() }
    }

    /// The game to store in this slot again, if `imported` is the game that was deleted from it.
    pub fn undelete(&self, imported: &GameRecord, now: u64) -> Option<StoredGame> {
        let deleted = parse::<TombstoneFile>(&self.text).ok()?.deleted;
        let deleted = deleted.filter(|deleted| deleted.id == imported.id);
        if deleted.is_none() && self.slot != Slot::from_id(imported.id) {
            return None;
        }
        let slot = self.slot.clone();
        let text = Some(self.text.clone());
        let mut game = StoredGame { slot, saved_at: now, record: imported.clone(), text };
        let Some(mut deleted) = deleted else { return Some(game) };
        if deleted.turns_hash == turns_hash(imported) {
            game.saved_at = deleted.saved_at;
        } else if deleted.info.remote_side().is_some() {
            // The file has other turns than the deleted game. The opponent's next link corrects
            // that.
            deleted.info.link_sync = LinkSync::synced_at(imported.link_checkpoint());
        } else {
            return Some(game);
        }
        for side in Side::BOTH {
            let seat = &mut deleted.info.seats[side];
            if seat.level().is_none() {
                seat.name.clone_from(&imported.info.seats[side].name);
            }
        }
        game.record.info = deleted.info;
        if !deleted.has_date_tag {
            game.record.annotations.remove_tag("Date");
        }
        Some(game)
    }
}
