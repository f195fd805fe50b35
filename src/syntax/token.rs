//! Cuts text into numbers, words and symbols, reading pasted typography as its plain form.

use std::borrow::Cow;

use super::letters::{is_letter, lower_case};
use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A run of digits.
    Number,
    /// A run of letters and underscores, in lower case. `4d6kh3` is five tokens.
    Word,
    /// `<=`, `>=`, `==`, `!=`, or any other one character. `**` reads as `^`.
    Symbol,
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// The plain form: `-` for `−`, `hit` for `HIT`; `x²` is `x`, `^`, `2` and `x₁` is `x`, `_`, `1`.
    pub text: Cow<'a, str>,
    pub span: Span,
    /// Whether it follows the previous token with no space between.
    pub touches: bool,
    script: Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Script {
    Level,
    Raised,
    Lowered,
}

const PLAIN_FORMS: [(&str, &str); 18] = [
    ("<=", "<="),
    (">=", ">="),
    ("==", "=="),
    ("!=", "!="),
    ("**", "^"),
    ("−", "-"),
    ("–", "-"),
    ("‐", "-"),
    ("‑", "-"),
    ("⁻", "-"),
    ("⁺", "+"),
    ("×", "*"),
    ("·", "*"),
    ("⋅", "*"),
    ("÷", "/"),
    ("≥", ">="),
    ("≤", "<="),
    ("≠", "!="),
];

fn script_of(c: char) -> Script {
    match c {
        '⁰' | '¹' | '²' | '³' | '⁴'..='⁻' => Script::Raised,
        '₀'..='₉' => Script::Lowered,
        _ => Script::Level,
    }
}

fn digit(c: char) -> Option<char> {
    let value = match c {
        '0'..='9' => return Some(c),
        '¹' => 1,
        // Unicode puts each of these at an address that ends in its value.
        '²' | '³' | '⁰' | '⁴'..='⁹' | '₀'..='₉' => c as u8 & 0xf,
        _ => return None,
    };
    Some((b'0' + value) as char)
}

fn is_in_word(c: char) -> bool {
    c == '_' || is_letter(c)
}

/// White space, and the invisible characters that come with pasted text.
#[inline]
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn run_of(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    let mut end = 0;
    while let Some(c) = char_at(text, end).filter(|&c| belongs(c)) {
        end += c.len_utf8();
    }
    &text[..end]
}

/// Nearly all characters are ASCII, and need no call to the decoder.
#[inline(always)]
fn char_at(text: &str, start: usize) -> Option<char> {
    let byte = *text.as_bytes().get(start)?;
    if byte.is_ascii() { Some(byte.into()) } else { text[start..].chars().next() }
}

impl<'a> Token<'a> {
    pub(super) fn first(text: &'a str) -> Self {
        Self::scan(text, 0, Script::Level)
    }

    pub(super) fn following(&self, text: &'a str) -> Self {
        Self::scan(text, self.span.end, self.script)
    }

    fn scan(text: &'a str, from: usize, previous: Script) -> Self {
        let start = from + run_of(&text[from..], is_space).len();
        let rest = &text[start..];
        let first = char_at(text, start);
        let script = first.map_or(Script::Level, script_of);
        let (kind, plain, length) = match first {
            None => (TokenKind::End, "".into(), 0),
            Some(_) if script != previous && script == Script::Raised => {
                (TokenKind::Symbol, "^".into(), 0)
            }
            Some(_) if script != previous && script == Script::Lowered => {
                (TokenKind::Word, "_".into(), 0)
            }
            Some(c) if c.is_ascii_digit() => {
                let run = run_of(rest, |c| c.is_ascii_digit());
                (TokenKind::Number, run.into(), run.len())
            }
            Some(c) if digit(c).is_some() => {
                let run = run_of(rest, |c| script_of(c) == script && digit(c).is_some());
                (TokenKind::Number, run.chars().filter_map(digit).collect(), run.len())
            }
            Some(c) if is_in_word(c) => {
                let run = run_of(rest, is_in_word);
                (TokenKind::Word, lower_case(run), run.len())
            }
            Some(c) => {
                let itself = &rest[..c.len_utf8()];
                let lead = rest.as_bytes()[0];
                let form = PLAIN_FORMS
                    .iter()
                    .find(|(typed, _)| typed.as_bytes()[0] == lead && rest.starts_with(typed));
                let (typed, plain) = form.copied().unwrap_or((itself, itself));
                (TokenKind::Symbol, plain.into(), typed.len())
            }
        };
        let span = Span::new(start, start + length);
        Self { kind, text: plain, span, touches: start == from, script }
    }

    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }
}
