use std::{cmp::Reverse, time::Instant};

use alquerque::{
    app::shared::{Navigate, Page},
    engine::{Engine, Limit, Outlook},
    game::{
        GameCommand, GameSetup, OpenStudy, PlayCommand, remarks::opponent_remark, script::Course,
    },
    journey::{self, Challenge, Opponent, PlayerStats},
    progress::{Feat, Milestone, Stars, itinerary, rewards},
    record::{Assist, Offer, Strength},
    rules::{Ending, Game, Position, Side, Turn},
    start::StartGame,
    storage::Coaching,
    view::{AboutPart, names},
};

use crate::{
    memory_storage::MemoryStorage,
    window::{Window, level, shown, whole_turns},
};

fn opponent(id: &str) -> &'static Opponent {
    journey::opponents().find(|opponent| opponent.id == id).unwrap()
}

fn traveller() -> Window {
    let mut window = Window::seeded(&MemoryStorage::default(), None, 1);
    window.prefer(|it| (it.coach, it.new_game.journey_assist) = (Coaching::Never, Assist::Warn));
    window
}

/// A stronger level plays the game out. To come from behind, it is careless until it is. It
/// accepts a resignation that costs no star.
fn play_out(window: &mut Window, engine: &mut Engine, seed: u64) {
    let opponent = window.session().journey_opponent().unwrap();
    let strong = Strength::from_levels((opponent.strength.levels() + 4.0).clamp(6.0, 7.3));
    window.await_engine();
    while !window.session().is_over() {
        let is_level = PlayerStats::from_game(window.game(), opponent.side.opponent()).deficit == 0;
        let is_careless = opponent.challenge == Challenge::FromBehind && is_level;
        let strength = if is_careless { Strength::from_levels(1.0) } else { strong };
        let limit = Limit::Strength(strength, None);
        window.play(engine.best_turn(window.game(), limit, seed, &Instant::now()).unwrap());
        window.await_engine();
        if window.session().standing_offer() == Some(Offer::Resign)
            && !rewards::would_resignation_cost_star(window.session(), window.profile())
        {
            window.send(GameCommand::AcceptStandingOffer);
        }
    }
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
        let mut course = Some(Course::Stop(stop, 0));
        while let Some(lesson) = course {
            window.study(lesson);
            assert_eq!(window.exercise().script().start.start.rules(), stop.rules);
            window.solve();
            course = lesson.next();
        }
        assert!(stop.lessons.iter().all(|id| window.profile().has_solved(id)));
        for opponent in &stop.opponents {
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
fn six_stops_have_four_opponents_each_of_rising_strength_and_all_have_their_words() {
    assert_eq!(journey::stops().len(), 6);
    let is_written = |message| !shown(&message).starts_with("About-");
    for stop in journey::stops() {
        assert!(stop.opponents.len() == 4 && stop.opponents.is_sorted_by_key(|it| it.strength));
        assert!(
            [AboutPart::Name, AboutPart::Text, AboutPart::Champion]
                .into_iter()
                .all(|it| is_written(names::of_stop(stop, it)))
        );
    }
    for opponent in journey::opponents() {
        let remarks = [
            AboutPart::Greeting,
            AboutPart::OnHuff,
            AboutPart::OnChain,
            AboutPart::OnWinning,
            AboutPart::OnLosing,
        ];
        for part in [AboutPart::Name, AboutPart::Text, AboutPart::Subject, AboutPart::Place]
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
        let mut window = traveller();
        window.start(StartGame::Encounter(fisher));
        window.play_all("d2-c3 d4xd2 d1xd3");
        window.await_engine();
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
        let rewards = window.rewards_of_game();
        assert_eq!(shown(rewards.last().unwrap()), "Still to earn: Win with no hint or undo");
        window.start(StartGame::Restart);
        play_out(&mut window, &mut engine, 0);
        assert!(window.achievements().stars.for_opponent(fisher)[1]);
    }
}

#[test]
fn a_second_try_from_the_middle_is_like_an_undo() {
    let (fisher, mut engine, mut window) = (opponent("fisher"), Engine::default(), traveller());

    window.start(StartGame::Encounter(fisher));
    window.play_all("d2-c3 d4xd2 d1xd3");
    window.send(GameCommand::Resign(Side::Black));
    assert_eq!(rewards::stars_of_game(window.session()), Some([false; 3]));
    window.start(StartGame::Retry(3));
    play_out(&mut window, &mut engine, 0);
    assert_eq!(window.achievements().stars.for_opponent(fisher)[..2], [true, false]);
}

#[test]
fn stops_open_with_stars_or_beaten_levels_and_only_a_last_opponent_gives_a_star_for_a_draw() {
    let mut window = traveller();
    window.start(StartGame::Encounter(opponent("potter")));
    assert_eq!(window.session().journey_opponent(), None);
    window.start(StartGame::New(GameSetup { level: level(2), ..GameSetup::default() }.into()));
    window.win();
    assert_eq!(shown(&window.rewards_of_game()[0]), "A new stop is open: Spain");
    let open = journey::stops().iter().filter(|stop| window.achievements().stars.is_unlocked(stop));
    assert_eq!((open.count(), window.achievements().stars.total()), (2, 0));
    assert_eq!(
        shown(&window.achievements().stars.unlock_message(&journey::stops()[2])),
        "This stop opens at 10 stars, and you have 0. Beating the Pupil counts as 6 more."
    );
    for opponent in &journey::stops()[1].opponents {
        window.start(StartGame::Encounter(opponent));
        while window.game().outcome().is_none() {
            window.play(towards_a_draw(window.game()));
        }
        assert_eq!(window.game().outcome().unwrap().winner(), None);
        let is_enough = opponent.id == "scribe";
        assert_eq!(window.achievements().stars.for_opponent(opponent)[..2], [is_enough; 2]);
        walk_over(&mut window, opponent);
    }
}

/// Captures what it must, and otherwise offers nothing and goes back and forth.
fn towards_a_draw(game: &Game) -> Turn {
    let badness = |&turn: &Turn| {
        let mut next = game.clone();
        next.play(turn).unwrap();
        (next.position().jumpers().len(), Reverse(next.repetitions()))
    };
    whole_turns(game).into_iter().min_by_key(badness).unwrap()
}

/// The opponent resigns after a move each.
fn walk_over(window: &mut Window, opponent: &'static Opponent) {
    window.start(StartGame::Encounter(opponent));
    for _ in 0..2 {
        window.play(whole_turns(window.game())[0]);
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
    assert!(shown(&window.rewards_of_game()[0]).ends_with(&format!("lacks {lacking} stars.")));
    walk_over(&mut window, opponent("carver"));
    assert_eq!(rewards::milestone_of_game(window.session(), window.profile()), None);
}

#[test]
fn a_challenge_is_pending_while_playing_on_could_meet_it() {
    let is_pending = |opponent: &Opponent, position| {
        let start = Position::parse(opponent.stop().rules, position).unwrap();
        opponent.is_challenge_pending(&Game::new(start))
    };
    let nine_against_one = "B:Wa3,b3,c3,d3,e3,a4,b4,c4,d4:Bc9";
    assert!(!is_pending(opponent("tea-seller"), nine_against_one));
    assert!(is_pending(opponent("boatman"), "B:Wa3,b3,c3,d3,e3,a4,b4:Bc9,c8,c7"));
    let chain_of_two = journey::opponents().find(|it| it.challenge == Challenge::Chain(2)).unwrap();
    assert!(is_pending(chain_of_two, "W:Wa2,b2:Bd4,e4"));
    assert!(!is_pending(chain_of_two, "W:Wa2:Be4"));
}

#[test]
fn an_offer_to_resign_says_when_accepting_it_would_cost_the_third_star() {
    for (id, cost) in [("fisher", true), ("boatbuilder", false)] {
        let mut window = traveller();
        window.start(StartGame::Encounter(opponent(id)));
        if !window.board().game.is_thinking() {
            window.play(whole_turns(window.game())[0]);
        }
        window.answer_with(whole_turns(window.game())[0], Outlook::Hopeless);
        assert_eq!(rewards::would_resignation_cost_star(window.session(), window.profile()), cost);
    }
}

#[test]
fn an_opponent_remarks_on_what_has_been_shown() {
    let mut window = traveller();
    let says =
        |window: &Window, turns| opponent_remark(window.session(), turns).map(|it| shown(&it));
    window.start(StartGame::Encounter(opponent("fisher")));
    window.play_all("d2-c3");
    assert_eq!(says(&window, 1).unwrap(), "The boat is in. Time for a game.");
    window.play_all("d4xd2 e3-d3");
    assert_eq!(says(&window, 3), None);
    let huff =
        window.game().turns().into_iter().find(|turn| turn.huff().is_some() && turn.jumps() < 3);
    window.play(huff.unwrap());
    assert_eq!(says(&window, 3), None);
    assert_eq!(says(&window, 4).unwrap(), "Miss a jump, lose a man. So it goes.");
    window.send(GameCommand::Resign(Side::Black));
    assert_eq!(says(&window, 4).unwrap(), "A lucky catch. Cast again?");
}

#[test]
fn an_opponents_strength_is_told_by_the_levels_of_free_play() {
    let told = ["fisher", "boatbuilder", "pilot"]
        .map(|id| shown(&names::among_levels(opponent(id).strength)));
    assert_eq!(told, ["Gentler than level 1", "As strong as level 1", "Between levels 2 and 3"]);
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
    window.study(Course::Stop(&journey::stops()[1], 0));
    assert_eq!(stops(&window)[1], journey::stops().get(1));
    window.start(StartGame::New(GameSetup { level: level(2), ..GameSetup::default() }.into()));
    assert_eq!((window.title_encounter(), stops(&window)), (None, [None, None]));
}

#[test]
fn a_champion_who_lacks_a_star_for_the_next_stop_is_told_so() {
    let mut window = traveller();
    for opponent in &journey::stops()[0].opponents {
        window.start(StartGame::Encounter(opponent));
        window.play(whole_turns(window.game())[0]);
        window.send(OpenStudy::Analysis);
        window.send(Navigate::Open(Page::Game));
        window.play(whole_turns(window.game())[0]);
        // Careless play, so that the challenge of keeping pieces is missed too.
        while let Challenge::PiecesLeft(least) = opponent.challenge
            && PlayerStats::from_game(window.game(), opponent.side.opponent()).pieces_left >= least
        {
            window.play(whole_turns(window.game())[0]);
            window.await_engine();
        }
        window.send(GameCommand::Resign(opponent.side));
    }
    let (stars, rewards) = (&window.achievements().stars, window.rewards_of_game());
    let (total, toll) = (stars.total(), journey::stops()[1].stars_to_unlock);
    assert!(total < toll, "{total}");
    assert_eq!(
        shown(&rewards[0]),
        format!("The next stop opens at {toll} stars, and you have {total}.")
    );
}
