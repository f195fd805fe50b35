//! The notation of generating functions.
//!
//! ```text
//! sum      = product (("+" | "-") product)*
//! product  = signed ("*" signed | "/" signed | power)*
//! signed   = ("+" | "-")* power
//! power    = atom ("^" signed)?
//! atom     = number | variable | "(" sum ")" | "[" sum "]" | "{" sum "}"
//! variable = letter ("_" (number | letter | "{" number "}"))?
//! ```

use num_bigint::BigInt;

use crate::syntax::{Cursor, TokenKind, is_letter, quoted};
use crate::{Error, Result, Span};

/// In bytes: a polynomial of 200,000 terms, written out.
const MAX_LENGTH: usize = 4_000_000;
pub const MAX_VARIABLES: usize = 500;

const BRACKETS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];
/// Read as products of letters, these would give an answer to a question that nobody asked.
const FUNCTIONS: [&str; 12] =
    ["sqrt", "exp", "log", "ln", "sin", "cos", "tan", "sinh", "cosh", "abs", "sum", "prod"];

#[derive(Debug)]
pub struct Expression<'a> {
    pub text: &'a str,
    pub root: Node,
    /// In alphabetical order, with `x_2` before `x_10`.
    pub variables: Vec<String>,
}

#[derive(Debug)]
pub struct Node {
    pub op: Op,
    pub args: Vec<Node>,
    pub span: Span,
}

/// Sums and products are flat, so that only brackets and exponents make the tree deep.
#[derive(Debug, PartialEq)]
pub enum Op {
    Number(BigInt),
    Variable(String),
    Sum,
    Product,
    Negate,
    /// A factor that follows `/`.
    Divisor,
    Power,
}

impl<'a> Expression<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut cursor = Cursor::new(text, MAX_LENGTH)?;
        let mut parser = Parser::default();
        let root = parser.sum(&mut cursor)?;
        let is_equation = cursor.peek().is("=");
        cursor.expect_end(if is_equation {
            "only the expression, without a name or an equals sign"
        } else {
            "+, -, *, / or ^"
        })?;
        Ok(Self { text, root, variables: parser.variables })
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        search(&self.variables, name).ok()
    }
}

pub fn too_many_variables() -> Error {
    Error::limit(format!("There can be {MAX_VARIABLES} variables."))
}

fn search(variables: &[String], name: &str) -> std::result::Result<usize, usize> {
    let rank = |name: &str| (name.chars().next(), name.len());
    variables
        .binary_search_by(|known| rank(known).cmp(&rank(name)).then_with(|| known[..].cmp(name)))
}

impl Node {
    /// Whether there is no sum in it.
    pub fn is_monomial(&self) -> bool {
        self.op != Op::Sum && self.args.iter().all(Self::is_monomial)
    }

    fn since(start: Span, cursor: &Cursor, op: Op, args: Vec<Node>) -> Self {
        Self { op, args, span: start.to(cursor.last()) }
    }

    fn wrapped(self, op: Op) -> Self {
        Self { op, span: self.span, args: vec![self] }
    }

    fn joining(op: Op, mut args: Vec<Node>) -> Self {
        if args.len() == 1 {
            return args.remove(0);
        }
        Self { op, span: args[0].span.to(args[args.len() - 1].span), args }
    }
}

#[derive(Default)]
struct Parser {
    variables: Vec<String>,
    /// How many bytes of the next word are used up: `xy` is one token and two variables.
    taken: usize,
    in_exponent: bool,
}

impl Parser {
    fn sum(&mut self, cursor: &mut Cursor) -> Result<Node> {
        let mut terms = vec![self.product(cursor)?];
        while cursor.peek().is("+") || cursor.peek().is("-") {
            if cursor.peek().span.of(cursor.text()).starts_with(['⁺', '⁻']) {
                return Err(cursor.expected("a sum in an exponent to be written as x^(2 + 3)"));
            }
            let is_subtracted = cursor.advance().is("-");
            let term = self.product(cursor)?;
            terms.push(if is_subtracted { term.wrapped(Op::Negate) } else { term });
        }
        Ok(Node::joining(Op::Sum, terms))
    }

    fn product(&mut self, cursor: &mut Cursor) -> Result<Node> {
        let mut factors = vec![self.signed(cursor)?];
        loop {
            let next = cursor.peek();
            let opens = BRACKETS.iter().any(|(open, _)| next.is(open));
            factors.push(if opens || matches!(next.kind, TokenKind::Word | TokenKind::Number) {
                check_juxtaposed(cursor)?;
                self.power(cursor)?
            } else if cursor.eat("*") {
                self.signed(cursor)?
            } else if cursor.eat("/") {
                self.signed(cursor)?.wrapped(Op::Divisor)
            } else {
                return Ok(Node::joining(Op::Product, factors));
            });
        }
    }

