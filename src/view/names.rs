//! Display names of sides, rule sets, players and the parts of the journey.

use super::{goal_text, message::Msg, text_parts::AboutPart};
use crate::{
    journey::{Character, Opponent, Stop},
    record::{Challenge, Day, Seat, Strength, sanitize},
    rules::{BySide, Preset, RuleSet, Side},
    theme::Theme,
};

/// A stored name can have any length, and laying out a very long one would exhaust memory.
pub const MAX_NAME_CHARS: usize = 100;

pub fn side(side: Side) -> Msg {
    Msg::Side { side }
}

pub fn preset(preset: Preset) -> Msg {
    match preset {
        Preset::Dama => Msg::Dama,
        Preset::Alquerque => Msg::Alquerque,
        Preset::Bell => Msg::Bell,
        Preset::SholoGuti => Msg::SholoGuti,
        Preset::Peralikatuma => Msg::Peralikatuma,
        Preset::Awithlaknannai => Msg::Awithlaknannai,
    }
}

/// One line on a preset's origin and what distinguishes it.
pub fn preset_summary(preset: Preset) -> Msg {
    match preset {
        Preset::Dama => Msg::DamaSummary,
        Preset::Alquerque => Msg::AlquerqueSummary,
        Preset::Bell => Msg::BellSummary,
        Preset::SholoGuti => Msg::SholoGutiSummary,
        Preset::Peralikatuma => Msg::PeralikatumaSummary,
        Preset::Awithlaknannai => Msg::AwithlaknannaiSummary,
    }
}

/// A few words on what is special about a preset, to go under its picture.
pub fn preset_trait(preset: Preset) -> Msg {
    match preset {
        Preset::Dama => Msg::DamaTrait,
        Preset::Alquerque => Msg::AlquerqueTrait,
        Preset::Bell => Msg::BellTrait,
        Preset::SholoGuti => Msg::SholoGutiTrait,
        Preset::Peralikatuma => Msg::PeralikatumaTrait,
        Preset::Awithlaknannai => Msg::AwithlaknannaiTrait,
    }
}

pub fn rules(rules: RuleSet) -> Msg {
    let name = preset(rules.nearest_preset());
    if rules.preset().is_some() { name } else { Msg::WithHouseRules { name: name.into() } }
}

/// A person's name, if the seat has one.
pub fn custom_name(seat: &Seat) -> Option<Msg> {
    (seat.level().is_none() && !seat.name.is_empty()).then(|| display_name(&seat.name))
}

fn display_name(name: &str) -> Msg {
    let ellipsis = name.chars().nth(MAX_NAME_CHARS).map(|_| '…');
    let shortened = String::from_iter(name.chars().take(MAX_NAME_CHARS).chain(ellipsis));
    Msg::verbatim(sanitize::single_line(&shortened))
}

/// A person's name if there is one, and otherwise the colour.
pub fn custom_name_or_side(seats: &BySide<Seat>, which: Side) -> Msg {
    custom_name(&seats[which]).unwrap_or(side(which))
}

/// Both players' names, for a list of games.
pub fn pairing(seats: &BySide<Seat>) -> Msg {
    let [white, black] = Side::BOTH.map(|which| match Character::from_seat(&seats[which]) {
        Character::Level(level) => Msg::ListedComputer { level },
        Character::Even(strength) => Msg::WithStrength { who: Msg::EvenMatch.into(), strength },
        Character::Opponent(opponent) => trade_and_place(opponent),
        Character::Person if !seats[which].name.is_empty() => display_name(&seats[which].name),
        Character::Person if !seats[which].is_human() => Msg::YourFriend,
        Character::Person if seats[which.opponent()].is_human() => side(which),
        Character::Person => Msg::You,
    });
    Msg::Pairing { white: white.into(), black: black.into() }
}

pub fn earned(is_earned: bool) -> Msg {
    if is_earned { Msg::IsEarned } else { Msg::NotEarned }
}

pub fn date(day: Day) -> Msg {
    let date = day.date();
    Msg::Date { day: date.day() as u8, month: date.month() as u8, year: date.year() as usize }
}

pub fn of_stop(stop: &'static Stop, part: AboutPart) -> Msg {
    Msg::About { id: &stop.id, part }
}

pub fn of_opponent(opponent: &'static Opponent, part: AboutPart) -> Msg {
    Msg::About { id: &opponent.id, part }
}

pub fn of_theme(theme: &Theme, part: AboutPart) -> Msg {
    Msg::AboutTheme { id: theme.id, part }
}

pub fn trade_and_place(opponent: &'static Opponent) -> Msg {
    let [trade, place] =
        [AboutPart::Name, AboutPart::Place].map(|part| of_opponent(opponent, part).into());
    Msg::TradeAndPlace { trade, place }
}

/// Where a strength lies among the levels of free play.
pub fn among_levels(strength: Strength) -> Msg {
    let level = strength.level();
    match level.next() {
        _ if strength < level.into() => Msg::BelowLevels,
        Some(next) if strength > level.into() => Msg::BetweenLevels { level, next },
        _ => Msg::AtLevel { level },
    }
}

/// What earns each of an encounter's three stars.
pub fn star_goals(opponent: &Opponent) -> [Msg; 3] {
    // Meeting a goal is a win, even where a draw meets it.
    let draw = opponent.goal.is_none() && opponent.terms().draw_counts;
    let challenge = match opponent.challenge {
        Challenge::Chain(count) => Msg::WithChain { draw, count },
        Challenge::PiecesLeft(count) => Msg::WithPiecesLeft { draw, count },
        Challenge::Crownings(count) => Msg::WithCrownings { draw, count },
        Challenge::Within(count) => Msg::WithinMoves { draw, count },
        Challenge::FromBehind => Msg::FromBehind { draw },
        Challenge::Block => Msg::ByBlocking,
    };
    let aim = opponent.goal.map(|goal| goal_text::title(goal, &opponent.start()));
    [aim.unwrap_or(Msg::StarForWin { draw }), Msg::StarForUnaided { draw }, challenge]
}
