//! Writes a game with every landing and every huff.

use jiff::civil::Date;

use super::score::Score;
use crate::{
    record::{
        game_record::GameRecord,
        game_text::GameText,
        seat::{Persona, Seat},
    },
    rules::{Ending, Side},
};

/// Files are the same in every language.
const LEVEL_NAMES: [&str; 8] =
    ["Beginner", "Pupil", "Apprentice", "Merchant", "Scholar", "Knight", "Vizier", "Sultan"];
const LINE_LENGTH: usize = 79;

pub fn write(record: &GameRecord, date: Date) -> String {
    let (text, result) =
        (GameText::from(record.game.clone()), Score::of(record.outcome).to_string());
    let [white, black] = &names(record);
    let on_time = record.outcome.is_some_and(|outcome| outcome.ending() == Ending::Timeout);
    let tags = [
        ("Event", Some("Alquerque")),
        ("Date", Some(&*date.to_string().replace('-', "."))),
        ("White", Some(white)),
        ("Black", Some(black)),
        ("Result", Some(&result)),
        ("Rules", text.rules.as_deref()),
        ("FEN", text.position.as_deref()),
        ("Termination", on_time.then_some("time forfeit")),
        ("AlquerqueId", Some(&record.id.to_string())),
    ]
    .map(|(name, value)| {
        value.map(|value| format!("[{name} \"{}\"]\n", escape(value))).unwrap_or_default()
    });

    let blanks = usize::from(record.game.start.side_to_move() == Side::Black);
    let words = text.turns.iter().zip(blanks..).map(|(turn, place)| match place {
        _ if place % 2 == 0 => format!("{}. {turn}", place / 2 + 1),
        1 if blanks == 1 => format!("1... {turn}"),
        _ => turn.clone(),
    });
    let (mut pdn, mut column) = (tags.concat(), LINE_LENGTH);
    for word in words.chain([result]) {
        let fits = column + 1 + word.len() <= LINE_LENGTH;
        column = word.len() + if fits { column + 1 } else { 0 };
        pdn.extend([if fits { " " } else { "\n" }, &word]);
    }
    pdn + "\n"
}

pub fn file_name(record: &GameRecord, date: Date) -> String {
    // A name is only ever text: nothing in it can reach another folder or upset a file system.
    let safe = |name: String| name.chars().filter(|it| it.is_alphanumeric()).take(20).collect();
    let parts = ["alquerque".into(), date.to_string()].into_iter().chain(names(record).map(safe));
    parts.filter(|part| !part.is_empty()).collect::<Vec<String>>().join("-") + ".pdn"
}

fn names(record: &GameRecord) -> [String; 2] {
    let name = |seat: &Seat| match (seat.level().map(u8::from), &seat.persona) {
        (None, _) => seat.name.clone(),
        (_, Some(Persona { strength, opponent })) => {
            let who = opponent.as_deref().unwrap_or("computer").replace('-', " ");
            format!("The {who} (level {strength})")
        }
        (Some(level), None) => format!("{} (level {level})", LEVEL_NAMES[usize::from(level - 1)]),
    };
    Side::BOTH.map(|side| name(&record.particulars.seats[side]))
}

fn escape(value: &str) -> String {
    let escaped =
        value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    if escaped.is_empty() { "?".into() } else { escaped }
}
