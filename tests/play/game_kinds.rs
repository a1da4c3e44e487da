//! What a game counts for: its kind, its players, and its one result.

use alquerque::{
    app::{
        gameplay::RefreshFromStorage,
        shared::{LibraryCommand, OpenReplay},
    },
    engine::{Answer, Reply},
    game::{GameCommand, GameMode, GameSetup, OpenStudy, PlayCommand, caption},
    journey::{self, Opponent},
    record::{Assist, MatchGoal, Seat, TimeControl},
    rules::{Preset, Side},
    start::{AbandonWarning, StartGame},
    storage::{Coaching, Store},
};

use crate::window::{Window, choices, level, shown};

fn fisher() -> &'static Opponent {
    journey::opponents().next().unwrap()
}

/// The release's game, in which both stars and the rating are at stake.
fn against_the_fisher() -> Window {
    let mut window = Window::against_released_fisher();
    window.prefer(|settings| settings.coach = Coaching::Never);
    window
}

fn even_match() -> Window {
    Window::started(GameSetup { is_even_match: true, ..GameSetup::default() })
}

fn stars(window: &Window) -> [bool; 3] {
    window.achievements().stars.for_opponent(fisher())
}

fn hints(window: &Window) -> u32 {
    window.session().info().aids.unwrap().hints
}

#[test]
fn each_kind_is_named() {
    let started = |players| Window::started(GameSetup::default().with_mode(players));
    let windows = [
        against_the_fisher(),
        even_match(),
        Window::at("W:Wa1:Be5"),
        started(GameMode::TwoHumans),
        started(GameMode::ByLink),
    ];
    assert_eq!(
        windows.map(|it| it.kind()),
        ["Journey", "Rated", "Practice", "Two players", "By link"]
    );
}

#[test]
fn a_won_game_that_is_won_again_from_its_review_is_rated_once() {
    let mut window = against_the_fisher();
    window.win();
    let (rating, turns) =
        (window.achievements().rating(Preset::Dama).points(), window.game().history().len());
    for _ in 0..3 {
        window.send(OpenStudy::Review);
        window.send(PlayCommand::Browse(turns - 3));
        window.start(StartGame::PlayOn);
        assert_eq!(window.kind(), "Journey · Second try");
        window.win();
    }
    let window = window.reload();
    assert_eq!(
        (window.rated(), window.achievements().rating(Preset::Dama).points()),
        ([1, 0, 0], rating)
    );
}

#[test]
fn a_game_without_a_move_by_the_player_counts_for_nothing() {
    let mut window = even_match();
    window.play_all("d2-c3");
    assert_eq!(window.abandon_warning(&StartGame::Restart), None);
    window.send(GameCommand::Resign(Side::Black));
    assert_eq!((window.rated(), &*window.kind()), ([0; 3], "Not rated"));
    assert!(window.reload().profile().is_empty());
}

#[test]
fn giving_up_a_rated_game_for_good_costs_what_resigning_does() {
    let mut resigned = even_match();
    resigned.make_a_move();
    resigned.send(GameCommand::Resign(Side::Black));
    let rating = |window: &Window| window.achievements().rating(Preset::Dama).points();

    for launch in [StartGame::Restart, StartGame::Rematch] {
        let mut window = even_match();
        window.make_a_move();
        // Taking every move back is no way out.
        window.send(PlayCommand::Undo);
        assert_eq!(window.abandon_warning(&launch), Some(AbandonWarning::Loss));
        window.start(launch);
        assert_eq!((rating(&window), window.rated()), (rating(&resigned), [0, 0, 1]));
        assert_eq!(window.library_rows(), resigned.library_rows());
    }
    for is_on_board in [true, false] {
        let mut window = even_match();
        window.make_a_move();
        if !is_on_board {
            window.start(StartGame::Quick(GameMode::TwoHumans));
            assert_eq!(window.rated(), [0; 3], "leaving it is free");
        }
        let slot = window.slot_of("d2-c3 d4xd2");
        assert!(
            window
                .resource::<Store>()
                .forfeited_by_deleting(&slot, window.resource(), window.profile())
                .is_some()
        );
        window.send(LibraryCommand::Delete(slot));
        assert_eq!(rating(&window.reload()), rating(&resigned));
    }
}

