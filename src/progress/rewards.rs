//! What a finished game or exercise has earned the player.

use super::{Feat, GameResult, Milestone, Prize, Profile, ProfileEvent, Rating, Stars, exercises};
use crate::{
    game::{BoardView, Session, activity::Exercise, script::Course},
    journey::{self, Character, Opponent, PlayerStats},
    record::{GameKind, HelpCounts, Offer},
    view::{AboutPart, Msg, names},
};

/// The stars earned in this game alone, if it is a finished encounter that counts.
pub fn stars_of_game(session: &Session) -> Option<[bool; 3]> {
    if !session.is_over() {
        return None;
    }
    let result = GameResult::from_record(&session.record())?;
    Stars::earned_by(&result, Some(&PlayerStats::from_game(session.game(), result.side)))
}

/// What a game counts for, in a word or two.
pub fn describe_kind(session: &Session, profile: &Profile) -> Msg {
    let has_result = profile.result_of(session.id()).is_some();
    match session.kind() {
        GameKind::Journey if session.is_second_try() => Msg::JourneyShort.beside(Msg::SecondTry),
        GameKind::Journey | GameKind::Rated if session.is_over() && !has_result => Msg::NotRated,
        GameKind::Journey => Msg::JourneyShort,
        GameKind::Caravan => Msg::CaravanShort,
        GameKind::Rated => Msg::Rated,
        GameKind::Practice => Msg::Practice,
        GameKind::TwoPlayers => Msg::TwoPlayers,
        GameKind::ByLink => Msg::ByLink,
    }
}

pub fn feats_of_game(session: &Session, profile: &Profile) -> impl Iterator<Item = Feat> {
    let id = session.id();
    profile.achievements().feats_earned_by(move |event| event.game() == Some(id))
}

/// The milestone that was reached by winning this game.
pub fn milestone_of_game(session: &Session, profile: &Profile) -> Option<Milestone> {
    let milestone = profile.achievements().milestone_of(session.id())?;
    let [is_won, ..] = stars_of_game(session)?;
    is_won.then_some(milestone)
}

/// The prizes that were won by this game, unless it has since been replayed to a loss.
pub fn prizes_of_game(session: &Session, profile: &Profile) -> Vec<Prize> {
    match stars_of_game(session) {
        Some([true, ..]) => profile.achievements().prizes_won_by(session.id()),
        _ => Vec::new(),
    }
}

/// The one line for the result card: the most important thing that the game has earned, or else
/// what is left to earn.
pub fn describe_game(session: &Session, profile: &Profile) -> Option<Msg> {
    let achievements = profile.achievements();
    let milestone =
        milestone_of_game(session, profile).map(|it| describe_milestone(it, &achievements.stars));
    let unlocked = (achievements.stop_unlocked_by(session.id()))
        .map(|stop| Msg::StopOpened { name: names::of_stop(stop, AboutPart::Name).into() });
    let standing = describe_standing(session, profile);
    milestone.or(unlocked).or(standing).or_else(|| describe_feats(feats_of_game(session, profile)))
}

/// The feats that this exercise has earned.
pub fn describe_exercise(exercise: &Exercise, profile: &Profile) -> Option<Msg> {
    let course = exercise.course();
    let events = exercises::events_of(exercise);
    describe_feats(profile.achievements().feats_earned_by(move |event| match event {
        ProfileEvent::Daily(day, _) => course == Course::Daily(*day),
        event => events.contains(event),
    }))
}

/// Whether a hint, an analysis, a review or an undo would forfeit a star that is not earned yet.
pub fn would_aid_cost_star(board: BoardView, profile: &Profile) -> bool {
    let Some(info) = board.unfinished_game() else { return false };
    let opponent = info.journey_persona().and_then(Opponent::from_persona);
    let Some(opponent) = opponent else { return false };
    let [_, has_unaided_star, _] = profile.achievements().stars.for_opponent(opponent);
    !has_unaided_star
        && info.aids == Some(HelpCounts::default())
        && !info.substitute_played
        && !info.is_second_try
}

/// The next star to earn from a beaten opponent, or the change of rating after an even match.
fn describe_standing(session: &Session, profile: &Profile) -> Option<Msg> {
    if session.kind() == GameKind::Practice {
        return None;
    }
    let achievements = profile.achievements();
    match session.opposing_character()? {
        Character::Opponent(opponent) if achievements.stars.has_beaten(opponent) => {
            let mut stars = names::star_goals(opponent)
                .into_iter()
                .zip(achievements.stars.for_opponent(opponent));
            Some(match stars.find(|&(_, is_earned)| !is_earned) {
                Some((goal, _)) => Msg::StillToEarn { star: goal.into() },
                None => Msg::AllThreeStars,
            })
        }
        Character::Even(_) => {
            let preset = session.game().start().rules().nearest_preset();
            let [before, rating] =
                achievements.rating_change(preset, session.id())?.map(Rating::points);
            Some(Msg::RatingChange { rating, change: format!("{:+}", rating - before) })
        }
        _ => None,
    }
}

fn describe_milestone(milestone: Milestone, stars: &Stars) -> Msg {
    match milestone {
        Milestone::Champion(stop) => match journey::stops().get(stop.index() + 1) {
            Some(next) if !stars.is_unlocked(next) => Msg::NextStopOpensAt {
                toll: next.stars_to_unlock,
                stars: stars.total_with_head_start(),
            },
            _ => Msg::StarFromAllHere,
        },
        Milestone::JourneysEnd => {
            Msg::StarFromEveryone.then(Msg::StarsLeft { count: Stars::max_total() - stars.total() })
        }
    }
}

fn describe_feats(mut feats: impl Iterator<Item = Feat>) -> Option<Msg> {
    let first = feats.next()?.message(AboutPart::Name).into();
    Some(Msg::NewFeats { first, more: feats.count() })
}

/// Whether accepting the opponent's resignation would forgo a third star that the player lacks, and
/// could still earn by playing on.
pub fn would_resignation_cost_star(session: &Session, profile: &Profile) -> bool {
    let Some(opponent) = session.journey_opponent() else { return false };
    let terms = session.opposing_persona().and_then(journey::star_terms);
    let Some((terms, side)) = terms.zip(session.lone_human()) else { return false };
    let [_, _, has_star] = profile.achievements().stars.for_opponent(opponent);
    session.standing_offer() == Some(Offer::Resign)
        && session.kind() == GameKind::Journey
        && !has_star
        && terms.challenge.is_pending(session.game(), side)
}
