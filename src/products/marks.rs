//! Searches for any of a few characters. Each of the standard library's pattern searches is
//! compiled anew wherever it is used, which the site's weight cannot afford; these are compiled
//! once.

use crate::syntax::is_letter;

pub const LINE_BREAKS: &str = "\n\r";

/// Spaces of every width, visible or not, and line breaks.
pub const BLANKS: &str =
    " \n\r\t\u{a0}\u{2002}\u{2003}\u{2007}\u{2009}\u{200b}\u{202f}\u{3000}\u{feff}";

#[inline(never)]
pub fn is_any(c: char, marks: &str) -> bool {
    marks.chars().any(|mark| mark == c)
}

/// The longest start of `text` in which every character passes.
#[inline(never)]
fn run_of<'a>(text: &'a str, passes: &dyn Fn(char) -> bool) -> &'a str {
    &text[..text.find(|c| !passes(c)).unwrap_or(text.len())]
}

/// The text up to the first of `marks`; all of it if there is none.
#[inline(never)]
pub fn before<'a>(text: &'a str, marks: &str) -> &'a str {
    run_of(text, &|c| !is_any(c, marks))
}

/// The text on either side of the first of `marks`.
#[inline(never)]
pub fn split<'a>(text: &'a str, marks: &str) -> Option<(&'a str, &'a str)> {
    let (first, rest) = text.split_at(before(text, marks).len());
    let mut rest = rest.chars();
    rest.next().map(|_| (first, rest.as_str()))
}

/// The text after any blanks and `marks` at its start.
#[inline(never)]
pub fn skip<'a>(text: &'a str, marks: &str) -> &'a str {
    &text[run_of(text, &|c| is_any(c, BLANKS) || is_any(c, marks)).len()..]
}

/// The text without blanks and `marks` at either end.
#[inline(never)]
pub fn trim<'a>(text: &'a str, marks: &str) -> &'a str {
    skip(text, marks).trim_end_matches(|c| is_any(c, BLANKS) || is_any(c, marks))
}

pub fn has_any(text: &str, marks: &str) -> bool {
    before(text, marks).len() < text.len()
}

#[inline(never)]
pub fn starts_with_any(text: &str, marks: &str) -> bool {
    text.starts_with(|c| is_any(c, marks))
}

#[inline(never)]
pub fn ends_with_any(text: &str, marks: &str) -> bool {
    text.ends_with(|c| is_any(c, marks))
}

#[inline(never)]
pub fn starts_with_letter(text: &str) -> bool {
    text.starts_with(is_letter)
}
