use std::time::Instant;

use alquerque::{
    engine::{Engine, score::MAN},
    play::script::{self, Grade},
    rules::{Game, Preset},
    text::Words,
    view::rulebook,
};

#[test]
fn each_preset_has_thirty_puzzles_in_three_grades() {
    for &preset in Preset::EVERY {
        for grade in Grade::ALL {
            assert!(
                script::puzzles()
                    .iter()
                    .filter(|puzzle| (puzzle.preset(), puzzle.grade()) == (preset, Some(grade)))
                    .count()
                    >= 10
            );
        }
    }
}

/// The miner searched much deeper. This guards the file against a change of rules or a slip of the hand.
#[test]
fn every_puzzle_starts_with_a_step_and_gains_what_it_promises() {
    let mut engine = Engine::default();
    for puzzle in script::puzzles() {
        let mut game = puzzle.start.replay().unwrap();
        let solver = game.position().side_to_move();
        let lead = |game: &Game| {
            game.position().pieces(solver).len() as i32
                - game.position().pieces(solver.opponent()).len() as i32
        };
        assert!(
            game.turns().len() > 1 && puzzle.solution()[0].jumps() == 0 && lead(&game) <= 0,
            "{}",
            puzzle.id
        );
        for turn in puzzle.solution() {
            game.play(turn).unwrap();
        }
        match engine.best_among(&game, 30_000, &Instant::now(), |_| true) {
            Some(reply) => assert!(lead(&game) > 0 && reply.score < -MAN / 4, "{}", puzzle.id),
            None => assert_eq!(game.outcome().unwrap().winner(), Some(solver), "{}", puzzle.id),
        }
    }
}

#[test]
fn the_rules_page_follows_house_rules() {
    let page = |rules: &str| rulebook::sections(rules.parse().unwrap());
    let says = |rules, words| {
        page(rules).iter().any(|section| Words::english().say(&section.text).contains(words))
    };
    assert!(
        says("dama", "may huff") && says("dama", "becomes a king") && !says("dama", "never land")
    );
    assert!(
        says("bell,captures=forced,chains=off", "you must")
            && says("bell,chains=off", "one jump at most")
            && says("bell", "never land")
    );
    let examples = |rules| page(rules).iter().filter(|section| section.example.is_some()).count();
    assert_eq!(["dama", "sholo-guti,jumps=forward,far-row=crown"].map(examples), [5; 2]);
    assert_eq!(["bell", "sholo-guti", "peralikatuma", "awithlaknannai"].map(examples), [4; 4]);
    assert!(says("sholo-guti", "100 turns") && says("sholo-guti", "Ancient Ceylon"));
    assert!(says("awithlaknannai", "50 turns") && says("awithlaknannai", "Culin"));
}
