//! What the game or the exercise that has just ended has brought the player.

use super::{exercises, model::House};
use crate::{
    journey::{self, Character, Facts},
    play::{Session, activity::Exercise, script::Course},
    progress::{Deed, Feat, GameResult, Milestone, Rating, Stars},
    record::GameKind,
    view::{Msg, Part, names},
};

impl House {
    /// Those that this very game has earned, if it is a finished encounter that counts.
    pub fn stars_of_game(&self) -> Option<[bool; 3]> {
        let session = self.table().session();
        let result = GameResult::of(&session.record()).filter(|_| session.is_over())?;
        Stars::earned_by(&result, Some(&Facts::of(session.game(), result.side)))
    }

    /// What a game counts for, in a word or two.
    pub fn describe_kind(&self, session: &Session) -> Msg {
        let has_result = self.store().profile().result_of(session.id()).is_some();
        match session.kind() {
            GameKind::Journey if session.is_second_try() => {
                Msg::JourneyShort.beside(Msg::SecondTry)
            }
            GameKind::Journey | GameKind::Rated if session.is_over() && !has_result => {
                Msg::NotRated
            }
            GameKind::Journey => Msg::JourneyShort,
            GameKind::Rated => Msg::Rated,
            GameKind::Practice => Msg::Practice,
            GameKind::TwoPlayers => Msg::TwoPlayers,
            GameKind::ByLink => Msg::ByLink,
        }
    }

    pub fn feats_of_game(&self) -> impl Iterator<Item = Feat> {
        let id = self.table().session().id();
        self.store().profile().honours().feats_by(move |deed| deed.game() == Some(id))
    }

    /// If the game on the board is the win that reached it.
    pub fn milestone_of_game(&self) -> Option<Milestone> {
        let milestone = self.store().profile().honours().milestone_of(self.table().session().id());
        milestone.filter(|_| self.stars_of_game().is_some_and(|[first, ..]| first))
    }

    /// The greatest news first.
    pub fn rewards_of_game(&self) -> Vec<Msg> {
        let (session, honours) = (self.table().session(), self.store().profile().honours());
        let opened = (honours.stop_opened_by(session.id()))
            .map(|stop| Msg::StopOpened { name: names::of_stop(stop, Part::Name).into() });
        let standing = match session.rival().filter(|_| session.kind() != GameKind::Practice) {
            Some(Character::Opponent(opponent)) => {
                let stars = names::stars(opponent).into_iter().zip(honours.stars.of(opponent));
                let lacking =
                    stars.filter(|&(_, is_earned)| !is_earned).map(|(star, _)| star).next();
                Some(lacking.map_or(Msg::AllThreeStars, |it| Msg::StillToEarn { star: it.into() }))
                    .filter(|_| honours.stars.has_beaten(opponent))
            }
            Some(Character::Even(_)) => {
                let preset = session.game().start().rules().nearest_preset();
                let change = honours.rating_change(preset, session.id());
                change.map(|ratings| ratings.map(Rating::points)).map(|[before, rating]| {
                    Msg::RatingChange { rating, change: format!("{:+}", rating - before) }
                })
            }
            _ => None,
        };
        let milestone = self.milestone_of_game().map(|milestone| match milestone {
            Milestone::Champion(stop) => match journey::stops().get(stop.index() + 1) {
                Some(next) if !honours.stars.is_open(next) => {
                    Msg::NextStopOpensAt { toll: next.toll, stars: honours.stars.towards_toll() }
                }
                _ => Msg::StarFromAllHere,
            },
            Milestone::JourneysEnd => Msg::StarFromEveryone
                .then(Msg::StarsLeft { count: Stars::most() - honours.stars.total() }),
        });
        let news = Vec::from_iter(
            [milestone, opened, new_feats(self.feats_of_game())].into_iter().flatten(),
        );
        // The picture says that already.
        let standing = standing.filter(|it| news.is_empty() || *it != Msg::AllThreeStars);
        news.into_iter().chain(standing).collect()
    }

    pub fn rewards_of_exercise(&self, exercise: &Exercise) -> Option<Msg> {
        let (profile, course) = (self.store().profile(), exercise.course());
        let deeds = exercises::deeds(exercise);
        let is_it = move |deed: &Deed| match deed {
            Deed::Daily(day, _) => course == Course::Daily(*day),
            deed => deeds.contains(deed),
        };
        new_feats(profile.honours().feats_by(is_it))
    }
}

fn new_feats(feats: impl Iterator<Item = Feat>) -> Option<Msg> {
    let names: Vec<Msg> = feats.map(|feat| feat.words(Part::Name)).collect();
    Some(Msg::NewFeats {
        more: names.len().checked_sub(1)?,
        first: names.into_iter().next()?.into(),
    })
}
