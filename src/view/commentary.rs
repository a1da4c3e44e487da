//! Messages about a game's turns and result, shared by play and the studies.

use super::{message::Msg, narration::Narration, scene::missed_by, variable::MaterialLead};
use crate::{
    engine::value::{MAX_ESTIMATE, PositionValue, Proof},
    rules::{Directions, Ending, FarRow, Game, Outcome, Point, Position, Report, Return, Side},
};

/// A draw by lack of progress is announced when it is this many turns away.
const DRAW_WARNING_TURNS: u32 = 10;

/// Describes the game after `shown` turns. `name_of` gives a side's name.
pub fn narrate(game: &Game, shown: usize, name_of: impl Fn(Side) -> Msg) -> Narration {
    let played = game.history().len();
    let mut notes = explain_turn(game, shown);
    let last_turn = (game.history()[..shown].last())
        .map(|report| Msg::Played { who: name_of(report.side()).into(), turn: report.turn() });
    if shown < played {
        let headline = if shown == 0 { Msg::TheStart } else { Msg::TurnOf { shown, played } };
        return Narration { notes, prompt: last_turn, ..Narration::with_headline(headline) };
    }
    let headline = match game.outcome().map(Outcome::winner) {
        Some(None) => Msg::Draw,
        Some(Some(winner)) => Msg::Wins { who: name_of(winner).into() },
        None => {
            notes.extend(draw_warnings(game));
            Msg::ToMove { who: name_of(game.position().side_to_move()).into() }
        }
    };
    let prompt = game.outcome().map(|outcome| explain_outcome(game.position(), outcome));
    Narration { headline, alert: None, prompt, notes, last_turn }
}

/// Explains a huff or crowning in the turn with this number, counted from 1, which could otherwise
/// look like cheating.
pub fn explain_turn(game: &Game, number: usize) -> Vec<Msg> {
    let Some((report, earlier)) = game.history()[..number].split_last() else { return Vec::new() };
    let huff =
        report.huffed().map(|(offender, _)| explain_huff(report.side(), offender, earlier.last()));
    let crowning = report.crowned().then(|| {
        if report.crowning_cut_chain() {
            Msg::CrowningCutChain
        } else {
            Msg::NewKing { side: report.side() }
        }
    });
    huff.into_iter().chain(crowning).collect()
}

pub fn explain_huff(side: Side, offender: Point, previous: Option<&Report>) -> Msg {
    let Some(jump) = missed_by(previous, offender).map(|missed| missed.jump()) else {
        return Msg::Huffed { side, offender };
    };
    let (from, to) = (jump.from(), jump.to());
    let victim = jump.victim().map_or(to, |(point, _)| point);
    if from == offender {
        Msg::HuffedInPlace { side, offender, victim, to }
    } else {
        Msg::HuffedElsewhere { side, offender, from, victim, to }
    }
}

pub fn draw_warnings(game: &Game) -> impl Iterator<Item = Msg> {
    let turns = game.position().quiet_limit().saturating_sub(game.quiet_turns());
    let repetition = (game.repetitions() == 2).then_some(Msg::StoodTwice);
    repetition.into_iter().chain((turns <= DRAW_WARNING_TURNS).then_some(Msg::DrawIn { turns }))
}

pub fn explain_outcome(position: &Position, outcome: Outcome) -> Msg {
    let side = outcome.winner().map_or(position.side_to_move(), Side::opponent);
    match outcome.ending() {
        Ending::NoPieces => Msg::NoPieces { side },
        Ending::Blocked => explain_block(position),
        Ending::Resignation => Msg::Resigned { side },
        Ending::Timeout => Msg::OutOfTime { side },
        Ending::Adjudication => Msg::Adjudicated { side },
        Ending::Repetition => Msg::StoodThreeTimes,
        Ending::NoProgress => Msg::NoProgress { turns: position.quiet_limit() },
        Ending::Agreement => Msg::DrawAgreed,
    }
}

fn explain_block(position: &Position) -> Msg {
    let rules = position.rules();
    let limits = [
        (rules.steps() == Directions::Forward, Msg::NoStepBackward),
        (rules.returning() == Return::Never, Msg::NoReturn),
        (rules.returning() == Return::NotLast, Msg::NoStepStraightBack),
        (rules.far_row() == FarRow::Freeze, Msg::NoStepOnFarRow),
    ];
    let limits = limits.into_iter().filter_map(|(applies, limit)| applies.then_some(limit));
    Msg::Blocked { side: position.side_to_move() }
        .then(limits.reduce(Msg::then).unwrap_or(Msg::HemmedIn))
}

/// Describes an engine value, which is from White's point of view.
pub fn describe_value(value: PositionValue) -> Msg {
    let side = if value.sort_key() > 0 { Side::White } else { Side::Black };
    match value {
        PositionValue::Proven(Proof::Draw) => Msg::Draw,
        PositionValue::Proven(Proof::Win(turns) | Proof::Loss(turns)) => {
            Msg::WinsIn { side, turns }
        }
        PositionValue::Estimated(-4..=4) => Msg::LevelPosition,
        PositionValue::Estimated(lead) if lead.abs() == MAX_ESTIMATE => Msg::LooksWon { side },
        PositionValue::Estimated(lead) => Msg::Leads { side, men: MaterialLead(lead.abs()) },
    }
}
