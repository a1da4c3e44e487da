use alquerque::{
    game::Session,
    record::{
        GameRecord,
        import::{self, Import},
        link, pdn,
    },
    rules::{Game, Position, RuleSet, Side},
    text::Translator,
    view::Msg,
};
use jiff::civil::{Date, date};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

const DATE: Date = date(2026, 12, 25);

fn any_rules() -> impl Strategy<Value = RuleSet> {
    "dama,captures=(huff|forced|free),chains=(on|off),steps=(any|forward),jumps=(any|forward),far-row=(plain|crown|freeze),return=(free|not-last|never)"
        .prop_map(|text| text.parse().unwrap())
}

/// A random game, which may start from a position some turns in.
fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), vec(any::<Index>(), 0..70), 0..20usize).prop_map(
        |(rules, choices, unrecorded)| {
            let mut game = Game::new(Position::start(rules));
            for (number, choice) in choices.iter().enumerate() {
                if number == unrecorded {
                    game = Game::new(*game.position());
                }
                if game.outcome().is_none() {
                    game.play(*choice.get(&game.turns())).unwrap();
                }
            }
            game
        },
    )
}

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn these into a fuzzer.
fn config() -> ProptestConfig {
    match std::env::var_os("PROPTEST_CASES") {
        Some(_) => ProptestConfig { failure_persistence: None, ..Default::default() },
        None => ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            ..Default::default()
        },
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn games_survive_pdn_links_and_saves(mut game in any_game(), names in ["[a-zé\"\\[\\]\\\\\n\r{}“”;/. n]{0,12}", "\\PC{2,8}"], ending in 0..6) {
        let _ = match ending {
            0 => game.resign(Side::White),
            1 => game.time_out(Side::Black),
            2 => game.agree_draw(),
            _ => Ok(()),
        };
        let record = GameRecord::imported(&game, names.into());
        let Ok(Import::Game(linked)) = import::read(link::write("https://example.org/a/#old", &record).as_bytes(), RuleSet::default()) else { panic!() };
        prop_assert_eq!(&linked.replay().unwrap(), &game);

        let text = pdn::write(&record, DATE);
        let read = pdn::read(text.as_bytes()).unwrap()[0].to_record(RuleSet::default()).unwrap();
        prop_assert!(record.includes(&read));
        prop_assert_eq!(&GameRecord { annotations: Default::default(), ..read }, &record, "{}", text);

        let session = Session::restore(serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap()).unwrap();
        prop_assert_eq!((session.game(), &session.record()), (&game, &record));
        let file_name = pdn::file_name(&record, DATE);
        prop_assert!(file_name.strip_suffix(".pdn").unwrap().chars().all(|letter| letter.is_alphanumeric() || letter == '-'));
    }

    #[test]
    fn mangled_records_are_read_or_refused_in_one_line(
        game in any_game(),
        form in 0..4,
        edits in vec((any::<Index>(), 0..4usize, prop_oneof![
            vec(any::<u8>(), 0..3),
            "[\\[\\](){};$%*\"“”\\\\\n .…,:x×–½/#&=+HKWB0-9a-e-]{1,4}".prop_map(String::into_bytes),
        ]), 1..6),
    ) {
        let record = GameRecord::imported(&game, Default::default());
        let mut bytes = match form {
            0 => link::write("", &record),
            1 => game.position().to_string(),
            2 => serde_json::to_string(&record).unwrap(),
            _ => pdn::write(&record, DATE),
        }
        .into_bytes();
        for (place, cut, inserted) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), inserted);
        }
        let mut errors = Vec::from_iter(serde_json::from_slice(&bytes).ok().and_then(|saved| Session::restore(saved).err()).map(Msg::from));
        match import::read(&bytes, game.start().rules()) {
            Ok(Import::Pdn(games)) => errors.extend(games.iter().filter_map(|entry| Some(entry.to_record(RuleSet::default()).err()?.into()))),
            other => errors.extend(other.err().map(Msg::from)),
        }
        prop_assert!(errors.iter().all(|message| Translator::english().plain_text(message).lines().count() == 1), "{:?}", errors);
    }
}
