use std::time::Instant;

use alquerque::{
    app::shared::{Navigate, Page},
    engine::{Engine, Limit, Outlook},
    game::{
        GameCommand, GameSetup, OpenStudy, PlayCommand, remarks::opponent_remark, script::Course,
    },
    journey::{self, Opponent},
    progress::{Feat, Milestone, Stars, itinerary, rewards},
    record::{Assist, Challenge, Offer, Strength},
    rules::{Ending, Game, Position, Side},
    start::StartGame,
    storage::Coaching,
    view::{AboutPart, names},
};

use crate::{
    memory_storage::MemoryStorage,
    window::{Window, level, shown, whole_turns},
};

pub fn opponent(id: &str) -> &'static Opponent {
    journey::opponents().find(|opponent| opponent.id == id).unwrap()
}

fn traveller() -> Window {
    let mut window = Window::seeded(&MemoryStorage::default(), None, 1);
    window.prefer(|it| (it.coach, it.new_game.journey_assist) = (Coaching::Never, Assist::Warn));
    window
}

/// A stronger level plays the game out. It accepts a resignation that costs no star.
fn play_out(window: &mut Window, engine: &mut Engine, seed: u64) {
    let opponent = window.session().journey_opponent().unwrap();
    let strong = Strength::from_levels((opponent.strength.levels() + 4.0).clamp(6.0, 7.3));
    engine.set_goal(window.session().info().goal);
    window.await_engine();
    while !window.session().is_over() {
        let best =
            engine.best_turn(window.game(), Limit::Strength(strong, None), seed, &Instant::now());
        window.play(window.session().guided_turn().or(best).unwrap());
        window.await_engine();
        if window.session().standing_offer() == Some(Offer::Resign)
            && !rewards::would_resignation_cost_star(window.session(), window.profile())
        {
            window.send(GameCommand::AcceptStandingOffer);
        }
    }
}

/// In the fisher's game, just after the guided turns.
fn past_the_guide() -> Window {
    let mut window = traveller();
    window.start(StartGame::Encounter(opponent("fisher")));
    while let Some(turn) = window.session().guided_turn() {
        window.play(turn);
    }
    window.await_engine();
    window
}

fn earned(window: &Window) -> Vec<String> {
    let feats = Feat::all().filter(|&feat| window.achievements().has(feat));
    feats.map(|feat| shown(&feat.message(AboutPart::Name))).collect()
}

#[test]
fn a_stronger_level_earns_every_star_of_the_journey() {
    const MOST_TRIES: u64 = 60;
    let (mut window, mut engine) = (traveller(), Engine::default());
    for stop in journey::stops() {
        assert!(window.achievements().stars.is_unlocked(stop), "{}", stop.id);
        for opponent in &stop.opponents {
            if let Some(lesson) = &opponent.lesson {
                window.study(Course::Encounter(opponent));
                assert_eq!(window.exercise().script().start.start.rules(), stop.rules);
                window.solve();
                assert!(window.profile().has_solved(lesson));
            }
            assert_eq!(window.next_encounter(), Some(opponent));
            let tries = (1..=MOST_TRIES).find(|&seed| {
                window.start(StartGame::Encounter(opponent));
                play_out(&mut window, &mut engine, seed);
                window.achievements().stars.for_opponent(opponent) == [true; 3]
            });
            println!("{}: {tries:?}", opponent.id);
            assert!(
                tries.is_some(),
                "{}: {:?}",
                opponent.id,
                window.achievements().stars.for_opponent(opponent)
            );
        }
    }
    let window = window.reload();
    let results = window.profile().results();
    assert!(results.iter().any(|it| it.is_win() && it.outcome.ending() == Ending::Resignation));
    assert_eq!((window.achievements().stars.total(), Stars::max_total()), (72, 72));
    assert_eq!((window.next_encounter(), window.beaten()), (None, vec![]));
    for feat in ["First win", "Traveller", "The last tile", "Crowned", "Blockade"] {
        assert!(earned(&window).contains(&feat.into()), "{feat}");
    }
}

