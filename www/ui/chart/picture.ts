// A chart as a file that stands alone: light, titled, and the same at any screen size.
import { run } from "../../worker/client.js";
import { paintedPng } from "../png.js";
import type { Chart } from "./chart.js";

const WIDTH = 800;
const PNG_DENSITY = 2;

export async function svgPicture(chart: Chart, heading: string[]): Promise<Blob> {
  const { svg } = await run("drawChart", [chart, { width: WIDTH, heading }]);
  return new Blob([svg], { type: "image/svg+xml" });
}

export async function pngPicture(chart: Chart, heading: string[]): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(await svgPicture(chart, heading));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [width, height] = [image.width * PNG_DENSITY, image.height * PNG_DENSITY];
  return paintedPng(width, height, (pen) => pen.drawImage(image, 0, 0, width, height));
}
