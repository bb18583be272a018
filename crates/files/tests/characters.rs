//! Which characters outside ASCII are cells, and which are not.

use ninefold_files::read;
use ninefold_formats::{Format, read_one};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn as_line(text: &str) -> Result<String, String> {
    read_one(text).map(|setup| Format::Line.write(&setup)).map_err(|error| error.to_string())
}

#[test]
fn digits_of_other_widths_and_scripts_are_digits() {
    for zero in ['０', '٠', '۰', '०', '০', '๐'] {
        let in_script = |c: char| char::from_u32(zero as u32 + c.to_digit(10).unwrap_or(0));
        let text: String = PUZZLE.chars().filter_map(in_script).collect();
        assert_eq!(as_line(&text).as_deref(), Ok(PUZZLE), "{text}");
    }
}

#[test]
fn a_character_of_dots_is_a_blank_for_each_dot() {
    for (dots, sign) in [(".", "．"), (".", "․"), ("..", "‥"), ("...", "…"), ("...", "⋯")]
    {
        assert_eq!(as_line(&PUZZLE.replace(dots, sign)).as_deref(), Ok(PUZZLE), "{sign}");
    }
}

#[test]
fn a_sign_that_only_decomposes_into_cells_is_refused() {
    for sign in ["²", "₂", "②", "⑵", "⒉", "⑫", "½", "ˣ", "ⅹ", "⁻", "⁇"] {
        // Whatever number of cells the sign might pass for, one of these would add up to 81.
        for replaced in 1..=3 {
            let text = format!("53{sign}{}", &PUZZLE[2 + replaced..]);
            assert!(as_line(&text).is_err(), "{text}");
        }
    }
    let message = as_line(&PUZZLE.replacen('.', "²", 1)).unwrap_err();
    assert!(message.contains("“²” in r1c3 is not a digit"), "{message}");
}

#[test]
fn a_title_keeps_its_spelling() {
    for title in ["Sudoku™ Nº 12²", "½ hour, Zoë’s ①", "ﾅﾝﾌﾟﾚ Ⅳ", "스도쿠 3"]
    {
        let entry = read(format!("{title}\n{PUZZLE}").as_bytes()).remove(0).unwrap();
        assert_eq!(entry.title, Some(title.replace('’', "'")));
    }
}
