//! Any rule set, in words and examples.

use crate::rules::{Captures, Directions, FarRow, Game, Position, Return, RuleSet};

pub struct Section {
    pub title: &'static str,
    pub text: String,
    /// A position and at most one turn, played by these very rules.
    pub example: Option<Game>,
}

const HISTORY: &str = "Alquerque, or al-qirkat, is named in the Kitab al-Aghani of the 10th century, and has rules in Alfonso X's Libro de los juegos of the 13th. Draughts and Fanorona descend from it. R. C. Bell tells how the Moors brought it to Spain, and Spanish settlers took a form for four players to the Zuni of New Mexico. On Grande Comore it lives on as Dama, with long kings.";
const SOURCES: &str = "Dama: A. de Voogt, “The Comoros: a confluence of board game histories”, Board Game Studies 13 (2019), as summarised by the Digital Ludeme Project. Alquerque: Wikipedia's account. Bell's rules: his Board and Table Games from Many Civilizations, by way of Wikipedia.";
const CHOICES: &str = "Where the sources are silent or differ, we chose: chains in Dama; that Bell's bans cover jumps too; that White starts; that crowning ends the turn; that a jump cannot reverse the last; that a blocked player loses; the draws; and the match score.";

pub fn sections(rules: RuleSet) -> Vec<Section> {
    let plain = |title, text: &str| Section { title, text: text.into(), example: None };
    let shown = |title, text: &str, position, turn: &str| {
        let example = Position::parse(rules, position).ok().map(Game::new).and_then(|mut game| {
            game.play(turn.parse().ok()?).ok()?;
            Some(game)
        });
        Section { example, ..plain(title, text) }
    };
    let ways = |directions| {
        if directions == Directions::Any {
            "in any direction"
        } else {
            "forward or sideways, never backward"
        }
    };
    let aim = "Take all the other side's pieces, or leave it without a legal turn. White starts, and nobody may pass.";
    let jump = format!(
        "A man jumps a neighbouring enemy, {}, and lands on the empty point right behind. The enemy is taken.",
        ways(rules.jumps())
    );
    let mut sections = vec![
        Section { example: Some(Game::new(Position::start(rules))), ..plain("The aim", aim) },
        shown(
            "Steps",
            &format!("A man steps along a line to the next point, {}.", ways(rules.steps())),
            "W:Wb2:Be5",
            "b2-c3",
        ),
        shown("Jumps", &jump, "W:Wc2:Bc3", "c2xc4"),
        match rules.chains() {
            true => shown(
                "Chains",
                "The piece may jump on, turning as it likes but never straight back. Any chain will do, not only the longest.",
                "W:Wa1:Ba2,b3,d3",
                "a1xa3xc3xe3",
            ),
            false => plain("Chains", "There are none: a turn has one jump at most."),
        },
        plain(
            "Missing a capture",
            match rules.captures() {
                Captures::Huff => {
                    "If you step when you could jump, or stop a chain short, your opponent may huff a piece that missed its jump: take it off the board, and then move as usual. The right lasts one turn."
                }
                Captures::Forced => {
                    "You may not. If you can jump you must, for as long as the piece can."
                }
                Captures::Free => "You may leave a capture out, or stop a chain short, at no cost.",
            },
        ),
        match rules.far_row() {
            FarRow::Crown => shown(
                "Kings",
                "A man that reaches the far row becomes a king, and the turn ends. A king slides any distance in any direction, jumps one enemy from afar, and lands on any empty point in the run behind it.",
                "W:WKa1:Bc3",
                "a1xe5",
            ),
            FarRow::Freeze => {
                plain("The far row", "A man there can no longer step, though it can still jump.")
            }
            FarRow::Plain => plain("The far row", "Nothing happens there. There are no kings."),
        },
    ];
    sections.extend(match rules.returning() {
        Return::Free => None,
        Return::NotLast => Some(plain(
            "No going straight back",
            "A piece may not land on the point that it last stepped from. A jump lifts the ban.",
        )),
        Return::Never => Some(plain(
            "No returning",
            "A piece may never land on a point that it has left. Pick it up to see those points.",
        )),
    });
    let steps_that_count = match (rules.returning(), rules.steps()) {
        (Return::Never, _) => " Here every step is progress too.",
        (_, Directions::Forward) => " So is a man's step to a new row.",
        _ => "",
    };
    let draws = format!(
        "By agreement, when a position stands for the third time, or after 50 turns without progress (10 with one piece each). A jump, a huff or a crowning is progress.{steps_that_count}"
    );
    sections.extend([
        plain("Draws", &draws),
        plain("History", HISTORY),
        plain("Sources", SOURCES),
        plain("Our choices", CHOICES),
    ]);
    sections
}
