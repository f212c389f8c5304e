//! Finds format flags that contradict each other.

use super::args::Args;
use super::words::{FIELDS, word_name};
use crate::{Format, Framing, Piece, Word};

/// Says which flags clash, if any do. `given` are the user's own.
pub fn check(format: &Format, given: &Args) -> Result<(), String> {
    symbols(format)?;
    numbers(format, given)?;
    templates(format)?;
    rules(format, given)
}

fn refuse(is_wrong: bool, why: &str) -> Result<(), String> {
    if is_wrong { Err(why.into()) } else { Ok(()) }
}

fn symbols(format: &Format) -> Result<(), String> {
    let roles = [
        ("--open", format.open.as_slice()),
        ("--wall", format.wall.as_slice()),
        ("--start", format.start.as_slice()),
        ("--goal", format.goal.as_slice()),
    ];
    for (index, (flag, symbols)) in roles.iter().enumerate() {
        for (earlier, taken) in &roles[..index] {
            if let Some(&shared) = symbols.iter().find(|symbol| taken.contains(symbol)) {
                return Err(format!("{earlier} and {flag} both use '{}'", char::from(shared)));
            }
        }
    }
    let has_space = format.symbols().any(|symbol| symbol == b' ');
    refuse(has_space && format.rules.spaced, "--spaced clashes with a space as a cell symbol")
}

fn numbers(format: &Format, given: &Args) -> Result<(), String> {
    let words: Vec<Word> = format.words().collect();
    for (index, &word) in words.iter().enumerate() {
        if word != Word::Ignored && words[..index].contains(&word) {
            return Err(format!("'{}' stands twice in --header and --footer", word_name(word)));
        }
    }
    for (row, col) in [(Word::StartRow, Word::StartCol), (Word::GoalRow, Word::GoalCol)] {
        if format.has(row) != format.has(col) {
            let (row, col) = (word_name(row), word_name(col));
            return Err(format!("--header and --footer need both '{row}' and '{col}', or neither"));
        }
    }
    let is_side = |word: &Word| matches!(word, Word::Rows | Word::Cols | Word::Size);
    refuse(format.footer.iter().flatten().any(is_side), "a size belongs in --header, not in --footer")?;
    refuse(
        format.has(Word::Size) && (format.has(Word::Rows) || format.has(Word::Cols)),
        "--header has 'size' as well as 'rows' or 'cols'",
    )?;
    refuse(
        format.framing == Framing::Zeros && !format.states_height(),
        "--framing zeros needs 'rows' or 'size' in --header",
    )?;
    refuse(
        given.has("--limit") && format.has(Word::Limit),
        "--limit clashes with the 'limit' in --header or --footer",
    )
}

fn templates(format: &Format) -> Result<(), String> {
    for (name, field) in &FIELDS {
        let in_point = matches!(field, Piece::Row | Piece::Col);
        let places = [
            ("--found", &format.found, !in_point),
            ("--failed", &format.failed, *field == Piece::Case),
            ("--point", &format.point, in_point),
        ];
        for (flag, template, is_allowed) in places {
            if !is_allowed && template.contains(field) {
                return Err(format!("{flag} cannot hold {name}"));
            }
        }
    }
    Ok(())
}

fn rules(format: &Format, given: &Args) -> Result<(), String> {
    let rules = &format.rules;
    let ([min_rows, min_cols], [max_rows, max_cols]) =
        (rules.min_sides, rules.max_sides.unwrap_or([usize::MAX; 2]));
    let max_side = max_rows.min(max_cols);
    refuse(given.has("--spaced") && given.has("--packed"), "--spaced clashes with --packed")?;
    if min_rows > max_rows || min_cols > max_cols {
        let text =
            |rows: usize, cols: usize| if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") };
        return Err(format!(
            "--min-side {} is above --max-side {}",
            text(min_rows, min_cols),
            text(max_rows, max_cols)
        ));
    } else if format.has(Word::Size) && min_rows.max(min_cols) > max_side {
        return Err("--min-side and --max-side allow no square, which 'size' in --header needs".into());
    } else if rules.min_limit > rules.max_limit {
        return Err(format!("--min-limit {} is above --max-limit {}", rules.min_limit, rules.max_limit));
    }
    refuse(
        format.framing == Framing::One && given.has("--max-cases") && rules.max_cases != Some(1),
        "--max-cases clashes with --framing one",
    )?;
    refuse(
        rules.walled && format.corner_ends() != [false; 2],
        "--promise walled clashes with an end in a corner; give --start and --goal, or r1 c1 r2 c2",
    )?;
    refuse(rules.walled && max_side < 3, "--promise walled clashes with a --max-side below 3")
}
