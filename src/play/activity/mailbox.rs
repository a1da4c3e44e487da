//! What has just come from a distant player or gone to them. None of it is saved.

use crate::{
    play::{session::Session, standing},
    record::{GameRecord, Stage},
    view::Msg,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Mailbox {
    /// The board shows the position before the friend's turn, and is about to play it.
    pub is_unseen: bool,
    /// The game as a link has it, while the player is asked whether to believe that.
    pub doubtful: Option<Box<GameRecord>>,
    /// What became of the last link that was made here.
    pub handover: Option<Handover>,
    /// What was sealed before the link that is being sent, in case the player cancels that.
    pub sealed_before: Option<Option<Stage>>,
}

/// Who has taken a link. Whether it then reaches the friend, we cannot know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    Clipboard,
    App,
}

impl Mailbox {
    /// What to do next.
    pub fn prompt(&self, session: &Session) -> Option<Msg> {
        if let Some(record) = &self.doubtful {
            return Some(match record.particulars.lone_human() {
                Some(side) if session.friend() == Some(side) => Msg::LinkIsForOtherSide { side },
                _ => Msg::LinkPlaysForYou,
            });
        }
        if let Some(side) = session.lone_human().filter(|_| session.is_side_unconfirmed()) {
            return Some(Msg::LinkSeatsYouAs { side });
        }
        let who = standing::friend(session).filter(|_| session.can_send())?.into();
        let is_first = session.particulars().post.delivered.is_none();
        Some(match (session.is_due_to_send(), self.handover) {
            (true, _) if session.is_over() => Msg::SendTheResult,
            (true, _) if is_first => Msg::SendToInvite,
            (true, _) => Msg::SendToGoOn,
            (false, Some(Handover::Clipboard)) => Msg::LinkCopied,
            (false, Some(Handover::App)) => Msg::LinkShared,
            (false, None) if session.is_over() => return None,
            (false, None) => Msg::AwaitLink { who },
        })
    }
}
