//! The Caravan without the app: its content, its pay, and the fairness of its skirmishes.

use std::{collections::HashSet, time::Instant};

use alquerque::{
    caravan::{
        Gift, Gifts, PLAYER, Phase, Preparation, PreparationError, Road, Run, RunEnding, STAGES,
        SkirmishTerms, Step, content, pay,
    },
    cli::{
        arena::in_parallel,
        caravan::{SimulatedPlayer, compose},
    },
    engine::{Answer, Engine, EngineTask, Request, bait::best_bait},
    record::{Aim, RunSeed, Scoresheet},
    rules::{Game, Point, Side},
};

use crate::{game, level};

const FORCED: &str = "alquerque,captures=forced";
/// The gifts that change what is composed.
const SET_UP_GIFTS: [&str; 4] = ["crown", "horn", "waterskin", "lute"];

fn gifts(ids: &str) -> Gifts {
    Gifts(ids.split_whitespace().map(|id| Gift::with_id(id).unwrap()).collect())
}

fn played(number: u32, strength: u8) -> Run {
    let mut run = Run::new(RunSeed { number, grade: 1 });
    SimulatedPlayer::new(level(strength), number.into()).finish(&mut run);
    run
}

/// Every skirmish at every stage, danger and grade, for every band, with every set of gifts.
fn all_terms() -> Vec<SkirmishTerms> {
    let content = content();
    let mut all = Vec::new();
    for skirmish in &content.skirmishes {
        for stage in skirmish.stages[0] - 1..skirmish.stages[1] {
            for danger in 0..content.dangers.len() {
                for grade in &content.grades {
                    for men in content.min_men..=content.max_men {
                        for subset in 0..1 << SET_UP_GIFTS.len() {
                            let held = (0..SET_UP_GIFTS.len()).filter(|bit| subset >> bit & 1 == 1);
                            let held = Vec::from_iter(held.map(|bit| SET_UP_GIFTS[bit])).join(" ");
                            let road = Road { skirmish, danger, seed: all.len() as u64 };
                            all.push(SkirmishTerms::new(road, stage, grade, men, &gifts(&held)));
                        }
                    }
                }
            }
        }
    }
    all
}

/// Repeats the composer's winning turns against the opponent, asked as the app asks it. Returns how
/// many positions the composer tried, and the length of the opening's bait.
fn assert_winnable(terms: &SkirmishTerms) -> (usize, usize) {
    let composed = compose(terms).unwrap_or_else(|| panic!("nothing composed for {terms:?}"));
    let start = *composed.game.start();
    let mut game = Game::new(start);
    for report in composed.game.history() {
        let mut turn = report.turn();
        if report.side() != PLAYER {
            let request = Request {
                id: 0,
                game: Scoresheet::from_game(&game),
                goal: Some(terms.goal),
                task: EngineTask::Play(terms.recipe.opponent),
                seed: terms.road.seed,
            };
            let answer = Engine::default().answer(&request, &Instant::now()).answer;
            let Ok(Answer::Turn(reply, _)) = answer else { panic!("{answer:?}") };
            turn = reply;
        }
        game.play(turn).unwrap();
        terms.goal.adjudicate(&mut game);
    }
    assert!(terms.goal.is_met_in(&game), "{terms:?}");
    for side in Side::BOTH {
        assert_eq!(start.pieces(side).len(), terms.recipe.troops[side].pieces);
    }
    assert_eq!(alquerque::rules::Position::parse(terms.rules, &start.to_string()), Ok(start));
    (composed.attempts, best_bait(&start).map_or(0, |bait| bait.jumps))
}

#[test]
fn a_sample_of_every_band_and_road_can_be_won() {
    // A prime step, so that the sample meets every value of each option.
    let sample = Vec::from_iter(all_terms().into_iter().step_by(127));
    assert!(sample.len() > 500);
    in_parallel(sample.len(), 2, |index| assert_winnable(&sample[index]));
}

