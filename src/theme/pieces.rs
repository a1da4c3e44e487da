//! A theme's pieces, which can be taken to other tables.

use ecolor::Color32;

use super::{
    catalog::Theme,
    contrast::{MIN_PIECE_CONTRAST, lowest_ratio},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PieceSet {
    pub theme: &'static Theme,
    /// The finer set, which all of a stop's stars win.
    pub is_fine: bool,
}

impl PieceSet {
    pub fn of(theme: &'static Theme) -> Self {
        Self { theme, is_fine: false }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Theme::all().iter().flat_map(|theme| {
            let fine = theme.stop().map(|_| Self { theme, is_fine: true });
            [Self::of(theme)].into_iter().chain(fine)
        })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|set| set.stored_name() == name)
    }

    pub fn stored_name(self) -> String {
        self.theme.stored_name() + if self.is_fine { "-fine" } else { "" }
    }

    /// White's darkest piece, and Black's lightest.
    pub fn measured_colours(self) -> [Color32; 2] {
        if self.is_fine { self.theme.measured.fine_pieces } else { self.theme.measured.pieces }
    }

    /// The lowest contrast ratio between either side's pieces and any part of `table`'s board.
    pub fn contrast_on(self, table: &Theme) -> f32 {
        let [white, black] = self.measured_colours();
        let [darkest, lightest] = table.measured.board;
        lowest_ratio(white, lightest).min(lowest_ratio(black, darkest))
    }

    /// A set is always allowed on its own table, or it could not be measured there.
    pub fn suits(self, table: &Theme) -> bool {
        self.theme == table || self.contrast_on(table) >= MIN_PIECE_CONTRAST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_has_enough_contrast_on_its_own_table() {
        for set in PieceSet::all() {
            let contrast = set.contrast_on(set.theme);
            assert!(contrast >= MIN_PIECE_CONTRAST, "{set:?}: {contrast}");
            assert_eq!(PieceSet::named(&set.stored_name()), Some(set));
        }
    }

    #[test]
    fn the_high_contrast_table_has_the_highest() {
        let contrast = |theme| PieceSet::of(theme).contrast_on(theme);
        let highest = Theme::all().iter().max_by(|&a, &b| contrast(a).total_cmp(&contrast(b)));
        assert!(highest.unwrap().is_high_contrast, "{highest:?}");
    }
}
