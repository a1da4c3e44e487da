//! The computer's offers to resign or to draw. An offer comes with the computer's turn. The player
//! may play on, and can then still accept it for as long as it stands.

use super::Session;
use crate::{
    engine::Outlook,
    record::{ComputerOffer, Offer},
    rules::{Game, Illegal},
};

/// An offer that still stands is made again after this many turns.
const TURNS_BETWEEN_OFFERS: usize = 20;

impl Session {
    /// Whether the computer has made an offer that the player has yet to answer.
    pub fn is_computer_asking(&self) -> bool {
        self.offer().is_some_and(|(_, by)| self.side_against_computer() == Some(by.opponent()))
    }

    /// The computer's offer that the player can accept now. A resignation stands until the player
    /// loses a piece, and a draw until either side makes progress.
    pub fn standing_offer(&self) -> Option<Offer> {
        let ComputerOffer { offer, turns } = self.info.computer_offer?;
        let player = self.side_against_computer()?;
        let game = self.game();
        let age = self.turns_since_computer_offer()?;
        let stands = match offer {
            Offer::Resign => {
                game.position().pieces(player).len()
                    == game.position_after(turns).pieces(player).len()
            }
            Offer::Draw => age <= game.quiet_turns() as usize,
            _ => false,
        };
        (stands && !self.is_over()).then_some(offer)
    }

    pub(in crate::game) fn turns_since_computer_offer(&self) -> Option<usize> {
        self.history.played().checked_sub(self.info.computer_offer?.turns)
    }

    /// Call this after the computer's turn.
    pub(in crate::game) fn offer_for_computer(&mut self, outlook: Outlook) {
        let offer = match outlook {
            Outlook::Open => return,
            Outlook::Hopeless => Offer::Resign,
            Outlook::DeadDraw => Offer::Draw,
        };
        let Some(player) = self.side_against_computer() else { return };
        let is_recent = self.standing_offer() == Some(offer)
            && self.turns_since_computer_offer().is_some_and(|age| age < TURNS_BETWEEN_OFFERS);
        if !is_recent && !self.is_over() {
            self.info.computer_offer = Some(ComputerOffer { offer, turns: self.history.played() });
            self.propose(offer, player.opponent());
        }
    }

    /// Stops asking, because the player is playing on.
    pub(in crate::game) fn dismiss_computer_offer(&mut self) {
        if self.is_computer_asking() {
            self.withdraw_offer();
        }
    }

    pub(in crate::game) fn accept_standing_offer(&mut self) -> Result<(), Illegal> {
        match self.standing_offer().zip(self.side_against_computer()) {
            Some((Offer::Resign, player)) => self.resign(player.opponent()),
            Some((Offer::Draw, _)) => self.end_with(Game::agree_draw),
            _ => Ok(()),
        }
    }
}