#[test]
fn six_stops_have_four_opponents_each_and_all_have_their_words() {
    assert_eq!(journey::stops().len(), 6);
    let is_written = |message| !shown(&message).starts_with("About-");
    for stop in journey::stops() {
        assert_eq!(stop.opponents.len(), 4);
        assert!(
            [AboutPart::Name, AboutPart::Text, AboutPart::Champion]
                .into_iter()
                .all(|it| is_written(names::of_stop(stop, it)))
        );
    }
    for opponent in journey::opponents() {
        let remarks = [
            AboutPart::Greeting,
            AboutPart::OnOwnStep,
            AboutPart::OnTakingPiece,
            AboutPart::OnLosingPiece,
            AboutPart::OnDanger,
            AboutPart::OnHuff,
            AboutPart::OnChain,
            AboutPart::OnWinning,
            AboutPart::OnLosing,
        ];
        for part in [
            AboutPart::Name,
            AboutPart::Text,
            AboutPart::Subject,
            AboutPart::Place,
            AboutPart::Scene,
        ]
        .into_iter()
        .chain(remarks)
        {
            assert!(is_written(names::of_opponent(opponent, part)), "{} {part:?}", opponent.id);
        }
        assert!(remarks.iter().all(|&it| shown(&names::of_opponent(opponent, it)).len() <= 45));
    }
    assert!(Feat::all().all(
        |it| is_written(it.message(AboutPart::Name)) && is_written(it.message(AboutPart::Text))
    ));
}

#[test]
fn a_hint_an_undo_or_a_look_at_the_analysis_costs_the_second_star_until_a_clean_win() {
    let (fisher, mut engine) = (opponent("fisher"), Engine::default());
    for aid in ["hint", "undo", "analysis"] {
        let mut window = past_the_guide();
        assert!(window.would_aid_cost_star());
        match aid {
            "hint" => window.send(PlayCommand::Hint),
            "undo" => window.send(PlayCommand::Undo),
            _ => window.send(OpenStudy::Analysis),
        };
        window.send(Navigate::Open(Page::Game));
        assert!(!window.would_aid_cost_star());
        play_out(&mut window, &mut engine, 0);
        assert_eq!(window.achievements().stars.for_opponent(fisher)[..2], [true, false]);
        assert_eq!(
            shown(&window.reward_of_game().unwrap()),
            "Still to earn: Win with no hint or undo"
        );
        window.start(StartGame::Restart);
        play_out(&mut window, &mut engine, 0);
        assert!(window.achievements().stars.for_opponent(fisher)[1]);
    }
}

#[test]
fn a_second_try_from_the_middle_is_like_an_undo() {
    let (fisher, mut engine, mut window) =
        (opponent("fisher"), Engine::default(), past_the_guide());
    window.send(GameCommand::Resign(Side::White));
    assert_eq!(rewards::stars_of_game(window.session()), Some([false; 3]));
    window.start(StartGame::Retry(8));
    play_out(&mut window, &mut engine, 0);
    assert_eq!(window.achievements().stars.for_opponent(fisher)[..2], [true, false]);
}

#[test]
fn stops_open_with_stars_or_beaten_levels() {
    let mut window = traveller();
    window.start(StartGame::Encounter(opponent("potter")));
    assert_eq!(window.session().journey_opponent(), None);
    window.start(StartGame::New(GameSetup { level: level(2), ..GameSetup::default() }.into()));
    window.win();
    assert_eq!(shown(&window.reward_of_game().unwrap()), "A new stop is open: Spain");
    let open = journey::stops().iter().filter(|stop| window.achievements().stars.is_unlocked(stop));
    assert_eq!((open.count(), window.achievements().stars.total()), (2, 0));
    assert_eq!(
        shown(&window.achievements().stars.unlock_message(&journey::stops()[2])),
        "This stop opens at 10 stars, and you have 0. Beating the Pupil counts as 6 more."
    );
}

#[test]
fn a_draw_earns_stars_only_where_it_is_the_goal_or_a_late_champion_is_drawn() {
    let counts = journey::opponents().filter(|it| it.terms().draw_counts).map(|it| &*it.id);
    assert_eq!(
        Vec::from_iter(counts),
        ["muleteer", "astronomer", "tea-seller", "surveyor", "carver"]
    );
}

/// The opponent resigns after a move each.
pub fn walk_over(window: &mut Window, opponent: &'static Opponent) {
    window.start(StartGame::Encounter(opponent));
    for _ in 0..2 {
        window.play(window.session().guided_turn().unwrap_or(whole_turns(window.game())[0]));
    }
    window.send(GameCommand::Resign(opponent.side));
}

#[test]
fn a_stops_last_opponent_waits_for_the_others_and_the_last_win_there_is_marked_once() {
    let (mut window, mut milestones) = (traveller(), Vec::new());
    window.start(StartGame::Encounter(opponent("pilot")));
    assert_eq!(window.session().journey_opponent(), None);
    for opponent in journey::opponents() {
        walk_over(&mut window, opponent);
        milestones.extend(
            rewards::milestone_of_game(window.session(), window.profile())
                .map(|it| (&*opponent.id, it)),
        );
    }
    assert_eq!(milestones.len(), 6);
    assert_eq!(milestones[0], ("pilot", Milestone::Champion(&journey::stops()[0])));
    assert_eq!(milestones[5], ("carver", Milestone::JourneysEnd));
    let mut window = window.reload();
    let lacking = 72 - window.achievements().stars.total();
    assert!(shown(&window.reward_of_game().unwrap()).ends_with(&format!("lacks {lacking} stars.")));
    walk_over(&mut window, opponent("carver"));
    assert_eq!(rewards::milestone_of_game(window.session(), window.profile()), None);
}