#[test]
#[ignore = "prints figures"]
fn every_band_can_win_every_road() {
    let all = all_terms();
    let mut results = in_parallel(all.len(), 2, |index| {
        let started = Instant::now();
        (assert_winnable(&all[index]), started.elapsed())
    });
    let with_bait = |least| results.iter().filter(|((_, bait), _)| *bait >= least).count();
    println!("{} skirmishes; baits of 2+: {}, of 3+: {}", all.len(), with_bait(2), with_bait(3));
    let shares = [all.len() / 2, all.len() * 99 / 100, all.len() - 1];
    results.sort_by_key(|((attempts, _), _)| *attempts);
    println!("attempts (median, 99%, most): {:?}", shares.map(|it| results[it].0.0));
    results.sort_by_key(|(_, time)| *time);
    println!("time (median, 99%, most): {:?}", shares.map(|it| results[it].1));
}

#[test]
fn the_content_is_consistent() {
    let content = content();
    assert_eq!(content.strengths.len(), STAGES);
    assert_eq!(content.grades.len(), usize::from(RunSeed::LAST_GRADE));
    assert!(content.gifts.len() >= 18);
    let mut ids = HashSet::new();
    for gift in &content.gifts {
        assert!(ids.insert(&gift.id), "{} is listed twice", gift.id);
        assert!(gift.needs.as_ref().is_none_or(|id| Gift::with_id(id).is_some()), "{}", gift.id);
        let changes_terms = gift.effects.kings > 0
            || [gift.effects.enemies, gift.effects.strength, gift.effects.moves] != [0; 3];
        assert_eq!(changes_terms, SET_UP_GIFTS.contains(&&*gift.id), "{}", gift.id);
    }
    for skirmish in &content.skirmishes {
        let id = &skirmish.opponent().id;
        assert!(ids.insert(id), "{id} is listed twice");
        let [first, last] = skirmish.stages;
        assert!(last < STAGES || (first == STAGES && skirmish.twist.is_some()), "{id}");
        let ground = skirmish.ground();
        assert!(((ground.band | ground.enemies) - skirmish.rules.board().points()).is_empty());
        // No placing or removing may decide a skirmish before its first move.
        match skirmish.aim {
            Aim::Reach(flags) => assert!((flags & ground.band).is_empty(), "{id}"),
            Aim::Take(count) => assert!(count < skirmish.enemies, "{id}"),
            _ => {}
        }
    }
}

#[test]
fn a_run_changes_boards_and_ends_at_the_champion_that_was_shown() {
    let runs = Vec::from_iter((0..12).map(|number| played(number, 6)));
    for run in runs.iter().filter(|run| run.phase() == Phase::Over(RunEnding::Finished)) {
        let kinds = Vec::from_iter(run.skirmishes().iter().map(|it| it.terms.road.skirmish));
        assert_eq!(kinds.len(), STAGES);
        assert_eq!(kinds[STAGES - 1], alquerque::caravan::champion(run.seed()));
        assert_eq!(
            HashSet::<&String>::from_iter(kinds.iter().map(|it| &it.opponent)).len(),
            STAGES
        );
        assert_eq!(HashSet::<String>::from_iter(run.gifts().ids()).len(), STAGES - 1);
        for pair in run.skirmishes().windows(2) {
            let settlement = pair[0].settlement.as_ref().unwrap();
            let survivors = pair[0].game.position().pieces(PLAYER).len();
            let recruits = pair[1].gifts.0.last().unwrap().effects.men;
            let band = (survivors + settlement.men_joined + recruits).min(content().max_men);
            assert_eq!(pair[1].game.start().pieces(PLAYER).len(), band);
        }
    }
    let skirmishes = runs.iter().flat_map(Run::skirmishes);
    assert_eq!(HashSet::<_>::from_iter(skirmishes.map(|it| it.terms.rules.board())).len(), 4);
    assert!(runs.iter().filter(|run| run.wins() == STAGES).count() >= 6);
}

#[test]
fn weak_and_strong_players_finish_the_intended_share_of_runs() {
    let finished = |strength| {
        let runs = in_parallel(200, 2, |number| played(number as u32, strength).wins());
        runs.into_iter().filter(|&wins| wins == STAGES).count() / 2
    };
    assert!((10..=30).contains(&finished(2)), "{}", finished(2));
    assert!((60..=90).contains(&finished(5)), "{}", finished(5));
}

