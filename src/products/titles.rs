//! Tells title and header lines from the data below them.

use super::labels::{first_line, is_comment, is_name, label_len};
use super::marks::{has_any, skip, starts_with_any};
use super::rows::read_rows;
use crate::ErrorKind;
use crate::syntax::is_letter;

/// The most lines of title, comment and header above the data.
const MAX_TITLE_LINES: usize = 1000;

/// The last title line with words in it, and the text below the titles. The last line is never a
/// title.
pub fn split_titles(text: &str) -> (Option<&str>, &str) {
    let (mut title, mut data) = (None, skip(text, ",;"));
    for _ in 0..MAX_TITLE_LINES {
        let line = first_line(data);
        let next = skip(&data[line.len()..], ",;");
        let is_rule = skip(line, "-=_*|:,;\"").is_empty();
        if next.is_empty() || !(is_rule || is_comment(line) || is_title(line, next)) {
            break;
        }
        if !is_rule {
            title = Some(line);
        }
        data = next;
    }
    (title, data)
}

fn is_title(line: &str, next: &str) -> bool {
    let rest = &line[label_len(line)..];
    if !is_name(line) || starts_with_any(skip(rest, "("), "[{") || holds_a_list(line) {
        return false;
    }
    let (mut has_letter, mut after_letter) = (false, false);
    for at_letter in rest.chars().map(is_letter) {
        // An expression in one variable has no two letters side by side.
        if at_letter && after_letter {
            return true;
        }
        (has_letter, after_letter) = (has_letter || at_letter, at_letter);
    }
    // What is left is a header (`a`, `n, a(n)`), a count (`n = 3`), a date, or the first line of an
    // expression.
    let continued = matches!(next.as_bytes(), [b'+' | b'*', ..] | [b'-', b' ', ..]);
    has_any(line, ",;\t") || !continued && (!has_letter || !has_any(rest, "+-−^*²³"))
}

/// Whether there are coefficients after a label, even faulty ones. One number alone is a count or a
/// year.
fn holds_a_list(line: &str) -> bool {
    match read_rows(line, 0) {
        Ok(rows) => rows.words.len() > 1,
        Err(misfit) => misfit.numbers + usize::from(misfit.error.kind() != ErrorKind::Syntax) > 1,
    }
}
