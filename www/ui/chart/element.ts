// <dicepluck-chart>: a chart with its read-out, its table view and its exports.
import { LitElement, type PropertyValues, type TemplateResult, html, nothing, svg } from "lit";
import { pager, segmented, table } from "../controls.js";
import { downloadButton } from "../export.js";
import { contentStyles } from "../styles/content.js";
import { controlStyles } from "../styles/controls.js";
import { layoutStyles } from "../styles/layout.js";
import { type Status, Work, type WorkHost } from "../work.js";
import type { Chart, Spot } from "./chart.js";
import { boxOf, spotAt, within } from "./geometry.js";
import type { Screen } from "./jobs.js";
import { pngPicture, svgPicture } from "./picture.js";
import { chartStyles } from "./styles.js";

/** The chart's data in words. Rows are made only for the page in view. */
export interface TableData {
  head: unknown[];
  length: number;
  row(index: number): unknown[];
}

const CELLS_PER_PAGE = 1_000;
const MOVES: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
  PageDown: [-10, 0],
  PageUp: [10, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * Fires `spot` as the pointer or the arrow keys move, and `choose` on a tap or Enter, each with
 * the `Spot` as its detail. The owner sets `spot` and puts the words for it inside the element.
 */
export class ChartElement extends LitElement implements WorkHost {
  static override styles = [layoutStyles, controlStyles, contentStyles, chartStyles];
  static override properties = {
    chart: { attribute: false },
    heading: { attribute: false },
    spot: { attribute: false },
    table: { attribute: false },
    csv: { attribute: false },
  };

  declare chart: Chart | undefined;
  /** Names the chart for screen readers, and titles its pictures. */
  declare heading: string[] | undefined;
  declare spot: Spot | undefined;
  declare table: TableData | undefined;
  declare csv: (() => Blob | Promise<Blob>) | undefined;

  readonly works: Status[] = [];
  readonly awake = true;

  #width = 0;
  #screen: Screen | undefined;
  #view: "chart" | "table" = "chart";
  #page = 0;
  #painted: ImageBitmap | undefined;
  readonly #resized = new ResizeObserver(() => this.#measure());
  readonly #drawing = new Work(this, "drawChart", () =>
    this.chart && this.#width > 0 && this.isConnected
      ? [this.chart, { width: this.#width, heading: [] }, this.#screen]
      : undefined,
  );

  /** The chart as a PNG that stands alone. */
  async picture(heading = this.heading ?? []): Promise<Blob | undefined> {
    return this.chart && pngPicture(this.chart, heading);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resized.observe(this);
    darkScheme.addEventListener("change", this.#measure);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resized.disconnect();
    darkScheme.removeEventListener("change", this.#measure);
  }

  readonly #measure = (): void => {
    const style = getComputedStyle(this);
    const accent = style.getPropertyValue("--accent");
    const marked = style.getPropertyValue("--marked");
    this.#screen = { density: devicePixelRatio, accent, marked };
    this.#width = this.clientWidth || this.#width;
    this.requestUpdate();
  };

  protected override render(): TemplateResult {
    const error = this.#drawing.error;
    return html`${this.#view === "table" && this.table ? this.#table(this.table) : this.#sheet()}
    ${error ? html`<p class="error" role="alert">${error.message}</p>` : nothing} ${this.#buttons()}`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const bitmap = this.#drawing.value?.bitmap;
    const canvas = this.renderRoot.querySelector("canvas");
    if (!canvas || !bitmap) return void (this.#painted = undefined);
    if (bitmap === this.#painted) return;
    [canvas.width, canvas.height, this.#painted] = [bitmap.width, bitmap.height, bitmap];
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  }

  #sheet(): TemplateResult {
    const drawing = this.#drawing.value;
    const chart = this.#drawing.valueArgs?.[0];
    const box = drawing && chart && this.spot && boxOf(chart, drawing, this.spot);
    // The SVG comes from the engine, which escapes all text in it. Lit's unsafeHTML would make a
    // template of it first, and then a copy.
    return html`<div
        class="sheet"
        role="application"
        aria-roledescription="chart"
        aria-label="${this.heading?.join(". ") ?? "Chart"}. Arrow keys read each value."
        tabindex="0"
        @pointermove=${this.#point}
        @click=${this.#point}
        @keydown=${this.#press}
      >
        ${drawing?.bitmap ? html`<canvas></canvas>` : nothing}
        <div class="drawing" aria-hidden="true" .innerHTML=${drawing?.svg ?? ""}></div>
        <svg
          class="outline"
          aria-hidden="true"
          viewBox="0 0 ${drawing?.width ?? 1} ${drawing?.height ?? 1}"
        >
          ${
            box
              ? svg`<rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx=${box.round} />`
              : nothing
          }
        </svg>
      </div>
      <div class="readout" role="status">
        <slot><span class="hint">Tap or point at the chart for exact values.</span></slot>
      </div>`;
  }

  #table(data: TableData): TemplateResult {
    const size = Math.min(100, Math.ceil(CELLS_PER_PAGE / data.head.length));
    const pages = Math.ceil(data.length / size);
    const page = Math.max(0, Math.min(this.#page, pages - 1));
    const length = Math.min(size, data.length - page * size);
    const rows = Array.from({ length }, (_, index) => data.row(page * size + index));
    return html`${table(this.heading?.[0] ?? "Table", data.head, rows)}
    ${pager(page, pages, (wanted) => {
      this.#page = wanted;
      this.requestUpdate();
    })}`;
  }

  #buttons(): unknown {
    const { chart, csv, heading = [] } = this;
    if (!chart) return nothing;
    const views = [
      ["chart", "Chart"],
      ["table", "Table"],
    ] as const;
    const switcher = segmented("View", views, this.#view, (view) => {
      this.#view = view;
      this.requestUpdate();
    });
    return html`<div class="row apart" part="buttons">
      <span>${this.table ? switcher : nothing}</span>
      <span role="group" aria-label="Download">
        ${downloadButton("SVG", "dicepluck.svg", () => svgPicture(chart, heading))}
        ${downloadButton("PNG", "dicepluck.png", () => pngPicture(chart, heading))}
        ${csv ? downloadButton("CSV", "dicepluck.csv", csv) : nothing}
      </span>
    </div>`;
  }

  #point(event: MouseEvent): void {
    const [drawing, chart] = [this.#drawing.value, this.#drawing.valueArgs?.[0]];
    if (!drawing || !chart || !this.#drawing.current) return;
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const zoom = drawing.width / width;
    const spot = spotAt(
      chart,
      drawing,
      (event.clientX - left) * zoom,
      (event.clientY - top) * zoom,
    );
    if (spot) this.#move(spot, event.type === "click");
  }

  #press(event: KeyboardEvent): void {
    const move = MOVES[event.key] ?? (event.key === "Enter" ? [0, 0] : undefined);
    if (!this.chart || !move) return;
    event.preventDefault();
    const from = this.spot;
    const to = from ? { column: from.column + move[0], row: from.row + move[1] } : undefined;
    this.#move(within(this.chart, to ?? { column: 0, row: 0 }), event.key === "Enter");
  }

  #move(spot: Spot, chosen: boolean): void {
    if (spot.column !== this.spot?.column || spot.row !== this.spot.row) {
      this.dispatchEvent(new CustomEvent("spot", { detail: spot }));
    }
    if (chosen) this.dispatchEvent(new CustomEvent("choose", { detail: spot }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "dicepluck-chart": ChartElement;
  }
}
