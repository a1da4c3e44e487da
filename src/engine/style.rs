//! Styles of play. A style is a liking for some turns, and is never worth as much as a man.

use serde::{Deserialize, Serialize};

use super::{Budget, Host, score::MAN, search::turns_to_consider};
use crate::rules::{Captures, Game, Position, Turn};

const MOST_LIKING: i32 = 3 * MAN / 5;
/// After this many idle turns a style is dropped, so that none can stall a game.
const PATIENT_TURNS: u32 = 8;
/// A trapper looks no further than this.
const EXCHANGES: u32 = 3;
const NODES_FOR_TRAP: u64 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// Offers and takes exchanges.
    Trader,
    /// Drives on whichever man has got furthest.
    Rusher,
    /// Keeps its back row, and keeps out of contact.
    Defender,
    /// Leaves the opponent as many ways as it can to lose a piece.
    Trapper,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Trader, Self::Rusher, Self::Defender, Self::Trapper];

    /// From 0 up, in hundredths of a man.
    pub(super) fn liking(self, game: &Game, turn: Turn, host: &dyn Host) -> i32 {
        if game.quiet_turns() > PATIENT_TURNS {
            return 0;
        }
        let (before, after) = (game.position(), game.position().after(turn));
        let side = before.side_to_move();
        let (is_capture, is_offer) = (turn.jumps() > 0, !after.jumpers().is_empty());
        let per_cent = match self {
            Self::Trader => 100 * i32::from(is_capture || is_offer),
            Self::Rusher => {
                let geometry = before.state().geometry();
                let gone = |point| {
                    geometry
                        .bit(point)
                        .map_or(0, |it| geometry.point(geometry.seen_by(side, it)).row())
                };
                let man = turn.path().next().filter(|&from| !before.kings().contains(from));
                let advance = man.map(gone).zip(turn.destination().map(gone));
                let last = before.board().far_row(side).into_iter().map(gone).max().unwrap_or(1);
                let share = |to| i32::from(to).pow(2) * 200 / i32::from(last).pow(2);
                advance.filter(|(from, to)| to > from).map_or(0, |(_, to)| share(to))
            }
            Self::Defender => {
                let home = before.board().far_row(side.opponent());
                let guards = |position: &Position| (position.pieces(side) & home).len();
                50 * (i32::from(guards(&after) >= guards(before)) + i32::from(!is_offer))
            }
            Self::Trapper => 2 * losing_share(&after, host),
        };
        MOST_LIKING * per_cent.min(100) / 100
    }
}

/// How many in a hundred of the turns that miss no capture lose a piece to the captures that follow.
pub fn losing_share(position: &Position, host: &dyn Host) -> i32 {
    let mut budget = Budget::nodes(NODES_FOR_TRAP, host);
    let turns = whole_turns(position, &mut budget);
    let leads: Vec<i32> = turns
        .iter()
        .map(|&it| -settled_lead(&position.after(it), EXCHANGES, &mut budget))
        .collect();
    let best = leads.iter().copied().max().filter(|_| !budget.is_spent());
    best.map_or(0, |best| 100 * leads.iter().filter(|&&it| it < best).count() / leads.len()) as i32
}

/// The mover's lead in pieces, once the captures are played out.
fn settled_lead(position: &Position, exchanges: u32, budget: &mut Budget) -> i32 {
    let lead = position.own().len() as i32 - position.enemies().len() as i32;
    if exchanges == 0 || position.jumpers().is_empty() || budget.is_spent() {
        return lead;
    }
    let captures = whole_turns(position, budget).into_iter().filter(|turn| turn.jumps() > 0);
    let leads = captures.map(|turn| -settled_lead(&position.after(turn), exchanges - 1, budget));
    let may_decline = position.rules().captures() == Captures::Free;
    leads.chain(may_decline.then_some(lead)).max().unwrap_or(lead)
}

fn whole_turns(position: &Position, budget: &mut Budget) -> Vec<Turn> {
    let mut turns = turns_to_consider(position, budget);
    budget.spend(turns.len() as u64 / 4);
    turns.retain(|&turn| position.leaves_no_offender(turn));
    turns
}
