//! Encounters with a set position and a goal, and the guided first game.

use alquerque::{
    app::shared::{Navigate, Page},
    game::{GameCommand, PlayCommand, announcer, caption, remarks::opponent_remark},
    journey,
    progress::{Prize, Profile, ProfileEvent, rewards},
    record::{Assist, link, pdn},
    rules::{Captures, Ending, Position, Preset, Side},
    start::{StartGame, StartupData},
    storage::Coaching,
    view::goal_text,
};

use crate::{
    journey::{opponent, walk_over},
    memory_storage::MemoryStorage,
    window::{Window, shown, whole_turns},
};

const GUIDED_TURNS: &str = "e2-e3 e5-e4 e3xe5 a5-a4 b2-b3 b4xb2 c1xa3xa5";

/// At the start of this encounter, with a win over everyone before it.
fn meeting(id: &str) -> Window {
    let mut window = Window::seeded(&MemoryStorage::default(), None, 1);
    window.prefer(|it| {
        it.coach = Coaching::Never;
        it.new_game.journey_assist = Assist::Warn;
        it.knows_huffing = true;
    });
    journey::opponents().take_while(|it| it.id != id).for_each(|it| walk_over(&mut window, it));
    window.start(StartGame::Encounter(opponent(id)));
    assert_eq!(window.session().journey_opponent(), Some(opponent(id)));
    window
}

fn spoken(window: &Window) -> String {
    Vec::from_iter(announcer::status(window.board()).iter().map(shown)).join(" ")
}

fn progress(window: &Window) -> Vec<String> {
    let goal = window.session().shown_goal().unwrap();
    let facts = goal_text::progress(goal, window.game(), window.game().history().len());
    facts.iter().map(shown).collect()
}

fn reason(window: &Window) -> String {
    shown(&caption::ending_reason(window.session(), window.game().outcome().unwrap(), None))
}

/// The vanilla grower steps aside, and lets a man through.
fn win_the_race() -> Window {
    let mut window = meeting("vanilla-grower");
    window.play_all("b2-a3 a5-b5 a3-a4 e5-d5 a4-a5");
    window
}

#[test]
fn eighteen_encounters_have_a_position_of_their_own_and_champions_play_the_full_game() {
    let mut starts: Vec<Position> = Vec::new();
    for stop in journey::stops() {
        let (champion, others) = stop.opponents.split_last().unwrap();
        assert_eq!((champion.start(), champion.goal), (Position::start(stop.rules), None));
        for other in others {
            assert!(other.goal.is_some() && !starts.contains(&other.start()), "{}", other.id);
            starts.push(other.start());
        }
    }
    assert_eq!(starts.len(), 18);
}

#[test]
fn a_first_visit_opens_on_the_fisher_and_stores_no_game() {
    let storage = MemoryStorage::default();
    let opened = |storage: &MemoryStorage| {
        let data = StartupData::load(Box::new(storage.connect()), None, true, 0);
        assert!(data.game.is_placeholder());
        data.game.session().journey_opponent()
    };
    assert_eq!(opened(&storage), Some(opponent("fisher")));
    Window::on(&storage).prefer(|it| it.new_game.side = Side::White);
    assert_eq!(opened(&storage), None);
}

#[test]
fn the_first_game_leads_through_a_step_a_jump_and_a_sacrifice() {
    let mut window = meeting("fisher");
    window.prefer(|it| (it.coach, it.knows_huffing) = (Coaching::FirstStop, false));
    window.click("a2");
    assert_eq!(window.words().alert.unwrap(), "Follow the hand for now.");
    assert!(spoken(&window).contains("Play e2-e3. Take five men, within 20 moves."));
    let mut prompts = Vec::new();
    while let Some(turn) = window.board().game.guided_turn() {
        assert_eq!(window.scene().demonstration, turn.origin().zip(turn.path().nth(1)));
        assert!(!window.should_explain_huffing());
        prompts.push(window.words().prompt.unwrap());
        window.play(turn);
        window = window.reload();
        window.await_engine();
    }
    assert!(window.turns().starts_with(GUIDED_TURNS));
    let expected = [
        "A man steps to the next point, along any line.",
        "Jump over that man to take it. Men never jump backward.",
        "Now lay your own bait. The fisher has to take it.",
        "You gave one. Now take two: jump, and jump again!",
    ];
    assert_eq!(prompts, expected);
    assert_eq!(window.words().prompt.unwrap(), "That is the whole trick. The rest is up to you.");
    assert_eq!(progress(&window), ["3 of 5 taken", "16 moves left"]);
    assert_eq!(window.scene().demonstration, None);

    window.send(GameCommand::Resign(Side::White));
    window.start(StartGame::Rematch);
    assert_eq!(window.board().game.guided_turn(), None);
}

#[test]
fn reaching_the_goal_wins_and_is_not_rated() {
    let window = win_the_race().reload();
    let outcome = window.game().outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.ending()), (Some(Side::White), Ending::Adjudication));
    assert_eq!(reason(&window), "Be first to crown: done.");
    assert!(spoken(&window).ends_with("Be first to crown: done."));
    assert_eq!(rewards::stars_of_game(window.session()), Some([true, true, false]));
    assert_eq!((window.rated(), &*window.kind()), ([0; 3], "Journey"));
    assert!(window.achievements().ratings(Preset::Dama).is_empty());
}

#[test]
fn undo_takes_back_the_turn_that_decided_the_goal_and_redo_decides_it_again() {
    let mut window = win_the_race();
    let ended = window.session().record();
    window.send(PlayCommand::Undo);
    assert_eq!((window.game().outcome(), window.game().history().len()), (None, 4));
    window.send(PlayCommand::Redo);
    assert_eq!(window.session().record(), ended);
    assert!(window.session().is_over());
}

