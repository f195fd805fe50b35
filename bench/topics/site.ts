// The page as a visitor meets it: weight, time to the first chart, and input to paint.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { launchChromium } from "../../scripts/chromium.mjs";
import { type Row, type Topic, figure } from "../harness/index.js";
import { serveGzipped } from "../site/server.js";

const FRAME_MS = 1000 / 60;
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true };
/** The "Fast 4G" preset of Chrome's DevTools, and their slowdown for a mid-range phone. */
const FAST_4G = {
  offline: false,
  latency: 165,
  downloadThroughput: (9e6 / 8) * 0.9,
  uploadThroughput: (1.5e6 / 8) * 0.9,
};
const SLOWDOWN = 4;

type Fields = Record<string, string>;

const site = await serveGzipped("dist");
let browser: Promise<Browser> | undefined;

async function withPage<T>(
  options: BrowserContextOptions,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await (await (browser ??= launchChromium())).newPage({ ...PHONE, ...options });
  await page.addInitScript({ path: "bench/site/stopwatch.js" });
  return use(page).finally(() => page.close());
}

function weight(name: string, files: string[], aim?: number): Row {
  return figure(name, "kB", () => {
    const sizes = files.map((file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length);
    return { value: sizes.reduce((sum, size) => sum + size) / 1000, aim, note: files.join(", ") };
  });
}

const firstChart = figure("First chart, first visit, phone on fast 4G", "ms", async () => {
  const times: number[] = [];
  for (let visit = 0; visit < 5; visit++) {
    const time = await withPage({}, async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", FAST_4G);
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.goto(site.address, { waitUntil: "commit" });
      return page.evaluate<number>("timeFirstChart()");
    });
    times.push(time);
  }
  const note = `8.1 Mbit/s, 165 ms a request, main thread slowed ${SLOWDOWN}×`;
  return { value: Math.min(...times), aim: 1000, note };
});

/** Each step is a button's label, or fields to type. Its time leaves out the wait for a frame. */
function interaction(name: string, start: Fields, steps: (string | Fields)[], aim?: number): Row {
  return figure(name, "ms", () =>
    withPage({ serviceWorkers: "block" }, async (page) => {
      await page.goto(`${site.address}#${new URLSearchParams(start).toString()}`);
      const times = await page.evaluate<number[]>(`timeSteps(${JSON.stringify(steps)})`);
      times.sort((a, b) => a - b);
      const note = `Median of ${times.length}; the slowest took ${times.at(-1)?.toFixed(1)} ms`;
      return { value: times[times.length >> 1] ?? NaN, aim, note };
    }),
  );
}

const each = <T>(make: (step: number) => T, length = 9): T[] =>
  Array.from({ length }, (_, step) => make(step));
const taps = (sign: string, dice: string[]): string[] =>
  dice.flatMap((die) => each(() => `${sign} ${die}`, 6));
const digits = (length: number, seed: number): string =>
  each((index) => ((index + seed) * 7919) % 1009, length).join(" ");

export default {
  title: "The page",
  rows: [
    weight(
      "The site, gzipped",
      ["index.html", "site.css", "elements.js", "site.js", "engine.js", "icon.svg"],
      300,
    ),
    weight("An embed, gzipped", ["embed.js"]),
    firstChart,
    interaction(
      "Dice: a stepper tap to paint, legal Arcs pools",
      { tab: "dice", pool: "1 assault", x: "hit", y: "selfhit", condition: "hit >= 3" },
      [
        ...taps("More", ["skirmish", "raid", "assault"]).slice(0, -1),
        ...taps("Fewer", ["skirmish", "raid"]),
      ],
      FRAME_MS,
    ),
    interaction(
      "Dice: input to paint, 100d20",
      { tab: "dice", pool: "d20" },
      each((n) => ({ pool: `${100 + n}d20` })),
    ),
    interaction(
      "Dice: input to paint, 60 of each Arcs die",
      { tab: "dice" },
      each((n) => ({ pool: `${60 + n}a 60s 60r` })),
    ),
    interaction(
      "Battle: input to paint, 2 to 6 ships",
      { tab: "battle" },
      each((n) => ({ attackers: `${2 + (n % 5)}`, defenders: `${2 + (n >> 2)}` })),
    ),
    interaction(
      "Battle: input to paint, 15 ships",
      { tab: "battle" },
      each((n) => ({ attackers: "15", defenders: `${7 + n}` })),
    ),
    interaction(
      "Polynomials: input to paint, 5 to 13 dice",
      { tab: "polynomials" },
      each((n) => ({ f: `(x + x^2 + x^3 + x^4 + x^5 + x^6)^${5 + n}` })),
    ),
    interaction(
      "Polynomials: input to paint, two variables to the 100th",
      { tab: "polynomials" },
      each((n) => ({ f: `(1 + 2x + 3y)^${100 + n}` })),
    ),
    interaction(
      "Products: input to paint, 10,000 terms",
      { tab: "polynomials", mode: "product", a: "1", b: "1" },
      each((n) => ({ a: digits(10_000, n), b: digits(10_000, 500) })),
    ),
    interaction(
      "Coins: input to paint, about 200",
      { tab: "coins" },
      each((n) => ({ amount: `${211 + n}` })),
    ),
    interaction(
      "Coins: input to paint, 10^100",
      { tab: "coins" },
      each((n) => ({ amount: `1${"0".repeat(99)}${n}` })),
    ),
    interaction(
      "GF(2): input to paint, degree 32",
      { tab: "gf2" },
      each((n) => ({ f: `x^32 + x^${n + 1} + 1` })),
    ),
    interaction(
      "GF(2): input to paint, degree 2048",
      { tab: "gf2" },
      each((n) => ({ f: `x^2048 + x^${2 * n + 1} + 1` })),
    ),
  ],
  async close() {
    await (await browser)?.close();
    site.close();
  },
} satisfies Topic;
