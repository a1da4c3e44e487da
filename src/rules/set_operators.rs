//! The operators shared by [`PointSet`](super::PointSet) and the kernel's bitboards.

/// Implements `|`, `&` and `-` for a set that wraps an integer. The right operand may be a set or a
/// single member.
macro_rules! set_operators {
    ($set:ty) => {
        set_operators!($set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        set_operators!($set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        set_operators!($set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    ($set:ty, $trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<Other: Into<$set>> std::ops::$trait<Other> for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Other) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<Other: Into<$set>> std::ops::$assign_trait<Other> for $set {
            #[inline]
            fn $assign(&mut self, other: Other) {
                *self = std::ops::$trait::$method(*self, other);
            }
        }
    };
}

pub(super) use set_operators;
