//! The few marks that charts are made of, in the charts' palette, on plotters' SVG back end.

use std::cell::RefCell;

use plotters::backend::{DrawingBackend, SVGBackend};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontDesc, FontFamily, FontStyle, FontTransform, RGBColor};

use super::{Area, Frame};

// The page maps each of these to a theme variable by its value (www/ui/chart/styles.ts).
pub const PAPER: RGBColor = RGBColor(0xff, 0xff, 0xff);
pub const INK: RGBColor = RGBColor(0x1c, 0x22, 0x30);
pub const MUTED: RGBColor = RGBColor(0x59, 0x62, 0x73);
pub const LINE: RGBColor = RGBColor(0xe2, 0xde, 0xd4);
pub const ACCENT: RGBColor = RGBColor(0x1f, 0x5a, 0xa6);
pub const MARKED: RGBColor = RGBColor(0xb8, 0x4a, 0x00);
/// After Okabe and Ito's colours, which stay apart under every common colour blindness.
pub const SERIES: [RGBColor; 6] = [
    ACCENT,
    MARKED,
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0xe6, 0x9f, 0x00),
];

pub const TEXT: f64 = 12.0;
pub const LINE_HEIGHT: f64 = 20.0;
/// plotters divides font sizes by this on the way to SVG.
const FONT_SCALE: f64 = 1.24;

/// A generous guess at the width of a label.
pub fn text_width(text: &str, size: f64) -> f64 {
    text.chars().count() as f64 * size * 0.6
}

/// `text`, cut short with an ellipsis to fit `width`.
pub fn fitted(text: &str, size: f64, width: f64) -> String {
    match text.char_indices().nth((width / size / 0.55) as usize) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

impl Frame {
    pub(super) fn clamped_width(&self) -> f64 {
        f64::from(self.width.clamp(200, 4_000))
    }

    pub(super) fn heading_height(&self) -> f64 {
        if self.heading.is_empty() { 0.0 } else { (self.heading.len() as f64 + 0.8) * LINE_HEIGHT }
    }
}

/// Writing to a string cannot fail, so the back end's results are dropped.
pub struct Sheet<'a>(RefCell<SVGBackend<'a>>);

/// Kept small enough that plotters can subtract one from another.
fn pixel((x, y): (f64, f64)) -> (i32, i32) {
    let whole = |at: f64| i32::from(at.round() as i16);
    (whole(x), whole(y))
}

impl<'a> Sheet<'a> {
    pub fn new(svg: &'a mut String, size: (u32, u32), frame: &Frame) -> Self {
        let sheet = Self(RefCell::new(SVGBackend::with_string(svg, size)));
        let (width, height) = (f64::from(size.0), f64::from(size.1));
        sheet.fill(Area { left: 0.0, top: 0.0, right: width, bottom: height }, PAPER, 1.0);
        for (index, line) in frame.heading.iter().enumerate() {
            let (size, colour) = if index == 0 { (16.0, INK) } else { (13.0, MUTED) };
            let at = (12.0, (index as f64 + 0.9) * LINE_HEIGHT);
            sheet.text(&fitted(line, size, width - 24.0), at, HPos::Left, size, colour);
        }
        sheet
    }

    pub fn fill(&self, area: Area, colour: RGBColor, opacity: f64) {
        let (from, to) = (pixel((area.left, area.top)), pixel((area.right, area.bottom)));
        if from.0 < to.0 && from.1 < to.1 {
            let style = colour.mix((opacity * 100.0).round() / 100.0);
            let _ = self.0.borrow_mut().draw_rect(from, to, &style, true);
        }
    }

    pub fn line(&self, points: &[(f64, f64)], colour: RGBColor, width: u32) {
        let points = points.iter().copied().map(pixel);
        let _ = self.0.borrow_mut().draw_path(points, &colour.stroke_width(width));
    }

    pub fn dot(&self, at: (f64, f64), radius: u32, colour: RGBColor) {
        let _ = self.0.borrow_mut().draw_circle(pixel(at), radius, &colour, true);
    }

    pub fn text(&self, text: &str, at: (f64, f64), align: HPos, size: f64, colour: RGBColor) {
        self.write(text, at, align, (size, FontTransform::None), colour);
    }

    /// The names of the two axes, below and to the left of `area`.
    pub fn axis_names(&self, area: Area, x: &str, y: &str) {
        let (size, middle) = (13.0, HPos::Center);
        let below = ((area.left + area.right) / 2.0, area.bottom + 32.0);
        self.text(&fitted(x, size, area.right - area.left), below, middle, size, INK);
        let beside = (9.0, (area.top + area.bottom) / 2.0);
        let y = fitted(y, size, (area.bottom - area.top).max(150.0));
        self.write(&y, beside, middle, (size, FontTransform::Rotate270), INK);
    }

    fn write(
        &self,
        text: &str,
        at: (f64, f64),
        align: HPos,
        (size, turn): (f64, FontTransform),
        colour: RGBColor,
    ) {
        if text.is_empty() {
            return;
        }
        // The back end escapes markup, but XML has no way to write these at all.
        let text = text.replace(|c| c < ' ' || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        let font = FontDesc::new(FontFamily::SansSerif, size * FONT_SCALE, FontStyle::Normal);
        let style = font.transform(turn).color(&colour).pos(Pos::new(align, VPos::Center));
        let _ = self.0.borrow_mut().draw_text(&text, &style, pixel(at));
    }
}
