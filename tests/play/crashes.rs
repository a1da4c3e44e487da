//! Kills a process while it saves.

use std::{
    env,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use alquerque::{rules::Turn, storage::Store};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::disk::{library, open, play, start_two_players, wait_until};

const HOME: &str = "ALQUERQUE_CRASH_TEST_HOME";

/// Plays until killed, and prints a line each time that a turn has reached the disk.
fn play_and_save(home: &Path) -> ! {
    let (mut window, mut random) = (open(home), ChaCha8Rng::seed_from_u64(0));
    loop {
        if window.session().is_over() || window.session().human_count() < 2 {
            start_two_players(&mut window);
        }
        let game = window.session().game();
        let mut whole = game.turns();
        whole.retain(|&turn| game.position().play(turn).unwrap().offenders().is_empty());
        play(&mut window, *whole.choose(&mut random).unwrap());
        wait_until(&mut window, |window| window.is_saved());
        println!("saved");
    }
}

#[test]
fn two_hundred_kills_lose_no_saved_turn_and_damage_nothing() {
    if let Some(home) = env::var_os(HOME) {
        play_and_save(home.as_ref());
    }
    let (home, mut random) = (tempfile::TempDir::new().unwrap(), ChaCha8Rng::seed_from_u64(200));
    let mut known: Vec<Vec<Turn>> = Vec::new();
    for _ in 0..200 {
        let mut child = Command::new(env::current_exe().unwrap());
        child
            .args(["two_hundred_kills", "--nocapture"])
            .env(HOME, home.path())
            .stdout(Stdio::piped());
        let mut child = child.spawn().unwrap();
        let mut saves = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .filter(|line| line.as_ref().unwrap().ends_with("saved"));
        saves.next().unwrap().unwrap();
        sleep(Duration::from_micros(random.random_range(0..8000)));
        child.kill().unwrap();
        child.wait().unwrap();

        let mut window = open(home.path());
        let library = library(&mut window);
        let games: Vec<Vec<Turn>> =
            library.into_iter().map(|game| game.record.game.turns).collect();
        assert!(window.resource::<Store>().is_saved() && window.take_notices().is_empty());
        assert!(known.iter().all(|old| games.iter().any(|new| new.starts_with(old))));
        let turns = |games: &[Vec<Turn>]| games.iter().map(Vec::len).sum::<usize>();
        assert!(turns(&games) > turns(&known) + saves.count());
        known = games;
    }
}
