//! Seeded property tests. Each case runs on every board, under every combination of options.

use std::collections::BTreeMap;

use alquerque::rules::{
    Captures, Directions, Draft, FarRow, Game, Piece, PointSet, Position, Preset, Return, RuleSet,
    Setup, Side, Turn,
};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use crate::{plain, sorted_turns};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1283),
        failure_persistence: None,
        ..Default::default()
    }
}

fn every_rule_set() -> Vec<RuleSet> {
    fn vary<T: Copy>(
        sets: Vec<RuleSet>,
        values: &[T],
        with: fn(RuleSet, T) -> RuleSet,
    ) -> Vec<RuleSet> {
        let varied = sets.iter().flat_map(|&rules| values.iter().map(move |&it| with(rules, it)));
        let mut varied: Vec<RuleSet> = varied.collect();
        // A board without a forward ignores three of the options.
        varied.dedup();
        varied
    }
    let mut sets: Vec<RuleSet> = Preset::ALL.iter().map(|preset| preset.rules()).collect();
    sets.dedup_by_key(|rules| rules.board());
    let sets =
        vary(sets, &[Captures::Huff, Captures::Forced, Captures::Free], RuleSet::with_captures);
    let sets = vary(sets, &[true, false], RuleSet::with_chains);
    let sets = vary(sets, &[Directions::Any, Directions::Forward], RuleSet::with_steps);
    let sets = vary(sets, &[Directions::Any, Directions::Forward], RuleSet::with_jumps);
    let sets = vary(sets, &[FarRow::Plain, FarRow::Crown, FarRow::Freeze], RuleSet::with_far_row);
    vary(sets, &[Return::Free, Return::NotLast, Return::Never], RuleSet::with_returning)
}

/// For each piece: its point, whether it is white, a king and an offender, and its trail.
type Scatter = Vec<(Index, bool, bool, bool, Vec<Index>)>;

fn scatter() -> impl Strategy<Value = Scatter> {
    vec(
        (
            any::<Index>(),
            any::<bool>(),
            prop::bool::weighted(0.3),
            prop::bool::weighted(0.2),
            vec(any::<Index>(), 0..4),
        ),
        1..25,
    )
}

/// Adapts `scatter` to a valid position under `rules`. `None` if one army is too large.
fn arrange(rules: RuleSet, mover: Side, scatter: &Scatter) -> Option<Position> {
    let points: Vec<_> = rules.board().points().into_iter().collect();
    let (point, last_row) = (|index: &Index| *index.get(&points), points[points.len() - 1].row());
    let (mut setup, mut offenders) = (Setup::new(mover), PointSet::EMPTY);
    for (at, white, king, offender, trail) in scatter.iter().take(points.len() / 2) {
        let (at, side) = (point(at), if *white { Side::White } else { Side::Black });
        let king = rules.far_row() == FarRow::Crown
            && (*king || at.row() == if *white { last_row } else { 0 });
        let kept = match rules.returning() {
            Return::Free => 0,
            Return::NotLast => 1,
            _ => usize::MAX,
        };
        let trail: PointSet = trail.iter().take(kept).map(point).collect();
        setup.place(at, if king { Piece::king(side) } else { Piece::man(side) }, trail - at);
        let offends = *offender && side != mover && rules.captures() == Captures::Huff;
        offenders = if offends { offenders | at } else { offenders - at };
    }
    setup.set_offenders(offenders);
    setup.build(rules).ok()
}

fn check_against_plain(position: &Position) {
    let expected = plain::successors(position);
    let turns = position.turns();
    let found: BTreeMap<String, String> = turns
        .iter()
        .map(|&turn| (turn.to_string(), position.play(turn).unwrap().to_string()))
        .collect();
    assert_eq!(found, expected, "{} {position}", position.rules());
    assert_eq!((turns.len(), position.perft(1) as usize), (expected.len(), expected.len()));
    assert_eq!(position.has_turn(), !expected.is_empty());
    assert_eq!(Position::parse(position.rules(), &position.to_string()).as_ref(), Ok(position));
    for turn in turns {
        assert_eq!(position.board().parse_turn(&turn.to_string()), Ok(turn));
        assert_eq!(turn.to_string().parse(), Ok(turn));
    }
}

