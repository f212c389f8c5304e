//! The limits on a case's size and on its totals.

use crate::common::answers;
use crate::format_from;

#[test]
fn a_size_past_its_rule_s_limit_is_refused_before_any_row() {
    // The first header of each pair is at the limit, and so lacks only its rows.
    let limits = [
        ("--moves 8", "40000 50000 9", "40000 50001 9"),
        ("--answer table", "40000 50000 9", "40001 50000 9"),
        ("--layers 2", "10000 12500 9", "10000 12501 9"),
        ("--layers 2 --lift L", "10000 12500 9", "10001 12500 9"),
        ("--header layers~rows~cols", "250 1000 1000", "251 1000 1000"),
        ("--cost .=2", "20000 25000 9", "20000 25001 9"),
        ("--fire F", "20000 25000 9", "20000 25001 9"),
        ("--portals a", "20000 25000 9", "20000 25001 9"),
        ("--turn 1", "10000 12500 9", "10000 12501 9"),
        ("--keys abc --doors ABC", "5000 12500 9", "5000 12501 9"),
        ("--keys a --doors A --turn 1 --breaks 4", "1000 12500 9", "1000 12501 9"),
        // Alone, breaks count as at most the sum of the sides. With another rule, as at most the cells.
        ("--breaks 999999", "629 629 9", "630 630 9"),
        ("--breaks 999999 --fire F", "1 22360 9", "1 22361 9"),
        ("--breaks 1", "20000 12500 9", "20000 12501 9"),
        ("--header rows~cols~breaks", "1000 1000 499", "1000 1000 500"),
    ];
    for (flags, at_limit, past_limit) in limits {
        let error = |header: &str| answers(&format_from(flags), format!("{header}\n").as_bytes()).1.unwrap();
        assert!(!error(at_limit).contains("size limit"), "{flags}: {}", error(at_limit));
        assert!(error(past_limit).contains("size limit"), "{flags}: {}", error(past_limit));
    }
    let error = answers(&format_from("--no-map"), "100000 100000 9\n".as_bytes()).1.unwrap();
    assert!(error.contains("size limit"), "{error}");
}

#[test]
fn more_breaks_than_can_help_are_no_burden() {
    let format = format_from("--answer distance --header rows~cols~breaks");
    assert_eq!(answers(&format, "1 4 1000000000000\nS**P\n".as_bytes()), ("3\n".into(), None));
}

#[test]
fn a_table_with_an_entry_past_32_bits_is_refused() {
    // The one route through these four columns takes six steps and four turns.
    const COST_OF_FOUR_COLUMNS: usize = 6 + 4 * 1000;
    let count = u32::MAX as usize / COST_OF_FOUR_COLUMNS + 2;
    let input = format!("2 {}\n{}\n{}\n", 4 * count, "..*.".repeat(count), "*...".repeat(count));
    let format = format_from("--header rows~cols --start= --goal= --turn 1000 --answer table");
    let refusal = "case 1: a distance in the table does not fit 32 bits";
    assert_eq!(answers(&format, input.as_bytes()), (String::new(), Some(refusal.into())));
}