#[test]
fn an_early_draw_is_declined_and_could_earn_nothing() {
    let mut window = against_the_fisher();
    window.make_a_move();
    window.send(GameCommand::OfferDraw(Side::Black));
    let request = window.board().engine.request().unwrap();
    let mut agreed = Window::on(&window.storage.copy());
    let reply = alquerque::engine::Engine::default().answer(&request, &std::time::Instant::now());
    window.send(reply);
    assert!(window.words().alert.unwrap().ends_with("The game has not been played out."));

    let id = agreed.board().engine.awaited_reply().unwrap();
    agreed.send(Reply { id, answer: Ok(Answer::AcceptsDraw(true)), millis: 0 });
    assert!(agreed.session().is_over() && agreed.profile().is_empty());
}

#[test]
fn a_finished_game_keeps_its_players() {
    let mut window = against_the_fisher();
    window.make_a_move();
    window.send(GameCommand::Resign(Side::Black));
    let before = window.session().record();
    window.send(GameCommand::SetSeat(Side::White, Seat::default()));
    window.seat_computer(Side::Black, 8);
    let verdict =
        caption::result_headline(window.session(), window.game().outcome().unwrap(), None);
    assert_eq!((window.session().record(), &*shown(&verdict)), (before, "The fisher wins"));
}

#[test]
fn a_stand_in_who_never_plays_changes_nothing() {
    let mut window = against_the_fisher();
    window.make_a_move();
    for (side, stand_in) in
        [(Side::Black, Seat::computer(level(8))), (Side::White, Seat::default())]
    {
        assert!(window.session().would_risk_practice(side, &stand_in));
        window.send(GameCommand::SetSeat(side, stand_in));
        window = window.reload();
        let original = window.session().info().original_players()[side].clone();
        assert!(!window.session().would_risk_practice(side, &original));
        window.send(GameCommand::SetSeat(side, original));
    }
    assert_eq!((window.session().journey_opponent(), &*window.kind()), (Some(fisher()), "Journey"));
    window.win();
    assert_eq!(stars(&window)[..2], [true; 2]);
    assert_eq!(window.settings().new_game, GameSetup::default());
}

#[test]
fn a_turn_or_a_resignation_by_a_stand_in_makes_the_game_practice() {
    for resigns in [false, true] {
        let mut window = against_the_fisher();
        window.make_a_move();
        let the_fisher = window.session().seat(Side::White).clone();
        window.send(GameCommand::SetSeat(Side::White, Seat::default()));
        if resigns {
            window.send(GameCommand::Resign(Side::White));
        } else {
            window.play_all("d1xd3");
            window.send(GameCommand::SetSeat(Side::White, the_fisher));
            window.win();
        }
        assert_eq!(
            (&*window.kind(), window.rated(), stars(&window)),
            ("Practice", [0; 3], [false; 3])
        );
    }
}

#[test]
fn a_stand_in_cannot_run_down_the_computers_clock() {
    let clock = Some(TimeControl { minutes: 1, increment: 0 });
    let mut window = Window::started(choices(GameMode::AgainstComputer, clock, None));
    window.make_a_move();
    window.send(GameCommand::SetSeat(Side::White, Seat::default()));
    window.wait(59);
    assert_eq!(window.session().clock().unwrap().display_time(Side::White), "1:00");
}

#[test]
fn a_second_try_in_free_play_says_that_it_is_practice() {
    let clock = Some(TimeControl { minutes: 5, increment: 0 });
    let mut window = Window::started(choices(GameMode::AgainstComputer, clock, None));
    window.make_a_move();
    window.send(GameCommand::Resign(Side::Black));
    window.start(StartGame::Retry(1));
    assert_eq!(window.words().notes, ["A second try is practice. The first result stands."]);
    assert_eq!(window.session().clock(), None);
    window.win();
    assert_eq!((window.rated(), window.results(), window.beaten()), ([0, 0, 1], [0, 0, 1], vec![]));
    assert_eq!(window.library_rows(), ["The Beginner won · Rated", "You won · Practice"]);
}

#[test]
fn an_undo_after_the_end_leaves_the_result_and_earns_the_stars_that_an_undo_allows() {
    let mut window = against_the_fisher();
    window.make_a_move();
    window.send(GameCommand::Resign(Side::Black));
    window.send(PlayCommand::Undo);
    assert_eq!(window.kind(), "Journey · Second try");
    assert_eq!(window.library_rows(), ["The fisher won · Journey"]);
    assert_eq!(window.abandon_warning(&StartGame::Restart), None);
    window.win();
    let mut window = window.reload();
    assert_eq!((window.rated(), &stars(&window)[..2]), ([0, 0, 1], &[true, false][..]));
    assert_eq!(
        window.library_rows(),
        ["The fisher won · Journey", "You won · Journey · Second try"]
    );
}

