use std::time::Instant;

use alquerque::{
    engine::{Engine, score::MAN},
    game::script::{self, Grade},
    rules::{Captures, FarRow, Game, Preset, RuleSet},
    text::Translator,
    view::rulebook,
};

#[test]
fn each_game_has_thirty_puzzles_and_a_third_of_all_have_five_turns_or_more() {
    for &preset in Preset::ALL {
        assert!(script::puzzles().iter().filter(|puzzle| puzzle.preset() == preset).count() >= 30);
    }
    let long = script::puzzles().iter().filter(|puzzle| puzzle.solution().len() >= 5);
    assert!(long.clone().all(|puzzle| puzzle.grade() > Some(Grade::Easy)));
    assert!(3 * long.count() >= script::puzzles().len());
}

/// A shallow check that catches a change of rules or a typo in the puzzle files. The miner searched
/// much deeper.
#[test]
fn every_puzzle_starts_with_a_step_and_gains_what_it_promises() {
    let mut engine = Engine::default();
    for puzzle in script::puzzles().iter().chain(script::daily_pool()) {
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
        page(rules)
            .iter()
            .any(|section| Translator::english().plain_text(&section.text).contains(words))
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

#[test]
fn the_rules_page_speaks_of_huffs_kings_and_chains_only_where_there_are_some() {
    let words = Translator::english();
    for &preset in Preset::ALL {
        for captures in ["huff", "forced", "free"] {
            for far_row in ["crown", "plain", "freeze"] {
                for chains in ["on", "off"] {
                    let text = format!(
                        "{},captures={captures},far-row={far_row},chains={chains}",
                        preset.rules()
                    );
                    // A board without a forward has no far row.
                    let Ok(rules) = text.parse::<RuleSet>() else { continue };
                    let sections = rulebook::sections(rules).into_iter();
                    let page: String = sections
                        .map(|it| words.plain_text(&it.text).to_lowercase() + " ")
                        .collect();
                    let says = |stems: &[&str]| stems.iter().any(|stem| page.contains(stem));
                    assert_eq!(says(&["huff"]), rules.captures() == Captures::Huff, "{text}");
                    assert_eq!(
                        says(&["a king", "kings", "crown"]),
                        rules.far_row() == FarRow::Crown,
                        "{text}"
                    );
                    assert_eq!(says(&["chain", "jump on", "as long as"]), rules.chains(), "{text}");
                }
            }
        }
    }
}
