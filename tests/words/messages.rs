//! Checks the Fluent files against the variants of `Msg`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    sync::Arc,
};

use alquerque::{
    platform::fetch_extra,
    record::Level,
    rules::Side,
    text::{Language, Locale, Translator},
    view::{Msg, names},
};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales");

const THEMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes");

/// Patterns by message id. An attribute's key is `id.attribute`.
type Patterns = BTreeMap<String, Pattern<String>>;

fn patterns(tag: &str) -> Patterns {
    let mut patterns = Patterns::new();
    let files = fs::read_dir(format!("{LOCALES}/{tag}")).unwrap().map(|it| it.unwrap().path());
    let of_themes =
        fs::read_dir(THEMES).unwrap().map(|it| it.unwrap().path().join(format!("{tag}.ftl")));
    for file in files.filter(|path| path.extension().is_some_and(|it| it == "ftl")).chain(of_themes)
    {
        let parsed = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}")).body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                for attribute in message.attributes {
                    patterns.insert(format!("{id}.{}", attribute.id.name), attribute.value);
                }
                assert_eq!(patterns.insert(id, message.value.unwrap()), None, "{file:?}");
            }
        }
    }
    patterns
}

fn is_grammar(id: &str) -> bool {
    id.ends_with(".form") || id.ends_with(".inside")
}

pub fn translator(tag: &str) -> Arc<Translator> {
    let mut locale = Locale::default();
    assert_eq!(locale.switch_to(Language::best_for([tag]), &fetch_extra), None);
    locale.translator().clone()
}

