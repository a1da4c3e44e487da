//! The state of the latest links received from and sent to a friend. This state is not saved.

use crate::{
    game::{labels, session::Session},
    record::{GameRecord, LinkCheckpoint},
    view::Msg,
};

#[derive(Clone, Debug, Default)]
pub(super) struct LinkStatus {
    /// The board shows the position before the friend's turn, and is about to play it.
    pub is_friends_turn_unseen: bool,
    /// The game from an incoming link, while the player is asked whether to trust the link.
    pub unconfirmed: Option<Box<GameRecord>>,
    /// How the last outgoing link was sent.
    pub sent_via: Option<SentVia>,
    /// The locked checkpoint from before sending began, to restore if the player cancels.
    pub locked_before: Option<Option<LinkCheckpoint>>,
}

/// How a link left the app. The app cannot know whether the link then reached the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SentVia {
    Clipboard,
    ShareSheet,
}

impl LinkStatus {
    /// Tells the player what to do next.
    pub fn prompt(&self, session: &Session) -> Option<Msg> {
        if let Some(record) = &self.unconfirmed {
            return Some(match record.info.lone_human() {
                Some(side) if session.friend() == Some(side) => Msg::LinkIsForOtherSide { side },
                _ => Msg::LinkPlaysForYou,
            });
        }
        if session.is_side_unconfirmed()
            && let Some(side) = session.lone_human()
        {
            return Some(Msg::LinkSeatsYouAs { side });
        } else if !session.can_send() {
            return None;
        }
        let who = labels::friend_name(session)?.into();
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
