// The Dice tab's left side: the pool, the question, and what unfolds below them.
import { html, nothing } from "lit";
import type { Clause, DiceMenuSet, Margin } from "../generated/engine.js";
import { disclosure, select } from "../ui/controls.js";
import type { Tab } from "../ui/tab.js";
import { textField } from "../ui/text-field.js";
import { Work } from "../ui/work.js";
import { type Draft, poolText } from "./draft.js";
import { DieEditor } from "./editor.js";
import { type DiceFields, MOST_POOLS, otherPools } from "./fields.js";
import { conditionText, questionBuilder } from "./question.js";
import { steppers } from "./steppers.js";

const FORMULAS = ["x", "y", "condition", "given"] as const;

export class PoolControls {
  readonly #catalogue;
  readonly #reading;
  readonly #editor;
  /** What the last taps made. The next tap builds on it, even before the worker has read it. */
  #tapped: { pool?: string; draft?: Draft; condition?: string; clauses?: Clause[] } = {};
  /** Formulas that do not fit the pool being typed. They come back if it comes to fit them. */
  #setAside: Partial<DiceFields> = {};
  #editedPool: string | undefined;
  /** True for the one redraw that still has the formulas of the pool before. */
  #isRefitting = false;

  constructor(private readonly tab: Tab<keyof DiceFields>) {
    this.#catalogue = new Work(tab, "diceCatalogue", () => []);
    this.#reading = new Work(tab, "diceRead", () => {
      const { fields } = tab;
      return [fields.pool, fields.condition, FORMULAS.map((name) => this.#wanted(name))];
    });
    this.#editor = new DieEditor(
      (draft) => this.#setDraft(draft),
      () => tab.requestUpdate(),
    );
    tab.addController({ hostUpdate: () => this.#setAsideForeign() });
  }

  /** Until the pool is first read, the menus cannot say what it holds. */
  get isUnread(): boolean {
    return !this.#reading.value && !this.#reading.error;
  }

  /** The condition as bounds, where it has that shape. */
  get clauses(): Clause[] | undefined {
    const { condition } = this.tab.fields;
    if (condition === this.#tapped.condition) return this.#tapped.clauses;
    return condition.trim() === "" ? [] : this.#reading.value?.clauses;
  }

  /** What the menus offer to count: the game's own formulas, and every symbol. */
  get subjects(): string[] {
    return [...(this.#sets[0]?.axes ?? []), ...(this.#reading.value?.outline.symbols ?? [])];
  }

  get #draft(): Draft | undefined {
    const tapped = this.tab.fields.pool === this.#tapped.pool;
    return tapped ? this.#tapped.draft : this.#reading.value?.outline;
  }

  get #sets(): DiceMenuSet[] {
    const ids = this.#reading.value?.outline.sets ?? [];
    return ids.flatMap((id) => this.#catalogue.value?.sets.find((set) => set.id === id) ?? []);
  }

  #setPool(pool: string): void {
    this.#editedPool = pool;
    this.tab.set({ pool });
  }

  /** A formula as it stands or, while the pool is being changed, the one that was set aside. */
  #wanted(name: (typeof FORMULAS)[number]): string {
    const { fields } = this.tab;
    return fields[name] || (fields.pool === this.#editedPool && this.#setAside[name]) || "";
  }

  #setDraft(draft: Draft): void {
    this.#tapped = { ...this.#tapped, pool: poolText(draft), draft };
    this.#setPool(poolText(draft));
  }

  /** Someone who types `4d6` over an Arcs pool wants its chart, not an error about hits. */
  #setAsideForeign(): void {
    const { fields } = this.tab;
    if (!this.#reading.current || fields.pool !== this.#editedPool) return;
    const { foreign } = this.#reading.value ?? {};
    const changes: Partial<DiceFields> = {};
    for (const [index, name] of FORMULAS.entries()) {
      const wanted = this.#wanted(name);
      this.#setAside[name] = foreign?.[index] ? wanted : "";
      const fitting = foreign?.[index] ? "" : wanted;
      if (fitting !== fields[name]) changes[name] = fitting;
    }
    this.#editedPool = undefined;
    this.#isRefitting = Object.keys(changes).length > 0;
    if (!this.#isRefitting) return;
    queueMicrotask(() => {
      this.#isRefitting = false;
      this.tab.set(changes);
    });
  }

  #load(fields: Partial<DiceFields>): void {
    this.#setAside = {};
    this.tab.reset(fields);
  }

  render(margins: Margin[]): unknown {
    const { tab } = this;
    const { pool, given } = tab.fields;
    const outline = this.#reading.value?.outline;
    const draft = this.#draft;
    const offered = this.#sets[0]?.dice.terms.flatMap(({ die }) => die ?? []) ?? [];
    const setClauses = (clauses: Clause[]): void => {
      this.#tapped = { ...this.#tapped, condition: conditionText(clauses), clauses };
      tab.set({ condition: conditionText(clauses) });
    };
    const { clauses } = this;
    const isRead = !this.#isRefitting && (this.#reading.current || !!this.#reading.error);
    const typed = !clauses || given !== "" || tab.errorIn("condition") !== undefined;
    const [first = "total", second] = outline?.symbols ?? [];
    return html`${this.#gameMenu()}
    ${draft ? steppers(draft, offered, (draft) => this.#setDraft(draft)) : nothing}
    ${textField({
      id: "pool",
      label: "Pool",
      value: pool,
      error: tab.errorIn("pool"),
      hint: outline?.words,
      placeholder: "2 assault + 1 raid, or 4d6kh3",
      onInput: (text) => this.#setPool(text),
    })}
    ${
      clauses
        ? html`<div class="stack question">
            <h2>What is the chance of…</h2>
            ${questionBuilder(clauses, this.subjects, margins, setClauses)}
          </div>`
        : nothing
    }
    ${disclosure(
      "Type the question",
      [
        tab.textField("condition", {
          label: "Condition",
          placeholder: `${first} >= 3${second ? ` and not ${second}` : ""}`,
          hint: `Use ${outline?.symbols.join(", ") ?? ""}; + − * / ^, comparisons, and, or, not, min, max, abs.`,
        }),
        tab.textField("given", {
          label: "Given that",
          hint: "Counts only the rolls where this holds.",
        }),
      ],
      { reveal: outline !== undefined && isRead && typed },
    )}`;
  }

  extras(): unknown {
    const draft = this.#draft;
    const comparing = this.tab.fields.compare !== "";
    return html`${disclosure("Compare pools", this.#comparison(), { reveal: comparing })}
    ${disclosure("Make your own die", draft ? this.#editor.render(draft, this.tab.errorIn("pool")?.message) : nothing)}
    ${disclosure("Notation and examples", this.#examples())}`;
  }

  #gameMenu(): unknown {
    const sets = this.#catalogue.value?.sets ?? [];
    const chosen = this.#sets[0]?.id ?? "";
    const choices = sets.map(({ id, name }): [string, string] => [id, name]);
    if (chosen === "") choices.unshift(["", this.isUnread ? "…" : "Your own dice"]);
    return select("Game", choices, chosen, (id) => {
      const set = sets.find((set) => set.id === id);
      if (!set) return;
      const [x, y = ""] = set.axes;
      this.#load({ pool: set.pool, x, y, condition: set.condition });
    });
  }

