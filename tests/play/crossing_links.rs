//! Links that cross on the way, or are opened late, twice or out of order.

use alquerque::{
    game::{GameCommand, PlayCommand},
    rules::{Ending, Outcome, Side},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    by_link::{pair, send},
    window::{Window, whole_turns},
};

fn open(window: &mut Window, link: &str) {
    window.receive(link);
    window.watch();
}

#[test]
fn an_accepted_draw_stands_at_both_ends_though_a_resignation_has_crossed_it() {
    let (mut white, mut black) = pair();
    white.send(GameCommand::OfferDraw(Side::White));
    let offer = send(&mut white);
    white.send(GameCommand::Resign(Side::White));
    let resignation = send(&mut white);
    open(&mut black, &offer);
    black.send(GameCommand::AnswerOffer(true));
    open(&mut white, &send(&mut black));
    open(&mut black, &resignation);
    for window in [&mut white, &mut black] {
        let [game] = &window.library()[..] else { panic!("not one game") };
        assert_eq!(game.record.outcome.map(Outcome::ending), Some(Ending::Agreement));
    }
}

#[test]
fn both_ends_reach_the_same_result_whatever_the_order_of_the_links() {
    let mut crossed = 0;
    for seed in 0..400 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut windows = <[Window; 2]>::from(pair());
        let mut sent: [Vec<String>; 2] = Default::default();
        for _ in 0..random.random_range(4..30) {
            let end = random.random_range(0..2);
            let (window, side) = (&mut windows[end], Side::BOTH[end]);
            match random.random_range(0..12) {
                0..2 if !window.session().can_send() => {
                    window.play(*whole_turns(window.game()).choose(&mut random).unwrap());
                }
                2 => drop(window.send(GameCommand::OfferDraw(side))),
                3 => drop(window.send(GameCommand::AnswerOffer(true))),
                4 => drop(window.send(GameCommand::Resign(side))),
                5 => drop(window.send(PlayCommand::Undo)),
                6..9 if window.session().can_send() => sent[end].push(send(window)),
                _ => sent[1 - end].choose(&mut random).into_iter().for_each(|it| open(window, it)),
            }
        }
        let results = |windows: &[Window; 2]| windows.each_ref().map(|it| it.game().outcome());
        if let [Some(white), Some(black)] = results(&windows) {
            crossed += usize::from(white != black);
        }
        // Each sends what is due, and then opens the other's last link.
        for end in 0..2 {
            if windows[end].session().can_send() {
                sent[end].push(send(&mut windows[end]));
            }
        }
        for end in 0..2 {
            sent[1 - end].last().into_iter().for_each(|link| open(&mut windows[end], link));
        }
        let [white, black] = results(&windows);
        assert_eq!(white, black, "seed {seed}: {sent:#?}");
    }
    assert!(crossed > 20, "{crossed}");
}
