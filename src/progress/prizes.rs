//! The tables and pieces that the journey's stars win, and those that a game is played with.

use super::stars::Stars;
use crate::{
    journey::{Opponent, Stop},
    theme::{PieceSet, Theme},
    view::{AboutPart, Msg, names},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Table(&'static Theme),
    /// Pieces to use on other tables too.
    Pieces(PieceSet),
}

/// A table, with the pieces on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Table {
    pub theme: &'static Theme,
    pub pieces: PieceSet,
}

impl Prize {
    /// Every table and set of pieces, including those that need no winning.
    pub fn all() -> impl Iterator<Item = Self> {
        Theme::all().iter().map(Self::Table).chain(PieceSet::all().map(Self::Pieces))
    }

    pub fn theme(self) -> &'static Theme {
        match self {
            Self::Table(theme) | Self::Pieces(PieceSet { theme, .. }) => theme,
        }
    }

    /// Where it is won. `None` if everyone has it.
    pub fn stop(self) -> Option<&'static Stop> {
        match self {
            Self::Table(theme) if !theme.is_prize => None,
            _ => self.theme().stop(),
        }
    }

    fn needs_every_star(self) -> bool {
        matches!(self, Self::Pieces(PieceSet { is_fine: true, .. }))
    }

    pub fn is_owned(self, stars: &Stars) -> bool {
        self.is_owned_without(stars, None)
    }

    /// Whether the only stars that it still needs are `opponent`'s.
    pub fn is_at_stake(self, stars: &Stars, opponent: &Opponent) -> bool {
        !self.is_owned(stars) && self.is_owned_without(stars, Some(opponent))
    }

    fn is_owned_without(self, stars: &Stars, ignored: Option<&Opponent>) -> bool {
        let Some(stop) = self.stop() else { return true };
        let mut opponents = stop.opponents.iter().filter(|&it| Some(it) != ignored);
        if self.needs_every_star() {
            opponents.all(|it| stars.for_opponent(it) == [true; 3])
        } else {
            stars.is_champion(stop) || opponents.all(|it| stars.has_beaten(it))
        }
    }

    pub fn name(self) -> Msg {
        match self {
            Self::Table(theme) => names::of_theme(theme, AboutPart::Name),
            Self::Pieces(set) if set.is_fine => names::of_theme(set.theme, AboutPart::FinePieces),
            Self::Pieces(set) => names::of_theme(set.theme, AboutPart::Pieces),
        }
    }

    /// The name, with whether it is a table or pieces.
    pub fn description(self) -> Msg {
        let name = self.name().into();
        match self {
            Self::Table(_) => Msg::TablePrize { name },
            Self::Pieces(_) => Msg::PiecesPrize { name },
        }
    }

    pub fn how_to_win(self, stars: &Stars) -> Option<Msg> {
        let stop = self.stop()?;
        let name = names::of_stop(stop, AboutPart::Name).into();
        Some(if self.needs_every_star() {
            Msg::NeedsEveryStar { name, done: stars.earned_at(stop), count: Stars::max_at(stop) }
        } else {
            Msg::NeedsChampionship { name }
        })
    }
}

impl Table {
    pub fn with_own_pieces(theme: &'static Theme) -> Self {
        Self { theme, pieces: PieceSet::of(theme) }
    }

    /// The table for free play, from the names in the settings. A choice that is unknown, has not
    /// been won, or has too little contrast gives way to the default.
    pub fn chosen(theme: &str, pieces: Option<&str>, stars: &Stars) -> Self {
        let theme = Theme::named(theme).filter(|&it| Prize::Table(it).is_owned(stars));
        let theme = theme.unwrap_or_default();
        match pieces.and_then(PieceSet::named) {
            Some(pieces) if Prize::Pieces(pieces).is_owned(stars) && pieces.suits(theme) => {
                Self { theme, pieces }
            }
            _ => Self::with_own_pieces(theme),
        }
    }

    /// The table that replaces this chosen one at a stop of the journey.
    pub fn at_stop(self, stop: &Stop) -> Self {
        match Theme::of_stop(stop) {
            Some(theme) if !self.theme.is_high_contrast => Self::with_own_pieces(theme),
            _ => self,
        }
    }

    /// The table that shows off prizes of one theme: with the finest of their pieces.
    pub fn showing(prizes: &[Prize]) -> Option<Self> {
        let theme = prizes.first()?.theme();
        let is_fine = prizes.iter().any(|prize| prize.needs_every_star());
        Some(Self { theme, pieces: PieceSet { theme, is_fine } })
    }
}
