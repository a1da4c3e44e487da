//! What has just come from a distant player or gone to them. None of it is saved.

use crate::{
    game::{labels, session::Session},
    record::{GameRecord, LinkCheckpoint},
    view::Msg,
};

#[derive(Clone, Debug, Default)]
pub(super) struct LinkStatus {
    /// The board shows the position before the friend's turn, and is about to play it.
    pub is_friends_turn_unseen: bool,
    /// The game as a link has it, while the player is asked whether to believe that.
    pub unconfirmed: Option<Box<GameRecord>>,
    /// What became of the last link that was made here.
    pub sent_via: Option<SentVia>,
    /// What was sealed before the link that is being sent, in case the player cancels that.
    pub locked_before: Option<Option<LinkCheckpoint>>,
}

/// Who has taken a link. Whether it then reaches the friend, we cannot know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SentVia {
    Clipboard,
    ShareSheet,
}

impl LinkStatus {
    /// What to do next.
    pub fn prompt(&self, session: &Session) -> Option<Msg> {
        if let Some(record) = &self.unconfirmed {
            return Some(match record.info.lone_human() {
                Some(side) if session.friend() == Some(side) => Msg::LinkIsForOtherSide { side },
                _ => Msg::LinkPlaysForYou,
            });
        }
        if let Some(side) = session.lone_human().filter(|_| session.is_side_unconfirmed()) {
            return Some(Msg::LinkSeatsYouAs { side });
        }
        let who = labels::friend_name(session).filter(|_| session.can_send())?.into();
        let is_first = session.info().link_sync.delivered.is_none();
        Some(match (session.needs_sending(), self.sent_via) {
            (true, _) if session.is_over() => Msg::SendTheResult,
            (true, _) if is_first => Msg::SendToInvite,
            (true, _) => Msg::SendToGoOn,
            (false, Some(SentVia::Clipboard)) => Msg::LinkCopied,
            (false, Some(SentVia::ShareSheet)) => Msg::LinkShared,
            (false, None) if session.is_over() => return None,
            (false, None) => Msg::AwaitLink { who },
        })
    }
}
