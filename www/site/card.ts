import { paintedPng } from "../ui/png.js";

const COLUMNS = 38;
const LINE = 64;

/** A picture of a sentence, for an answer that has no chart. Its type is of fixed width. */
export function textCard(text: string): Blob {
  const lines = text.match(new RegExp(`\\S.{0,${COLUMNS - 1}}(?!\\S)|\\S{${COLUMNS}}`, "g")) ?? [];
  return paintedPng(1120, LINE * (lines.length + 2), (pen) => {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.fillStyle = "#1c2230";
    pen.font = "43px monospace";
    lines.forEach((line, row) => pen.fillText(line, LINE, LINE * (row + 1.7)));
  });
}