#[test]
fn a_game_that_two_windows_end_differently_keeps_its_first_result() {
    for catches_up in [false, true] {
        let mut first = against_the_fisher();
        first.make_a_move();
        let mut second = Window::on(&first.storage);
        second.play_all("d1xd3");
        first.send(GameCommand::Resign(Side::Black));
        // Deeds are ordered by the time of day.
        std::thread::sleep(std::time::Duration::from_millis(5));
        if catches_up {
            second.send(RefreshFromStorage);
        }
        second.win();
        let mut window = second.reload();
        assert_eq!((window.rated(), stars(&window)[1]), ([0, 0, 1], false));
        let rows = window.library_rows();
        assert_eq!(rows, ["The fisher won · Journey", "You won · Journey · Second try"]);
    }
}

#[test]
fn each_opponent_keeps_their_side_in_a_rematch() {
    let mut window = against_the_fisher();
    window.win();
    window.start(StartGame::Rematch);
    assert_eq!(window.session().lone_human(), Some(fisher().side.opponent()));
}

#[test]
fn all_help_with_a_live_game_warns_and_counts_alike() {
    for way in ["hint", "analysis", "review", "review of a game that is not on the board"] {
        let mut window = against_the_fisher();
        window.play_all("d2-c3 d4xd2 d1xd3");
        let slot = window.slot_of("d2-c3 d4xd2 d1xd3");
        if way.ends_with("board") {
            window.start(StartGame::Quick(GameMode::TwoHumans));
        }
        if way.starts_with("review") {
            window.send(OpenReplay(slot.clone()));
        }
        assert!(window.would_aid_cost_star(), "{way}");
        match way {
            "hint" => window.send(PlayCommand::Hint),
            "analysis" => window.send(OpenStudy::Analysis),
            _ => window.send(OpenStudy::Review),
        };
        let mut window = window.reload();
        window.library();
        window.start(StartGame::Stored(slot));
        assert_eq!((hints(&window), window.would_aid_cost_star()), (1, false), "{way}");
    }
}

#[test]
fn a_choice_for_one_kind_of_game_stays_with_that_kind() {
    let house_rules = "dama,captures=free".parse().unwrap();
    let mut window = Window::started(
        GameSetup::default().with_mode(GameMode::TwoHumans).with_rules(house_rules),
    );
    let without_help = Seat { assist: Assist::Off, ..Seat::default() };
    window.send(GameCommand::SetSeat(Side::Black, without_help));
    let watched = GameSetup {
        watched_levels: [level(8); 2].into(),
        ..window.settings().new_game.with_mode(GameMode::TwoComputers)
    };
    window.start(StartGame::New(watched.into()));
    for (launch, rules) in [
        (StartGame::Encounter(fisher()), fisher().start().rules()),
        (StartGame::Quick(GameMode::AgainstComputer), Preset::Dama.rules()),
    ] {
        window.start(launch);
        let session = window.session();
        let player = session.lone_human().unwrap();
        assert_eq!(session.game().start().rules(), rules);
        assert_eq!(session.seat(player).assist, Assist::Guide);
        assert_eq!(session.seat(player.opponent()).level(), Some(level(1)));
    }
    window.start(StartGame::Quick(GameMode::TwoHumans));
    let session = window.session();
    assert_eq!(
        (session.game().start().rules(), session.seat(Side::Black).assist),
        (house_rules, Assist::Off)
    );
}

#[test]
fn an_even_match_from_the_statistics_takes_and_changes_no_choice() {
    let clock = Some(TimeControl { minutes: 5, increment: 3 });
    let chosen = choices(GameMode::AgainstComputer, clock, Some(MatchGoal::BestOf(3)))
        .with_rules("dama,captures=free".parse().unwrap());
    let mut window = Window::started(chosen.clone());
    window.start(StartGame::EvenMatch(Preset::Dama));
    assert_eq!((window.session().clock(), window.session().match_entry()), (None, None));
    assert_eq!(window.settings().new_game, chosen);
}
