//! The state of the game, in words.

use std::fmt::Display;

use super::{
    Entry, Goal, Hint, Notice, Offer, Player, Prompt, Seat, Series, Session, Table,
    scene::missed_by,
    study::{Progress, Study},
};
use crate::rules::{
    Directions, Ending, FarRow, Game, Outcome, Point, PointSet, Position, Preset, Report, Return,
    RuleSet, Side,
};

/// A draw by lack of progress is announced when it is this many turns away.
const COUNTDOWN: u32 = 10;
pub const GRADES: [&str; 3] = ["Easy", "Medium", "Hard"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    /// Whose turn it is, or the result.
    pub headline: String,
    /// Why the latest click was refused, or what went wrong.
    pub alert: Option<String>,
    /// What to do now.
    pub prompt: Option<String>,
    /// What has happened that needs explaining. These stay until the next turn.
    pub notes: Vec<String>,
    pub last_turn: Option<String>,
}

impl Narration {
    pub fn of(table: &Table) -> Self {
        let (game, words) = (table.session().game(), Self::of_game(table));
        let hint = table.hint().map(|hint| match hint {
            Hint::Sought => "Looking for a hint…".into(),
            Hint::Piece(turn) => format!(
                "Hint: look at {}.",
                list(turn.origin().or(turn.huff()).into_iter().collect())
            ),
            Hint::Route(turn) => format!("Hint: {turn}."),
        });
        let mut words = match table.study() {
            Some(Study::Exercise(exercise)) => {
                let mid_turn = table
                    .entry()
                    .filter(|entry| entry.prompt() != Prompt::Move)
                    .and_then(|entry| prompt(game, entry));
                let grade = GRADES.get(usize::from(exercise.script.grade).wrapping_sub(1));
                Self {
                    // A puzzle's title gives its idea away, so it waits until the end.
                    headline: match grade.filter(|_| exercise.progress() != Progress::Done) {
                        Some(grade) => format!("{grade} puzzle"),
                        None => exercise.script.title.clone(),
                    },
                    prompt: mid_turn.or(Some(exercise.words().into())),
                    notes: explain_turn(game, table.turns_shown()),
                    ..words
                }
            }
            Some(Study::Review(review)) => {
                let (judged, mistakes) = (review.verdicts.len(), review.mistakes().count());
                let progress = format!(
                    "Reviewed {judged} of {} turns. Mistakes: {mistakes}.",
                    game.history().len()
                );
                Self {
                    prompt: review.remark(game, table.turns_shown()).or(Some(progress)),
                    ..words
                }
            }
            Some(Study::Editor(editor)) => Self {
                headline: "Position".into(),
                alert: editor.fault().map(sentence),
                ..Self::default()
            },
            Some(Study::Analysis(_)) | None => words,
        };
        words.notes.splice(..0, hint);
        words
    }

    fn of_game(table: &Table) -> Self {
        let (session, game) = (table.session(), table.session().game());
        let shown = table.turns_shown();
        let mut notes = explain_turn(game, shown);
        let last_turn = game.history()[..shown].last().map(|report| {
            format!("{} played {}", side_name(session, report.side()), report.turn())
        });
        if table.is_browsing() {
            let headline = if shown == 0 {
                "The start".into()
            } else {
                format!("Turn {shown} of {}", game.history().len())
            };
            return Self { headline, notes, prompt: last_turn, ..Self::default() };
        }
        if let Some((offender, _)) = table.entry().and_then(|entry| entry.draft().huffed()) {
            notes = vec![explain_huff(session.side_to_move(), offender, game.history().last())];
        }
        notes.extend(coming_draw(game));
        notes.extend(match_score(session).filter(|_| session.is_over() || shown < 2));
        Self {
            headline: headline(session),
            alert: alert(table),
            prompt: match (session.offer(), game.outcome()) {
                (Some((offer, by)), _) => {
                    let wish = if offer == Offer::Draw {
                        "offers a draw"
                    } else {
                        "asks to take back the last turn"
                    };
                    Some(format!("{} {wish}.", side_name(session, by)))
                }
                (None, Some(outcome)) => Some(explain_outcome(game.position(), outcome)),
                (None, None) => table.entry().and_then(|entry| prompt(game, entry)),
            },
            notes,
            last_turn,
        }
    }
}

