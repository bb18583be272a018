//! Seeded games are written in each form, among varied surroundings, and are read back.

mod support;

use ninefold_files::read;
use ninefold_formats::Format;
use ninefold_grid::{Candidate, Cell, Digit, Grid, Setup};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use support::{
    forms::{FORMS, Keeps, line},
    *,
};

/// A game with no mistake in it, and with a digit in every row and column.
fn games() -> impl Strategy<Value = Setup> {
    let digits = Just(Vec::from_iter(Digit::all())).prop_shuffle();
    let cells = Just(Vec::from_iter(Cell::all())).prop_shuffle();
    (digits, cells, 20..32_usize, 0..20_usize, vec(0..729_usize, 0..60)).prop_map(
        |(digits, cells, clues, placed, removed)| {
            let solved: Grid = SOLVED.parse().unwrap();
            let digit = |cell| digits[solved[cell].unwrap().index()];
            let mut setup = Setup::default();
            cells[..placed].iter().for_each(|&cell| setup.place(cell, digit(cell)));
            let spread = (0..9).map(|row| Cell::at(row, (row * 4 + clues) % 9));
            for cell in cells[placed..][..clues].iter().copied().chain(spread) {
                setup.set_given(cell, Some(digit(cell)));
            }
            let removed = removed.into_iter().map(Candidate::from_index);
            setup.remove(removed.filter(|it| it.digit != digit(it.cell)).collect());
            setup
        },
    )
}

const BEFORE: [&str; 6] = [
    "",
    "\n \n",
    "Zoë, No. 1742 (hard)\n",
    "Hello all,\nI have been stuck since 25.12.2026, at 4:30.\n\n",
    "# from https://example.org/a.b?c=1\n",
    "```\n",
];
const AFTER: [&str; 5] =
    ["", "\n", "\n\n\n", "\n```\n", "\n\nThanks! Took 25 min, or 8.3 on the scale."];

const ENCODINGS: [fn(&str) -> Vec<u8>; 7] = [
    |text| text.into(),
    |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
    |text| windows_1252(&text.replace('\n', "\r\n")),
    |text| utf16(&format!("\u{FEFF}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
    |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
    |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
    |text| utf16(text, u16::to_be_bytes),
];

/// What a form must bring back of a game.
fn essence(setup: &Setup, keeps: Keeps) -> String {
    match keeps {
        Keeps::Digits => line(setup),
        Keeps::Givens => format!("{} {}", line(setup), setup.givens()),
        Keeps::Marks => Format::Sukaku.write(setup),
        Keeps::Everything => Format::Json.write(setup),
    }
}

fn read_back(file: &[u8], keeps: Keeps) -> Vec<String> {
    let show = |result| match result {
        Ok(ninefold_formats::Entry { setup, passed_over, .. }) if passed_over.is_empty() => {
            essence(&setup, keeps)
        }
        other => format!("{other:?}"),
    };
    read(file).into_iter().map(show).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::with_cases(60)
    })]

    #[test]
    fn every_form_is_read_back(
        games in vec(games(), 1..4),
        before in select(&BEFORE[..]),
        after in select(&AFTER[..]),
        encoding in 0..ENCODINGS.len(),
    ) {
        for form in FORMS {
            let texts: Vec<String> = games.iter().map(form.write).collect();
            let text = format!("{before}{}{after}", texts.join("\n\nNext one\n"));
            let expected: Vec<String> = games.iter().map(|it| essence(it, form.keeps)).collect();
            let found = read_back(&ENCODINGS[encoding](&text), form.keeps);
            prop_assert_eq!(found, expected, "{}:\n{}", form.name, text);
        }
    }

    #[test]
    fn a_sheet_is_read_back_wherever_its_grids_lie(
        games in vec(games(), 1..4),
        (top, left) in (0..30_usize, 0..30_usize),
        blank in select(&["", "0", "."][..]),
        has_title in any::<bool>(),
        layout in 0..5,
    ) {
        let cells = |game: &Setup| -> Vec<Vec<String>> {
            let cell = |c: char| if c == '.' { blank.to_owned() } else { c.to_string() };
            line(game).chars().map(cell).collect::<Vec<_>>().chunks(9).map(<[_]>::to_vec).collect()
        };
        let grids: Vec<_> = games.iter().map(cells).collect();
        let beside = |row: usize| {
            grids.iter().map(|grid| grid[row].clone()).collect::<Vec<_>>().join(&String::new())
        };
        let tables: Vec<workbooks::Rows> = match layout {
            0 => grids.clone(),
            1 => vec![grids.join(&vec![])],
            2 => vec![(0..9).map(beside).collect()],
            3 => vec![games.iter().map(|game| vec!["Easy".to_owned(), line(game)]).collect()],
            _ => {
                let names = Cell::all().map(|cell| cell.to_string()).collect();
                vec![[names].into_iter().chain(grids.iter().map(|grid| grid.concat())).collect()]
            }
        };
        let placed = |table: &workbooks::Rows| {
            let mut rows = vec![Vec::new(); top];
            rows.extend(has_title.then(|| vec!["Monday's puzzles".to_owned()]));
            rows.extend(table.iter().map(|row| [vec![String::new(); left], row.clone()].concat()));
            rows
        };
        let sheets: Vec<_> = tables.iter().map(placed).collect();
        let expected: Vec<String> = games.iter().map(line).collect();
        prop_assert_eq!(&read_back(&workbooks::xlsx(&sheets), Keeps::Digits), &expected);
        if let [only] = &sheets[..] {
            prop_assert_eq!(&read_back(&workbooks::ods(only), Keeps::Digits), &expected);
        }
    }
}