#[test]
fn a_game_that_a_goal_ended_keeps_its_ending_as_pdn_and_as_a_link() {
    let mut window = win_the_race();
    let record = window.session().record();
    let slot = window.slot_of("b2-a3 a5-b5 a3-a4 e5-d5 a4-a5");
    let text = window.export(&slot);
    assert!(text.contains(r#"[Termination "adjudication"]"#));
    let from_pdn = pdn::read(text.as_bytes()).unwrap()[0].to_record(Default::default()).unwrap();
    let from_link = link::read(&link::write("", &record)).unwrap().unwrap();
    assert_eq!([from_pdn.outcome, from_link.outcome], [record.outcome; 2]);
}

#[test]
fn the_opponents_own_aim_and_the_last_move_each_lose_the_game() {
    let mut window = meeting("muleteer");
    assert!(spoken(&window).ends_with(
        "Hold out for 10 moves. If Black reaches a square flag, you lose. \
         Black is heading for a1 or e1."
    ));
    window.play_all("d2-c2 a5-a4 b1-c1 a4-a3 d1-e1 a3-a2 e1-d1");
    assert_eq!(progress(&window), ["Black: 1 away", "6 moves left"]);
    window.play_all("a2-a1");
    assert_eq!(reason(&window), "The muleteer has reached a flag.");
    assert_eq!(rewards::stars_of_game(window.session()), Some([false; 3]));

    let mut window = meeting("boatman");
    window.play_all("c2-c1 c8-c9 c1-a1 c9-a9 a1-b2 a9-b8 b2-c2 b8-c8 c2-d2 c8-d8 d2-e1 d8-e9");
    window.play_all("e1-c1 e9-c9 c1-c2 c9-a9 c2-b2 a9-b8 b2-a1 b8-c8 a1-c1 c8-d8 c1-e1 d8-e9");
    window.play_all("e1-d2 e9-c9");
    assert!(spoken(&window).ends_with("1 move left."));
    window.play_all("d2-c2");
    assert_eq!(reason(&window), "You have run out of moves.");
}

#[test]
fn a_draw_meets_the_goal_of_saving_the_game() {
    let mut window = meeting("astronomer");
    window.play_all("b1-a1 a5-a4 a1-b1 a4-a5 b1-a1 a5-a4 a1-b1 a4-a5");
    let headline = caption::caption(window.board(), None).headline;
    assert_eq!(shown(&headline), "Well held!");
    assert_eq!(rewards::stars_of_game(window.session()), Some([true, true, false]));
}

#[test]
fn the_clockmaker_brings_a_clock_and_leaving_an_encounter_loses_nothing() {
    let mut window = meeting("clockmaker");
    assert_eq!(window.session().clock().unwrap().display_time(Side::Black), "3:00");
    for _ in 0..2 {
        window.play(whole_turns(window.game())[0]);
    }
    assert!(window.session().is_in_progress() && !window.session().would_abandoning_lose());
}

#[test]
fn no_remark_is_made_twice_in_a_game() {
    let mut window = meeting("pilot");
    let mut said = Vec::new();
    let mut last = None;
    window.send(Navigate::Open(Page::Game));
    while !window.session().is_over() {
        let turns = whole_turns(window.game());
        window.play(turns[window.game().history().len() % turns.len()]);
        let remark = opponent_remark(window.session(), window.game().history().len());
        if remark != last {
            said.extend(remark.as_ref().map(shown));
        }
        last = remark;
    }
    assert!(said.len() >= 5, "{said:?}");
    assert!((1..said.len()).all(|index| !said[..index].contains(&said[index])), "{said:?}");
}

#[test]
fn a_title_and_an_open_stop_outlast_the_results_that_earned_them() {
    let window = meeting("potter").reload();
    let mut profile = Profile::default();
    for entry in window.profile().log() {
        if matches!(entry.event, ProfileEvent::StopOpened(_) | ProfileEvent::TitleWon(_)) {
            profile.record(entry.event, entry.at);
        }
    }
    let stars = &profile.achievements().stars;
    let [comoros, spain, ..] = journey::stops() else { panic!("too few stops") };
    assert_eq!(stars.total(), 0);
    assert!(stars.is_champion(comoros) && stars.is_unlocked(spain) && !stars.is_champion(spain));
    assert!(Prize::all().any(|it| it.stop() == Some(comoros) && it.is_owned(stars)));
}

#[test]
fn a_journey_game_of_the_release_goes_on_under_its_old_terms() {
    let mut window = Window::against_released_fisher();
    window.make_a_move();
    let mut window = window.reload();
    assert_eq!(window.session().info().goal, None);
    window.win();
    let has_chain = window.game().history().iter().any(|it| it.turn().jumps() > 1);
    assert_eq!(rewards::stars_of_game(window.session()), Some([true, true, has_chain]));
    assert_eq!(window.rated(), [1, 0, 0]);
    window.start(StartGame::Rematch);
    assert_eq!(*window.game().start(), opponent("fisher").start());
}

/// Under huffing a step may pass up a capture, but the Guide assist would refuse that step.
#[test]
fn no_scene_lets_the_guide_refuse_a_step_onto_a_flag() {
    for opponent in journey::opponents() {
        let start = opponent.start();
        let mut aims = opponent.goal.into_iter().flat_map(|goal| goal.aims());
        let has_flags = aims.any(|(side, aim)| !aim.points(side, &start).is_empty());
        assert!(!has_flags || start.rules().captures() != Captures::Huff, "{}", opponent.id);
    }
}
