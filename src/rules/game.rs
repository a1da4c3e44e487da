//! A game: a start, the turns since, and the ending.

use super::{Ending, Illegal, Outcome, Position, Report, Side, Turn};

/// A position with its history, which is what the drawing rules need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    history: Vec<Report>,
    /// An ending that the position does not show, such as a resignation or a timeout.
    declared: Option<Outcome>,
}

impl Game {
    /// A game that begins at `start`, which counts as that position's first occurrence.
    pub const fn new(start: Position) -> Self {
        Self { start, history: Vec::new(), declared: None }
    }

    /// The position that the game began from.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        self.position_after(self.history.len())
    }

    /// The turns played, oldest first.
    pub fn history(&self) -> &[Report] {
        &self.history
    }

    /// Every legal turn; none once the game is over.
    pub fn turns(&self) -> Vec<Turn> {
        if self.outcome().is_some() { Vec::new() } else { self.position().turns() }
    }

    /// Plays a turn, or says why not and changes nothing.
    pub fn play(&mut self, turn: Turn) -> Result<&Report, Illegal> {
        self.check_running()?;
        let report = Report::new(self.position(), turn)?;
        Ok(self.history.push_mut(report))
    }

    /// Takes back the last turn, along with any resignation, agreement or timeout after it.
    pub fn undo(&mut self) -> Option<Turn> {
        self.declared = None;
        self.history.pop().map(|report| report.turn())
    }

    /// Ends the game as a loss for `side`.
    pub fn resign(&mut self, side: Side) -> Result<(), Illegal> {
        self.declare(Outcome::loss(side, Ending::Resignation))
    }

    /// Ends the game as a loss on time for `side`.
    pub fn time_out(&mut self, side: Side) -> Result<(), Illegal> {
        self.declare(Outcome::loss(side, Ending::Timeout))
    }

    /// Ends the game as an agreed draw.
    pub fn agree_draw(&mut self) -> Result<(), Illegal> {
        self.declare(Outcome::draw(Ending::Agreement))
    }

    pub(crate) fn adjudicate(&mut self, winner: Side) -> Result<(), Illegal> {
        self.declare(Outcome::loss(winner.opponent(), Ending::Adjudication))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if self.declared.is_some() {
            self.declared
        } else if let Some(loser) =
            Side::BOTH.into_iter().find(|&side| position.pieces(side).is_empty())
        {
            Some(Outcome::loss(loser, Ending::NoPieces))
        } else if !position.has_turn() {
            Some(Outcome::loss(position.side_to_move(), Ending::Blocked))
        } else if self.repetitions() >= 3 {
            Some(Outcome::draw(Ending::Repetition))
        } else if self.quiet_turns() >= position.quiet_limit() {
            Some(Outcome::draw(Ending::NoProgress))
        } else {
            None
        }
    }

    /// How many times the current position has occurred, this time included.
    pub fn repetitions(&self) -> usize {
        self.positions_since_progress().filter(|&position| position == self.position()).count()
    }

    /// How many of the latest turns in a row made no progress. See [`Position::quiet_limit`].
    pub fn quiet_turns(&self) -> u32 {
        let latest_first = self.history.iter().enumerate().rev();
        latest_first
            .take_while(|(index, report)| !self.position_after(*index).is_progress(report.turn()))
            .count() as u32
    }

    /// The positions that can still be repeated, oldest first and ending with the current one.
    pub(crate) fn positions_since_progress(&self) -> impl Iterator<Item = &Position> {
        let played = self.history.len();
        (played - self.quiet_turns() as usize..=played).map(|turns| self.position_after(turns))
    }

    pub(crate) fn position_after(&self, turns: usize) -> &Position {
        let report = turns.checked_sub(1).and_then(|index| self.history.get(index));
        report.map_or(&self.start, Report::position)
    }

    /// The game as it stood after this many turns, with no resignation or agreement.
    pub(crate) fn truncated(&self, turns: usize) -> Self {
        Self {
            start: self.start,
            history: self.history.iter().take(turns).cloned().collect(),
            declared: None,
        }
    }

    /// Whether the game was ended between turns. An adjudication belongs to the last turn.
    pub(crate) fn is_declared(&self) -> bool {
        self.declared.is_some_and(|outcome| outcome.ending() != Ending::Adjudication)
    }

    /// Withdraws a resignation, agreement or timeout, and returns whether there was one.
    pub(crate) fn reopen(&mut self) -> bool {
        self.is_declared() && self.declared.take().is_some()
    }

    fn declare(&mut self, outcome: Outcome) -> Result<(), Illegal> {
        self.check_running()?;
        self.declared = Some(outcome);
        Ok(())
    }

    fn check_running(&self) -> Result<(), Illegal> {
        self.outcome().map_or(Ok(()), |_| Err(Illegal::GameOver))
    }
}
