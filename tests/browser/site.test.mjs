// The shell around the tabs: the address, history, damaged links and a worker that dies.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, newPage, open, settled, site, textOf } from "../support/browser.mjs";
import { answers, shows, watchWorkers } from "../support/host.mjs";

const BINOMIAL = { tab: "polynomials", f: "(1 + x)^6", term: "x^3" };
const address = (page) =>
  Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
const goTo = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();
const fields = (page) => page.locator("#stage > *").evaluate((tab) => tab.fields);

test("the bare address opens the Dice tab on its example", async (t) => {
  const page = await newPage(t);
  await page.goto(site.address);
  await shows(page, "dicepluck-dice .figure", /\d/);
  assert.equal(await page.title(), "Dice · dicepluck");
  assert.equal(await textOf(page, "[aria-current]"), "Dice");
  assert.equal(page.url(), site.address);
});

test("a tab keeps its input and its open sections while another is shown", async (t) => {
  const page = await open(t, BINOMIAL);
  await page.locator("#term").fill("x^2");
  await answers(page, 15);
  await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
  await goTo(page, "GF(2)");
  await page.locator("dicepluck-gf2").waitFor();
  assert.equal(await page.title(), "GF(2) · dicepluck");
  await goTo(page, "Polynomials");
  await answers(page, 15);
  assert.deepEqual(address(page), { ...BINOMIAL, term: "x^2" });
  assert.equal(await page.locator("details:not([open])").count(), 0);
});

test("Back and Forward step between tabs, not between keystrokes", async (t) => {
  const page = await open(t, BINOMIAL);
  await page.locator("#f").pressSequentially("*(1+x)*(1+x)");
  await goTo(page, "Battle");
  await page.locator("dicepluck-battle").waitFor();
  await page.goBack();
  await answers(page, 56);
  await page.reload();
  await answers(page, 56);
  await page.goForward();
  await page.locator("dicepluck-battle").waitFor();
  assert.equal(await textOf(page, "[aria-current]"), "Battle");
});

test("a flood of changes makes few history writes, and the last one is kept", async (t) => {
  const page = await open(t, BINOMIAL);
  const flood = async (tab, term) => {
    const write = history.replaceState.bind(history);
    let writes = 0;
    history.replaceState = (...args) => write(...args, (writes += 1));
    // Spread out, since changes made in one task share one write whatever the limit.
    const end = performance.now() + 2_500;
    for (let power = 7; performance.now() < end; power++) {
      tab.set({ term: `x^${power}` });
      await new Promise((resolve) => setTimeout(resolve, 8));
    }
    tab.set({ term });
    return writes;
  };
  assert.ok((await page.locator("#stage > *").evaluate(flood, "x^2")) < 30);
  await page.waitForURL(/term=x%5E2$/);

  await page.locator("#stage > *").evaluate(flood, "x^6");
  await goTo(page, "Coins");
  await page.locator("dicepluck-coins").waitFor();
  await page.goBack();
  await answers(page, 1);
});

test("input too long for an address survives a change of tab and a reload", async (t) => {
  const page = await open(t, BINOMIAL);
  const f = `(1 + x)^7${" ".repeat(1_100_000)}`;
  await page.locator("#stage > *").evaluate((tab, f) => tab.set({ f }), f);
  await goTo(page, "Coins");
  await page.locator("dicepluck-coins").waitFor();
  await goTo(page, "Polynomials");
  await answers(page, 35);
  assert.deepEqual(address(page), { tab: "polynomials" });
  await page.reload();
  await answers(page, 35);
  await page.locator("#share").click();
  await shows(page, "#outcome", "too long for a link");
});

test("a link reads the same whatever its letter case and whatever a host added", async (t) => {
  const page = await newPage(t);
  for (const hash of [
    "TAB=Polynomials&F=(1%2Bx)^6&Term=x^3",
    "tab=polynomials&f=(1%2Bx)^6&term=x^3#?secret=Ab3dEf9hIj",
    "tab=polynomials&f=(1%2Bx)^6&term=x^3%23?secret=Ab3dEf9hIj",
    "tab=polynomials&amp;f=(1%2Bx)^6&#038;term=x^3&",
    "f=(1%2Bx)^6&term=x^3&term=x^3",
    "tab=polynomials&f=(1%2Bx)^6&term=x^3&show=chart&locked",
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site.address}#${hash}`);
    await answers(page, 20);
    assert.equal(await textOf(page, "#notice"), "", hash);
  }
});