#[test]
fn a_challenge_is_pending_while_playing_on_could_meet_it() {
    let is_pending = |challenge: Challenge, position| {
        let start = Position::parse(Default::default(), position).unwrap();
        challenge.is_pending(&Game::new(start), Side::White)
    };
    assert!(!is_pending(Challenge::PiecesLeft(2), "W:Wa2,b2:Bd4,e4"));
    assert!(is_pending(Challenge::Chain(2), "W:Wa2,b2:Bd4,e4"));
    assert!(!is_pending(Challenge::Chain(2), "W:Wa2:Be4"));
}

#[test]
fn an_offer_to_resign_says_when_accepting_it_would_cost_the_third_star() {
    for (id, cost) in [("pilot", true), ("scribe", false)] {
        let mut window = traveller();
        journey::opponents().take_while(|it| it.id != id).for_each(|it| walk_over(&mut window, it));
        window.start(StartGame::Encounter(opponent(id)));
        if !window.board().game.is_thinking() {
            window.play(whole_turns(window.game())[0]);
        }
        window.answer_with(whole_turns(window.game())[0], Outlook::Hopeless);
        assert_eq!(window.session().standing_offer(), Some(Offer::Resign));
        assert_eq!(rewards::would_resignation_cost_star(window.session(), window.profile()), cost);
    }
}

#[test]
fn an_opponent_remarks_on_what_has_been_shown() {
    let mut window = past_the_guide();
    let says =
        |window: &Window, turns| opponent_remark(window.session(), turns).map(|it| shown(&it));
    assert_eq!(says(&window, 0).unwrap(), "The boat is in. Time for a game.");
    assert_eq!(says(&window, 1), None);
    assert_eq!(says(&window, 2).unwrap(), "A nibble? I have left one out for you.");
    assert_eq!(says(&window, 4).unwrap(), "There goes my bait.");
    assert_eq!(says(&window, 5), None);
    assert_eq!(says(&window, 7).unwrap(), "Now that is a full net!");
    window.send(GameCommand::Resign(Side::White));
    assert_eq!(says(&window, 8).unwrap(), "A lucky catch. Cast again?");
}

#[test]
fn an_opponents_strength_is_told_by_the_levels_of_free_play() {
    let told = [0.3, 2.0, 2.6].map(|it| shown(&names::among_levels(Strength::from_levels(it))));
    assert_eq!(told, ["Gentler than level 1", "As strong as level 2", "Between levels 2 and 3"]);
}

#[test]
fn the_title_starts_a_newcomer_on_the_journey_until_they_choose_a_game_of_their_own() {
    let mut window = Window::new();
    assert_eq!(window.title_encounter(), Some(opponent("fisher")));
    let stops = |window: &Window| {
        let on_title =
            itinerary::title_stop(window.session(), &window.settings().new_game, window.profile());
        [on_title, itinerary::board_stop(window.board())]
    };
    assert_eq!(stops(&window), [journey::stops().first(), None]);
    window.study(Course::Encounter(opponent("potter")));
    assert_eq!(stops(&window)[1], journey::stops().get(1));
    window.start(StartGame::New(GameSetup { level: level(2), ..GameSetup::default() }.into()));
    assert_eq!((window.title_encounter(), stops(&window)), (None, [None, None]));
}

#[test]
fn a_champion_who_lacks_a_star_for_the_next_stop_is_told_so() {
    let mut window = traveller();
    for opponent in &journey::stops()[0].opponents {
        window.start(StartGame::Encounter(opponent));
        window.send(OpenStudy::Analysis);
        window.send(Navigate::Open(Page::Game));
        // Careless play, so that the fisher's challenge of keeping pieces is missed too.
        if opponent.id == "fisher" {
            window.play_all("e2-e3 e5-e4 e3xe5 a5-a4 b2-b3 b4xb2 c1xa3xa5 c4-b4 d2-d3 d4xd2xb2");
        }
        while window.game().history().len() < 2 {
            window.play(window.session().guided_turn().unwrap_or(whole_turns(window.game())[0]));
        }
        window.send(GameCommand::Resign(opponent.side));
    }
    let total = window.achievements().stars.total();
    let toll = journey::stops()[1].stars_to_unlock;
    assert!(total < toll, "{total}");
    assert_eq!(
        shown(&window.reward_of_game().unwrap()),
        format!("The next stop opens at {toll} stars, and you have {total}.")
    );
}
