//! The Fluent files against the messages that the code has.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use alquerque::{rules::Side, text::Words, view::Msg};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Patterns = BTreeMap<String, Pattern<String>>;

fn english() -> Patterns {
    let mut patterns = Patterns::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/en")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse(text).map_err(|(_, errors)| errors).unwrap().body
        {
            if let Entry::Message(message) = entry {
                let twin = patterns.insert(message.id.name, message.value.unwrap());
                assert_eq!(twin, None);
            }
        }
    }
    patterns
}

fn variables_in(pattern: &Pattern<String>, all: &Patterns) -> BTreeSet<String> {
    let inline = |expression: &InlineExpression<String>| match expression {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name.clone()]),
        InlineExpression::MessageReference { id, .. } => variables_in(&all[&id.name], all),
        _ => BTreeSet::new(),
    };
    let of_element = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { .. } => BTreeSet::new(),
        PatternElement::Placeable { expression: Expression::Inline(it) } => inline(it),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants
                .iter()
                .flat_map(|it| variables_in(&it.value, all))
                .chain(inline(selector))
                .collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

#[test]
fn each_message_has_words_that_use_exactly_its_variables() {
    let mut patterns = english();
    for &(id, variables) in Msg::ALL {
        let used =
            variables_in(patterns.get(id).unwrap_or_else(|| panic!("{id} is missing")), &patterns);
        assert_eq!(used, variables.iter().map(|&name| name.to_owned()).collect(), "{id}");
    }
    patterns.retain(|id, _| {
        Msg::ALL.iter().all(|(known, _)| known != id)
            && !id.starts_with("Lesson-")
            && !id.starts_with("About-")
    });
    assert_eq!(
        Vec::from_iter(patterns.keys()),
        ["actor", "in-words", "level-name", "result", "side"]
    );
}

#[test]
fn numbers_choose_their_plurals() {
    let say = |message| Words::english().say(&message);
    assert_eq!(
        [1, 2].map(|count| say(Msg::MinutesEach { count })),
        ["1 minute each", "2 minutes each"]
    );
    assert_eq!(
        [1, 3].map(|turns| say(Msg::WinsIn { side: Side::Black, turns })),
        ["Black wins", "Black wins in 3 turns"]
    );
}

#[test]
fn a_date_names_its_month() {
    let say = |month| Words::english().say(&Msg::Date { day: 3, month, year: 2027 });
    assert_eq!([1, 12].map(say), ["3 January 2027", "3 December 2027"]);
}

#[test]
fn a_name_stays_text() {
    for name in ["{ $who }", "007", "1.50", "{ side }"] {
        assert_eq!(
            Words::english().say(&Msg::Wins { who: Msg::verbatim(name).into() }),
            format!("{name} wins")
        );
    }
}
