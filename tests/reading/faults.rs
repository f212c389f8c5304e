//! What is refused, and in which words.

use crate::common::*;
use crate::read_cut_anywhere;

#[test]
fn faults_are_named_with_their_place() {
    let inputs: [(&[&str], &str, &str); 16] = [
        (&[], "2\n1 3 5\nS*P\n..。\n1 2 5\nSP\n", "case 2, line 4"),
        (&[], "1 3 5\nS*P\n. . .  see above\n1 2 5\nSP\n", "case 2, line 3"),
        (&[], "1 3 5\nS*P\n\"...\",\n1 2 5\nSP\n", "case 2, line 3"),
        (&["--format", "matrix"], "1 2\n[0, 0]\n[1, 0]\n1 1\n0\n", "case 2, line 3"),
        (&["--format", "matrix"], "1 2\r\r\n0;0\r\r\n1 2\r\r\n0，7\r\r\n", "line 4, column 3: found '7'"),
        (&["--format", "movingai"], "type octile\nwidth 2\n", "line 2, column 1: expected the word 'height'"),
        (&["--to", "1,0"], "1 2 5\nSP\n", "the cell of --to is off the map"),
        (
            &["--format", "atcoder-abc007-c"],
            "1 2\n1 1\n1 3\n..\n",
            "case 1, line 3: c2 is 3, which is off the map",
        ),
        (&[], "1\n1 2 5 6\nSP\n", "line 2, column 7: found '6' after"),
        (&[], "1\n1 2 5.5\nSP\n", "T is not a number: found '5.5'"),
        (&[], "-1\n", "the number of cases is -1"),
        (&[], "hello\n", "line 1: expected a case"),
        (&[], "1 2 5\nSP\nSample Output\n", "line 3: data after the last case"),
        (&[], "1\n1 3 5\n\u{a0}S\u{1b}P\n", r"column 3: found '\u{1b}'"),
        (&[], "1\n100000001 1 5\n", "past the size limit"),
        (&["--header", ""], "S.\n.P.\n", "line 2: map row 2 has 3 cells where the first row has 2"),
    ];
    for (flags, input, due) in inputs {
        let message = read_cut_anywhere(&format(flags), input).unwrap_err();
        assert!(message.contains(due), "{message}");
    }
}

#[test]
fn a_message_does_not_depend_on_where_a_read_ends() {
    let matrix = format!("1 0 {}0+\n", "0 ".repeat(15));
    for (name, input) in
        [("matrix", matrix.as_str()), ("rescue", "2\n0 0 0\n2\0"), ("rescue", "0\n0 1 0\n\0")]
    {
        let (format, input) = (format(&["--format", name]), input.as_bytes());
        assert_eq!(answers(&format, ShortReads(input, std::iter::repeat(1))), answers(&format, input));
    }
}

fn assert_refused(flags: &[&str], inputs: &[(&str, &str)]) {
    for (input, due) in inputs {
        let outcome = read_cut_anywhere(&format(flags), input);
        assert!(outcome.as_ref().is_err_and(|message| message.contains(due)), "{input:?}: {outcome:?}");
    }
}

const MATRIX: &[&str] = &["--format", "matrix", "--header", ""];
const BLANKS: &[&str] = &["--header", "", "--open", " ", "--wall", "#", "--framing", "one"];
const UNKNOWN_CODE: &str = "in source code; only nested lists";
const UNCLEAR_ROWS: &str = "unclear where the rows end";
const MIXED: &str = "separated in different ways";
const EMPTY_CELL: &str = "a cell is empty";

#[test]
fn a_line_that_could_be_data_is_no_title() {
    let lines = [
        "l 2 5",
        "one 2 5",
        "S..?",
        "xx...*",
        "... is wider",
        "[[0. 1.]]",
        "limit = 7",
        "-----",
        "２ ２",
        "10x",
    ];
    for line in lines {
        let input = format!("1 2 5\nSP\n{line}\n1 2 5\nSP\n");
        assert_refused(&[], &[(&input, "case 2, line 3")]);
    }
}

#[test]
fn numbers_that_are_no_symbols_are_refused() {
    let inputs = [
        ("0.0,1.01\n0.0,0.0\n", "found '1.01'"),
        ("0.0 1.0e+01\n", "found '1.0e+01'"),
        ("00000000000000000000000000000001.01\n", "column 33: found '.'"),
        ("0.00.0\n", "found '0.00.0'"),
        ("0 -1.0\n", "found '-1.0'"),
        ("0|1\n0|0\n", "found '|'"),
        ("#0#\n000\n", "found '#'"),
        ("# 0 #\n0 0 0\n", "found '#'"),
        ("[[0,10],[10,0]]", "found '10'"),
    ];
    assert_refused(MATRIX, &inputs);
}

