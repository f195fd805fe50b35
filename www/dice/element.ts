// <dicepluck-dice>: a pool's chart, and the chance of a question about it.
import { html, nothing } from "lit";
import type { Chart, Spot } from "../ui/chart/chart.js";
import type { TableData } from "../ui/chart/element.js";
import { disclosure, headline, table } from "../ui/controls.js";
import { capitalised, decimal, fractionText, grouped, percent } from "../ui/format.js";
import { sharedStyles } from "../ui/styles/index.js";
import { Tab } from "../ui/tab.js";
import { Work } from "../ui/work.js";
import { run } from "../worker/client.js";
import * as charts from "./charts.js";
import { type DiceFields, EXAMPLE } from "./fields.js";
import { howItWorks, placeOf, rangesOf } from "./how.js";
import { PoolControls } from "./pool-controls.js";
import { AxisPickers } from "./question.js";
import type { StudyKey } from "./study.js";
import { diceStyles } from "./styles.js";
import { questionWords, subjectName } from "./words.js";

interface Shown {
  pools: charts.PoolOdds[];
  chart?: Chart;
  table?: TableData;
  spot?: Spot;
}

export class DiceElement extends Tab<keyof DiceFields> {
  static override example = EXAMPLE;
  static override styles = [sharedStyles, diceStyles];

