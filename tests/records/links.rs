use alquerque::{
    record::link::{LinkError, read},
    rules::Ending,
    text::Translator,
};

#[test]
fn plain_and_encoded_links_open_the_same_game() {
    for link in [
        "#rules=dama,captures=free&position=W:Wa1:Ba2,e5&turns=a1xa3+e5-e4",
        "turns=a1xa3%2Be5-e4&Rules=dama%2Ccaptures%3Dfree&position=W%3AWa1%3ABa2%2Ce5&",
        "#rules=dama,+captures=free&position=W:Wa1:Ba2,e5&turns=a1xa3%20e5-e4",
    ] {
        let game = read(link).unwrap().unwrap().replay().unwrap();
        assert_eq!(game.position().to_string(), "W:Wa3:Be4");
        assert_eq!(game.start().rules().to_string(), "dama,captures=free");
    }
}

#[test]
fn every_parameter_is_optional() {
    assert_eq!((read(""), read("#"), read("#rules=&turns=&end=")), (Ok(None), Ok(None), Ok(None)));
    assert_eq!(read("#turns=c2-c3").unwrap().unwrap().game.turns.len(), 1);
    assert_eq!(
        read("#End=White-Timeout").unwrap().unwrap().outcome.unwrap().ending(),
        Ending::Timeout
    );
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (link, cause) in [
        ("#rule=bell", "\"rule=bell\" is not a part of a link"),
        ("#turns=c2-c3&c4xc2", "\"c4xc2\" is not a part of a link"),
        ("#rules=bell&rules=dama", "rules= is given twice"),
        ("#rules=%ff%", "is not a preset"),
        ("#turns=c2-c3+c2-c3", "Turn 2, \"c2-c3\", is not legal"),
        ("#end=1-0", "\"1-0\" is not an end"),
        ("#position=W:Wa1:Ba2&turns=a1xa3&end=white-resigned", "already ended the game"),
    ] {
        let message = Translator::english().plain_text(&read(link).unwrap_err().into());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_link_survives_chat_programs() {
    for clean in [
        "#rules=bell&turns=c2-c3",
        "#game=00000000000000ab&white=Zo-C3-AB&rules=bell&turns=c2-c3&sender=white",
    ] {
        let expected = read(clean).unwrap();
        assert!(expected.is_some());
        for mangled in [
            format!("{clean}."),
            format!("{clean})."),
            format!("{clean}>”"),
            clean.replace('&', "&amp;"),
            clean.replace('&', "&amp;amp;"),
            clean.replace('&', "%26").replace('=', "%3D"),
            format!("{clean}&utm_source=chat&from=timeline&ref"),
            format!("{clean}?fbclid=IwAR0"),
            format!("{clean}#:~:text=bell"),
            clean.replace("&turns", "&v=2&turns"),
        ] {
            assert_eq!(read(&mangled).as_ref(), Ok(&expected), "{mangled}");
        }
    }
    assert_eq!(read("#utm_source=chat"), Ok(None));
}

#[test]
fn a_link_to_a_friend_that_is_cut_anywhere_says_so() {
    let whole = "#game=00000000000000ab&white=Al&rules=bell&turns=c2-c3&draw=offered&sender=white";
    for length in "#game=0".len()..whole.len() {
        assert_eq!(read(&whole[..length]), Err(LinkError::Incomplete), "{}", &whole[..length]);
    }
}
