use alquerque::{
    archive,
    play::{NewGame, SavedGame},
    record::{
        import::{self, Import},
        link,
        pdn::{self, NamedGame},
    },
    rules::{Game, Position, RuleSet, Side},
};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

fn any_rules() -> impl Strategy<Value = RuleSet> {
    "dama,captures=(huff|forced|free),chains=(on|off),steps=(any|forward),jumps=(any|forward),far-row=(plain|crown|freeze),return=(free|not-last|never)"
        .prop_map(|text| text.parse().unwrap())
}

/// Random play, recorded from some way in.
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
        let Ok(Import::Game(linked)) = import::read(link::write("https://example.org/a/#old", &game).as_bytes(), RuleSet::default()) else { panic!() };
        prop_assert_eq!(&*linked, &game);

        let _ = match ending {
            0 => game.resign(Side::White),
            1 => game.time_out(Side::Black),
            2 => game.agree_draw(),
            _ => Ok(()),
        };
        let named = NamedGame { game, names };
        let text = pdn::write(&named, "2026-12-25");
        prop_assert_eq!(&pdn::read(text.as_bytes()).unwrap()[0].resolve(RuleSet::default()).unwrap(), &named, "{}", text);

        let session = NewGame::default().session_of_record(named, 3);
        let saved: SavedGame = serde_json::from_str(&serde_json::to_string(&SavedGame::of(&session)).unwrap()).unwrap();
        prop_assert_eq!(&saved.restore().unwrap(), &session);
        let file_name = archive::export(&session, 0).0;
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
        let session = NewGame::default().session_from(game.clone(), 0);
        let mut bytes = match form {
            0 => link::write("", &game),
            1 => game.position().to_string(),
            2 => serde_json::to_string(&SavedGame::of(&session)).unwrap(),
            _ => archive::export(&session, 0).1,
        }
        .into_bytes();
        for (place, cut, inserted) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), inserted);
        }
        let mut errors = Vec::from_iter(serde_json::from_slice::<SavedGame>(&bytes).ok().and_then(|saved| saved.restore().err()));
        match import::read(&bytes, game.start().rules()) {
            Ok(Import::Pdn(games)) => errors.extend(games.iter().filter_map(|entry| Some(entry.resolve(RuleSet::default()).err()?.to_string()))),
            other => errors.extend(other.err()),
        }
        prop_assert!(errors.iter().all(|message| message.lines().count() == 1), "{:?}", errors);
    }
}
