//! Exports for [`crate::chart`], and the canvas for heat maps too large for SVG.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::{OffscreenCanvas, OffscreenCanvasRenderingContext2d};

use super::boundary::{give, take};
use crate::chart::{Area, Cell, Drawing, Frame, HeatMap, Plot};
use crate::{Error, Result};

#[wasm_bindgen]
pub fn chart_plot(plot: Ts<Plot>, frame: Ts<Frame>) -> Result<Ts<Drawing>> {
    give(&take(plot).draw(&take(frame)))
}

#[wasm_bindgen]
pub fn chart_heat_map(map: Ts<HeatMap>, frame: Ts<Frame>) -> Result<Ts<Drawing>> {
    give(&take(map).draw(&take(frame), None))
}

/// Leaves the cells out of the SVG and paints them on `canvas`, at `density` device pixels to the
/// CSS pixel, in two CSS colours.
#[wasm_bindgen]
pub fn chart_heat_map_on_canvas(
    map: Ts<HeatMap>,
    frame: Ts<Frame>,
    canvas: &OffscreenCanvas,
    density: f64,
    plain_colour: &str,
    marked_colour: &str,
) -> Result<Ts<Drawing>> {
    let context = canvas.get_context("2d").ok().flatten();
    let context: OffscreenCanvasRenderingContext2d =
        context.ok_or_else(|| Error::invalid("This browser gave no canvas."))?.unchecked_into();

    // Edges on whole device pixels keep the cells sharp, and drop those that have no pixel.
    let snap = |at: f64| (at * density).round();
    let mut cells = Vec::new();
    let mut keep = |cell: Cell| {
        let Area { left, top, right, bottom } = cell.area;
        let (left, top, right, bottom) = (snap(left), snap(top), snap(right), snap(bottom));
        if left < right && top < bottom {
            cells.push(Cell { area: Area { left, top, right, bottom }, ..cell });
        }
    };
    let drawing = take(map).draw(&take(frame), Some(&mut keep));

    canvas.set_width(snap(drawing.width.into()) as u32);
    canvas.set_height(snap(drawing.height.into()) as u32);
    for (marked, colour) in [(false, plain_colour), (true, marked_colour)] {
        context.set_fill_style_str(colour);
        for Cell { area, opacity, .. } in cells.iter().filter(|cell| cell.marked == marked) {
            context.set_global_alpha(*opacity);
            context.fill_rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
        }
    }
    give(&drawing)
}
