//! Writes a game as PDN, with every landing and huff, and with its imported annotations.

use jiff::civil::Date;

use super::{
    result::PdnResult,
    tag,
    termination::{ADJUDICATION, TIME_FORFEIT, named_ending},
};
use crate::{
    record::{
        annotations::contains_tag,
        game_record::GameRecord,
        game_text::GameText,
        sanitize,
        seat::{Persona, Seat},
    },
    rules::{Ending, Outcome, Side},
};

pub(super) const EVENT: &str = "Alquerque";
/// In English, so that an export does not depend on the player's language.
const LEVEL_NAMES: [&str; 8] =
    ["Beginner", "Pupil", "Apprentice", "Merchant", "Scholar", "Knight", "Vizier", "Sultan"];
const LINE_LENGTH: usize = 79;

/// `date` is used unless the game was imported with a Date tag.
pub fn write(record: &GameRecord, date: Date) -> String {
    let text = GameText::from(record.game.clone());
    let result = PdnResult::from_outcome(record.outcome).to_string();
    let comment = |turns| {
        sanitize::multiline(record.annotations.comments.get(&turns).map_or("", String::as_str))
    };
    let blanks = usize::from(record.game.start.side_to_move() == Side::Black);
    let turns = text.turns.iter().enumerate().map(|(before, turn)| {
        let place = before + blanks;
        let after = comment(before + 1);
        match place / 2 + 1 {
            number if place % 2 == 0 => format!("{number}. {turn}{after}"),
            number if before == 0 || comment(before).contains(['{', '(', ';']) => {
                format!("{number}... {turn}{after}")
            }
            _ => format!("{turn}{after}"),
        }
    });
    let preface = Some(comment(0).trim_start().to_owned()).filter(|text| !text.is_empty());
    let mut pdn = tags(record, &text, &result, date);
    let mut column = LINE_LENGTH;
    for word in preface.into_iter().chain(turns).chain([result]) {
        let fits = column + 1 + word.len() <= LINE_LENGTH;
        pdn.extend([if fits { " " } else { "\n" }, word.trim_end_matches('\n')]);
        column = match word.rsplit_once('\n') {
            Some((_, "")) => LINE_LENGTH,
            Some((_, last_line)) => last_line.len(),
            None => word.len() + if fits { column + 1 } else { 0 },
        };
    }
    pdn + "\n"
}

/// PDN's seven standard tags come first, in the standard order.
fn tags(record: &GameRecord, text: &GameText, result: &str, date: Date) -> String {
    let kept = &record.annotations;
    let [white, black] = names(record);
    let date = date.to_string().replace('-', ".");
    let id = record.id.to_string();
    let ending = record.outcome.map(Outcome::ending);
    let our_termination = match ending {
        Some(Ending::Timeout) => Some(TIME_FORFEIT),
        Some(Ending::Adjudication) => Some(ADJUDICATION),
        _ => None,
    };
    // Drop an imported Termination tag that would be read back as a different ending.
    let is_declared_loss = our_termination.is_some() || ending == Some(Ending::Resignation);
    let termination = kept.tag("Termination").filter(|why| {
        !is_declared_loss || Some(named_ending(why).unwrap_or(Ending::Resignation)) == ending
    });
    let placed = [
        ("Event", kept.tag("Event").or(Some(EVENT))),
        ("Site", kept.tag("Site")),
        ("Date", kept.tag("Date").or(Some(&date))),
        ("Round", kept.tag("Round")),
        ("White", Some(&white)),
        ("Black", Some(&black)),
        ("Result", Some(result)),
        ("Rules", text.rules.as_deref()),
        ("FEN", text.position.as_deref()),
        ("Termination", termination.or(our_termination)),
        ("AlquerqueId", Some(&id)),
    ];
    let others = kept.tags.iter().filter(|(name, _)| !contains_tag(&placed.map(|it| it.0), name));
    (placed.iter().filter_map(|&(name, value)| Some(tag::write(name, value?))))
        .chain(others.map(|(name, value)| tag::write(name, value)))
        .collect()
}

pub fn file_name(record: &GameRecord, date: Date) -> String {
    // Keep only letters and digits, so that a name cannot form a path or an invalid file name.
    let safe = |name: String| name.chars().filter(|it| it.is_alphanumeric()).take(20).collect();
    let parts = ["alquerque".into(), date.to_string()].into_iter().chain(names(record).map(safe));
    parts.filter(|part| !part.is_empty()).collect::<Vec<String>>().join("-") + ".pdn"
}

fn names(record: &GameRecord) -> [String; 2] {
    let name = |seat: &Seat| match (seat.level().map(u8::from), &seat.persona) {
        (None, _) => seat.name.clone(),
        (_, Some(Persona { strength, opponent, .. })) => {
            let who = opponent.as_deref().unwrap_or("computer").replace('-', " ");
            format!("The {who} (level {strength})")
        }
        (Some(level), None) => format!("{} (level {level})", LEVEL_NAMES[usize::from(level - 1)]),
    };
    Side::BOTH.map(|side| name(&record.info.seats[side]))
}
