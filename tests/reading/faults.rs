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
        (&[], "hello\n", "line 1: found data, but no case"),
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

#[test]
fn a_heading_is_no_surplus_row() {
    let input = "1 3\nS#P\n### Sample 2\n1 2\nSP\n.... is wider\n1 2\nSP\n";
    let cases = read_cut_anywhere(&format(&["--header", "rows cols", "--wall", "#"]), input);
    assert_eq!(cases.unwrap().len(), 3);
}

#[test]
fn what_could_be_misread_is_refused() {
    const MATRIX: &[&str] = &["--format", "matrix", "--header", ""];
    const BLANKS: &[&str] = &["--header", "", "--open", " ", "--wall", "#", "--framing", "one"];
    #[rustfmt::skip]
    let inputs: &[(&[&str], &str, &str)] = &[
        (MATRIX, "0.0,1.01\n0.0,0.0\n", "found '1.01'"),
        (MATRIX, "0.0 10.0\n0.0 10.0\n", "column 7: found '.'"),
        (MATRIX, "0.0 1.0e+01\n", "found '1.0e+01'"),
        (MATRIX, "00000000000000000000000000000001.01\n", "column 33: found '.'"),
        (MATRIX, "0.00.0\n", "found '0.00.0'"),
        (MATRIX, "0 -1.0\n", "found '-1.0'"),
        (MATRIX, "0,0;0,1\n0,0;0,0\n", "unclear where the rows end"),
        (MATRIX, "0 0 1; 1 0 0\n", "unclear where the rows end"),
        (MATRIX, "\"0,0\",\"1,0\"\n\"0,0\",\"0,0\"\n", "unclear where the rows end"),
        (MATRIX, "0|1\n0|0\n", "found '|'"),
        (MATRIX, "[[0,10],[10,0]]", "unclear where the rows end"),
        (MATRIX, "[[0 1; 0 0]]", "unclear where the rows end"),
        (MATRIX, "[0; 1; 0]", "unclear where the rows end"),
        (MATRIX, "['0', '0']", "unclear where the rows end"),
        (MATRIX, "int m[2][2] = {0, 1, 0, 0};", "unclear where the rows end"),
        (MATRIX, "int m[N][N] = {0, 1, 0, 0};", "unclear where the rows end"),
        (MATRIX, "int m[4][2] = {0, 1, 0, 0,\n0, 0, 0, 0};", "unclear where the rows end"),
        (MATRIX, "[[0,1],[],[0,0]]", "unclear where the rows end"),
        (MATRIX, "[[0,1],[0]]", "map row 2 has 1 cell where the first row has 2"),
        (MATRIX, "[[0,1],\n[0,0],\n", "line 2: the source code lacks a closing ]"),
        (MATRIX, "[[0,1],[0,0}]", "lacks a closing ]"),
        (MATRIX, "['01', '00]", "found ']'"),
        (MATRIX, "[[[0,1],[0,0]],[[0,0],[0,0]]]", "the list goes on after the map's 2 rows"),
        (MATRIX, "[[0,X],[X,0]]", "found 'X'"),
        (MATRIX, "[[0,#],\n[#,0]]", "found '#'"),
        (MATRIX, "[[0]*1,[0]*1]", "found '*'"),
        (MATRIX, "[[0 0 ... 0 0]\n [0 0 ... 0 0]]", "found '.'"),
        (MATRIX, "np.array([[0,1],[0,0]]).T", "found '.'"),
        (MATRIX, "np.transpose([[0,1],[0,0]])", "found 'n'"),
        (MATRIX, "A = [0 1; 0 0]'", "unclear where the rows end"),
        (MATRIX, "{\"maze\": [[0,1],[0,0]], \"start\": [1,0]}", "found '\"'"),
        (MATRIX, "#0#\n000\n", "found '#'"),
        (MATRIX, "O1=\n000\n", "found 'O'"),
        (&["--format", "matrix"], "3 2\n[[0,1],[0,0]]\n", "the list closes after 2 rows, where 3 are due"),
        (&["--format", "matrix"], "1 2\n[[0,1],[0,0]]\n", "goes on after the map's 1 row"),
        (&["--header", ""], "['S.', 'SP']", "a second S; the first is at row 1, column 1"),
        (BLANKS, "####\n#S\tP\n####\n", "map row 2 has 3 cells"),
        (BLANKS, "\t###\nS P\n#\n", "map row 3 has 1 cell"),
        (BLANKS, "#,#,#\nS,,P\n", "map row 2 has 2 cells"),
        (BLANKS, "S#\n #\n\nP#\n", "an empty line could be a row"),
        (BLANKS, "S#\n\nP#\n", "an empty line could be a row"),
        (&["--header", "rows cols", "--open", " "], "2 2\nS\nP *\n", "map row 2 has 3 cells"),
    ];
    for (flags, input, due) in inputs {
        let outcome = read_cut_anywhere(&format(flags), input);
        assert!(outcome.as_ref().is_err_and(|message| message.contains(due)), "{input:?}: {outcome:?}");
    }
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
