//! What the game or the exercise that has just ended has brought the player.

use super::{exercises, model::House};
use crate::{
    game::{Session, activity::Exercise, script::Course},
    journey::{self, Character, PlayerStats},
    progress::{Feat, GameResult, Milestone, ProfileEvent, Rating, Stars},
    record::GameKind,
    view::{AboutPart, Msg, names},
};

impl House {
    /// Those that this very game has earned, if it is a finished encounter that counts.
    pub fn stars_of_game(&self) -> Option<[bool; 3]> {
        let session = self.table().session();
        let result = GameResult::from_record(&session.record()).filter(|_| session.is_over())?;
        Stars::earned_by(&result, Some(&PlayerStats::from_game(session.game(), result.side)))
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
        self.store().profile().achievements().feats_earned_by(move |deed| deed.game() == Some(id))
    }

    /// If the game on the board is the win that reached it.
    pub fn milestone_of_game(&self) -> Option<Milestone> {
        let milestone =
            self.store().profile().achievements().milestone_of(self.table().session().id());
        milestone.filter(|_| self.stars_of_game().is_some_and(|[first, ..]| first))
    }

    /// The greatest news first.
    pub fn rewards_of_game(&self) -> Vec<Msg> {
        let (session, honours) = (self.table().session(), self.store().profile().achievements());
        let opened = (honours.stop_unlocked_by(session.id()))
            .map(|stop| Msg::StopOpened { name: names::of_stop(stop, AboutPart::Name).into() });
        let standing = match session
            .opposing_character()
            .filter(|_| session.kind() != GameKind::Practice)
        {
            Some(Character::Opponent(opponent)) => {
                let stars = names::star_goals(opponent)
                    .into_iter()
                    .zip(honours.stars.for_opponent(opponent));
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
                Some(next) if !honours.stars.is_unlocked(next) => Msg::NextStopOpensAt {
                    toll: next.stars_to_unlock,
                    stars: honours.stars.total_with_head_start(),
                },
                _ => Msg::StarFromAllHere,
            },
            Milestone::JourneysEnd => Msg::StarFromEveryone
                .then(Msg::StarsLeft { count: Stars::max_total() - honours.stars.total() }),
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
        let is_it = move |deed: &ProfileEvent| match deed {
            ProfileEvent::Daily(day, _) => course == Course::Daily(*day),
            deed => deeds.contains(deed),
        };
        new_feats(profile.achievements().feats_earned_by(is_it))
    }
}

fn new_feats(feats: impl Iterator<Item = Feat>) -> Option<Msg> {
    let names: Vec<Msg> = feats.map(|feat| feat.message(AboutPart::Name)).collect();
    Some(Msg::NewFeats {
        more: names.len().checked_sub(1)?,
        first: names.into_iter().next()?.into(),
    })
}