/// For a screen reader: the last turn, whose move it is by colour or the result, and any error.
pub fn announcement(table: &Table) -> String {
    let (words, game) = (Narration::of(table), table.session().game());
    let state = match game.outcome().map(Outcome::winner) {
        None => format!("{} to move.", game.position().side_to_move()),
        Some(None) => "Draw.".into(),
        Some(Some(winner)) => format!("{winner} wins."),
    };
    let parts = words.last_turn.map(sentence).into_iter().chain(words.notes).chain([state]);
    parts.chain(words.alert).chain(words.prompt).collect::<Vec<_>>().join(" ")
}

/// Text with a capital letter and a full stop.
pub fn sentence(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

pub fn preset_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Dama => "Dama",
        Preset::Alquerque => "Alquerque",
        Preset::Bell => "Bell's rules",
    }
}

pub fn rules_name(rules: RuleSet) -> String {
    let name = preset_name(rules.nearest_preset());
    if rules.preset().is_some() { name.into() } else { format!("{name}, with house rules") }
}

pub fn player_name(session: &Session, side: Side) -> String {
    match session.seat(side).player {
        Player::Computer(level) => format!("{} ({})", level.name(), level.number()),
        Player::Human if !session.seat(side).name.is_empty() => session.seat(side).name.clone(),
        Player::Human if session.lone_human().is_some() => "You".into(),
        Player::Human if session.series().is_some() => contestant(session, side),
        Player::Human => "Player".into(),
    }
}

/// What a record of the game calls a player: possibly nothing.
pub(super) fn recorded_name(seat: &Seat) -> String {
    match seat.player {
        Player::Computer(level) => format!("{} (level {})", level.name(), level.number()),
        Player::Human => seat.name.clone(),
    }
}

/// What to call a player in a match, where colours change hands.
pub fn contestant(session: &Session, side: Side) -> String {
    let began_with_white =
        (side == Side::White) == (session.series().map_or(1, Series::game_number) % 2 == 1);
    match session.seat(side) {
        seat if seat.is_human() && seat.name.is_empty() && session.has_two_humans() => {
            if began_with_white { "Player 1" } else { "Player 2" }.into()
        }
        _ => player_name(session, side),
    }
}

pub fn match_score(session: &Session) -> Option<String> {
    let (series, game) = (session.series()?, session.game());
    let ([white, black], [white_points, black_points]) =
        (Side::BOTH.map(|side| contestant(session, side)), series.totals(game));
    let state = match series.goal() {
        _ if series.is_decided(game) && white_points == black_points => "The match is tied".into(),
        _ if series.is_decided(game) => {
            format!("Match won by {}", if white_points > black_points { &white } else { &black })
        }
        Goal::BestOf(games) => format!("Game {} of {games}", series.game_number()),
        Goal::FirstTo(points) => format!("First to {points}"),
    };
    Some(format!("{state}: {white} {white_points}, {black} {black_points}."))
}

/// A person's name if there is one, and otherwise the colour.
pub fn side_name(session: &Session, side: Side) -> String {
    let seat = session.seat(side);
    if seat.is_human() && !seat.name.is_empty() { seat.name.clone() } else { side.to_string() }
}

fn headline(session: &Session) -> String {
    let side = session.side_to_move();
    match session.game().outcome().map(Outcome::winner) {
        _ if session.offer().is_some_and(|(offer, _)| offer == Offer::Undo) => "Undo?".into(),
        Some(None) => "Draw".into(),
        Some(winner) if winner == session.lone_human() => "You win".into(),
        Some(Some(winner)) => format!("{} wins", side_name(session, winner)),
        None if session.offer().is_some() => "Draw offered".into(),
        None if session.is_paused() => "Paused".into(),
        None if !session.awaits_human() => format!("{side} is thinking"),
        None if session.lone_human().is_some() => format!("Your move, {side}"),
        None => format!("{} to move", side_name(session, side)),
    }
}

fn alert(table: &Table) -> Option<String> {
    if let Some(cause) = table.engine_failure() {
        return Some(format!("The computer could not move: {cause}."));
    }
    table.notice().map(|notice| match notice {
        Notice::Refused(refusal) => sentence(refusal),
        Notice::Declined(offer, side) => {
            format!(
                "{} declines the {}.",
                side_name(table.session(), *side),
                if *offer == Offer::Draw { "draw" } else { "undo" }
            )
        }
    })
}

