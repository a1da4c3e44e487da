//! A position as draughts programs write it.

use crate::rules::{Position, PositionError, RuleSet};

/// They may list Black's pieces first, and end with a full stop.
pub fn read(rules: RuleSet, text: &str) -> Result<Position, PositionError> {
    let mut fields = Vec::from_iter(text.trim_end().trim_end_matches('.').split(':'));
    if let [_, first, second, ..] = &mut fields[..]
        && first.trim_start().starts_with(['B', 'b'])
        && second.trim_start().starts_with(['W', 'w'])
    {
        std::mem::swap(first, second);
    }
    Position::parse(rules, &fields.join(":"))
}
