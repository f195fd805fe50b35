//! Reads a polynomial as people write it.
//!
//! ```text
//! input = [ label ( "=" | ":" ) ] ( number | list | terms )
//! ```
//!
//! A [`Form`] says what a bare number or a list stands for. Terms mean the same in every form.

mod list;
mod number;
mod terms;

use super::{Form, Polynomial, check_degree};
use crate::syntax::{Cursor, TokenKind, is_space};
use crate::{Error, Result, Span};
use number::Number;

/// Room for every term of the largest degree.
const MAX_LENGTH: usize = 1_000_000;

/// Enough for `g(x) =` and `CRC-16/CCITT-FALSE:`.
const MAX_LABEL_TOKENS: usize = 10;

/// A polynomial, and how the text was taken.
#[derive(Clone, Debug)]
pub struct Reading {
    pub polynomial: Polynomial,
    /// `None` for terms.
    pub form: Option<Form>,
}

/// `width` is the degree: the normal and reciprocal forms need it, and the others must agree.
pub fn parse(text: &str, form: Form, width: Option<usize>) -> Result<Reading> {
    if let Some(width) = width {
        check_degree(width)?;
        if width == 0 {
            return Err(Error::invalid("A width is at least 1."));
        }
    }
    let (mut cursor, body) = past_label(text)?;
    read(&mut cursor, body, form, width).map_err(|error| error.at(text, body))
}

/// A width as typed, such as `32` or `32 bits`. Blank text gives none.
pub fn parse_width(text: &str) -> Result<Option<usize>> {
    let mut cursor = Cursor::new(text, MAX_LENGTH)?;
    if cursor.at_end() {
        return Ok(None);
    }
    let width = terms::exponent(&mut cursor)?;
    let _ = cursor.eat("bits") || cursor.eat("bit");
    cursor.expect_end("only a number of bits")?;
    Ok(Some(width))
}

/// Every polynomial that the text could stand for, if it is a bare number. Without a `width`, a
/// form that needs one is taken to fill the digits that were written.
pub fn readings(text: &str, width: Option<usize>) -> Vec<Reading> {
    let number = past_label(text).and_then(|(_, body)| Number::bare(body.of(text), None));
    let Ok(Some(number)) = number else { return Vec::new() };
    let mut readings = Vec::new();
    for form in Form::ALL {
        let width = if form == Form::Full { None } else { width };
        readings.extend(parse(
            text,
            form,
            width.or(form.needs_width().then_some(number.written_bits)),
        ));
    }
    readings
}

fn read(cursor: &mut Cursor, body: Span, form: Form, width: Option<usize>) -> Result<Reading> {
    let text = body.of(cursor.text());
    let is_list = list::looks_like_list(text);
    let crc_width = width.filter(|_| form != Form::Full);
    let number = if is_list && form.is_list() { None } else { Number::bare(text, crc_width)? };
    let (polynomial, form) = match number {
        Some(number) => (form.read(&number.bits, width)?, Some(form)),
        None if is_list => {
            let form = if form.is_list() { form } else { list::infer_form(cursor)? };
            (list::read(cursor, form)?, Some(form))
        }
        None => (terms::read(cursor)?, None),
    };
    let degree = polynomial.degree();
    check_degree(degree)?;
    match width {
        Some(width) if width != degree => {
            let advice = match form {
                Some(Form::Full) => " If it leaves out a term, name its CRC form.",
                _ => "",
            };
            let message = format!("This has degree {degree}, but the width is {width}.{advice}");
            Err(Error::invalid(message))
        }
        _ => Ok(Reading { polynomial, form }),
    }
}

/// A cursor after any label, and the span of all that follows.
fn past_label(text: &str) -> Result<(Cursor<'_>, Span)> {
    let mut cursor = Cursor::new(text, MAX_LENGTH)?;
    let mut ahead = cursor.clone();
    if ahead.peek().kind == TokenKind::Word {
        for _ in 0..MAX_LABEL_TOKENS {
            let token = ahead.advance();
            // `x^2 + 1 = 0` is an equation, not a label.
            if token.is("+") || token.is("^") {
                break;
            }
            if token.is("=") || token.is(":") {
                cursor = ahead;
                break;
            }
        }
    }
    let start = cursor.peek().span.start;
    let end = pieces(text, b"").last().map_or(0, |last| last.end);
    Ok((cursor, Span::new(start, end.max(start))))
}

/// The runs of text between blanks and `separators`.
pub(super) fn pieces(text: &str, separators: &[u8]) -> Vec<Span> {
    let mut pieces: Vec<Span> = Vec::new();
    for (start, c) in text.char_indices() {
        if is_space(c) || c.is_ascii() && separators.contains(&(c as u8)) {
            continue;
        }
        let end = start + c.len_utf8();
        match pieces.last_mut() {
            Some(piece) if piece.end == start => piece.end = end,
            _ => pieces.push(Span::new(start, end)),
        }
    }
    pieces
}