/// If this fails, raise the edition in `assets/caravan.json`, since stored runs would not replay.
#[test]
fn a_seed_gives_the_run_that_it_gave_before() {
    let run = played(20270104, 6);
    let summary = (content().edition, run.gifts().ids().join(" "), run.player_turns(), run.score());
    assert_eq!(summary, (1, "PINNED".into(), 0, 0));
}

#[test]
fn a_run_refuses_steps_that_are_out_of_turn() {
    let mut run = Run::new(RunSeed { number: 1, grade: 1 });
    let mut player = SimulatedPlayer::new(level(6), 1);
    player.advance(&mut run);
    for step in [Step::Hint, Step::TakeBack, Step::Road(0), Step::Gift("sling".into())] {
        assert_eq!(run.apply(&step), None, "{step:?}");
    }
    while run.phase() == Phase::Playing {
        player.advance(&mut run);
    }
    let offered = run.offered_gifts();
    assert_eq!(offered.len(), 3);
    let other = content().gifts.iter().find(|gift| !offered.contains(gift)).unwrap();
    assert_eq!(run.apply(&Step::Gift(other.id.clone())), None);
    assert_eq!(run.apply(&Step::Gift(offered[0].id.clone())), Some(()));
    assert_eq!(run.apply(&Step::Road(2)), None);
}

#[test]
fn chains_pay_by_the_square_and_gifts_multiply() {
    // White gives a man, and then takes three, with a diagonal and a backward jump among them.
    let chain = game(FORCED, "W:Wa1,a2,e1:Ba4,b3,d4,e4,c5", "a2-a3 a4xa2 a1xa3xc3xe5xe3");
    let paid = |ids| pay::for_turn(&chain, 2, &gifts(ids)).unwrap().coins;
    assert_eq!([1, 2, 3, 4].map(pay::for_chain), [10, 40, 90, 160]);
    assert_eq!(["", "beads", "mirror", "honey", "banner"].map(paid), [160, 250, 320, 320, 480]);
    assert_eq!(["sickle", "drum", "dagger", "sceptre"].map(paid), [160; 4]);
    assert_eq!(paid("beads mirror honey"), 1000);
    assert_eq!([0, 1].map(|index| pay::for_turn(&chain, index, &gifts("horn"))), [None, None]);

    let singles = game("dama,captures=forced", "W:WKa1:Bb2,e5,d5", "a1xc3 e5-d4 c3xe5 d5-c5");
    let total = |ids| pay::total(&singles, 4, &gifts(ids));
    assert_eq!(["", "beads", "sickle", "drum", "sceptre"].map(total), [20, 20, 60, 40, 60]);
    let last = game(FORCED, "W:Wa1:Ba2", "a1xa3");
    assert_eq!(pay::total(&last, 1, &gifts("dagger")), 50);
}

#[test]
fn a_bait_has_to_be_taken_and_has_to_be_safe() {
    let bait = |rules, position| {
        best_bait(game(rules, position, "").position()).map(|it| (it.step.to_string(), it.jumps))
    };
    let position = "W:Wa1,a2,e1:Ba4,b3,d4,e4,c5";
    assert_eq!(bait(FORCED, position), Some(("a2-a3".into(), 4)));
    assert_eq!(bait("alquerque,captures=free", position), None);
    assert_eq!(bait(FORCED, "W:Wa1:Be5"), None);
}

#[test]
fn gifts_limit_the_changes_to_a_start() {
    let start = *game(FORCED, "W:Wa1,b1,c1:Ba5,b5,c5", "").start();
    let point = |name: &str| name.parse::<Point>().unwrap();
    let camp = ["a1", "b1", "c1", "a2", "b2", "c2"].map(point).into_iter().collect();
    let mut preparation = Preparation::new(&start, camp, &gifts("map sling"));
    assert_eq!(preparation.place(point("a1"), point("c4")), Err(PreparationError::OutsideCamp));
    for (from, to) in [("a1", "a2"), ("b1", "b2"), ("b2", "c2")] {
        preparation.place(point(from), point(to)).unwrap();
    }
    assert_eq!(preparation.place(point("c1"), point("b2")), Err(PreparationError::NotAllowed));
    preparation.remove(point("b5")).unwrap();
    assert_eq!(preparation.remove(point("a5")), Err(PreparationError::NotAllowed));
    assert_eq!(preparation.position().to_string(), "W:Wc1,a2,c2:Ba5,c5");
}
