//! Any game that is read must export, read back as the same game, and export the same again.

#![no_main]

use alquerque::{record::pdn, rules::RuleSet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games = pdn::read(bytes).unwrap_or_default();
    for record in games.iter().filter_map(|game| game.to_record(RuleSet::default()).ok()) {
        let export = pdn::write(&record, Default::default());
        let [game] = &pdn::read(export.as_bytes()).expect(&export)[..] else { panic!("{export}") };
        let again = game.to_record(RuleSet::default()).expect(&export);
        assert_eq!(
            (again.id, &again.game, again.outcome),
            (record.id, &record.game, record.outcome)
        );
        assert_eq!(pdn::write(&again, Default::default()), export);
    }
});