  #comparison(): unknown {
    const { tab } = this;
    const others = otherPools(tab.fields.compare);
    // A space holds an empty box's place, since an empty field means no other pools.
    const save = (pools: string[]): void =>
      tab.set({ compare: pools.join("|") || " ".repeat(pools.length) });
    const box = (other: string, index: number): unknown =>
      html`<div class="compared">
        ${textField({
          id: `compare${index}`,
          label: `Pool ${index + 2}`,
          value: other === " " ? "" : other,
          error: tab.errorIn(`compare${index}`),
          onInput: (text) => save(others.with(index, text)),
        })}
        <button
          class="quiet"
          aria-label="Remove pool ${index + 2}"
          @click=${() => save(others.filter((_, at) => at !== index))}
        >
          Remove
        </button>
      </div>`;
    return html`${others.slice(0, MOST_POOLS).map(box)}
      <div>
        <button
          ?disabled=${others.length + 1 >= MOST_POOLS}
          @click=${() => save([...others, tab.fields.pool])}
        >
          Keep this pool on the chart
        </button>
      </div>
      <p class="hint">Keep a pool, then change the dice above. One chart holds up to six.</p>`;
  }

  #examples(): unknown {
    const example = ([pool = "", shows, x]: string[]): unknown =>
      html`<button @click=${() => this.#load({ pool, x })}>
        <code>${pool}</code><small>${shows}</small>
      </button>`;
    return html`<div class="examples">${this.#catalogue.value?.examples.map(example)}</div>`;
  }
}
