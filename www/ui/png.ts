import { fromBase64 } from "../package/base64.js";

export function paintedPng(
  width: number,
  height: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): Blob {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(canvas.getContext("2d") as CanvasRenderingContext2D);
  // Chromium's `toBlob` waits for idle time between frames: a second or more on a still page.
  return new Blob([fromBase64(canvas.toDataURL().replace(/.*,/, ""))], { type: "image/png" });
}
