//! The results of a match, and what they say about strength.

use std::fmt;

use crate::rules::{BySide, Side};

/// A match's results, from the first contender's point of view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArenaResults {
    /// Losses, draws and wins with each colour.
    games: BySide<[u32; 3]>,
    /// How many pairs of games brought 0, ½, 1, 1½ and 2 points.
    pairs: [u32; 5],
}

/// Each item is the winner when the first contender had White, then when it had Black.
impl FromIterator<[Option<Side>; 2]> for ArenaResults {
    fn from_iter<I: IntoIterator<Item = [Option<Side>; 2]>>(pairs: I) -> Self {
        let mut results = Self::default();
        for winners in pairs {
            let mut half_points = 0;
            for (side, winner) in Side::BOTH.into_iter().zip(winners) {
                let result = winner.map_or(1, |winner| 2 * usize::from(winner == side));
                results.games[side][result] += 1;
                half_points += result;
            }
            results.pairs[half_points] += 1;
        }
        results
    }
}

impl ArenaResults {
    /// The first contender's share of the points, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.mean(|share| share)
    }

    /// The Elo difference and its 95% error, unless one side took every point. The two games of a
    /// pair share an opening and so are not independent; the error is taken over pairs.
    fn elo(&self) -> Option<(f64, f64)> {
        let share = self.share();
        let error = 1.96 * (self.mean(|pair| (pair - share).powi(2)) / self.pair_count()).sqrt();
        let slope = 400.0 / (std::f64::consts::LN_10 * share * (1.0 - share));
        (share > 0.0 && share < 1.0)
            .then(|| (400.0 * (share / (1.0 - share)).log10(), slope * error))
    }

    fn pair_count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    fn mean(&self, of_share: impl Fn(f64) -> f64) -> f64 {
        let weighted = self
            .pairs
            .iter()
            .zip(0..)
            .map(|(&count, halves)| f64::from(count) * of_share(f64::from(halves) / 4.0));
        weighted.sum::<f64>() / self.pair_count()
    }
}

impl fmt::Display for ArenaResults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let white = self.games[Side::White];
        let black = self.games[Side::Black];
        let total = [0, 1, 2].map(|result| white[result] + black[result]);
        for (label, [losses, draws, wins]) in
            [("as White", white), ("as Black", black), ("total", total)]
        {
            writeln!(f, "{label}: {wins} wins, {draws} draws, {losses} losses")?;
        }
        let [lost_both, lost, level, won, won_both] = self.pairs;
        writeln!(f, "pairs: {} won, {level} level, {} lost", won + won_both, lost + lost_both)?;
        writeln!(f, "score: {:.1}%", 100.0 * self.share())?;
        match self.elo() {
            Some((elo, error)) => writeln!(f, "elo: {elo:+.0} ± {error:.0}"),
            None => writeln!(f, "elo: unbounded, since one player took every point"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_quarters_of_the_points_is_191_elo() {
        let white = Some(Side::White);
        let black = Some(Side::Black);
        let results: ArenaResults =
            [[white, black], [black, black], [None, black], [white, None]].into_iter().collect();
        let expected = "as White: 2 wins, 1 draws, 1 losses\nas Black: 3 wins, 1 draws, 0 losses\n\
            total: 5 wins, 2 draws, 1 losses\npairs: 3 won, 1 level, 0 lost\nscore: 75.0%\nelo: +191 ± 161\n";
        assert_eq!(results.to_string(), expected);
    }
}
