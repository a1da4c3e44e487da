//! Rule sets: a board and six options. Presets are the named combinations.

use std::fmt;

use super::Board;

/// What follows from being able to jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Captures {
    /// A capture may be left out, and the opponent may then remove the piece that missed it.
    Huff,
    /// A capture must be made, and its chain finished.
    Forced,
    /// A capture may be left out, at no cost.
    Free,
}

/// Which ways a man may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Directions {
    /// Along any line.
    Any,
    /// Forward or sideways, but not backward.
    Forward,
}

/// What happens to a man on its far row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FarRow {
    /// Nothing happens.
    Plain,
    /// The man becomes a king, and the turn ends.
    Crown,
    /// The man cannot step, but can still jump.
    Freeze,
}

/// Whether a piece may land where it has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Return {
    /// A piece may land on any empty point.
    Free,
    /// A piece may not land on the point that it has just stepped from.
    NotLast,
    /// A piece may not land on any point that it has ever left.
    Never,
}

/// A rule set with a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The Comorian game, with long kings.
    #[default]
    Dama,
    /// The medieval game, without kings.
    Alquerque,
    /// R. C. Bell's rules: no going back.
    Bell,
    /// Sixteen Soldiers, from South Asia. No capture is compulsory.
    SholoGuti,
    /// From Sri Lanka, with 23 men a side. No capture is compulsory.
    Peralikatuma,
    /// From the Zuni, on a long board. Captures are compulsory.
    Awithlaknannai,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &'static [Self] = &[
        Self::Dama,
        Self::Alquerque,
        Self::Bell,
        Self::SholoGuti,
        Self::Peralikatuma,
        Self::Awithlaknannai,
    ];

    /// The board and the options that the name stands for.
    pub const fn rules(self) -> RuleSet {
        use Directions::{Any, Forward};
        let plain = RuleSet {
            board: Board::Square,
            captures: Captures::Huff,
            chains: true,
            steps: Any,
            jumps: Any,
            far_row: FarRow::Plain,
            returning: Return::Free,
        };
        let free = plain.with_captures(Captures::Free);
        match self {
            Self::Dama => RuleSet { jumps: Forward, far_row: FarRow::Crown, ..plain },
            Self::Alquerque => plain,
            Self::Bell => RuleSet {
                steps: Forward,
                jumps: Forward,
                far_row: FarRow::Freeze,
                returning: Return::Never,
                ..plain
            },
            Self::SholoGuti => RuleSet { board: Board::SholoGuti, ..free },
            Self::Peralikatuma => RuleSet { board: Board::Peralikatuma, ..free },
            Self::Awithlaknannai => {
                RuleSet { board: Board::Awithlaknannai, captures: Captures::Forced, ..plain }
            }
        }
    }
}

/// A choice of rules. Every combination of options is playable, but on a board that
/// [has no forward](Board::has_forward), `steps`, `jumps` and `far_row` stay as they are.
///
/// ```
/// use alquerque::rules::{Captures, Preset};
///
/// let rules = Preset::Dama.rules().with_captures(Captures::Forced);
/// assert_eq!(rules.to_string(), "dama,captures=forced");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RuleSet {
    board: Board,
    captures: Captures,
    chains: bool,
    steps: Directions,
    jumps: Directions,
    far_row: FarRow,
    returning: Return,
}

impl Default for RuleSet {
    fn default() -> Self {
        Preset::default().rules()
    }
}

macro_rules! options {
    ($($(#[$doc:meta])* $name:ident, $with:ident: $type:ty;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub const fn $name(self) -> $type {
            self.$name
        }

        #[doc = concat!("These rules with another value for [`Self::", stringify!($name), "`].")]
        #[must_use]
        pub const fn $with(self, $name: $type) -> Self {
            let changed = Self { $name, ..self };
            if self.board.has_forward() || !changed.needs_forward() { changed } else { self }
        }
    )*};
}

impl RuleSet {
    options! {
        /// What follows from being able to jump.
        captures, with_captures: Captures;
        /// Whether a piece that has jumped may jump again in the same turn.
        chains, with_chains: bool;
        /// Which ways a man may step.
        steps, with_steps: Directions;
        /// Which ways a man may jump.
        jumps, with_jumps: Directions;
        /// What happens to a man on its far row.
        far_row, with_far_row: FarRow;
        /// Whether a piece may land where it has been.
        returning, with_returning: Return;
    }

    /// The board, which comes with the preset and is not an option.
    #[inline]
    pub const fn board(self) -> Board {
        self.board
    }

    /// The preset that these rules are exactly, if any.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    pub(super) const fn on_square(self) -> Self {
        Self { board: Board::Square, ..self }
    }

    const fn needs_forward(self) -> bool {
        use Directions::Any;
        !matches!((self.steps, self.jumps, self.far_row), (Any, Any, FarRow::Plain))
    }
}

/// Omits the default board.
impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("RuleSet");
        if self.board != Board::Square {
            fields.field("board", &self.board);
        }
        fields
            .field("captures", &self.captures)
            .field("chains", &self.chains)
            .field("steps", &self.steps)
            .field("jumps", &self.jumps)
            .field("far_row", &self.far_row)
            .field("returning", &self.returning)
            .finish()
    }
}
