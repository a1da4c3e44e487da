use super::*;
use crate::record::GameText;

fn timeline(rules: &str, position: &str, turns: &str) -> Timeline {
    let text = GameText {
        rules: Some(rules.into()),
        position: Some(position.into()),
        turns: turns.split(' ').map(String::from).collect(),
    };
    let game = text.replay().unwrap();
    Timeline::of_turn(&game, game.history().len(), Mover::Player)
}

/// The names of the cues' variants, in order.
fn names(timeline: &Timeline) -> String {
    let name = |timed: &TimedCue| {
        format!("{:?}", timed.cue).chars().take_while(char::is_ascii_alphabetic).collect::<String>()
    };
    timeline.cues.iter().map(name).collect::<Vec<_>>().join(" ")
}

/// The duration with its slowdowns, which must not overlap.
fn real_seconds(timeline: &Timeline) -> f32 {
    let added = |slow: &Slowdown| (slow.end - slow.start) * (1.0 / slow.speed - 1.0);
    timeline.duration + timeline.slowdowns.iter().map(added).sum::<f32>()
}

fn chain_of_four() -> Timeline {
    timeline("alquerque", "W:Wa1:Ba2,b3,d3,d4,e1", "a1xa3xc3xe3xc5")
}

#[test]
fn a_step_takes_a_quarter_of_a_second() {
    let step = timeline("dama", "W:Wa1:Be5", "a1-a2");
    assert_eq!((&*names(&step), real_seconds(&step)), ("Hop Land", 0.25));
}

#[test]
fn a_chain_lights_its_route_and_then_jumps_ever_faster() {
    let chain = chain_of_four();
    let expected =
        format!("ChainStart {}{}ChainEnd", "LightRoute ".repeat(4), "Hop Take Land ".repeat(4));
    assert_eq!(names(&chain), expected);
    let hops = chain.cues.iter().filter(|timed| matches!(timed.cue, Cue::Hop { .. }));
    let durations: Vec<f32> = hops.map(|timed| timed.duration).collect();
    assert!(durations.array_windows().all(|[a, b]| b < a), "{durations:?}");
    assert!(real_seconds(&chain) < 2.0);
}

#[test]
fn every_impact_holds_the_picture() {
    let chain = chain_of_four();
    let takes = chain.cues.iter().filter(|timed| matches!(timed.cue, Cue::Take { .. }));
    assert!(takes.map(|take| take.start).eq(chain.slowdowns.iter().map(|slow| slow.start)));
}

#[test]
fn only_a_capture_that_wins_plays_in_slow_motion() {
    let slow_motions = |position, turn| {
        let slowdowns = timeline("alquerque", position, turn).slowdowns;
        slowdowns.iter().filter(|slow| slow.speed == timing::SLOW_MOTION_SPEED).count()
    };
    assert_eq!(slow_motions("W:Wa1:Ba2,b3", "a1xa3xc3"), 1);
    assert_eq!(slow_motions("W:Wa1:Ba2,b3,e5", "a1xa3xc3"), 0);
    // The last black man is left with no move.
    assert_eq!(slow_motions("W:Wb1,c1,a2,a3,b2,c3,e1:Ba1,e2", "e1xe3"), 1);
}

#[test]
fn a_crowning_ends_with_the_lines_that_the_king_commands() {
    let crowning = timeline("dama", "W:Wc4,Ka5,c2:Bd4,b4,a3", "c4-c5");
    assert_eq!(names(&crowning), format!("Hop Land CrownFalls Crown{}", " KingLine".repeat(4)));
    let mut ends: Vec<String> = (crowning.cues.iter())
        .filter_map(|timed| match timed.cue {
            Cue::KingLine { to, .. } => Some(to.to_string()),
            _ => None,
        })
        .collect();
    ends.sort();
    // The king stops before its own men, jumps d4, and cannot jump both b4 and a3.
    assert_eq!(ends, ["b5", "c3", "e3", "e5"]);
}

#[test]
fn a_man_freezes_once() {
    let position = "W:Wa4:Bb5,e4,e3";
    assert_eq!(names(&timeline("bell", position, "a4-a5")), "Hop Land Freeze");
    assert_eq!(names(&timeline("bell", position, "a4-a5 e3-e2 a5xc5")), "Hop Take Land");
    assert_eq!(names(&timeline("alquerque", position, "a4-a5")), "Hop Land");
}

#[test]
fn a_win_takes_longer_than_any_other_ending() {
    let side = crate::rules::Side::White;
    let win = Timeline::finale(FinaleKind::Victory(side));
    assert_eq!(names(&win), "Finale Fireworks");
    for kind in [FinaleKind::Solved(side), FinaleKind::Defeat, FinaleKind::Draw] {
        assert!(Timeline::finale(kind).duration < 0.7 * win.duration, "{kind:?}");
    }
}