#[test]
fn empty_cells_and_mixed_separators_are_refused() {
    let inputs = [
        ("0,,1\n1,,0\n", "line 1, column 2: a cell is empty"),
        ("0,0,\n0,,0\n", "line 2, column 2: a cell is empty"),
        ("0;1;\n;1;0\n", "line 2, column 1: this row or the first one begins with an empty cell"),
        ("\t0\t1\n0\t1\t\n", "begins with an empty cell"),
        ("，0，1\n0，1，\n", "begins with an empty cell"),
        ("0\t\t1\n0\t\t1\n", EMPTY_CELL),
        ("[[0,,1],[1,,0]]", EMPTY_CELL),
        ("['0,,1', '1,,0']", EMPTY_CELL),
        ("0 10\n10 0\n", MIXED),
        ("0,0;0,1\n0,0;0,0\n", MIXED),
        ("0 0 1; 1 0 0\n", MIXED),
    ];
    assert_refused(MATRIX, &inputs);
    assert_refused(
        &["--header", ""],
        &[("*S *\n* P*\n", MIXED), ("[' S*', '*P ']", "found ' '"), ("['S* ', '*P ']", "found ' '")],
    );
}

#[test]
fn code_outside_the_grammar_is_refused() {
    let inputs = [
        "[[0]*1,[0]*1]",
        "vec![vec![0; 1]; 1]",
        "np.array([[0,1],[0,0]]).T",
        "np.transpose([[0,1],[0,0]])",
        "m = reverseOf([0,1],[0,0])",
        "m = array(array(0,1), array(0,0))",
        "m = [reversed([0,1]), [0,0]]",
        "m = '01 00'.split()",
        "m = \"\"\"\n01\n00\n\"\"\"",
        "m = '01\\n00'",
        "maze += [[0,1],[0,0]]",
        "A = [0 1; 0 0]",
        "\"0,0\",\"1,0\"\n\"0,0\",\"0,0\"\n",
        "{\"maze\": [[0,1],[0,0]], \"start\": [1,0]}",
        "[0,1]\n[0,0]\nstart = [0,1]\n",
    ];
    for input in inputs {
        assert_refused(MATRIX, &[(input, if input.contains("split") { MIXED } else { UNKNOWN_CODE })]);
    }
}

#[test]
fn lists_of_the_wrong_shape_are_refused() {
    let inputs = [
        ("['0', '0']", UNCLEAR_ROWS),
        ("m = [0, 1, 0, 0]", UNCLEAR_ROWS),
        ("int m[N][N] = {0, 1,\n0, 0};", UNCLEAR_ROWS),
        ("[[0,1],0,0]", UNCLEAR_ROWS),
        ("int m[3][2] = {0, 1, 0, 0};", "a length of 3, but its list has 2"),
        ("int m[3][2] = {{0, 1}, {0, 0}};", "a length of 3, but its list has 2"),
        ("[[0,1],[],[0,0]]", "map row 2 has 0 cells"),
        ("[[0,1],[0]]", "map row 2 has 1 cell where the first row has 2"),
        ("[[0,1],\n[0,0],\n", "line 2: the source code lacks a closing ]"),
        ("[[0,1],[0,0}]", "lacks a closing ]"),
        ("['01', '00]", "found ']'"),
        ("[[[0,1],[0,0]],[[0,0],[0,0]]]", "the list goes on after the map's 2 rows"),
        ("[[0,X],[X,0]]", "found 'X'"),
        ("[[0,#],\n[#,0]]", "found '#'"),
        ("[[0 0 ... 0 0]\n [0 0 ... 0 0]]", "found '.'"),
    ];
    assert_refused(MATRIX, &inputs);
    let stated = [
        ("3 2\n[[0,1],[0,0]]\n", "the list closes after 2 rows, but the map needs 3"),
        ("1 2\n[[0,1],[0,0]]\n", "goes on after the map's 1 row"),
    ];
    assert_refused(&["--format", "matrix"], &stated);
    assert_refused(&["--header", ""], &[("['S.', 'SP']", "a second S; the first is at row 1, column 1")]);
}

#[test]
fn named_numbers_must_match_the_footer() {
    assert_refused(MATRIX, &[("grid = [[0,1],[0,0]], k = 1", "found 'k = 1' after the map")]);
    let inputs = [
        ("[[0,1],[0,0]], at = [1]", "before c1"),
        ("[[0,1],[0,0]], at = [1,1,1]", "found '1]' after the line's last number"),
        ("[[0,1],[0,0]], at = [1,1], k = 1", "found 'k = 1' after the line's last number"),
        ("[[0,1],[0,0]], at = [1.5,1]", "r1 is not a number"),
    ];
    assert_refused(&[MATRIX, &["--footer", "r1 c1"]].concat(), &inputs);
}

