//! Writes a game with every landing and every huff.

use super::NamedGame;
use crate::{
    record::GameText,
    rules::{Ending, Outcome, Side},
};

const LINE_LENGTH: usize = 79;

/// `date` is like 2026-12-25.
pub fn write(NamedGame { game, names: [white, black] }: &NamedGame, date: &str) -> String {
    let (text, result) = (GameText::of(game), game.outcome().map_or("*", Outcome::score));
    let on_time = game.outcome().is_some_and(|outcome| outcome.ending() == Ending::Timeout);
    let tags = [
        ("Event", Some("Alquerque")),
        ("Date", Some(&*date.replace('-', "."))),
        ("White", Some(white)),
        ("Black", Some(black)),
        ("Result", Some(result)),
        ("Rules", text.rules.as_deref()),
        ("FEN", text.position.as_deref()),
        ("Termination", on_time.then_some("time forfeit")),
    ]
    .map(|(name, value)| {
        value.map(|value| format!("[{name} \"{}\"]\n", escape(value))).unwrap_or_default()
    });

    let blanks = usize::from(game.start().side_to_move() == Side::Black);
    let words = text.turns.iter().zip(blanks..).map(|(turn, place)| match place {
        _ if place % 2 == 0 => format!("{}. {turn}", place / 2 + 1),
        1 if blanks == 1 => format!("1... {turn}"),
        _ => turn.clone(),
    });
    let (mut pdn, mut column) = (tags.concat(), LINE_LENGTH);
    for word in words.chain([result.into()]) {
        let fits = column + 1 + word.len() <= LINE_LENGTH;
        column = word.len() + if fits { column + 1 } else { 0 };
        pdn.extend([if fits { " " } else { "\n" }, &word]);
    }
    pdn + "\n"
}

fn escape(value: &str) -> String {
    let escaped =
        value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    if escaped.is_empty() { "?".into() } else { escaped }
}
