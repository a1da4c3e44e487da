//! The line that `analyse` prints for a turn.

use crate::{
    engine::{
        analysis::for_white,
        verdict::{Regret, Verdict},
    },
    rules::Report,
    view::{Men, Msg, commentary::assess},
};

/// The turn with this index, White's value after it, and what was wrong with it if anything was.
pub fn describe_turn(index: usize, report: &Report, verdict: &Verdict) -> Msg {
    let (side, best, turning) = (report.side(), verdict.best, verdict.is_turning_point());
    let standing = assess(for_white(verdict.value, side)).into();
    let turn = Msg::JudgedTurn { number: index + 1, side, turn: report.turn(), standing };
    match verdict.regret() {
        None => turn,
        Some(Regret::MissedWin) => turn.then(Msg::MissedWin { turning, best }),
        Some(Regret::MissedRescue) => turn.then(Msg::AvoidableLoss { turning, best }),
        Some(Regret::ProvenLoss) => turn.then(Msg::ProvenLoss { turning, best }),
        Some(Regret::Worse(by)) => turn.then(Msg::BetterBy { turning, best, men: Men(by) }),
    }
}