fn variables_in(pattern: &Pattern<String>, all: &Patterns) -> BTreeSet<String> {
    let inline = |expression: &InlineExpression<String>| match expression {
        InlineExpression::VariableReference { id } => {
            BTreeSet::from([id.name.trim_end_matches("-form").trim_end_matches("-inside").into()])
        }
        InlineExpression::MessageReference { id, attribute } => {
            let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
            let id = id.name.clone() + &attribute.unwrap_or_default();
            variables_in(all.get(&id).unwrap_or_else(|| panic!("{id} is missing")), all)
        }
        InlineExpression::FunctionReference { arguments, .. } => match &arguments.positional[..] {
            [InlineExpression::VariableReference { id }] => BTreeSet::from([id.name.clone()]),
            other => panic!("{other:?}"),
        },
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
    let mut patterns = patterns("en");
    for &(id, variables) in Msg::ALL {
        let used =
            variables_in(patterns.get(id).unwrap_or_else(|| panic!("{id} is missing")), &patterns);
        assert_eq!(used, variables.iter().map(|&name| name.to_owned()).collect(), "{id}");
    }
    patterns.retain(|id, _| {
        Msg::ALL.iter().all(|(known, _)| known != id)
            && !id.starts_with("Lesson-")
            && !id.starts_with("About-")
            && !id.starts_with("Theme-")
            && !id.starts_with("Gift-")
            && !id.starts_with("Twist-")
            && !is_grammar(id)
    });
    assert_eq!(
        Vec::from_iter(patterns.keys()),
        ["actor", "decimal-mark", "in-words", "level-name", "result", "side"]
    );
}

#[test]
fn each_language_has_every_message_with_the_same_variables() {
    let outline = |tag: &str| {
        let all = patterns(tag);
        assert!(all.contains_key("decimal-mark"), "{tag}");
        for (id, pattern) in all.iter().filter(|(id, _)| is_grammar(id)) {
            let whole = variables_in(&all[id.split('.').next().unwrap()], &all);
            assert!(variables_in(pattern, &all).is_subset(&whole), "{tag}: {id}");
        }
        let asked =
            all.iter().filter(|(id, _)| id.starts_with(char::is_uppercase) && !is_grammar(id));
        BTreeSet::from_iter(asked.map(|(id, pattern)| (id.clone(), variables_in(pattern, &all))))
    };
    let english = outline("en");
    assert_eq!(Language::all().len(), fs::read_dir(LOCALES).unwrap().count());
    for Language { tag, .. } in Language::all() {
        let differences = Vec::from_iter(outline(tag).symmetric_difference(&english).cloned());
        assert!(differences.is_empty(), "{tag}: {differences:?}");
    }
}

#[test]
fn each_language_has_every_word_of_the_page_with_the_same_variables() {
    let outline = |tag: &str| {
        let json = fs::read_to_string(format!("{LOCALES}/{tag}/page.json")).unwrap();
        let words: BTreeMap<String, String> = serde_json::from_str(&json).unwrap();
        let variables = |text: &str| {
            BTreeSet::from_iter(text.split(['{', '}']).skip(1).step_by(2).map(String::from))
        };
        Vec::from_iter(words.into_iter().map(|(id, text)| (id, variables(&text))))
    };
    for Language { tag, .. } in Language::all() {
        assert_eq!(outline(tag), outline("en"), "{tag}");
    }
}

#[test]
fn the_first_language_that_we_have_is_chosen_whatever_its_region() {
    let best = |tags: &[&str]| Language::best_for(tags).tag;
    assert_eq!([best(&["fr-KM"]), best(&["ar_EG"]), best(&["ES"])], ["fr", "ar", "es"]);
    assert_eq!([best(&["sw", "fr", "ar"]), best(&["en-GB", "fr"])], ["fr", "en"]);
    assert_eq!([best(&["sw"]), best(&["C"]), best(&[""]), best(&[])], ["en"; 4]);
}

#[test]
fn a_sentence_agrees_with_its_subject() {
    let wins = |tag, who: Msg| translator(tag).plain_text(&Msg::Wins { who: who.into() });
    assert_eq!(wins("fr", names::side(Side::White)), "Les Blancs gagnent");
    assert_eq!(wins("fr", Msg::verbatim("Zoë")), "Zoë gagne");
    assert_eq!(wins("es", names::side(Side::Black)), "Ganan las negras");
    assert_eq!(wins("es", Msg::verbatim("ana")), "Gana ana");
}

#[test]
fn each_language_has_its_own_plurals_dates_and_decimals() {
    let games = [1, 2, 3, 11].map(|count| translator("ar").plain_text(&Msg::GameCount { count }));
    assert_eq!(games, ["مباراة واحدة", "مباراتان", "3 مباريات", "11 مباراة"]);
    let points = ["fr", "es"].map(|tag| translator(tag).plain_text(&Msg::Points { points: 0 }));
    assert_eq!(points, ["0 point", "0 puntos"].map(String::from));
    let dates = ["es", "fr", "ar"]
        .map(|it| translator(it).plain_text(&Msg::Date { day: 3, month: 1, year: 2027 }));
    assert_eq!(dates, ["3 de enero de 2027", "3 janvier 2027", "3 يناير 2027"]);
    let strength = Level::LAST.into();
    let levels =
        ["en", "es"].map(|tag| translator(tag).plain_text(&Msg::StrengthNumber { strength }));
    assert_eq!(levels, ["Level 8.0", "Nivel 8,0"]);
}

#[test]
fn arabic_plurals_follow_the_last_two_digits() {
    let say = |count| translator("ar").plain_text(&Msg::GameCount { count });
    let expected =
        ["100 مباراة", "101 مباراة", "102 مباراة", "103 مباريات", "111 مباراة", "210 مباريات"];
    assert_eq!([100, 101, 102, 103, 111, 210].map(say), expected);

    fn check(id: &str, pattern: &Pattern<String>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression: Expression::Select { selector, variants } } =
                element
            else {
                continue;
            };
            for variant in variants {
                if let VariantKey::Identifier { name } = &variant.key
                    && ["few", "many"].contains(&name.as_str())
                {
                    let is_call = matches!(selector, InlineExpression::FunctionReference { .. });
                    assert!(is_call, "{id} needs ARABIC_PLURAL");
                }
                check(id, &variant.value);
            }
        }
    }
    patterns("ar").iter().for_each(|(id, pattern)| check(id, pattern));
}

#[test]
fn numbers_choose_their_plurals() {
    let say = |message| Translator::english().plain_text(&message);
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
    let say = |month| Translator::english().plain_text(&Msg::Date { day: 3, month, year: 2027 });
    assert_eq!([1, 12].map(say), ["3 January 2027", "3 December 2027"]);
}

#[test]
fn a_name_stays_text() {
    for name in ["{ $who }", "007", "1.50", "{ side }"] {
        assert_eq!(
            Translator::english().plain_text(&Msg::Wins { who: Msg::verbatim(name).into() }),
            format!("{name} wins")
        );
    }
}
