//! Styles of play. A style adds a bonus, always less than a man, to the turns that it prefers.

use serde::{Deserialize, Serialize};

use super::{SearchHost, exchanges::Exchanges, score::MAN};
use crate::rules::{Game, Position, Turn};

const MAX_BONUS: i32 = 3 * MAN / 5;
/// After this many turns without progress a style is ignored, so that it cannot stall a game.
const PATIENT_TURNS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// Offers and takes exchanges.
    Trader,
    /// Pushes its most advanced man, and looks for a way to the far row.
    Rusher,
    /// Keeps its back row, and keeps out of contact.
    Defender,
    /// Leaves the opponent as many ways as it can to lose a piece.
    Trapper,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Trader, Self::Rusher, Self::Defender, Self::Trapper];

    /// The style's bonus for `turn`: from 0 to `MAX_BONUS`, in hundredths of a man.
    pub(super) fn bonus(self, game: &Game, turn: Turn, host: &dyn SearchHost) -> i32 {
        if game.quiet_turns() > PATIENT_TURNS {
            return 0;
        }
        let before = game.position();
        let after = game.position().after(turn);
        let side = before.side_to_move();
        let is_capture = turn.jumps() > 0;
        let is_offer = !after.jumpers().is_empty();
        let per_cent = match self {
            Self::Trader => 100 * i32::from(is_capture || is_offer),
            Self::Rusher => advance_percent(before, turn).max(2 * breakthrough_share(&after, host)),
            Self::Defender => {
                let home = before.board().far_row(side.opponent());
                let guards = |position: &Position| (position.pieces(side) & home).len();
                50 * (i32::from(guards(&after) >= guards(before)) + i32::from(!is_offer))
            }
            Self::Trapper => 2 * losing_share(&after, host),
        };
        MAX_BONUS * per_cent.min(100) / 100
    }
}

/// 100 for a man that reaches the far row, falling quadratically with the distance from that row.
fn advance_percent(position: &Position, turn: Turn) -> i32 {
    let geometry = position.state().geometry();
    let side = position.side_to_move();
    let rows_gone = |point| {
        geometry.bit(point).map_or(0, |it| geometry.point(geometry.seen_by(side, it)).row().into())
    };
    let last: i32 = position.board().far_row(side).into_iter().map(rows_gone).max().unwrap_or(1);
    let man = turn.path().next().filter(|&from| !position.kings().contains(from));
    let advance = man.map(rows_gone).zip(turn.destination().map(rows_gone));
    advance.filter(|(from, to)| to > from).map_or(0, |(_, to)| 100 * to.pow(2) / last.pow(2))
}

/// The percentage of replies that let a man through to the far row.
fn breakthrough_share(position: &Position, host: &dyn SearchHost) -> i32 {
    let mut exchanges = Exchanges::new(host);
    let replies = exchanges.turns_without_offence(position);
    let lets_through = |&&reply: &&Turn| {
        let next = position.after(reply);
        !exchanges.is_spent()
            && exchanges
                .turns_without_offence(&next)
                .into_iter()
                .any(|it| advance_percent(&next, it) == 100)
    };
    (100 * replies.iter().filter(lets_through).count() / replies.len().max(1)) as i32
}

/// Of the turns that miss no capture, the percentage that lose a piece in the exchange that follows.
pub fn losing_share(position: &Position, host: &dyn SearchHost) -> i32 {
    let mut exchanges = Exchanges::new(host);
    let turns = exchanges.turns_without_offence(position);
    let gains: Vec<i32> = turns.iter().map(|&turn| exchanges.gain(position, turn)).collect();
    if exchanges.is_spent() {
        return 0;
    }
    let best = gains.iter().copied().max();
    best.map_or(0, |best| 100 * gains.iter().filter(|&&it| it < best).count() / gains.len()) as i32
}