fn prompt(game: &Game, entry: &Entry) -> Option<String> {
    let opponent = game.position().side_to_move().opponent();
    let offenders = entry.marked_offenders();
    Some(match entry.prompt() {
        Prompt::Offender => "Choose the piece that missed a capture.".into(),
        Prompt::ConfirmMiss(_) => format!("This misses a capture, so {opponent} may huff you."),
        Prompt::NextJump { may_stop: true } => "This piece can jump again.".into(),
        Prompt::NextJump { may_stop: false } => "Keep going: this piece must jump again.".into(),
        Prompt::MoveAfterHuff => "Now make your move.".into(),
        Prompt::Move if !offenders.is_empty() => {
            format!(
                "{opponent} missed a capture. Choose {} to huff it off the board, then move.",
                list(offenders)
            )
        }
        Prompt::Move if !game.position().can_move() => {
            "You have no move unless you huff first.".into()
        }
        Prompt::Move if !entry.must_capture().is_empty() => match entry.selected() {
            None => "Capture: choose a ringed piece, then the point behind its victim.".into(),
            Some(_) => "Now jump: choose a marked point behind the victim.".into(),
        },
        Prompt::Move if game.history().len() < 2 => {
            "Choose a piece, then an empty point along a line.".into()
        }
        Prompt::Move => return None,
    })
}

fn list(points: PointSet) -> String {
    points.into_iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" or ")
}

/// What could look like cheating in the turn with this number, counted from 1.
fn explain_turn(game: &Game, number: usize) -> Vec<String> {
    let Some((report, earlier)) = game.history()[..number].split_last() else { return Vec::new() };
    let huff =
        report.huffed().map(|(offender, _)| explain_huff(report.side(), offender, earlier.last()));
    let crowning = report.crowned().then(|| match report.crowning_cut_chain() {
        true => "Crowning ends the turn, so the new king could not jump on.".to_owned(),
        false => format!("{} has a new king.", report.side()),
    });
    huff.into_iter().chain(crowning).collect()
}

fn explain_huff(huffer: Side, offender: Point, previous: Option<&Report>) -> String {
    let Some(jump) = missed_by(previous, offender).map(|missed| missed.jump()) else {
        return format!("{huffer} huffed {offender} for missing a capture.");
    };
    let victim = jump.victim().map_or(jump.to(), |(point, _)| point);
    let origin =
        if jump.from() == offender { String::new() } else { format!(" from {}", jump.from()) };
    format!(
        "{huffer} huffed {offender}: it could have jumped{origin} over {victim} to {}, and did not.",
        jump.to()
    )
}

fn coming_draw(game: &Game) -> Vec<String> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let repetition = (game.repetitions() == 2)
        .then(|| "This position has stood twice. A third time is a draw.".to_owned());
    let countdown = match game.position().quiet_limit() - game.quiet_turns() {
        1 => Some("A draw after this turn, unless it makes progress.".to_owned()),
        left @ ..=COUNTDOWN => {
            Some(format!("A draw in {left} turns, unless there is a capture or other progress."))
        }
        _ => None,
    };
    repetition.into_iter().chain(countdown).collect()
}

fn explain_outcome(position: &Position, outcome: Outcome) -> String {
    match outcome.ending() {
        Ending::Blocked => explain_block(position),
        Ending::NoProgress => {
            format!("{} turns in a row made no progress.", position.quiet_limit())
        }
        _ => sentence(outcome),
    }
}

fn explain_block(position: &Position) -> String {
    let rules = position.rules();
    let limits: Vec<&str> = [
        (rules.steps() == Directions::Forward, "step backward"),
        (rules.returning() == Return::Never, "return to a point it has left"),
        (rules.returning() == Return::NotLast, "step straight back"),
        (rules.far_row() == FarRow::Freeze, "step once on the far row"),
    ]
    .into_iter()
    .filter_map(|(applies, limit)| applies.then_some(limit))
    .collect();
    let why = match limits.is_empty() {
        true => "Every piece is hemmed in.".to_owned(),
        false => format!("Here a man may not {}.", limits.join(", nor ")),
    };
    format!("{} is blocked: a player with no legal move loses. {why}", position.side_to_move())
}
