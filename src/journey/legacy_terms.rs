//! The terms of the journey games that release 0.1 stored. It kept no terms with a game: each was
//! the stop's full game, for these challenges.

use crate::record::{
    Challenge::{self, Block, Chain, Crownings, FromBehind, PiecesLeft, Within},
    StarTerms,
};

const CHALLENGES: [(&str, Challenge); 24] = [
    ("fisher", Chain(2)),
    ("boatbuilder", PiecesLeft(6)),
    ("vanilla-grower", Crownings(2)),
    ("pilot", Chain(3)),
    ("potter", Chain(3)),
    ("muleteer", FromBehind),
    ("astronomer", PiecesLeft(5)),
    ("scribe", Chain(2)),
    ("gardener", PiecesLeft(6)),
    ("shipwright", Block),
    ("bookseller", Chain(2)),
    ("clockmaker", PiecesLeft(4)),
    ("boatman", Chain(3)),
    ("weaver", FromBehind),
    ("tea-seller", PiecesLeft(6)),
    ("teacher", Chain(2)),
    ("cinnamon-peeler", Chain(3)),
    ("drummer", PiecesLeft(10)),
    ("gem-cutter", Within(100)),
    ("surveyor", Chain(2)),
    ("farmer", Chain(3)),
    ("baker", PiecesLeft(3)),
    ("silversmith", Within(35)),
    ("carver", Chain(2)),
];
const DRAW_COUNTS: [&str; 3] = ["scribe", "surveyor", "carver"];

pub(super) fn of(opponent: &str) -> Option<StarTerms> {
    let &(_, challenge) = CHALLENGES.iter().find(|&&(id, _)| id == opponent)?;
    Some(StarTerms { challenge, draw_counts: DRAW_COUNTS.contains(&opponent) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journey::{opponents, stops};

    #[test]
    fn the_journey_still_has_every_released_opponent_and_no_higher_toll() {
        assert!(CHALLENGES.iter().all(|(id, _)| opponents().any(|it| it.id == *id)));
        assert!(stops().iter().take(6).all(|stop| stop.stars_to_unlock <= 5 * stop.index()));
    }
}
