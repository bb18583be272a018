//! Arguments whose verdicts can be worked out on paper, as people write them and as they tap them.

mod support;

use ninefold_engine::{Argument, Judgement, MOST_CHARACTERS, SyntaxError};
use ninefold_grid::Position;
use support::sketch;

const SKYSCRAPER: &str = "6r4:r4c2,r4c7 6r8:r8c1,r8c7";
const THIRD_SIX: &str = "6r4:r4c2,r4c7,r4c9 6r8:r8c1,r8c7";
const XY_WING: &str = "r1c1:12 r1c5:13 r5c1:23";
const EMPTY_RECTANGLE: &str = "5b1:r1c2,r2c1,r2c2,r2c3,r3c2 5r7:r7c2,r7c8";
const WITH_SET: &str = "1r1:r1c1,r1c5 r5c5:13 r7c5:123 2r9:r9c1,r9c5";
const X_WING: &str = "5r1:r1c2,r1c7 5r5:r5c2,r5c7";
const THREE_CASES: &str = "r5c5:123 r5c1:19 r4c4:29 r5c9:39";
/// A 1 in r1c1 leaves a naked pair in row 1, and that leaves r1c9 only the digit that r5c9 needs.
const WITH_PAIR: &str = "r1c2:123 r1c5:123 r1c9:24 r5c9:45 r5c1:15";

/// The step's notation, or the words that say why there is none.
fn said(judgement: Judgement) -> String {
    match judgement {
        Judgement::Proves(proved) => proved.step.notation(),
        Judgement::Holds(why) => format!("Holds: {why}"),
        Judgement::Fails(why) => format!("Fails: {why}"),
    }
}

fn judge(position: &Position, text: &str) -> Judgement {
    text.parse::<Argument>()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .check(position)
        .unwrap()
}

fn verdict(board: &str, text: &str) -> String {
    said(judge(&sketch(board), text))
}

fn tapped(board: &str, taps: &str) -> (String, String) {
    let taps = Vec::from_iter(taps.split(' ').map(|tap| tap.parse().unwrap()));
    let (notation, judgement) = Argument::of_taps(&sketch(board), &taps);
    (notation, said(judgement.unwrap()))
}

#[test]
fn a_chain_reads_alike_however_it_is_spelt() {
    let meant = "Skyscraper: 6r4c2 = r4c7 - r8c7 = 6r8c1 => r56c1,r79c2<>6";
    for spelling in [
        meant,
        "6r4c2=r4c7-r8c7=r8c1",
        "(6)r4c2 = (6)r4c7 - (6)r8c7 = (6)r8c1 => -6 r56c1,r79c2; stte",
        "12. AIC: 6R4C2 = R4C7 – R8C7 = 6R8C1 ⇒ r5c1≠6, r6c1≠6, r79c2≠6.",
        "\u{a0}6D2 = D7 −\r\n H7 = 6H1 ==> EF1,GJ2<>6\n",
        "6b4p2 = b6p1 - b9p4 = b7p4 -> -(6)r56c1, -6r7c2, r9c2!=6",
        "6r5c1 - r4c2 = r4c7 - r8c7 = r8c1 - r5c1",
    ] {
        assert_eq!(verdict(SKYSCRAPER, spelling), meant, "{spelling}");
    }
}

#[test]
fn a_set_may_be_written_with_its_digits_in_any_order_or_left_to_be_found() {
    let meant = "AIC with ALS: 1r1c1 = r1c5 - (1=32)r57c5 - r9c5 = 2r9c1 => r1c1<>2, r9c1<>1";
    for set in ["(1=32)r57c5", "(1=23)r57c5", "(31=2)r57c5", "(1=2)r5c5,r7c5", "1r57c5 = 2r7c5"] {
        assert_eq!(verdict(WITH_SET, &format!("1r1c1 = r1c5 - {set} - r9c5 = 2r9c1")), meant);
    }
}

