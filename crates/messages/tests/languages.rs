//! A language is a file. The choice of one is global, so these share one test.
#![cfg(test)]

use lens_messages::{Arg, add_language, language, msg, set_language, term};

const GERMAN: &str = r#"
capitals = äÄ üÜ
list-and = {" "}und{" "}
row = { $form ->
    [dative] der Zeile { $number }
   *[other] die Zeile { $number }
}
hint-houses = überall in { FORM($houses, "dative") }{ $houses ->
    [one] .
   *[other] {" "}suchen.
}
set = { set }
petal = { $unknown }{ missing }Blatt
colour-blue = blau
"#;

#[test]
fn a_language_inflects_joins_and_falls_back() {
    let rows =
        |count: usize| msg!(hint_houses, houses = Arg::list((1..=count).map(|number| msg!(row, number))));
    assert_eq!(rows(3).sentence(), "Look at row 1, row 2 and row 3.");

    assert_eq!(add_language("de", "row = Zeile\nnot Fluent\n"), Err("not Fluent".to_owned()));
    add_language("de", GERMAN).unwrap();
    set_language("de");
    assert_eq!(language(), "de");
    assert_eq!(rows(1).sentence(), "Überall in der Zeile 1.");
    assert_eq!(rows(2).sentence(), "Überall in der Zeile 1 und der Zeile 2 suchen.");
    assert_eq!((term!(colour_blue).text(), term!(colour_gold).text()), ("blau", "gold"));
    assert_eq!(msg!(hint_cells).sentence(), "Look at the marked cells.");
    // A catalogue's mistakes cost its words, and nothing more.
    assert_eq!(msg!(set, letter = "A").sentence(), "");
    assert_eq!(msg!(petal, letter = "A").sentence(), "Blatt");

    set_language("xx");
    assert_eq!((language(), rows(1).sentence()), ("en", "Look at row 1.".to_owned()));
}