/// Collects every turn that a draft accepts when all pairs of points are tried.
fn explore(points: PointSet, draft: &Draft, turns: &mut Vec<String>) {
    turns.extend(draft.finish().map(|turn| turn.to_string()));
    for from in points {
        let (mut next, mut accepted) = (draft.clone(), PointSet::EMPTY);
        if next.huff(from).is_ok() {
            explore(points, &std::mem::replace(&mut next, draft.clone()), turns);
        }
        for to in points {
            if next.hop(from, to).is_ok() {
                accepted |= to;
                explore(points, &std::mem::replace(&mut next, draft.clone()), turns);
            }
        }
        assert_eq!(next, *draft, "a refusal changes nothing");
        assert_eq!(accepted, draft.step_targets(from) | draft.jump_targets(from));
    }
}

#[test]
fn all_rule_sets_round_trip_as_text() {
    let sets = every_rule_set();
    assert_eq!(sets.len(), 2 * 216 + 2 * 18);
    for rules in sets {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn scattered_positions_agree_with_the_plain_rules(scatter in scatter(), white: bool) {
        for rules in every_rule_set() {
            if let Some(position) = arrange(rules, if white { Side::White } else { Side::Black }, &scatter) {
                check_against_plain(&position);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_draft_accepts_exactly_the_legal_turns(scatter in scatter()) {
        for rules in every_rule_set() {
            let Some(position) = arrange(rules, Side::Black, &scatter) else { continue };
            let mut turns = Vec::new();
            explore(rules.board().points(), &Draft::new(&position), &mut turns);
            turns.sort();
            prop_assert_eq!(turns, sorted_turns(&position), "{} {}", rules, position);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn played_games_agree_with_the_plain_rules_and_undo_exactly(choices in vec(any::<Index>(), 70)) {
        for rules in every_rule_set() {
            let mut game = Game::new(Position::start(rules));
            let mut earlier = Vec::new();
            for choice in &choices {
                check_against_plain(game.position());
                let turns = game.turns();
                if turns.is_empty() {
                    break;
                }
                earlier.push(game.clone());
                let report = game.play(*choice.get(&turns)).unwrap();
                let explained: PointSet = report.missed().iter().map(|missed| missed.offender()).collect();
                prop_assert_eq!(explained, report.position().offenders());
            }
            while let Some(before) = earlier.pop() {
                game.undo();
                prop_assert_eq!(&game, &before);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_read_or_refused_in_one_line(
        text in prop_oneof![
            ".{0,30}",
            "(?s)[WBKHwbkhxX:,/= \n0-9a-fé-]{0,24}",
            "[WB]:W(K?[a-f][0-6](/[a-e][1-5])?,?){0,4}:B(K?[a-e][1-5],?){0,3}(:H[a-e][1-5])?",
            "(H[a-e][1-5],)?[a-e][1-5]([x-][a-e][1-5]){0,15}",
            "(H[c-i][3-9],)?[c-i][3-9]([x-][c-i][3-9]){1,2}",
        ]
    ) {
        let start = Position::start(RuleSet::default());
        let errors = [
            text.parse::<RuleSet>().err().map(|error| error.to_string()),
            Position::parse(start.rules(), &text).err().map(|error| error.to_string()),
            text.parse::<Turn>().err().map(|error| error.to_string()),
        ];
        prop_assert!(errors.iter().flatten().all(|message| message.lines().count() == 1));
        for start in Preset::ALL.iter().map(|preset| Position::start(preset.rules())) {
            let message = Position::parse(start.rules(), &text).err().map(|it| it.to_string());
            prop_assert!(message.is_none_or(|message| message.lines().count() == 1));
            // A turn from any board may be tried on any other.
            if let Ok(turn) = text.parse() {
                prop_assert_eq!(start.play(turn).is_ok(), start.turns().contains(&turn));
            }
        }
    }
}
