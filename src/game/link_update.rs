//! Compares a friend's link with the stored copy of the game, before anything is changed.

use crate::{
    record::{GameRecord, LinkSync},
    rules::{Ending, Outcome, Side},
};

/// What an opened link means for the stored game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkUpdate {
    /// The link advances the game to this record.
    Advance(Box<GameRecord>),
    /// The link is the one received last, and has not been answered yet.
    Duplicate,
    /// The link advances the game, but includes turns of the local player that were not made on
    /// this device. They may have been made on another one. The link may even swap sides, if this
    /// device first saw the game through the player's own link.
    NeedsConfirmation(Box<GameRecord>),
    Refused(LinkRefusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkRefusal {
    /// The local player sent this link.
    OwnLink,
    Outdated,
    OtherStart,
    /// The link changes an earlier turn. This is the index of the first that differs.
    RewritesTurn(usize),
    /// The link claims that the local player resigned, ran out of time or offered a draw.
    FalseEnding,
    /// The link continues a game that is over.
    AfterTheEnd,
}

impl LinkUpdate {
    /// Both records must be of the same game by link, with the seats as this device sees them.
    pub fn compare(link: &GameRecord, stored: &GameRecord) -> Self {
        let (ours, theirs) = (&stored.game.turns, &link.game.turns);
        let Some(friend) =
            stored.info.remote_side().filter(|&it| link.info.remote_side() == Some(it))
        else {
            return if theirs.len() > ours.len() && theirs.starts_with(ours) {
                Self::NeedsConfirmation(link.clone().into())
            } else {
                Self::Refused(LinkRefusal::OwnLink)
            };
        };
        if link.game.start != stored.game.start {
            return Self::Refused(LinkRefusal::OtherStart);
        }
        let common = stored.game.common_prefix_len(&link.game);
        let locked = stored.info.link_sync.locked.unwrap_or_default();
        let differs = common < ours.len().min(theirs.len());
        let resigns = link.outcome == Some(Outcome::loss(friend, Ending::Resignation));
        let is_mine = |index: usize| mover(stored, index) != friend;
        // Links with two different endings can cross, and both devices must choose the same one. A
        // resignation out of turn yields to an ending made in turn, and to an earlier resignation.
        let i_resigned_out_of_turn = !is_mine(ours.len())
            && stored.outcome == Some(Outcome::loss(friend.opponent(), Ending::Resignation));
        let friend_resigns_out_of_turn = resigns && is_mine(theirs.len());
        let ends_in_turn = link.outcome.is_some()
            && !friend_resigns_out_of_turn
            && !(common..theirs.len()).any(is_mine)
            && !claims_false_ending(link, stored, friend);

        if differs && common < locked.turns {
            Self::Refused(LinkRefusal::RewritesTurn(common))
        } else if ours == theirs && stored.outcome == link.outcome {
            let is_new_offer =
                link.link_checkpoint().offers_draw && !stored.link_checkpoint().offers_draw;
            if is_new_offer { Self::Advance(merged(link, stored)) } else { Self::Duplicate }
        } else if i_resigned_out_of_turn && ends_in_turn && common == ours.len() {
            Self::Advance(merged(link, stored))
        } else if resigns
            && (stored.outcome.is_none() || i_resigned_out_of_turn)
            && ours.len() == common + 1
            && !differs
            && is_mine(common)
        {
            // The friend resigned before receiving the local player's last turn.
            let crossed = GameRecord { game: stored.game.clone(), ..link.clone() };
            Self::Advance(merged(&crossed, stored))
        } else if common == theirs.len() && (ours.len() > common || link.outcome.is_none()) {
            Self::Refused(LinkRefusal::Outdated)
        } else if stored.outcome.is_some() {
            Self::Refused(LinkRefusal::AfterTheEnd)
        } else if (common..theirs.len()).any(is_mine) {
            Self::NeedsConfirmation(merged(link, stored))
        } else if claims_false_ending(link, stored, friend) {
            Self::Refused(LinkRefusal::FalseEnding)
        } else {
            Self::Advance(merged(link, stored))
        }
    }
}

fn mover(record: &GameRecord, index: usize) -> Side {
    let first = record.game.start.side_to_move();
    if index.is_multiple_of(2) { first } else { first.opponent() }
}

/// Whether the link's ending needs a concession that the local player has not made.
fn claims_false_ending(link: &GameRecord, stored: &GameRecord, friend: Side) -> bool {
    let turns = link.game.turns.len();
    let have_offered =
        stored.info.link_sync.draw_offered_after == Some(turns) && mover(stored, turns) == friend;
    link.outcome.is_some_and(|outcome| match outcome.ending() {
        Ending::Resignation => outcome.winner() == Some(friend),
        Ending::Agreement => !have_offered,
        Ending::Timeout | Ending::Adjudication => true,
        _ => false,
    })
}

/// The link's game with the stored copy's settings. Only the friend's name is taken from the link.
fn merged(link: &GameRecord, stored: &GameRecord) -> Box<GameRecord> {
    let mut info = stored.info.clone();
    for side in Side::BOTH {
        let seat = &mut info.seats[side];
        let name = &link.info.seats[side].name;
        if !seat.is_human() && !name.is_empty() {
            seat.name.clone_from(name);
        }
    }

    info.link_sync = LinkSync::synced_at(link.link_checkpoint());
    GameRecord { info, ..link.clone() }.into()
}
