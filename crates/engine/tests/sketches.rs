//! Each technique on a pattern whose effects can be worked out on paper, and on a near miss.

mod support;

use ninefold_step::catalogue;
use support::{sketch, steps_of};

/// Easter Monster, by jpf.
const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
/// Golden Nugget, by tarek.
const GOLDEN_NUGGET: &str =
    "000000039000001005003050800008090006070002000100400000009080050020000600400700000";

/// Two from the list of hardest puzzles that the Sudoku Players' Forum made in 2011.
const WITH_DOUBLE_EXOCET: &str =
    "...2....87.......9..3.9.5....8.3...51.....3.....4..6....6.8..5..7...1...2....4...";
const WITH_MSLS: &str =
    "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3";
const BUG_PLUS_ONE: &str = "+7+438+1+5+69+2+9.+2764....61+9+32.+7.+4+3+7+5+2+6+81969+5+18+3+24712+8+4+7+9...+2.+46+9+873.+3.+9257....7+6+3+419+2. \
    r2c7-58 r2c9-58 r3c9-5 r6c9-5 r8c9-8";
const BUG_PLUS_TWO: &str = "....4+89.+6..+96.51.+3+76.3+91.4.97+6..3.1.+823+4+1+956+7.5.8+6+7+329.9.1.2.3...79+36.....2.8+4.+9. \
    r1c1-15 r3c7-7 r3c9-8 r7c1-4 r7c3-5 r7c7-48 r7c9-5 r8c1-4 r8c2-1 r8c7-8 r8c9-48 r9c1-1";