test("a damaged link says what could not be read, and keeps the rest", async (t) => {
  const page = await newPage(t);
  for (const [hash, unread] of [
    ["tab=polynomials&f=(1%2Bx)^6&term=x^3&colour=red", "“colour=red”"],
    ["tab=polynomails&f=(1%2Bx)^6&term=x^3", "“tab=polynomails”"],
    ["tab=constructor&f=(1%2Bx)^6&term=x^3&__proto__=1", "“tab=constructor”, “__proto__=1”"],
    ["tab=polynomials&f=(1%2Bx)^6&term=x^3&term=x^4", "a second “term”"],
    ["tab=polynomials&f=(1%2Bx)^6&term=x^3&a=1+%2", "some characters of “a”"],
    ["tab=polynomials&f=(1%2Bx)^6&term=x^3&a=%E2%89", "some characters of “a”"],
    ["tab=polynomials&f=(1%2Bx)^6&term=x^3&<b>bold</b>", "“<b>bold</b>”"],
  ]) {
    await page.goto(`${site.address}#${hash}`);
    await shows(page, "#notice", `Could not read ${unread} in this link. The rest is kept.`);
    await answers(page, 20);
  }
  await page.locator("#term").fill("x");
  assert.equal(await textOf(page, "#notice"), "");
});

test("a worker that dies is replaced, and the input kept", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(watchWorkers);
  await page.goto(`${site.address}#${new URLSearchParams(BINOMIAL)}`);
  await settled(page);
  await page.workers()[0].evaluate(() => {
    globalThis.postMessage = () =>
      setTimeout(() => {
        throw new Error("out of memory");
      });
  });
  await page.locator("#term").fill("x^2");
  await answers(page, 15);
  assert.deepEqual(await page.evaluate(() => globalThis.workers.map((one) => !one.stopped)), [
    false,
    true,
  ]);
});

test("a job that kills every worker is reported, and the next input works", async (t) => {
  const page = await open(t, BINOMIAL);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (!JSON.stringify(request).includes("x^5")) return postMessage.call(this, request);
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })));
    };
  });
  await page.locator("#term").fill("x^5");
  await shows(page, ".error", "stopped unexpectedly (out of memory). Your input is kept.");
  assert.equal((await fields(page)).term, "x^5");
  await page.locator("#term").fill("x^4");
  await answers(page, 15);
});

test("the header is one row on a small phone, with every tab in view", async (t) => {
  const page = await open(t, BINOMIAL);
  const overflow = (nav) => nav.scrollWidth - nav.clientWidth;
  // DejaVu Sans is the widest of the usual system fonts.
  for (const font of ["system-ui", "DejaVu Sans"]) {
    await page.locator("nav").evaluate((nav, font) => (nav.style.fontFamily = font), font);
    for (const width of [320, 344, 359, 360, 375, 412]) {
      await page.setViewportSize({ width, height: 800 });
      assert.ok((await page.locator("header").boundingBox()).height <= 50, `${font}, ${width}`);
      assert.equal(await page.locator("nav").evaluate(overflow), 0, `${font}, ${width}`);
    }
  }
});

test("the sample post's figures are live and agree with its text", async (t) => {
  const page = await newPage(t, { width: 360 });
  await page.goto(`${site.address}sample.html`);
  const summaries = [];
  for (const figure of await page.locator("figure > :first-child").all()) {
    await figure.scrollIntoViewIfNeeded();
    await shows(figure, ".results", /\d/);
    await settled(page);
    summaries.push(await figure.evaluate((tab) => tab.summary));
  }
  assert.equal(summaries.length, 4);
  [/31\.\d+%/, /75\.\d+%/, /\b198\b/, /%/].forEach((text, i) => assert.match(summaries[i], text));
  assert.equal(await page.locator(".error").count(), 0);
  await assertAccessible(page);
});
