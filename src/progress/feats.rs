//! Feats: one-time achievements, and their conditions.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use super::{daily::DailyResults, event::GameResult, stars::Stars};
use crate::{
    game::script,
    journey::{self, PlayerStats},
    record::{Day, Level, Strength},
    rules::{Ending, Preset},
    view::{AboutPart, Msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat(&'static str);

/// What a feat's condition can see: one event, and the progress up to that event.
pub(super) struct FeatContext<'a> {
    /// Set if the event is about a game.
    pub result: Option<&'a GameResult>,
    pub stats: Option<&'a PlayerStats>,
    /// Set if the event is about a daily puzzle.
    pub day: Option<Day>,
    /// The score, if the event is about a run of puzzles.
    pub run: usize,
    pub stars: &'a Stars,
    pub daily: &'a DailyResults,
    pub solved: &'a HashSet<&'a str>,
    pub won_presets: &'a HashSet<Preset>,
}

type FeatCondition = fn(&FeatContext) -> bool;

/// The ids are keys in `journey.ftl` and `assets/feats.json`.
const FEATS: [(&str, FeatCondition); 16] = [
    ("first-win", |it| it.won(|_| true) || it.stars.head_start().is_some()),
    ("first-huff", |it| it.stats_match(|stats| stats.huffs > 0)),
    ("first-king", |it| it.stats_match(|stats| stats.crownings > 0)),
    ("chain-of-three", |it| it.stats_match(|stats| stats.longest_chain >= 3)),
    ("chain-of-five", |it| it.stats_match(|stats| stats.longest_chain >= 5)),
    ("comeback", |it| it.won_full_game() && it.stats_match(|stats| stats.deficit >= 2)),
    ("flawless", |it| it.won_full_game() && it.stats_match(|stats| stats.pieces_lost <= 3)),
    ("blockade", |it| it.won(|result| result.outcome.ending() == Ending::Blocked)),
    ("own-wits", |it| {
        it.won_full_game()
            && it.won(|it| it.is_unaided() && it.strength() >= Strength::from_levels(5.0))
    }),
    ("summit", |it| it.result.is_some_and(|it| it.level == Level::LAST && !it.is_loss())),
    ("six-games", |it| it.won_presets.len() == Preset::ALL.len()),
    ("traveller", |it| {
        it.result.is_some() && journey::opponents().all(|opponent| it.stars.has_beaten(opponent))
    }),
    ("whole-mosaic", |it| {
        it.result.is_some()
            && journey::opponents().all(|one| it.stars.for_opponent(one) == [true; 3])
    }),
    ("every-lesson", |it| script::lessons().iter().all(|lesson| it.solved.contains(&*lesson.id))),
    ("whole-week", |it| it.day.is_some_and(|day| it.daily.streak(day) >= 7)),
    ("long-run", |it| it.run >= 10),
];

impl Feat {
    pub fn all() -> impl Iterator<Item = Self> {
        FEATS.into_iter().map(|(id, _)| Self(id))
    }

    pub fn message(self, part: AboutPart) -> Msg {
        Msg::About { id: self.0, part }
    }

    /// Strokes with coordinates from -10 to 10. Each is a polyline (x, y, x, y…) or a circle (x, y,
    /// radius).
    pub fn emblem(self) -> &'static [Vec<i8>] {
        static EMBLEMS: LazyLock<HashMap<&str, Vec<Vec<i8>>>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../assets/feats.json"))
                .expect("assets/feats.json is valid")
        });
        EMBLEMS.get(self.0).map_or(&[], Vec::as_slice)
    }
}

impl FeatContext<'_> {
    pub fn earned_feats(&self) -> impl Iterator<Item = Feat> {
        FEATS.into_iter().filter(|(_, test)| test(self)).map(|(id, _)| Feat(id))
    }

    fn won(&self, how: impl Fn(&GameResult) -> bool) -> bool {
        self.result.is_some_and(|result| result.is_win() && how(result))
    }

    /// A scene starts with few pieces, or with a deficit, which would give some feats away.
    fn won_full_game(&self) -> bool {
        self.won(|result| !result.is_scene)
    }

    fn stats_match(&self, what: impl Fn(&PlayerStats) -> bool) -> bool {
        self.stats.is_some_and(what)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_has_an_emblem_of_its_own() {
        let emblems: HashSet<_> =
            Feat::all().map(Feat::emblem).filter(|it| !it.is_empty()).collect();
        assert_eq!(emblems.len(), FEATS.len());
    }
}