#[test]
fn each_verdict_gives_its_reason() {
    #[rustfmt::skip]
    let cases = [
        (THIRD_SIX, "6r4c2 = r4c7 - r8c7 = r8c1"),
        (THIRD_SIX, "6r8c1 = r8c7 - r4c79 = r4c2"),
        (SKYSCRAPER, "6r4c7 = r4c2 - r8c1 = r8c7"),
        (SKYSCRAPER, "6r4c2 = r8c7"),
        (SKYSCRAPER, "6r4c2 = r4c3"),
        (SKYSCRAPER, "6r4c2 = r4c2"),
        (SKYSCRAPER, "6r4c2 - r4c7 - r8c7 = r8c1"),
        (SKYSCRAPER, "6r4c2 = r4c7 - 5r8c7"),
        (SKYSCRAPER, "6r4c2 = 5r8c7"),
        (SKYSCRAPER, "6r4c2 = r4c7 - r8c7 = r8c1 - loop"),
        (SKYSCRAPER, "6r4c2 = r4c7 - r8c7 = r8c1 => r1c1<>6"),
        (SKYSCRAPER, "6r4c2 = r4c7 - r8c7 = r8c1 => r4c2=6"),
        (SKYSCRAPER, "6r4c2 = r4c7 - r8c7 = r8c1 => r4c3<>6"),
        (SKYSCRAPER, "6r4c2 = r4c7 - r8c7 = r8c1 => r5c1<>6, r4c3<>6"),
        (SKYSCRAPER, "6r4c2 = r4c7 - r8c7"),
        (SKYSCRAPER, "6r4c2 = r4c7"),
        (SKYSCRAPER, "6r4c2"),
        ("r9c9=1 6r4:r4c2,r4c7 6r8:r8c1,r8c7", "6r4c2 = r4c7 - r8c7 = r8c1 => r5c1<>6, r9c9<>1"),
        (XY_WING, "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1"),
        ("r1c1:129 r1c5:13 r5c1:23", "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1"),
        (WITH_SET, "1r1c1 = r1c5 - (1=2)r567c5"),
        (WITH_SET, "1r1c1 = r1c5 - r5c5 = 2r7c5"),
        (EMPTY_RECTANGLE, "5r7c8 = r7c2 - r123c2 = r2c123"),
        (X_WING, "5r1c2 = r1c7 - r5c7 = r5c2"),
        (X_WING, "5r1c2 = r1c7 - r5c7 = r5c2 - r1c2 - loop => r9c2<>5"),
        ("r1c1:12 r1c5:12 r5c5:12 r5c9:12", "(12)r1c1 - r1c5 - r5c5 - r5c9"),
        ("r1c1:12 r1c5:12 r5c5:123 r5c9:12", "(12)r1c1 - r1c5 - r5c5 - r5c9"),
        (THREE_CASES, "1r5c5 - (1=9)r5c1 || 2r5c5 - (2=9)r4c4 || 3r5c5 - (3=9)r5c9"),
        (THREE_CASES, "1r5c5 - (1=9)r5c1 || r5c5=2 -> r4c4=9 || 3r5c5 - (3=9)r5c9"),
        (THREE_CASES, "1r5c5 - (1=9)r5c1 || 2r5c5 - (2=9)r4c4"),
        (THREE_CASES, "1r5c5 - (1=9)r5c1 || (2=9)r4c4"),
        (THREE_CASES, "r5c4=9 -> r5c1=1, r5c9=3, r4c4=2 -> no r5c5"),
        (THREE_CASES, "r5c4=9 -> r5c1=1, r5c9=3, r4c4=2"),
        (THREE_CASES, "r5c4=9 -> r5c1=1, r5c9=3"),
        (THREE_CASES, "r5c4=9 -> r5c1=1, r5c9=3 => r5c4<>9"),
        (THREE_CASES, "r5c4=9 -> r5c1=1, r5c9=3 -> no r5c5"),
        (THREE_CASES, "r5c4=9 -> r5c5=1, r5c9=3 -> no r5c1"),
        (THREE_CASES, "r5c4=9 -> r1c1<>4"),
        (THREE_CASES, "r5c4=9 -> 9b2\\r1"),
        (WITH_PAIR, "r1c1=1 -> r1c9<>2, r1c9=4, r5c9=5"),
        (WITH_PAIR, "r1c1=1 -> r1c9=4, r5c9=5"),
    ];
    let told = cases.map(|(board, text)| format!("{board}\n{text}\n{}\n", verdict(board, text)));
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn what_holds_is_told_like_any_step() {
    let told = [
        (THREE_CASES, "1r5c5 - (1=9)r5c1 || 2r5c5 - (2=9)r4c4 || 3r5c5 - (3=9)r5c9"),
        (WITH_PAIR, "r1c1=1 -> r1c9<>2, r1c9=4, r5c9=5"),
        ("5b1:r1c1,r1c3", "5r1c1 = r1c3"),
    ]
    .map(|(board, text)| match judge(&sketch(board), text) {
        Judgement::Proves(proved) => {
            format!("{}\n{}\n", proved.step.notation(), proved.step.explanation)
        }
        other => panic!("{other:?}"),
    });
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn taps_are_cut_into_links_groups_and_sets() {
    #[rustfmt::skip]
    let cases = [
        (SKYSCRAPER, "r4c2=6 r4c7=6 r8c7=6 r8c1=6", "6r4c2 = r4c7 - r8c7 = 6r8c1", "Skyscraper"),
        (SKYSCRAPER, "r5c1=6 r4c2=6 r4c7=6 r8c7=6 r8c1=6", "6r5c1 - r4c2 = r4c7 - r8c7 = 6r8c1", "Skyscraper"),
        (SKYSCRAPER, "r4c2=6 r4c7=6 r8c7=6", "6r4c2 = 6r4c7 - 6r8c7", "Holds"),
        (SKYSCRAPER, "r4c2=6 r4c3=6", "6r4c2 = 6r4c3", "Fails: r4c3 has no candidate 6"),
        (THIRD_SIX, "r4c2=6 r4c7=6", "6r4c2 = 6r4c7", "Fails: Row 4 has a third 6, in r4c9"),
        (THIRD_SIX, "r4c2=6 r4c7=6 r4c9=6", "6r4c2 = 6r4c79", "Holds"),
        (THIRD_SIX, "r8c1=6 r8c7=6 r4c7=6 r4c2=6 r5c1=6", "6r8c1 = 6r8c7 - 6r4c7 = 6r4c2 - 6r5c1", "Fails: Row 4 has a third 6"),
        (XY_WING, "r1c5=3 r1c5=1 r1c1=1 r1c1=2 r5c1=2 r5c1=3", "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1", "XY-Wing"),
        (X_WING, "r1c2=5 r1c7=5 r5c7=5 r5c2=5 r1c2=5", "5r1c2 = r1c7 - r5c7 = 5r5c2 - 5r1c2", "X-Wing"),
        (EMPTY_RECTANGLE, "r7c8=5 r7c2=5 r1c2=5 r2c2=5 r3c2=5 r2c1=5 r2c3=5", "5r7c8 = r7c2 - r123c2 = 5r2c13", "Empty Rectangle"),
        (WITH_SET, "r1c1=1 r1c5=1 r5c5=1 r7c5=1 r7c5=2 r9c5=2 r9c1=2", "1r1c1 = r1c5 - (1=32)r57c5 - r9c5 = 2r9c1", "AIC with ALS"),
    ];
    for (board, taps, notation, opening) in cases {
        let (written, verdict) = tapped(board, taps);
        assert!(
            written == notation && verdict.starts_with(opening),
            "{taps}: {written}, {verdict}"
        );
        // Text and taps are two ways to edit one chain.
        assert_eq!(self::verdict(board, &written), verdict);
    }
}

#[test]
fn text_that_cannot_be_read_gets_its_place_and_cause() {
    let errors = [
        "",
        "r4c2 = r4c7",
        "r4c2 = 6r4c7",
        "AIC: 6r4c2 = r4c0",
        "6r4c2 = r4c7 -",
        "6r4c2 r4c7",
        "(6=5r4c2",
        "(6=)r4c2",
        "“6r4c2 = r4c7”",
        "6r4c2 = r4c7 =>",
        "6r4c2 = r4c7 => r5c1",
        "6r4c2 = r4c7 => r5c1<>6 because\u{1b}[2J",
        "r1c1=1 -> r1c2",
        "r1c1=1 -> [r1c2=2 -> no r1c3",
        &format!("r1c1=1{}", " -> [r1c1=1".repeat(500)),
        &format!("6r4c2{}", " = r4c7 - r4c2".repeat(100)),
    ]
    .map(|text| {
        format!(
            "{:.40}\n{}\n",
            text.replace(char::is_control, "?"),
            text.parse::<Argument>().unwrap_err()
        )
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn text_over_the_limit_is_refused_unread() {
    let padded = |length: usize| format!("{:length$}", "6r4c2 = r4c7").parse::<Argument>().err();
    assert_eq!(padded(MOST_CHARACTERS), None);
    assert_eq!(padded(MOST_CHARACTERS + 1), Some(SyntaxError::TooLong));
}
