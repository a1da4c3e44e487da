//! The six options that make up a game, and the three named combinations.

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
    /// Nothing.
    Plain,
    /// It becomes a king, and the turn ends.
    Crown,
    /// It cannot step, though it can still jump.
    Freeze,
}

/// Whether a piece may land where it has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Return {
    /// It may.
    Free,
    /// Not on the point that it has just stepped from.
    NotLast,
    /// Not on any point that it has ever left.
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
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &'static [Self] = &[Self::Dama, Self::Alquerque, Self::Bell];

    /// The options that the name stands for.
    pub const fn rules(self) -> RuleSet {
        use Directions::{Any, Forward};
        let (steps, jumps, far_row, returning) = match self {
            Self::Dama => (Any, Forward, FarRow::Crown, Return::Free),
            Self::Alquerque => (Any, Any, FarRow::Plain, Return::Free),
            Self::Bell => (Forward, Forward, FarRow::Freeze, Return::Never),
        };
        RuleSet { captures: Captures::Huff, chains: true, steps, jumps, far_row, returning }
    }
}

/// A choice of rules. Every combination of options is playable.
///
/// ```
/// use alquerque::rules::{Captures, Preset};
///
/// let rules = Preset::Dama.rules().with_captures(Captures::Forced);
/// assert_eq!(rules.to_string(), "dama,captures=forced");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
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
            Self { $name, ..self }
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

    /// The preset that these rules are exactly, if any.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }
}
