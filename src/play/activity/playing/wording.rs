//! What is said about the player's game, and in what mood it ends.

use super::Playing;
use crate::{
    play::{activity::Activity, session::Offer, standing},
    rules::{Outcome, Side},
    view::{Mood, Msg, Narration, commentary, names},
};

impl Playing {
    pub(super) fn narrate(&self) -> Narration {
        let (session, game) = (&self.session, self.game());
        let mut words = commentary::narrate(game, self.turns_shown(), |side| self.name(side));
        if let Some(who) = standing::friend(session).filter(|_| self.has_unseen_turn()) {
            return Narration { headline: Msg::HasPlayed { who: who.into() }, ..words };
        } else if self.lookback.is_active() {
            return words;
        }
        words.notes.extend(session.awaits_answer_to_draw().then_some(Msg::YouOfferDraw));
        if self.awaits_human() {
            words = self.hand.narrate(game, words);
        }
        if session.is_over() || game.history().len() < 2 {
            words.notes.extend(standing::announced_score(session));
        }
        let request = session.offer().map(|(offer, by)| match offer {
            Offer::Draw => Msg::OffersDraw { who: self.name(by).into() },
            Offer::Undo => Msg::AsksUndo { who: self.name(by).into() },
        });
        Narration {
            headline: self.headline().unwrap_or(words.headline),
            prompt: self.link_prompt().or(request).or(self.warning()).or(words.prompt),
            ..words
        }
    }

    pub(super) fn mood(&self, outcome: Outcome) -> Mood {
        match outcome.winner() {
            None => Mood::Drawn,
            Some(winner) if self.session.lone_human() == Some(winner.opponent()) => Mood::Defeat,
            Some(winner) => Mood::Triumph(winner),
        }
    }

    pub(super) fn name(&self, side: Side) -> Msg {
        names::own_or_side(&self.session.particulars().seats, side)
    }

    /// Where there is more to say than who has won or is to move.
    fn headline(&self) -> Option<Msg> {
        let (session, side) = (&self.session, self.session.side_to_move());
        Some(match (session.offer(), session.game().outcome().map(Outcome::winner)) {
            (Some((Offer::Undo, _)), _) => Msg::UndoAsked,
            (_, Some(Some(winner))) if Some(winner) == session.lone_human() => Msg::YouWin,
            (_, Some(_)) => return None,
            (Some((Offer::Draw, _)), _) => Msg::DrawOffered,
            _ if self.coach.warning.is_some() => Msg::Careful,
            _ if session.is_paused() || self.is_held() => Msg::Paused,
            _ if session.can_send() => return None,
            _ if !self.is_humans_turn() => Msg::IsThinking { side },
            _ if session.lone_human().is_some() => Msg::YourMove { who: names::side(side).into() },
            _ => return None,
        })
    }
}
