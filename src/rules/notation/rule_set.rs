//! `dama`, or a preset and its changes: `dama,captures=forced`.

use std::{fmt, str::FromStr};

use super::quote;
use crate::rules::{Captures, Directions, FarRow, Preset, Return, RuleSet};

/// Why a text is not a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum RuleSetError {
    #[error("{0} is not a preset; rules start with {names}", names = preset_list())]
    UnknownPreset(String),
    #[error("{0} is not a change, such as captures=forced")]
    Malformed(String),
    #[error("{0} is not an option; there are captures, chains, steps, jumps, far-row and return")]
    UnknownOption(String),
    #[error("{1} is not a value of {0}; it takes {2}")]
    UnknownValue(&'static str, String, String),
    #[error("{0} is given two different values")]
    Contradiction(&'static str),
    #[error("{0} cannot be changed in {1}, where the armies do not face each other across rows")]
    NoForward(&'static str, &'static str),
}

type OptionSetter = fn(RuleSet) -> RuleSet;

/// Each option's name and values.
const OPTIONS: [(&str, &[(&str, OptionSetter)]); 6] = [
    (
        "captures",
        &[
            ("huff", |rules| rules.with_captures(Captures::Huff)),
            ("forced", |rules| rules.with_captures(Captures::Forced)),
            ("free", |rules| rules.with_captures(Captures::Free)),
        ],
    ),
    (
        "chains",
        &[("on", |rules| rules.with_chains(true)), ("off", |rules| rules.with_chains(false))],
    ),
    (
        "steps",
        &[
            ("any", |rules| rules.with_steps(Directions::Any)),
            ("forward", |rules| rules.with_steps(Directions::Forward)),
        ],
    ),
    (
        "jumps",
        &[
            ("any", |rules| rules.with_jumps(Directions::Any)),
            ("forward", |rules| rules.with_jumps(Directions::Forward)),
        ],
    ),
    (
        "far-row",
        &[
            ("plain", |rules| rules.with_far_row(FarRow::Plain)),
            ("crown", |rules| rules.with_far_row(FarRow::Crown)),
            ("freeze", |rules| rules.with_far_row(FarRow::Freeze)),
        ],
    ),
    (
        "return",
        &[
            ("free", |rules| rules.with_returning(Return::Free)),
            ("not-last", |rules| rules.with_returning(Return::NotLast)),
            ("never", |rules| rules.with_returning(Return::Never)),
        ],
    ),
];

const fn preset_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Dama => "dama",
        Preset::Alquerque => "alquerque",
        Preset::Bell => "bell",
        Preset::SholoGuti => "sholo-guti",
        Preset::Peralikatuma => "peralikatuma",
        Preset::Awithlaknannai => "awithlaknannai",
    }
}

/// Every preset's name, as `a, b or c`.
fn preset_list() -> String {
    let mut names: Vec<&str> = Preset::ALL.iter().copied().map(preset_name).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} or {last}", names.join(", "))
}

impl RuleSet {
    /// The preset that needs the fewest changes to become these rules.
    pub(crate) fn nearest_preset(self) -> Preset {
        let presets = Preset::ALL.iter().copied().filter(|it| it.rules().board() == self.board());
        presets.min_by_key(|&preset| self.changes_from(preset).count()).unwrap_or_default()
    }

    fn changes_from(self, preset: Preset) -> impl Iterator<Item = (&'static str, &'static str)> {
        OPTIONS.into_iter().filter_map(move |(option, values)| {
            let (value, setter) = values.iter().find(|&&(_, setter)| self.has_option(setter))?;
            (!preset.rules().has_option(*setter)).then_some((option, *value))
        })
    }

    /// Whether an option already has the value that `setter` sets. The test is made on the square,
    /// because boards without a forward direction ignore some setters.
    fn has_option(self, setter: OptionSetter) -> bool {
        setter(self.on_square()) == self.on_square()
    }
}

impl FromStr for RuleSet {
    type Err = RuleSetError;

    fn from_str(text: &str) -> Result<Self, RuleSetError> {
        let mut parts = text.split(',').map(str::trim);
        let first = parts.next().unwrap_or_default();
        let preset =
            (Preset::ALL.iter().find(|&&preset| preset_name(preset).eq_ignore_ascii_case(first)))
                .ok_or_else(|| RuleSetError::UnknownPreset(quote(first)))?;
        let mut rules = preset.rules();
        let mut given = Vec::new();
        for part in parts {
            let (option, setter) = read_change(part)?;
            if !given.contains(&option) {
                given.push(option);
            } else if !rules.has_option(setter) {
                return Err(RuleSetError::Contradiction(option));
            }
            rules = setter(rules);
            if !rules.has_option(setter) {
                return Err(RuleSetError::NoForward(option, preset_name(*preset)));
            }
        }
        Ok(rules)
    }
}

fn read_change(text: &str) -> Result<(&'static str, OptionSetter), RuleSetError> {
    let (option, value) =
        text.split_once('=').ok_or_else(|| RuleSetError::Malformed(quote(text)))?;
    let option = option.trim();
    let value = value.trim();
    let (option, values) =
        (OPTIONS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(option)))
            .ok_or_else(|| RuleSetError::UnknownOption(quote(option)))?;
    let (_, setter) =
        values.iter().find(|(name, _)| name.eq_ignore_ascii_case(value)).ok_or_else(|| {
            let names: Vec<&str> = values.iter().map(|(name, _)| *name).collect();
            RuleSetError::UnknownValue(option, quote(value), names.join(", "))
        })?;
    Ok((option, *setter))
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = self.nearest_preset();
        f.write_str(preset_name(preset))?;
        self.changes_from(preset).try_for_each(|(option, value)| write!(f, ",{option}={value}"))
    }
}