/// The technique, the pattern, the effects of its first step, and a change that spoils it.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str, (&str, &str))] = &[
    ("full-house", "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7 r1c8=8", "r1c9=9", ("r1c8=8", "r2c2=8 r4c9=8")),
    ("hidden-single", "r1c4=5 r3c7=5 r4c1=5 r7c3=5", "r2c2=5", ("r7c3=5", "")),
    ("naked-single", "r4c4:78 r4c1=8", "r4c4=7", ("r4c1", "r5c1")),
    ("pointing", "5b1:r1c1,r1c3", "r1c456789≠5", ("r1c3", "r2c3")),
    ("box-line-reduction", "5r1:r1c1,r1c3", "r23c123≠5", ("r1c3", "r1c4")),
    ("locked-pair", "r1c1:12 r1c2:12", "r1c3456789,r23c123≠12", ("r1c2", "r1c4")),
    ("naked-pair", "r1c1:12 r1c9:12", "r1c2345678≠12", ("r1c9", "r2c9")),
    ("hidden-pair", "1r1:r1c1,r1c9 2r1:r1c1,r1c9", "r1c19≠3456789", ("2r1:", "2r1:r1c5,")),
    ("locked-triple", "r1c1:12 r1c2:23 r1c3:13", "r1c456789,r23c123≠123", ("r1c3", "r2c3")),
    ("naked-triple", "r1c1:12 r1c5:23 r1c9:13", "r1c234678≠123", (":13", ":14")),
    ("hidden-triple", "1r1:r1c1,r1c5 2r1:r1c5,r1c9 3r1:r1c1,r1c9", "r1c159≠456789", ("3r1:", "3r1:r1c2,")),
    ("naked-quad", "r1c1:12 r1c4:23 r1c5:34 r1c9:14", "r1c23678≠1234", (":14", ":15")),
    ("hidden-quad", "1r1:r1c1,r1c4 2r1:r1c4,r1c7 3r1:r1c7,r1c2 4r1:r1c2,r1c1", "r1c1247≠56789", ("4r1:", "4r1:r1c3,")),

    ("skyscraper", "5r1:r1c2,r1c7 5r5:r5c2,r5c8", "r23c8,r46c7≠5", ("r5c8", "r5c5")),
    ("two-string-kite", "5r1:r1c2,r1c7 5c1:r2c1,r8c1", "r8c7≠5", ("r2c1", "r4c1")),
    ("turbot-fish", "5b1:r1c1,r2c2 5r7:r7c2,r7c8", "r1c8≠5", ("r7c2", "r7c3")),
    ("empty-rectangle", "5b1:r1c2,r2c1,r2c3,r3c2 5r7:r7c2,r7c8", "r2c8≠5", ("r2c3", "r3c3")),
    ("pattern-overlay", "5r1:r1c2,r1c7 5c1:r2c1,r8c1", "r8c7≠5", ("r2c1", "r2c1,r5c1")),

    ("x-wing", "5r1:r1c2,r1c7 5r5:r5c2,r5c7", "r2346789c27≠5", ("r5c7", "r5c8")),
    ("swordfish", "5r1:r1c1,r1c4 5r4:r4c4,r4c7 5r7:r7c1,r7c7", "r235689c147≠5", ("r7c7", "r7c8")),
    ("jellyfish", "5r1:r1c1,r1c4 5r4:r4c4,r4c2 5r7:r7c2,r7c7 5r8:r8c7,r8c1", "r23569c1247≠5", ("r8c1", "r8c1,r8c5")),
    ("finned-x-wing", "5r1:r1c2,r1c7 5r5:r5c2,r5c7,r5c8", "r46c7≠5", ("r5c8", "r5c5")),
    ("sashimi-x-wing", "5r1:r1c2,r1c7 5r5:r5c2,r5c8,r5c9", "r46c7≠5", ("r5c9", "r5c7")),
    ("finned-swordfish", "5r1:r1c1,r1c4 5r4:r4c4,r4c7 5r7:r7c1,r7c7,r7c8", "r89c7≠5", ("r7c8", "r7c8,r7c5")),
    ("sashimi-swordfish", "5r1:r1c1,r1c4 5r4:r4c4,r4c7 5r7:r7c1,r7c8,r7c9", "r89c7≠5", ("r7c9", "r7c5")),
    ("finned-jellyfish", "5r1:r1c1,r1c4 5r4:r4c4,r4c2 5r7:r7c2,r7c7 5r5:r5c7,r5c1,r5c8", "r6c7≠5", ("r5c8", "r5c8,r5c5")),
    ("sashimi-jellyfish", "5r1:r1c1,r1c4 5r4:r4c4,r4c2 5r7:r7c2,r7c7 5r5:r5c1,r5c8,r5c9", "r6c7≠5", ("r5c9", "r5c5,r5c9")),
    ("franken-fish", "5r1:r1c1,r1c7 5r4:r4c2,r4c7 5b7:r7c1,r8c1,r8c2,r9c2", "r2356c127,r789c7≠5", ("r9c2", "r9c3")),
    ("finned-franken-fish", "5r1:r1c1,r1c7,r1c8 5r4:r4c2,r4c7 5b7:r7c1,r8c1,r8c2,r9c2", "r23c7≠5", ("r1c8", "r1c5,r1c8")),
    ("mutant-fish", "5r1:r1c2,r1c7 5c1:r2c1,r8c1 5b9:r8c8,r8c9,r7c7,r9c7", "r23c237,r456c7,r8c23456≠5", ("r9c7", "r9c8")),
    ("finned-mutant-fish", "5r1:r1c2,r1c7 5c1:r2c1,r8c1", "r8c7≠5", ("r2c1", "r2c1,r5c1")),
    ("kraken-fish", "5r1:r1c2,r1c7 5r5:r5c2,r5c7,r5c4 r9c9:15 r9c4:15", "r7c7≠5", ("r5c4", "r5c4,r5c5,r5c6")),

    ("xy-wing", "r1c1:12 r1c5:13 r5c1:23", "r5c5≠3", (":23", ":24")),
    ("xyz-wing", "r1c1:123 r1c5:13 r2c2:23", "r1c23≠3", ("r2c2", "r5c1")),
    ("wxyz-wing", "r1c1:1234 r1c5:24 r1c8:34 r2c2:14", "r1c23≠4", (":34", ":45")),
    ("w-wing", "r1c1:12 r5c5:12 1r9:r9c1,r9c5", "r1c5,r5c1≠2", ("r9c5", "r9c6")),
    ("chute-remote-pair", "r1c1:12 r2c4:12 1b3:r1c7,r1c8,r2c9", "r1c456,r2c123≠2", ("r2c9", "r3c9")),
    ("remote-pair", "r1c1:12 r1c5:12 r5c5:12 r5c9:12", "r1c9,r5c1≠12", ("r5c5:12", "r5c5:123")),

    ("simple-colouring", "5r1:r1c1,r1c5 5c5:r1c5,r5c5 5r5:r5c5,r5c2", "r23c2,r46c1≠5", ("5c5:", "5c5:r8c5,")),
    ("multi-colouring", "5r1:r1c2,r1c7 5r5:r5c2,r5c8", "r23c8,r46c7≠5", ("r5c2", "r5c3")),
    ("3d-medusa", "1r1:r1c1,r1c5 r1c5:12 2c5:r1c5,r5c5 r5c5:23 3r5:r5c5,r5c1", "r1c1≠3, r5c1≠1", ("r1c5:12", "r1c5:123")),

    ("unique-rectangle-1", "r1c1:12 r1c2:12 r4c1:12 r4c2:1234", "r4c2≠12", ("c2", "c4")),
    ("unique-rectangle-2", "r1c1:12 r1c2:12 r4c1:123 r4c2:123", "r4c3456789,r56c123≠3", ("r4c2:123", "r4c2:124")),
    ("unique-rectangle-3", "r1c1:12 r1c2:12 r4c1:123 r4c2:124 r4c9:34", "r4c345678≠34", ("r4c9", "r5c9")),
    ("unique-rectangle-4", "r1c1:12 r1c2:12 r4c1:123 r4c2:124 1r4:r4c1,r4c2", "r4c12≠2", ("1r4:", "1r4:r4c5,")),
    ("unique-rectangle-5", "r1c1:12 r1c2:123 r4c1:123 r4c2:12", "r23c1,r56c2≠3", ("r4c1:123", "r4c1:124")),
    ("unique-rectangle-6", "r1c1:12 r1c2:123 r4c1:124 r4c2:12 1r1:r1c1,r1c2 1r4:r4c1,r4c2", "r1c2,r4c1≠1", ("1r4:", "1r4:r4c5,")),
    ("hidden-rectangle", "r1c1:12 1r4:r4c1,r4c2 1c2:r1c2,r4c2", "r4c2≠2", ("1c2:", "1c2:r8c2,")),
    ("avoidable-rectangle-1", "r1c1+1 r1c2+2 r4c1+2", "r4c2≠1", ("r1c1+", "r1c1=")),
    ("avoidable-rectangle-2", "r1c1+1 r1c2+2 r4c1:23 r4c2:13", "r4c3456789,r56c123≠3", ("r1c1+", "r1c1=")),
    ("extended-rectangle", "r1c1:123 r1c2:123 r4c1:123 r4c2:123 r7c1:123 r7c2:1234", "r7c2≠123", ("c2", "c4")),
    ("unique-loop", "r1c1:12 r1c4:12 r2c4:12 r2c7:12 r3c7:12 r3c1:123", "r3c1≠12", ("r3c", "r4c")),
    ("bug-plus-one", BUG_PLUS_ONE, "r8c9=1, r8c9≠46", ("r8c9-8", "")),
    ("bug", BUG_PLUS_TWO, "r8c1,r9c9≠5", ("r7c7-48", "r7c7-4")),

    ("x-chain", "5r1:r1c1,r1c4 5r4:r4c4,r4c7 5r7:r7c7,r7c2", "r23c2,r89c1≠5", ("5r4:", "5r4:r4c2,")),
    ("x-cycle", "5r1:r1c1,r1c4 5r4:r4c4,r4c7 5r7:r7c7,r7c1", "r235689c147≠5", ("r7c1", "r7c2")),
    ("grouped-x-chain", "5r1:r1c1,r1c2,r1c7 5c3:r2c3,r8c3", "r8c7≠5", ("r1c2", "r1c5")),
    ("grouped-x-cycle", "5r1:r1c1,r1c2,r1c7 5r2:r2c3,r2c5 5r5:r5c5,r5c7", "r3c12357,r46789c57≠5", ("r5c7", "r5c8")),
    ("xy-chain", "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r1c9,r5c1≠1", (":34", ":345")),
    ("aic", "1r1:r1c1,r1c5 r5c5:12 2r9:r9c5,r9c1", "r1c1≠2, r9c1≠1", (":12", ":123")),
    ("nice-loop", "1r1:r1c1,r1c5 r5c5:12 2r9:r9c5,r9c1 3c1:r9c1,r1c1", "r1c1≠2456789, r1c5≠2, r234678c5≠12, r9c1≠1456789, r9c5≠1", ("r9c1,r1c1", "r9c1,r2c1")),
    ("grouped-aic", "1r1:r1c1,r1c4,r1c5 r2c6:12 2r9:r9c6,r9c1", "r1c1≠2, r9c1≠1", (":12", ":123")),
    ("grouped-nice-loop", "1r1:r1c1,r1c4,r1c5 r2c6:12 2r9:r9c6,r9c1 3c1:r9c1,r1c1", "r1c1≠2456789, r145678c6≠2, r23c45≠1, r3c6≠12, r9c1≠1456789", ("r9c1,r1c1", "r9c1,r2c1")),
    ("als-aic", "1r1:r1c1,r1c5 r5c5:13 r7c5:23 2r9:r9c5,r9c1", "r1c1≠2, r9c1≠1", (":23", ":234")),
    ("als-nice-loop", "1r1:r1c1,r1c5 r5c5:13 r7c5:23 2r9:r9c5,r9c1 4c1:r9c1,r1c1", "r1c1≠2356789, r1c5≠23, r23468c5≠123, r78c46≠2, r9c1≠1356789, r9c5≠13", ("r9c1,r1c1", "r9c1,r2c1")),

    ("als-xz", "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r1c9,r5c1≠1", (":34", ":345")),
    ("als-xy-wing", "r1c1:12 r1c5:23 r5c5:34 r5c9:45 r9c9:15", "r1c9,r9c1≠1", (":34", ":346")),
    ("als-chain", "r1c1:12 r1c5:23 r5c5:34 r5c7:46 r8c7:56 r9c9:15", "r1c9,r9c1≠1", (":34", ":347")),
    ("death-blossom", "r5c5:123 r5c1:19 r4c5:28 r6c5:89 r5c2:39", "r5c46,r6c123≠9", ("r5c2:39", "r5c2:37")),
    ("aligned-pair-exclusion", "r1c1:1234 r1c2:23 r1c7:12 r2c3:13", "r1c1≠1", ("r2c3", "r5c3")),
    ("sue-de-coq", "r1c1:1234 r1c2:1234 r1c7:12 r2c3:34", "r1c3≠1234, r1c45689≠12, r2c12,r3c123≠34", (":34", ":24")),
    ("fireworks", "1r1:r1c1,r1c2,r1c7 2r1:r1c1,r1c2,r1c7 3r1:r1c1,r1c3,r1c7 1c1:r1c1,r2c1,r7c1 2c1:r1c1,r3c1,r7c1 3c1:r1c1,r2c1,r7c1", "r1c17,r7c1≠456789", ("3c1:", "3c1:r8c1,")),
    ("tridagon", "r1c1:123 r2c2:123 r3c3:123 r1c4:123 r2c5:123 r3c6:123 r4c1:123 r5c2:123 r6c3:123 r4c6:123 r5c5:1234 r6c4:123", "r5c5≠123", ("r4c6:123 r5c5:1234 r6c4", "r4c4:123 r5c5:1234 r6c6")),
    ("sk-loop", EASTER_MONSTER, "r1c3≠7, r2c5≠38, r2c6≠8, r3c1≠2, r5c2≠48, r5c8≠39, r7c3≠1, r8c4≠5, r8c5≠4, r9c1≠6", ("1.......2", "........2")),
    ("msls", WITH_MSLS, "r1c1,r2c9≠5, r1c3,r7c9≠4, r17c4≠34, r1c7,r7c1≠3, r2c1≠58, r2c4,r9c47≠8, r3c6,r5c2≠7, r4c2≠2, r4c8≠1, r5c8,r8c5≠9, r8c6≠67", ("........8..3", "...........3")),
    ("double-exocet", WITH_DOUBLE_EXOCET, "r3c9,r4c7≠1247, r8c8≠24, r9c8≠17", ("...2....8", "........8")),
    ("exocet", GOLDEN_NUGGET, "r7c9≠3", ("400700000", "000700000")),

    ("digit-forcing-chain", "r1c1:12 r1c5:13 r5c1:23", "r5c5≠3", (":23", ":24")),
    ("cell-forcing-chain", "r5c5:123 r5c1:19 r4c4:29 r5c9:39", "r5c46≠9", (":39", ":38")),
    ("unit-forcing-chain", "1r9:r9c1,r9c5,r9c9 r5c1:12 r4c5:12 r5c9:12", "r5c456≠2", ("r4c5:12 r5c9:12", "r4c5:13 r5c9:14")),
    ("quad-forcing-chain", "r5c5:1234 r5c1:19 r4c4:29 r5c9:39 r6c6:49", "r5c46≠9", (":49", ":48")),
    ("nishio-forcing-chain", "r5c5:123 r5c1:19 r4c4:29 r5c9:39", "r5c4≠9", (":39", ":389")),
    ("bowmans-bingo", "r5c1:19 r5c5:129 r4c4:29", "r5c4≠9", (":29", ":289")),
    ("forcing-net", "r1c1:19 r1c5:129 r5c5:23 r5c9:39", "r1c9≠9", (":23", ":234")),
    ("verity-net", "r1c1:19 r1c5:129 r5c5:23 r5c9:39", "r1c9≠9", (":23", ":234")),
    ("nested-forcing-net", GOLDEN_NUGGET, "r7c4≠3", ("400700000", "000700000")),
];

#[test]
fn each_pattern_is_found_and_its_near_miss_is_not() {
    let first_effects = |id, text: &str| {
        steps_of(id, &sketch(text)).first().map(|found| found.step.effects.to_string())
    };
    let mut wrong = Vec::new();
    for &(id, pattern, effects, (part, spoiled)) in CASES {
        let found = [pattern, &pattern.replace(part, spoiled)].map(|text| first_effects(id, text));
        if found != [Some(effects.to_owned()), None] {
            wrong.push(format!("{id}: {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_technique_has_a_case() {
    for technique in catalogue::ALL {
        assert!(CASES.iter().any(|case| case.0 == technique.id), "{}", technique.id);
    }
}

#[test]
fn words() {
    let mut text = String::new();
    for &(id, pattern, ..) in CASES {
        for found in steps_of(id, &sketch(pattern)).iter().take(1) {
            text += &format!("{}\n{}\n\n", found.step.notation(), found.step.explanation);
        }
    }
    insta::assert_snapshot!(text);
}
