//! The text beside the current game, and the kind of finale that the game ends with.

use super::CurrentGame;
use crate::{
    game::{activity::BoardActivity, caption, labels},
    record::{GameKind, Offer},
    rules::{Ending, Outcome, Side},
    view::{FinaleKind, Msg, Narration, commentary, names},
};

impl CurrentGame {
    pub(super) fn narrate(&self) -> Narration {
        if let Some(preparation) = &self.preparation {
            return preparation.narrate();
        }
        let session = &self.session;
        let game = self.game();
        let mut narration =
            commentary::narrate(game, self.turns_shown(), |side| self.side_name(side));
        if self.has_unseen_turn()
            && let Some(who) = labels::friend_name(session)
        {
            return Narration { headline: Msg::HasPlayed { who: who.into() }, ..narration };
        } else if self.cursor.is_browsing() {
            return narration;
        }
        narration.notes.extend(session.awaits_answer_to_draw().then_some(Msg::YouOfferDraw));
        if self.awaits_human() {
            narration = self.input.narrate(game, narration);
        }
        if let Some(outcome) = game.outcome().filter(|it| it.ending() == Ending::Adjudication) {
            narration.prompt = Some(caption::ending_reason(session, outcome, None));
        }
        if session.is_over() || game.history().len() < 2 {
            narration.notes.extend(labels::match_score(session));
        }
        narration.notes.extend(self.skirmish_notes());
        narration.notes.extend(self.second_try_note());
        narration.notes.extend(self.standing_offer_note());
        if let Some(warning) = &self.coach.warning {
            narration.last_turn = warning.describe_turns();
        }
        let request = session.offer().map(|(offer, by)| self.offer_prompt(offer, by));
        let urgent = self.link_prompt().or(request).or(self.coach_warning());
        Narration {
            headline: self.headline().unwrap_or(narration.headline),
            prompt: urgent.or(self.guide_prompt()).or(narration.prompt),
            ..narration
        }
    }

    /// The note that this game is a second try. A loaded game shows the note until the next turn.
    fn second_try_note(&self) -> Option<Msg> {
        let session = &self.session;
        let turns = self.game().history().len();
        let is_fresh = session.has_ever_ended() || turns <= self.turns_when_loaded;
        (session.is_second_try() && is_fresh && !session.is_over()).then(|| match session.kind() {
            GameKind::Journey => Msg::SecondTryOnJourney,
            _ => Msg::SecondTryIsPractice,
        })
    }

    /// Says where to find an offer that the player has passed over. The note lasts into their next
    /// turn, because a move also dismisses the offer.
    fn standing_offer_note(&self) -> Option<Msg> {
        let session = &self.session;
        let offer = session.standing_offer()?;
        let is_fresh = session.turns_since_computer_offer()? <= 2;
        let note = if offer == Offer::Resign { Msg::ResignationStands } else { Msg::DrawStands };
        (is_fresh && session.offer().is_none() && self.is_humans_turn()).then_some(note)
    }

    fn offer_prompt(&self, offer: Offer, by: Side) -> Msg {
        let who = if self.session.is_computer_asking() {
            labels::subject_name(&self.session, by).into()
        } else {
            self.side_name(by).into()
        };
        match offer {
            Offer::Resign => Msg::OffersToResign { who },
            Offer::Draw => Msg::OffersDraw { who },
            Offer::Undo if self.session.turns_to_undo(by) > 1 => Msg::AsksUndoBoth { who },
            Offer::Undo => Msg::AsksUndo { who },
            // The turn to redo always belongs to the player who is asked.
            Offer::Redo => Msg::AsksRedo { side: by.opponent() },
            Offer::Restart => Msg::AsksRestart { who },
            Offer::AskBeforeUndo(true) => Msg::AsksUndoByConsent { who },
            Offer::AskBeforeUndo(false) => Msg::AsksFreeUndo { who },
            Offer::Substitute(_) => Msg::AsksStandIn { who },
        }
    }

    pub(super) fn finale_kind(&self, outcome: Outcome) -> FinaleKind {
        match outcome.winner() {
            None => match self.session.info().goal {
                Some(goal) if goal.is_met_by_draw() => FinaleKind::Victory(goal.side),
                _ => FinaleKind::Draw,
            },
            Some(winner) if self.session.lone_human() == Some(winner.opponent()) => {
                FinaleKind::Defeat
            }
            Some(winner) => FinaleKind::Victory(winner),
        }
    }

    pub(super) fn side_name(&self, side: Side) -> Msg {
        names::custom_name_or_side(&self.session.info().seats, side)
    }

    /// Overrides the default headline, which says only who has won or is to move.
    fn headline(&self) -> Option<Msg> {
        let session = &self.session;
        let side = session.side_to_move();
        Some(match (session.offer(), session.game().outcome().map(Outcome::winner)) {
            (Some((Offer::Undo, _)), _) => Msg::UndoAsked,
            (Some((Offer::Draw, _)), None) => Msg::DrawOffered,
            (Some((Offer::Resign, _)), None) => Msg::ResignationOffered,
            (Some(_), _) => Msg::BothMustAgree,
            (_, Some(Some(winner))) if Some(winner) == session.lone_human() => Msg::YouWin,
            (_, Some(_)) => return None,
            _ if self.coach.warning.is_some() => Msg::Careful,
            _ if session.is_paused() || self.is_paused_by_overlay() => Msg::Paused,
            _ if session.can_send() => return None,
            _ if !self.is_humans_turn() => Msg::IsThinking { side },
            _ if session.lone_human().is_some() => Msg::YourMove { who: names::side(side).into() },
            _ => return None,
        })
    }
}
