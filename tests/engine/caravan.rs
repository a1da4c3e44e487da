//! The Caravan without the app: its content, its pay, and the fairness of its skirmishes.

use std::{collections::HashSet, time::Instant};

use alquerque::{
    caravan::{
        Gift, GiftKind, Gifts, PLAYER, Preparation, PreparationError, Road, Run, RunEnding,
        RunPhase, RunStep, STAGES, SkirmishTerms, content,
        pay::{self, PayRates},
    },
    cli::{
        arena::in_parallel,
        caravan::{SimulatedPlayer, compose},
    },
    engine::{
        Answer, Engine, EngineTask, Limit, Request,
        bait::{Bait, best_bait},
    },
    record::{Aim, Goal, RunSeed, Scoresheet, StartEdit},
    rules::{Game, Point, Side, Turn},
};

use crate::{game, level};

const FORCED: &str = "alquerque,captures=forced";
/// The gifts that change what is composed.
const SET_UP_GIFTS: [&str; 6] = ["crown", "throne", "horn", "waterskin", "lute", "olive"];

fn gifts(ids: &str) -> Gifts {
    Gifts(ids.split_whitespace().map(|id| Gift::with_id(id).unwrap()).collect())
}

fn rates(ids: &str) -> PayRates {
    PayRates { gifts: gifts(ids), road_factor: 1 }
}

fn goal(aim: Aim, moves: usize) -> Goal {
    Goal { side: PLAYER, aim, threat: None, moves: Some(moves) }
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
                            if held.contains("throne") && !held.contains("crown") {
                                continue;
                            }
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

/// Repeats the composer's winning turns against the opponent, asked as the app asks it. Returns
/// whether the opponent had to be weakened, and the opening's bait.
fn assert_winnable(terms: &SkirmishTerms) -> (bool, Option<Bait>) {
    let composed = compose(terms).unwrap_or_else(|| panic!("nothing composed for {terms:?}"));
    let start = composed.line.start;
    let mut game = Game::new(start);
    for mut turn in composed.line.turns {
        if game.position().side_to_move() != PLAYER {
            let request = Request {
                id: 0,
                game: Scoresheet::from_game(&game),
                goal: Some(terms.goal),
                task: EngineTask::Play(Limit::Strength(
                    composed.strength,
                    Some(terms.recipe.style),
                )),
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
        assert_eq!((start.pieces(side) & start.kings()).len(), terms.recipe.armies[side].kings);
        assert_eq!(start.pieces(side).len(), terms.recipe.armies[side].pieces);
    }
    assert_eq!(alquerque::rules::Position::parse(terms.rules, &start.to_string()), Ok(start));
    (composed.strength < terms.recipe.strength, best_bait(&Game::new(start), terms.goal))
}

#[test]
fn a_sample_of_every_band_and_road_can_be_won() {
    // A prime step, so that the sample meets every value of each option.
    let sample = Vec::from_iter(all_terms().into_iter().step_by(499));
    assert!(sample.len() > 400);
    in_parallel(sample.len(), 2, |index| assert_winnable(&sample[index]));
}

/// `CARAVAN_STEP=N` takes every Nth case.
#[test]
#[ignore = "prints figures"]
fn every_band_can_win_every_road() {
    let step = std::env::var("CARAVAN_STEP").map_or(1, |it| it.parse().unwrap());
    let all = Vec::from_iter(all_terms().into_iter().step_by(step));
    let mut results = in_parallel(all.len(), 2, |index| {
        let started = Instant::now();
        (assert_winnable(&all[index]), started.elapsed())
    });
    let weakened = results.iter().filter(|((is_weakened, _), _)| *is_weakened).count();
    let with_bait = |men| {
        results.iter().filter(|((_, bait), _)| bait.is_some_and(|it| it.given == men)).count()
    };
    println!("{} skirmishes, {weakened} with a weakened opponent", all.len());
    println!("baits of one man: {}, of two: {}", with_bait(1), with_bait(2));
    let shares = [all.len() / 2, all.len() * 99 / 100, all.len() - 1];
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
            || [
                gift.effects.enemies,
                gift.effects.strength,
                gift.effects.moves,
                gift.effects.captures,
            ] != [0; 4];
        assert_eq!(changes_terms, SET_UP_GIFTS.contains(&&*gift.id), "{}", gift.id);
    }
    let most_taken = Gifts(content.gifts.iter().collect()).total(|it| it.removals + it.conversions);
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
            Aim::Take(count) => assert!(count + most_taken <= skirmish.enemies, "{id}"),
            _ => {}
        }
    }
}