    fn signed(&mut self, cursor: &mut Cursor) -> Result<Node> {
        let start = cursor.peek().span;
        let mut is_negative = false;
        while cursor.peek().is("+") || cursor.peek().is("-") {
            is_negative ^= cursor.advance().is("-");
        }
        let power = self.power(cursor)?;
        let span = start.to(power.span);
        Ok(if is_negative { Node { span, ..power.wrapped(Op::Negate) } } else { power })
    }

    fn power(&mut self, cursor: &mut Cursor) -> Result<Node> {
        let base = self.atom(cursor)?;
        if !cursor.eat("^") {
            return Ok(base);
        }
        let outer = std::mem::replace(&mut self.in_exponent, true);
        let exponent = cursor.nested(|cursor| self.signed(cursor))?;
        self.in_exponent = outer;
        Ok(Node::since(base.span, cursor, Op::Power, vec![base, exponent]))
    }

    fn atom(&mut self, cursor: &mut Cursor) -> Result<Node> {
        let start = cursor.peek().span;
        if let Some(number) = cursor.number()? {
            if cursor.peek().is(".") || cursor.peek().is(",") {
                return Err(
                    cursor.expected("a whole number such as 1000, or a fraction such as 1/2")
                );
            }
            return Ok(Node::since(start, cursor, Op::Number(number), vec![]));
        }
        if let Some((_, close)) = BRACKETS.iter().find(|(open, _)| cursor.eat(open)) {
            let inner = cursor.nested(|cursor| self.sum(cursor))?;
            cursor.expect(close)?;
            return Ok(Node { span: start.to(cursor.last()), ..inner });
        }
        self.variable(cursor)
    }

    fn variable(&mut self, cursor: &mut Cursor) -> Result<Node> {
        let (start, text) = (cursor.peek().span, cursor.text());
        if FUNCTIONS.iter().any(|name| cursor.peek().is(name)) {
            let message = format!(
                "{} is not available: an expression is made of +, -, *, / and whole powers.",
                quoted(&cursor.peek().text)
            );
            return Err(Error::syntax(message).at(text, start));
        }
        let Some(letter) = self.take_character(cursor, is_letter) else {
            return Err(cursor.expected("a number, a variable or “(”"));
        };
        let mut name = letter.to_string();
        if self.take_character(cursor, |c| c == '_').is_some() {
            name = name + "_" + &self.subscript(cursor)?;
        }
        let span = if self.taken == 0 { start.to(cursor.last()) } else { start };
        if self.in_exponent {
            let message = "An exponent must be a whole number, without variables.";
            return Err(Error::invalid(message).at(text, span));
        }
        if let Err(place) = search(&self.variables, &name) {
            if self.variables.len() == MAX_VARIABLES {
                return Err(too_many_variables().at(text, span));
            }
            self.variables.insert(place, name.clone());
        }
        Ok(Node { op: Op::Variable(name), args: vec![], span })
    }

    fn subscript(&mut self, cursor: &mut Cursor) -> Result<String> {
        let is_braced = cursor.eat("{");
        let subscript = match self.take_character(cursor, is_letter) {
            Some(letter) => letter.to_string(),
            None if cursor.peek().kind == TokenKind::Number => cursor.advance().text.into_owned(),
            None => return Err(cursor.expected("a subscript, as in x_1,")),
        };
        if is_braced {
            cursor.expect("}")?;
        }
        Ok(subscript)
    }

    fn take_character(&mut self, cursor: &mut Cursor, is_wanted: fn(char) -> bool) -> Option<char> {
        let word = Some(cursor.peek()).filter(|token| token.kind == TokenKind::Word)?;
        let character = word.text[self.taken..].chars().next().filter(|&c| is_wanted(c))?;
        self.taken += character.len_utf8();
        if self.taken == word.text.len() {
            cursor.advance();
            self.taken = 0;
        }
        Some(character)
    }
}

/// Refuses the two products that are more often slips: `x2` for `x^2`, and `1 000` for `1000`.
fn check_juxtaposed(cursor: &Cursor) -> Result<()> {
    let (next, before) = (cursor.peek(), cursor.last().of(cursor.text()));
    let advice = if next.kind != TokenKind::Number {
        return Ok(());
    } else if before.ends_with(|c: char| c.is_ascii_digit()) {
        "Two numbers are side by side. Put * between them, or close up the space."
    } else if next.touches && before.ends_with(is_letter) {
        "A number right after a letter is unclear. Write x^2 for a power, x_2 for a name or 2x for a product."
    } else {
        return Ok(());
    };
    Err(Error::syntax(advice).at(cursor.text(), cursor.last().to(next.span)))
}
