//! What things and people are called.

use super::message::Msg;
use crate::{
    record::{Player, Seat},
    rules::{BySide, Preset, RuleSet, Side},
};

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

/// Where a game comes from and what marks it out, in a line.
pub fn summary(preset: Preset) -> Msg {
    match preset {
        Preset::Dama => Msg::DamaSummary,
        Preset::Alquerque => Msg::AlquerqueSummary,
        Preset::Bell => Msg::BellSummary,
        Preset::SholoGuti => Msg::SholoGutiSummary,
        Preset::Peralikatuma => Msg::PeralikatumaSummary,
        Preset::Awithlaknannai => Msg::AwithlaknannaiSummary,
    }
}

pub fn rules(rules: RuleSet) -> Msg {
    let name = preset(rules.nearest_preset());
    if rules.preset().is_some() { name } else { Msg::WithHouseRules { name: name.into() } }
}

/// A person's name, if the seat has one.
pub fn own(seat: &Seat) -> Option<Msg> {
    (seat.is_human() && !seat.name.is_empty()).then(|| Msg::verbatim(&seat.name))
}

/// A person's name if there is one, and otherwise the colour.
pub fn own_or_side(seats: &BySide<Seat>, which: Side) -> Msg {
    own(&seats[which]).unwrap_or(side(which))
}

/// Both players, as a list of games has them.
pub fn pairing(seats: &BySide<Seat>) -> Msg {
    let [white, black] = Side::BOTH.map(|which| match seats[which].player {
        Player::Computer(level) => Msg::ListedComputer { level },
        Player::Human if seats[which].name.is_empty() => match seats[which.opponent()].player {
            Player::Human => side(which),
            Player::Computer(_) => Msg::You,
        },
        Player::Human => Msg::verbatim(seats[which].name.replace(char::is_control, " ")),
    });
    Msg::Pairing { white: white.into(), black: black.into() }
}