#[test]
fn what_could_stand_for_blanks_is_refused() {
    const SEPARATOR: &str = "the cells must have nothing between them";
    let inputs = [
        ("####\n#S\tP\n####\n", SEPARATOR),
        ("\t###\nS P\n#\n", SEPARATOR),
        ("S,#,\n#,,P\n", SEPARATOR),
        ("S#\n #\n\nP#\n", "an empty line could be a row"),
        ("S#\n\nP#\n", "an empty line could be a row"),
    ];
    assert_refused(BLANKS, &inputs);
    assert_refused(&["--header", "rows cols", "--open", " "], &[("2 2\nS\nP *\n", "map row 2 has 3 cells")]);
}

#[test]
fn short_rows_count_towards_the_limit_at_their_filled_length() {
    let input = format!("S{}P\n{}", "#".repeat(30_000), "#\n".repeat(30_000));
    let message = answers(&format(BLANKS), input.as_bytes()).1.unwrap();
    assert!(message.contains("size limit of 100000000 cells"), "{message}");
}

#[test]
fn an_empty_row_does_not_split_a_table() {
    let any = format(&[MATRIX, &["--answer", "distance"]].concat());
    for input in ["0,0\n1,0\n,\n1,0\n1,0\n", "0;0\n1;0\n\n1;0\n1;0\n", "0\t0\n1\t0\n\t\n1\t0\n1\t0\n"] {
        let (output, message) = answers(&any, input.as_bytes());
        assert!(output.is_empty() && message.is_some_and(|text| text.contains("--framing one")), "{input:?}");
        for (framing, due) in [("one", "4\n"), ("eof", "2\n-1\n")] {
            let format = any.with_flags(["--framing", framing]).unwrap();
            assert_eq!(answers(&format, input.as_bytes()), (due.into(), None));
        }
    }
    // Another width, or a second start, shows that these are two maps.
    assert_eq!(answers(&any, &b"0,0\n1,0\n\n0,0,0\n"[..]), ("2\n2\n".into(), None));
    let marked = format(&["--header", ""]);
    assert_eq!(answers(&marked, &b"S,.\n.,P\n\nS,*\n*,P\n"[..]), ("YES\nNO\n".into(), None));
}

#[test]
fn zero_rows_end_the_input_whatever_the_columns() {
    let format = format(&["--format", "hdu-1241"]);
    assert_eq!(answers(&format, &b"1 1\n@\n0 7\n"[..]), ("1\n".into(), None));
    let (output, message) = answers(&format, &b"1 1\n@\n0 7\n1 1\n@\n"[..]);
    assert_eq!((&*output, &*message.unwrap()), ("1\n", "line 4: data after the last case, which is case 1"));
    assert!(answers(&format, &b"7 0\n"[..]).1.unwrap().contains("cols must be at least 1"));
}

#[test]
fn two_one_row_maps_are_ambiguous_but_to_the_checker_and_the_validator() {
    let bare = ["--format", "matrix", "--header", "", "--answer", "distance"];
    let (any, input) = (format(&bare), "0 0\n\n0 0\n");
    for (format, input) in [(&any, input), (&format(&["--header", ""]), "S.\n\n.P\n")] {
        let (output, message) = answers(format, input.as_bytes());
        assert_eq!(output, "");
        assert!(message.is_some_and(|text| text.contains("--framing one") && text.contains("--framing eof")));
    }
    assert_eq!(rescue(&[&["show"], &bare[..]].concat(), input).code, 1);
    for (framing, due) in [("one", "2\n"), ("eof", "1\n1\n")] {
        assert_eq!(answers(&any.with_flags(["--framing", framing]).unwrap(), input.as_bytes()).0, due);
    }
    assert_eq!(answers(&any.for_tests(), input.as_bytes()).0, "1\n1\n");
    assert_eq!(rescue::validate(&any, input.as_bytes()).unwrap(), 2);
    let verdicts = rescue::Checker::new(&any).unwrap().check(input.as_bytes(), [&b"1\n1\n"[..]]);
    assert_eq!(verdicts.unwrap(), [Ok(2)]);

    let numbered = any.with_flags(["--found", "{case}:{steps}"]).unwrap();
    assert_eq!(answers(&numbered, &b"0 0\n\n0 0 0\n\n0\n"[..]), ("1:1\n2:2\n3:0\n".into(), None));
    let (output, message) = answers(&numbered, &b"0 0\n\n0 7\n"[..]);
    assert!(output == "1:1\n" && message.unwrap().starts_with("case 2, line 3, column 3"));
}
