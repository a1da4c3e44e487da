//! The line that `analyse` prints for a turn.

use crate::{
    engine::{
        analysis::for_white,
        verdict::{Mistake, Verdict},
    },
    rules::Report,
    view::{MaterialLead, Msg, commentary::describe_value},
};

/// Describes a turn: its number, White's value after the turn, and any mistake.
pub fn describe_turn(index: usize, report: &Report, verdict: &Verdict) -> Msg {
    let side = report.side();
    let best = verdict.best;
    let turning = verdict.is_turning_point();
    let standing = describe_value(for_white(verdict.value, side)).into();
    let turn = Msg::JudgedTurn { number: index + 1, side, turn: report.turn(), standing };
    match verdict.mistake() {
        None => turn,
        Some(Mistake::MissedWin) => turn.then(Msg::MissedWin { turning, best }),
        Some(Mistake::MissedRescue) => turn.then(Msg::AvoidableLoss { turning, best }),
        Some(Mistake::ProvenLoss) => turn.then(Msg::ProvenLoss { turning, best }),
        Some(Mistake::Worse(by)) => {
            turn.then(Msg::BetterBy { turning, best, men: MaterialLead(by) })
        }
    }
}
