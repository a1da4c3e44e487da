//! What a friend's link means for the copy of the game that is kept here.

use crate::{
    record::{GameRecord, LinkSync},
    rules::{Ending, Outcome, Side},
};

/// A link that has been opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkUpdate {
    /// It takes the game on, to this.
    Advance(Box<GameRecord>),
    /// It is the last one again, and is still to be answered.
    Duplicate,
    /// It would take the game on to this, but by turns of mine that were not made here. They may
    /// have been made on another device. It may even give me the other side, if this device first
    /// knew the game by a link of my own.
    NeedsConfirmation(Box<GameRecord>),
    Refused(LinkRefusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkRefusal {
    /// It is one that I sent.
    OwnLink,
    Outdated,
    OtherStart,
    /// The index of the first turn that differs.
    RewritesTurn(usize),
    /// It has me resign, run out of time, or offer a draw that I did not.
    FalseEnding,
    /// It goes on with a game that is over.
    AfterTheEnd,
}

impl LinkUpdate {
    /// Both records are of one game by link, as seen from this end.
    pub fn compare(link: &GameRecord, kept: &GameRecord) -> Self {
        let (ours, theirs) = (&kept.game.turns, &link.game.turns);
        let Some(friend) =
            kept.info.remote_side().filter(|&it| link.info.remote_side() == Some(it))
        else {
            return match theirs.len() > ours.len() && theirs.starts_with(ours) {
                true => Self::NeedsConfirmation(link.clone().into()),
                false => Self::Refused(LinkRefusal::OwnLink),
            };
        };
        if link.game.start != kept.game.start {
            return Self::Refused(LinkRefusal::OtherStart);
        }
        let common = kept.game.common_prefix_len(&link.game);
        let sealed = kept.info.link_sync.locked.unwrap_or_default();
        let differs = common < ours.len().min(theirs.len());
        let resigns = link.outcome == Some(Outcome::loss(friend, Ending::Resignation));
        let is_mine = |index: usize| mover(kept, index) != friend;
        // Two endings can cross on the way, and both ends must choose the same one. A resignation
        // out of turn gives way to an ending made in turn, and to an earlier resignation.
        let i_resigned_out_of_turn = !is_mine(ours.len())
            && kept.outcome == Some(Outcome::loss(friend.opponent(), Ending::Resignation));
        let friend_resigns_out_of_turn = resigns && is_mine(theirs.len());
        let ends_in_turn = link.outcome.is_some()
            && !friend_resigns_out_of_turn
            && !(common..theirs.len()).any(is_mine)
            && !claims_false_ending(link, kept, friend);

        if differs && common < sealed.turns {
            Self::Refused(LinkRefusal::RewritesTurn(common))
        } else if ours == theirs && kept.outcome == link.outcome {
            let is_new_offer =
                link.link_checkpoint().offers_draw && !kept.link_checkpoint().offers_draw;
            if is_new_offer { Self::Advance(merged(link, kept)) } else { Self::Duplicate }
        } else if i_resigned_out_of_turn && ends_in_turn && common == ours.len() {
            Self::Advance(merged(link, kept))
        } else if resigns
            && (kept.outcome.is_none() || i_resigned_out_of_turn)
            && ours.len() == common + 1
            && !differs
            && is_mine(common)
        {
            // It crossed my last turn on the way.
            let crossed = GameRecord { game: kept.game.clone(), ..link.clone() };
            Self::Advance(merged(&crossed, kept))
        } else if common == theirs.len() && (ours.len() > common || link.outcome.is_none()) {
            Self::Refused(LinkRefusal::Outdated)
        } else if kept.outcome.is_some() {
            Self::Refused(LinkRefusal::AfterTheEnd)
        } else if (common..theirs.len()).any(is_mine) {
            Self::NeedsConfirmation(merged(link, kept))
        } else if claims_false_ending(link, kept, friend) {
            Self::Refused(LinkRefusal::FalseEnding)
        } else {
            Self::Advance(merged(link, kept))
        }
    }
}

fn mover(record: &GameRecord, index: usize) -> Side {
    let first = record.game.start.side_to_move();
    if index.is_multiple_of(2) { first } else { first.opponent() }
}

/// Whether the link's ending takes something from me that I have not given.
fn claims_false_ending(link: &GameRecord, kept: &GameRecord, friend: Side) -> bool {
    let turns = link.game.turns.len();
    let have_offered =
        kept.info.link_sync.draw_offered_after == Some(turns) && mover(kept, turns) == friend;
    link.outcome.is_some_and(|outcome| match outcome.ending() {
        Ending::Resignation => outcome.winner() == Some(friend),
        Ending::Agreement => !have_offered,
        Ending::Timeout => true,
        _ => false,
    })
}

/// The link's game, on my own terms. Each player's name is theirs to change.
fn merged(link: &GameRecord, kept: &GameRecord) -> Box<GameRecord> {
    let mut info = kept.info.clone();
    for side in Side::BOTH {
        let (seat, name) = (&mut info.seats[side], &link.info.seats[side].name);
        if !seat.is_human() && !name.is_empty() {
            seat.name.clone_from(name);
        }
    }

    info.link_sync = LinkSync::synced_at(link.link_checkpoint());
    GameRecord { info, ..link.clone() }.into()
}