#[test]
fn a_run_changes_boards_and_ends_at_the_champion_that_was_shown() {
    let runs = Vec::from_iter((0..12).map(|number| played(number, 6)));
    for run in runs.iter().filter(|run| run.phase() == RunPhase::Over(RunEnding::Finished)) {
        let kinds = Vec::from_iter(run.skirmishes().iter().map(|it| it.terms.road.skirmish));
        assert_eq!(kinds.len(), STAGES);
        assert_eq!(kinds[STAGES - 1], alquerque::caravan::champion(run.seed()));
        assert_eq!(
            HashSet::<&String>::from_iter(kinds.iter().map(|it| &it.opponent)).len(),
            STAGES
        );
        let ids = run.gifts().ids();
        assert!(ids.len() >= STAGES - 1 && HashSet::<&String>::from_iter(&ids).len() == ids.len());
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
    assert_eq!(summary, (1, "honey recruits bribe balm drum scales lute map".into(), 52, 5590));
}

#[test]
fn survivors_go_on_and_the_market_sells_only_what_can_be_paid_for() {
    let mut run = Run::new(RunSeed { number: 1, grade: 1 });
    let mut player = SimulatedPlayer::new(level(6), 1);
    player.advance(&mut run);
    for step in [
        RunStep::Hint,
        RunStep::TakeBack,
        RunStep::Road(0),
        RunStep::Hire,
        RunStep::Gift("sling".into()),
    ] {
        assert_eq!(run.apply(&step), None, "{step:?}");
    }
    while run.phase() == RunPhase::Playing {
        player.advance(&mut run);
    }
    let survivors = run.skirmishes()[0].game.position().pieces(PLAYER).len();
    assert_eq!(run.men(), survivors.max(content().min_men));
    let offered = run.market().gifts.clone();
    let kinds = Vec::from_iter(offered.iter().map(|gift| gift.kind));
    assert_eq!(kinds, [GiftKind::Start, GiftKind::Pay, GiftKind::Help]);
    let other = content().gifts.iter().find(|gift| !offered.contains(gift)).unwrap();
    assert_eq!(run.apply(&RunStep::Gift(other.id.clone())), None);
    assert_eq!(run.apply(&RunStep::Gift(offered[1].id.clone())), Some(()));

    let (score, men) = (run.score(), run.men());
    assert!(run.market().wallet == score && score < run.market().gift_price());
    assert_eq!(run.apply(&RunStep::Gift(offered[0].id.clone())), None);
    let mut prices = Vec::new();
    while let Some(price) = run.man_price()
        && run.apply(&RunStep::Hire).is_some()
    {
        prices.push(price);
    }
    assert!(!prices.is_empty() && prices.is_sorted_by(|first, next| first < next));
    assert_eq!((run.score(), run.market().wallet), (score, score - prices.iter().sum::<u32>()));
    run.apply(&RunStep::LeaveMarket).unwrap();
    assert_eq!(run.apply(&RunStep::Road(2)), None);
    run.apply(&RunStep::Road(0)).unwrap();
    player.advance(&mut run);
    assert_eq!(run.current().unwrap().game.start().pieces(PLAYER).len(), men + prices.len());
}

#[test]
fn chains_pay_by_the_square_and_gifts_multiply() {
    // White gives a man, and then takes four, with a diagonal and a backward jump among them.
    let chain = game(FORCED, "W:Wa1,a2,e1:Ba4,b3,d4,e4,c5", "a2-a3 a4xa2 a1xa3xc3xe5xe3");
    let paid = |ids| rates(ids).for_turn(&chain, 2).unwrap().coins();
    assert_eq!([1, 2, 3, 4].map(pay::for_chain), [10, 40, 90, 160]);
    assert_eq!(["", "beads", "mirror", "honey", "banner"].map(paid), [160, 250, 320, 320, 480]);
    assert_eq!(["sickle", "drum", "dagger", "sceptre"].map(paid), [160; 4]);
    assert_eq!(paid("mirror beads honey"), 1000);
    assert_eq!(PayRates { road_factor: 3, ..rates("beads") }.total(&chain), 750);
    assert_eq!([0, 1].map(|index| rates("horn").for_turn(&chain, index)), [None, None]);

    let singles = game("dama,captures=forced", "W:WKa1:Bb2,e5,a4", "a1xc3 e5-d4 c3xe5");
    let total = |ids| rates(ids).total(&singles);
    assert_eq!(["", "beads", "sickle", "drum", "sceptre"].map(total), [20, 20, 60, 40, 60]);
    assert_eq!(rates("dagger").total(&game(FORCED, "W:Wa1:Ba2", "a1xa3")), 50);
}

#[test]
fn a_bait_has_to_be_taken_and_to_end_within_the_game() {
    let bait = |rules, moves| {
        let game = game(rules, "W:Wa1,a2,e1:Ba4,b3,d4,e4,c5", "");
        best_bait(&game, goal(Aim::Win, moves)).map(|it| (it.step.to_string(), it.given, it.jumps))
    };
    assert_eq!(bait(FORCED, 2), Some(("a2-a3".into(), 1, 4)));
    assert_eq!(bait(FORCED, 1), None);
    assert_eq!(bait("alquerque,captures=free", 9), None);
}

/// Whether the side to move can lose exactly `given` men, one a turn, and then take `jumps`.
fn wins_chain(game: &Game, given: usize, jumps: usize) -> bool {
    let after = |game: &Game, turn| {
        let mut next = game.clone();
        next.play(turn).unwrap();
        next
    };
    game.turns().into_iter().any(|turn| {
        if given == 0 {
            return turn.jumps() >= jumps;
        }
        let offered = after(game, turn);
        let is_taken = |reply: Turn| {
            reply.jumps() == 1 && wins_chain(&after(&offered, reply), given - 1, jumps)
        };
        offered.outcome().is_none() && offered.turns().into_iter().all(is_taken)
    })
}

#[test]
fn every_bait_that_would_be_announced_holds_against_every_reply() {
    let mut counts = [0; 3];
    for run in (0..20).map(|number| played(number, 5)) {
        for skirmish in run.skirmishes() {
            let mut game = Game::new(*skirmish.game.start());
            for report in skirmish.game.history() {
                if report.side() == PLAYER
                    && let Some(bait) = best_bait(&game, skirmish.terms.goal)
                {
                    assert!(
                        wins_chain(&game, bait.given, bait.jumps),
                        "{bait:?} {}",
                        game.position()
                    );
                    counts[bait.given] += 1;
                }
                game.play(report.turn()).unwrap();
            }
        }
    }
    assert!(counts[1] > 0 && counts[2] > 0, "{counts:?}");
}

#[test]
fn gifts_limit_the_changes_to_a_start() {
    let start = *game(FORCED, "W:Wa1,b1,c1:Ba5,b5,c5,d5", "").start();
    let point = |name: &str| name.parse::<Point>().unwrap();
    let moved = |from, to| StartEdit::Move(point(from), point(to));
    let taken = |name| StartEdit::Take(point(name));
    let camp = ["a1", "b1", "c1", "a2", "b2", "c2"].map(point).into_iter().collect();
    let all = gifts("map sling whistle bribe");
    let mut preparation = Preparation::new(&start, goal(Aim::Win, 9), camp, &all);
    assert_eq!(preparation.apply(moved("a1", "c4")), Err(PreparationError::NotATarget));
    for edit in [moved("a1", "a2"), moved("b1", "b2"), moved("b2", "c2"), taken("a5"), taken("b5")]
    {
        preparation.apply(edit).unwrap();
    }
    for edit in [moved("c1", "b2"), taken("c5")] {
        assert_eq!(preparation.apply(edit), Err(PreparationError::NotAllowed));
    }
    assert_eq!(preparation.apply(moved("c5", "c3")), Err(PreparationError::NotATarget));
    preparation.apply(moved("c5", "c4")).unwrap();
    assert_eq!(preparation.position().to_string(), "W:Wc1,a2,c2,a5:Bc4,d5");
    assert!(!preparation.has_choices());

    let race = goal(Aim::Reach(point("e5").into()), 9);
    assert!(!Preparation::new(&start, race, camp, &gifts("bribe")).has_choices());
}
