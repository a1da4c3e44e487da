//! What the player's captures pay.

use super::{
    PLAYER,
    content::content,
    gifts::{Condition, Gift, Gifts},
};
use crate::rules::{Game, Hop, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payment {
    pub jumps: usize,
    pub coins: u32,
    /// The gifts that have raised the pay.
    pub raised_by: Vec<&'static Gift>,
}

/// Without gifts.
pub fn for_chain(jumps: usize) -> u32 {
    content().capture_pay * (jumps * jumps) as u32
}

/// For the turn with this index. `None` unless it is a capture by the player.
pub fn for_turn(game: &Game, index: usize, gifts: &Gifts) -> Option<Payment> {
    let report = game.history().get(index)?;
    let jumps = report.turn().jumps();
    if report.side() != PLAYER || jumps == 0 {
        return None;
    }
    let mut paid_jumps = jumps;
    let mut factor = 1;
    let mut raised_by = Vec::new();
    for gift in gifts.iter() {
        if jumps > 1 && gift.effects.extra_jumps > 0 {
            paid_jumps += gift.effects.extra_jumps;
            raised_by.push(gift);
        } else if let Some((condition, times)) = gift.effects.multiplier
            && holds(condition, game, index)
        {
            factor *= times;
            raised_by.push(gift);
        }
    }
    Some(Payment { jumps, coins: factor * for_chain(paid_jumps), raised_by })
}

/// For the first `turns` turns.
pub fn total(game: &Game, turns: usize, gifts: &Gifts) -> u32 {
    (0..turns).filter_map(|index| for_turn(game, index, gifts)).map(|it| it.coins).sum()
}

fn holds(condition: Condition, game: &Game, index: usize) -> bool {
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
        Condition::Always => true,
        Condition::HasBackwardJump => {
            report.hops().iter().any(|it| it.to().row() < it.from().row())
        }
        Condition::IsAllDiagonal => report.hops().iter().all(is_diagonal),
        Condition::IsChainAfterLoss => report.turn().jumps() > 1 && captured_turns_ago(1),
        Condition::FollowsCapture => captured_turns_ago(2),
        Condition::IsByKing => report.turn().origin().is_some_and(|it| before.kings().contains(it)),
        Condition::WinsSkirmish => {
            index + 1 == game.history().len()
                && game.outcome().and_then(Outcome::winner) == Some(PLAYER)
        }
        Condition::HasFewPieces(most) => before.pieces(PLAYER).len() <= most,
    }
}
