//! Positions in the FEN dialect of draughts programs.

use crate::rules::{Position, PositionError, RuleSet};

/// Also accepts Black's pieces before White's, and a final full stop, as other programs write.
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
