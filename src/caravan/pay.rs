//! What the player's captures pay.

use super::{
    PLAYER,
    content::content,
    gifts::{Gift, Gifts, PayCondition},
};
use crate::rules::{Game, Hop, Outcome};

/// What decides the pay in one skirmish.
#[derive(Clone, Debug, Default)]
pub struct PayRates {
    pub gifts: Gifts,
    pub road_factor: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payment {
    pub jumps: usize,
    /// With the road's factor, and without gifts.
    pub base: u32,
    /// Each gift that has raised the pay, with what it has raised it to.
    pub raises: Vec<(&'static Gift, u32)>,
}

impl Payment {
    pub fn coins(&self) -> u32 {
        self.raises.last().map_or(self.base, |&(_, coins)| coins)
    }
}

/// On a quiet road, without gifts.
pub fn for_chain(jumps: usize) -> u32 {
    content().capture_pay * (jumps * jumps) as u32
}

impl PayRates {
    /// For the turn with this index. `None` unless it is a capture by the player.
    pub fn for_turn(&self, game: &Game, index: usize) -> Option<Payment> {
        let report = game.history().get(index)?;
        let jumps = report.turn().jumps();
        if report.side() != PLAYER || jumps == 0 {
            return None;
        }
        let base = self.road_factor * for_chain(jumps);
        let mut payment = Payment { jumps, base, raises: Vec::new() };
        let mut paid_jumps = jumps;
        for gift in self.gifts.iter().filter(|gift| jumps > 1 && gift.effects.extra_jumps > 0) {
            paid_jumps += gift.effects.extra_jumps;
            payment.raises.push((gift, self.road_factor * for_chain(paid_jumps)));
        }
        for gift in self.gifts.iter() {
            if let Some((condition, times)) = gift.effects.multiplier
                && holds(condition, game, index)
            {
                payment.raises.push((gift, times * payment.coins()));
            }
        }
        Some(payment)
    }

    pub fn total(&self, game: &Game) -> u32 {
        let payments = (0..game.history().len()).filter_map(|index| self.for_turn(game, index));
        payments.map(|payment| payment.coins()).sum()
    }
}

fn holds(condition: PayCondition, game: &Game, index: usize) -> bool {
    let report = &game.history()[index];
    let before = game.position_after(index);
    let captured_turns_ago = |turns: usize| {
        index.checked_sub(turns).is_some_and(|earlier| game.history()[earlier].turn().jumps() > 0)
    };
    let is_diagonal = |hop: &Hop| {
        let [from, to] = [hop.from(), hop.to()].map(|point| before.board().place(point));
        from[0] != to[0] && from[1] != to[1]
    };
    match condition {
        PayCondition::Always => true,
        PayCondition::HasBackwardJump => {
            report.hops().iter().any(|it| it.to().row() < it.from().row())
        }
        PayCondition::IsAllDiagonal => report.hops().iter().all(is_diagonal),
        PayCondition::IsChainAfterLoss => report.turn().jumps() > 1 && captured_turns_ago(1),
        PayCondition::FollowsCapture => captured_turns_ago(2),
        PayCondition::IsByKing => {
            report.turn().origin().is_some_and(|it| before.kings().contains(it))
        }
        PayCondition::WinsSkirmish => {
            index + 1 == game.history().len()
                && game.outcome().and_then(Outcome::winner) == Some(PLAYER)
        }
        PayCondition::HasFewPieces(most) => before.pieces(PLAYER).len() <= most,
    }
}