  readonly #controls = new PoolControls(this);
  readonly #axes = new AxisPickers(this);
  readonly #chances = new Work(this, "diceChances", () => {
    const { pool, compare, condition, given } = this.fields;
    return condition.trim() === "" ? undefined : [pool, compare, condition, given];
  });
  readonly #odds = new Work(this, "diceOdds", () => [this.fields]);
  readonly #exact = new Work(this, "diceCell", () => {
    const cell = this.#odds.current ? this.#cell : undefined;
    return cell && [this.#keyOf(cell), cell.clauses];
  });
  readonly #sieve = new Work(this, "diceSieve", () => {
    const cell = this.#explaining && this.#odds.current ? this.#cell : undefined;
    return cell && [this.#keyOf(cell), rangesOf(cell), placeOf(cell)];
  });

  #explaining = false;
  #explanation: unknown;
  #asked = "";
  /** Made once for each result, since a chart can have half a million cells. */
  #shown: Shown = { pools: [] };

  get #view(): Shown {
    const pools = this.#odds.value;
    if (pools && pools !== this.#shown.pools) {
      this.#shown = { pools, chart: charts.chartOf(pools), table: charts.tableOf(pools) };
    }
    const [first] = this.#shown.pools;
    if (first && this.#explaining) this.#shown.spot ??= charts.likeliestSpot(first);
    return this.#shown;
  }

  get #cell(): charts.Cell | undefined {
    const { pools, spot } = this.#view;
    return spot && charts.cellAt(pools, spot);
  }

  get #given(): string {
    return this.#odds.valueArgs?.[0].given ?? "";
  }

  #keyOf({ odds }: charts.Cell): StudyKey {
    const [x, y] = odds.margins;
    return [odds.pool, x?.formula ?? "", y?.formula ?? "", this.#given];
  }

  /** The large figure, what it means, and its exact form. */
  get #answer(): [figure: string, meaning: string, exact?: string] | undefined {
    const { condition, given } = this.fields;
    const chance = condition.trim() === "" ? undefined : this.#chances.value?.[0];
    const among = (given: string): string => (given.trim() === "" ? "" : `, given ${given}`);
    const { pools } = this.#view;
    const [first] = pools;
    const which = first && pools.length > 1 ? ` with ${first.pool}` : "";
    if (chance) {
      // The words stay with the figure that they belong to while the next one is worked out.
      if (this.#chances.current) {
        const { clauses } = this.#controls;
        const words = clauses ? `of ${questionWords(clauses)}` : `that ${condition}`;
        this.#asked = `chance ${words}${among(given)}`;
      }
      const exact = (first?.truncated ? "about " : "exactly ") + fractionText(chance, 20);
      const sure = chance.numerator === 0n ? "it cannot happen" : "it is certain";
      const isSure = chance.denominator === 1n && !first?.truncated;
      return [percent(chance), this.#asked + which, isSure ? sure : exact];
    }
    const margin = first?.margins[0];
    if (!margin) return undefined;
    return [
      decimal(margin.mean),
      `${subjectName(margin.formula)} on average${which}${among(this.#given)}`,
      first.truncated
        ? "leaving out the rarest explosions"
        : `from ${grouped(margin.min)} to ${grouped(margin.max)}`,
    ];
  }

  get summary(): string {
    const [figure, meaning] = this.#answer ?? [];
    return figure ? `${this.#view.pools[0]?.pool ?? ""}: ${figure} ${meaning ?? ""}` : "";
  }

  protected answer(): unknown {
    const answer = this.#answer;
    return answer ? headline(...answer) : nothing;
  }

  protected controls(): unknown {
    return this.#controls.render(this.#view.pools[0]?.margins ?? []);
  }

  protected override extras(): unknown {
    return this.#controls.extras();
  }

  protected results(): unknown {
    const { pools } = this.#view;
    if (this.#controls.isUnread && pools.length === 0) return nothing;
    const pickers = this.lockable(
      this.#axes.render(pools[0]?.margins ?? [], this.#controls.subjects, pools.length > 1),
    );
    if (pools.length === 0) return html`${pickers}`;
    const cell = this.#cell;
    if (cell && this.#sieve.current && this.#sieve.value) {
      this.#explanation = howItWorks(this.#sieve.value, cell);
    }
    const onToggle = (open: boolean): void => {
      this.#explaining = open;
      this.requestUpdate();
    };
    return html`${pickers} ${this.figure()} ${this.#statistics()}
    ${
      pools.some((odds) => odds.truncated)
        ? html`<p class="note">
            An endless explosion is followed until what is left has a chance below one in a trillion
            for each die. Thresholds below that cut are exact; the far tail and the mean are not.
          </p>`
        : nothing
    }
    ${disclosure("How it works: the generating function", this.#explanation, { onToggle })}`;
  }

  protected override figure(): unknown {
    const { pools, chart, table, spot } = this.#view;
    const [first] = pools;
    if (!first) return nothing;
    const names = pools.map(({ pool }) => pool);
    const axes = first.margins.map(({ formula }) => formula);
    const [figure, meaning] = this.#answer ?? [];
    const heading = pools.length > 1 ? ["Pools compared"] : [first.pool, `${figure} ${meaning}`];
    return html`<dicepluck-chart
      .chart=${chart}
      .table=${table}
      .spot=${spot}
      .heading=${heading}
      .csv=${() => run("diceCsv", [names, axes, this.#given])}
      @spot=${({ detail }: CustomEvent<Spot>) => {
        this.#shown.spot = detail;
        this.requestUpdate();
      }}
      >${this.#readout(first)}</dicepluck-chart
    >`;
  }

  #readout(first: charts.PoolOdds): unknown {
    const cell = this.#cell;
    if (!cell) {
      const marked = first.marked.some((share) => share > 0);
      const framed = first.margins.some(
        ({ values, min, max }) => values[0] !== min || values.at(-1) !== max,
      );
      return html`<span class="hint">
        ${marked ? html`<span class="key"></span> marks the rolls that you asked about.` : nothing}
        ${framed ? "The rarest outcomes are off the chart; the CSV has them all." : nothing} Tap or
        point at the chart for exact values.
      </span>`;
    }
    const exact = this.#exact.current && this.#exact.value;
    const pool = this.#view.pools.length > 1 ? `${cell.odds.pool}, ` : "";
    return html`<span>
      ${capitalised(pool + charts.cellWords(cell))}: <strong>${percent(cell.chance, 2)}</strong>
      ${exact && cell.chance > 0 ? `(${fractionText(exact, 24)})` : nothing}
    </span>`;
  }

  #statistics(): unknown {
    const { pools } = this.#view;
    const comparing = pools.length > 1;
    const asked = comparing && this.#chances.current ? this.#chances.value : undefined;
    const rows = pools.flatMap(({ pool, margins }, index) =>
      margins.map(({ formula, mean, spread, percentiles }) => {
        const [p5, p25, median, p75, p95] = percentiles.map(grouped);
        const chance = asked ? [asked[index] && percent(asked[index])] : [];
        const name = comparing ? pool : capitalised(subjectName(formula));
        const ranges = [`${p25} to ${p75}`, `${p5} to ${p95}`];
        return [name, ...chance, decimal(mean), `±${decimal(spread)}`, median, ...ranges];
      }),
    );
    const head = ["Mean", "Spread", "Median", "25–75%", "5–95%"];
    const lead = comparing ? ["Pool", ...(asked ? ["Chance"] : [])] : ["Axis"];
    return table("Means, standard deviations and percentiles", [...lead, ...head], rows);
  }
}
