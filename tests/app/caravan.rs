//! The Caravan's screens, and a run that is played with the pointer and with the keyboard.

use std::time::Instant;

use alquerque::{
    app::shared::{CaravanCommand, Navigate, Page},
    caravan::{Gift, PLAYER, Run, RunPhase, RunStep, STAGES},
    cli::caravan::SimulatedPlayer,
    engine::Engine,
    game::GameCommand,
    progress::Profile,
    record::{Day, Level, RunId, RunSeed},
    start::caravan::{begin, take_step},
};

use crate::{driver::Driver, walk::Walk};

fn simulated(seed: RunSeed) -> SimulatedPlayer {
    SimulatedPlayer::new(Level::try_from(6).unwrap().into(), seed.number.into())
}

/// Logs the steps of the first run that comes to a state for which `is_wanted` holds.
fn log_run(driver: &mut Driver, is_wanted: impl Fn(&Run) -> bool) -> RunId {
    let steps_of = |number| {
        let seed = RunSeed { number, grade: 1 };
        let (mut run, mut player, mut steps) = (Run::new(seed), simulated(seed), Vec::new());
        while !is_wanted(&run) && !matches!(run.phase(), RunPhase::Over(_)) {
            steps.push(player.advance(&mut run));
        }
        is_wanted(&run).then_some((seed, steps))
    };
    let (seed, steps) = (0..2000).find_map(steps_of).unwrap();
    let mut profile = driver.app.world_mut().resource_mut::<Profile>();
    let id = begin(seed, "2027-01-04".parse::<Day>().unwrap(), &mut profile, 0);
    steps.into_iter().for_each(|step| assert!(take_step(id, step, &mut profile, 0)));
    id
}

fn has(run: &Run, ids: &[&str]) -> bool {
    ids.iter().all(|id| run.gifts().0.contains(&Gift::with_id(id).unwrap()))
}

fn run_of(driver: &Driver, id: RunId) -> &Run {
    driver.resource::<Profile>().caravans().get(id).unwrap().run.as_ref().unwrap()
}

fn go_on(walk: &mut Walk, id: RunId, screen: &str) {
    walk.act(CaravanCommand::Continue(id));
    walk.look(screen);
}

#[test]
fn the_runs_and_their_choices_fit_every_screen() {
    let mut walk = Walk::from(Driver::at_title());
    walk.through(&["Caravan"]);
    let id = log_run(&mut walk.driver, |run| run.wins() == STAGES);
    go_on(&mut walk, id, "a finished run");
    let id = log_run(&mut walk.driver, |run| run.wins() == 5);
    walk.act(Navigate::Open(Page::Caravan(2)));
    walk.look("the runs, with a grade and one to continue");
    go_on(&mut walk, id, "the gifts");
    let gift = run_of(&walk.driver, id).market().gifts[0];
    walk.act(CaravanCommand::Choose(id, RunStep::Gift(gift.id.clone())));
    walk.look("the market");
    walk.act(CaravanCommand::Choose(id, RunStep::LeaveMarket));
    walk.look("the roads");
    walk.through(&["Your gifts"]);
}

#[test]
fn a_skirmish_fits_every_screen() {
    let mut walk = Walk::from(Driver::at_title());
    let id = log_run(&mut walk.driver, |run| {
        has(run, &["map", "sling"]) && run.current().is_some_and(|it| it.edits.is_none())
    });
    go_on(&mut walk, id, "the preparation");
    walk.act(GameCommand::Resign(PLAYER));
    walk.look("a lost skirmish");
    walk.through(&["See the run"]);

    let id = log_run(&mut walk.driver, |run| {
        let has_twist = run
            .current()
            .is_some_and(|it| it.terms.road.skirmish.twist.is_some() && it.edits.is_some());
        has(run, &["hourglass", "lantern"]) && has_twist
    });
    go_on(&mut walk, id, "a twist, a bait and two kinds of help");
    walk.through(&["Your caravan"]);

    let id = log_run(&mut walk.driver, |run| {
        has(run, &["balm", "shield"]) && run.phase() == RunPhase::ChoosingGift
    });
    walk.act(alquerque::start::StartGame::Skirmish(id));
    walk.look("a won skirmish");
}

#[test]
fn a_skirmish_and_its_choices_take_the_pointer_and_the_keyboard() {
    let mut driver = Driver::at_title();
    let id = log_run(&mut driver, |run| run.wins() == 1);
    let seed = id.seed;
    // A second try has the same position, which the engine's thread composes.
    driver.app.world_mut().write_message(CaravanCommand::Retry(id));
    driver.wait_until("the skirmish", |driver| driver.board().session().skirmish().is_some());
    let id = RunId { seed, attempt: 1 };
    let mut engine = Engine::default();
    engine.set_goal(driver.board().session().info().goal);
    while driver.game().outcome().is_none() {
        driver.await_player();
        let Some(turn) = engine.hint(driver.game(), true, &Instant::now()) else { break };
        driver.click_turn(turn);
    }
    driver.settle();
    driver.frames(60);
    let earned = run_of(&driver, id).score();
    assert!(driver.shows_text(&format!("+{earned} coins")));
    driver.press("Choose a gift");
    let gift = run_of(&driver, id).market().gifts[1];
    let name = gift.id[..1].to_uppercase() + &gift.id[1..];
    driver.activate(&[&name, "Hire a man", "Choose a road"]);
    let road = run_of(&driver, id).next_roads().unwrap()[1].road;
    driver.activate(&[["Quiet road", "Risky road", "Perilous road"][road.danger]]);
    driver.wait_until("the second skirmish", |driver| driver.game().history().is_empty());
    driver.settle();
    assert_eq!((driver.screen(), driver.dialog()), (Page::Game, None));
    let second = run_of(&driver, id).current().unwrap();
    assert_eq!((second.terms.road, &second.gifts.0[..]), (road, &[gift][..]));
}
