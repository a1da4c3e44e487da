//! Plays out the captures that follow a turn, and counts only the pieces.

use super::{Budget, SearchHost, search::candidate_turns};
use crate::rules::{Captures, Position, Turn};

/// How many captures in a row are followed.
const MAX_CAPTURES: u32 = 3;
/// Reached only in positions with very many chains.
const MAX_NODES: u64 = 3_000;

/// All the questions put to one `Exchanges` share a budget.
pub struct Exchanges<'a> {
    budget: Budget<'a>,
}

impl<'a> Exchanges<'a> {
    pub fn new(host: &'a dyn SearchHost) -> Self {
        Self { budget: Budget::nodes(MAX_NODES, host) }
    }

    /// Stops when the time of `budget` is up, too.
    pub fn within(budget: &Budget<'a>) -> Self {
        Self { budget: budget.with_same_deadline(MAX_NODES) }
    }

    /// Once this is true, the answers follow no captures.
    pub fn is_spent(&self) -> bool {
        self.budget.is_spent()
    }

    /// How many more pieces the side that plays `turn` takes than it loses.
    pub fn gain(&mut self, position: &Position, turn: Turn) -> i32 {
        -self.settled_lead(&position.after(turn), MAX_CAPTURES) - lead(position)
    }

    /// Like `gain`, but `None` if the turn offers no capture, or if the budget has run out.
    pub fn gain_if_offered(&mut self, position: &Position, turn: Turn) -> Option<i32> {
        if self.is_spent() || position.after(turn).jumpers().is_empty() {
            return None;
        }
        let gain = self.gain(position, turn);
        if self.is_spent() { None } else { Some(gain) }
    }

    /// The turns that miss no capture.
    pub fn turns_without_offence(&mut self, position: &Position) -> Vec<Turn> {
        let mut turns = candidate_turns(position, &mut self.budget);
        self.budget.spend(turns.len() as u64 / 4);
        turns.retain(|&turn| position.leaves_no_offender(turn));
        turns
    }

    fn settled_lead(&mut self, position: &Position, captures: u32) -> i32 {
        if captures == 0 || position.jumpers().is_empty() || self.is_spent() {
            return lead(position);
        }
        let may_decline = position.rules().captures() == Captures::Free;
        let chains = self.turns_without_offence(position).into_iter().filter(|it| it.jumps() > 0);
        let leads = chains.map(|turn| -self.settled_lead(&position.after(turn), captures - 1));
        leads.chain(may_decline.then_some(lead(position))).max().unwrap_or(lead(position))
    }
}

fn lead(position: &Position) -> i32 {
    position.own().len() as i32 - position.enemies().len() as i32
}
