// The elements and the frame, in somebody else's page on another origin.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, settled, site, textOf } from "../support/browser.mjs";
import { SCRIPT, answers, openPost, publish, shows, watchWorkers } from "../support/host.mjs";

const TABS = ["dice", "battle", "polynomials", "coins", "gf2"];
const EVERY_TAB = TABS.map((tab) => `<dicepluck-${tab}></dicepluck-${tab}>`).join("");
const FRAME = `${site.address}frame.html#tab=polynomials&f=(1%2Bx)^6&term=x^3`;

/** An element whose answer is `power`. */
const binomial = (power, more = "") =>
  `<dicepluck-polynomials f="(1 + x)^${power}" term="x" ${more}>Soon</dicepluck-polynomials>`;
const styleOf = (locator, name) =>
  locator.first().evaluate((element, name) => getComputedStyle(element)[name], name);
const policy = (rules) => ({ headers: { "content-security-policy": rules } });

async function wakeAll(page) {
  for (const tab of TABS) {
    await page.locator(`dicepluck-${tab}`).scrollIntoViewIfNeeded();
    await shows(page, `dicepluck-${tab} .figure`, /\d/);
  }
  await settled(page);
}

test("attributes may change at any time, and the host's address is never touched", async (t) => {
  const page = await openPost(t, SCRIPT + binomial(6) + SCRIPT);
  const before = [page.url(), await page.evaluate(() => history.length)];
  const tab = page.locator("dicepluck-polynomials");
  await answers(page, 6);
  await tab.evaluate((tab) => tab.setAttribute("f", "(1 + x)^9"));
  await answers(page, 9);

  await page.evaluate(() =>
    addEventListener("change", (e) => (document.title = e.target.fields.term)),
  );
  await page.locator("#term").fill("x^2");
  await answers(page, 36);
  assert.equal(await page.title(), "x^2");
  assert.deepEqual([page.url(), await page.evaluate(() => history.length)], before);
});

test("an author can show only the chart, lock the controls and set the colours", async (t) => {
  const page = await openPost(
    t,
    `<style>#themed { --dicepluck-paper: rgb(1, 2, 3); --dicepluck-accent: rgb(0, 128, 0) }</style>
    ${SCRIPT}${binomial(3, 'id="themed" show="chart"')}${binomial(4, 'id="locked" locked theme="dark"')}`,
  );
  await page.locator("#themed dicepluck-chart svg text").first().waitFor();
  assert.equal(await page.locator("#themed textarea, #themed .figure").count(), 0);
  assert.equal(await styleOf(page.locator("#themed .layout"), "backgroundColor"), "rgb(1, 2, 3)");
  const fills = (all) => all.map((one) => getComputedStyle(one).fill);
  assert.ok((await page.locator("#themed rect").evaluateAll(fills)).includes("rgb(0, 128, 0)"));
  await answers(page, 4);
  assert.ok(await page.locator("#locked #f").isDisabled());
  assert.equal(await styleOf(page.locator("#locked .root"), "colorScheme"), "dark");
});

test("every tab works with show=chart and show=results", async (t) => {
  const page = await openPost(t, SCRIPT + EVERY_TAB);
  await wakeAll(page);
  for (const show of ["chart", "results"]) {
    for (const tab of TABS) {
      const element = page.locator(`dicepluck-${tab}`);
      await element.evaluate((element, show) => element.setAttribute("show", show), show);
      await settled(page);
      assert.equal(await element.locator(".controls, .error").count(), 0, tab);
      assert.ok((await element.locator(".results").boundingBox()).height > 80, tab);
    }
  }
});

test("a hostile stylesheet changes nothing inside, and nothing leaks out", async (t) => {
  const hostile = `<style>
    * { color: red !important; font: italic 900 40px/3 cursive !important; letter-spacing: 9px;
      text-transform: uppercase; text-align: right; text-indent: 3em; white-space: pre;
      word-spacing: 1em; text-shadow: 2px 2px red; --ink: red; --paper: red; --accent: red }
    html { font-size: 5px !important; direction: rtl }
    div, button, svg, textarea, table { display: none !important }</style>`;
  const pictures = [];
  for (const sheet of ["", hostile]) {
    const page = await openPost(t, sheet + SCRIPT + binomial(6));
    await answers(page, 6);
    await settled(page);
    pictures.push(await page.locator(".layout").screenshot());
    const sheets = () => document.styleSheets.length + document.adoptedStyleSheets.length;
    assert.equal(await page.evaluate(sheets), sheet ? 1 : 0);
  }
  assert.ok(pictures[0].equals(pictures[1]));
});

test("a host page in another encoding shows the same signs", async (t) => {
  const headers = { "content-type": "text/html; charset=windows-1252" };
  const page = await openPost(t, `${SCRIPT}<dicepluck-battle></dicepluck-battle>`, { headers });
  assert.equal(await textOf(page, ".stepper button"), "−");
});

test("twenty elements share one module and worker, start when near, and clean up", async (t) => {
  const powers = Array.from({ length: 20 }, (_, index) => index + 2);
  const body = SCRIPT + powers.map((power) => binomial(power)).join("");
  const page = await openPost(t, body, { before: watchWorkers });
  const tabs = page.locator("dicepluck-polynomials");
  await answers(tabs.first(), 2);
  assert.equal(await tabs.last().evaluate((tab) => tab.awake), false);
  for (const [index, power] of powers.entries()) {
    await tabs.nth(index).scrollIntoViewIfNeeded();
    await answers(tabs.nth(index), power);
  }
  await settled(page);
  assert.deepEqual(await page.evaluate("[workers.length, compiled]"), [1, 1]);

  await tabs.evaluateAll((all) => all.forEach((tab) => tab.setAttribute("term", "x^0")));
  await settled(page);
  assert.deepEqual(await page.locator(".figure").allInnerTexts(), Array(20).fill("1"));

  await tabs.evaluateAll((all) => all.forEach((tab) => tab.remove()));
  await page.waitForFunction("workers.every((worker) => worker.stopped)");
  await page.evaluate((html) => (document.body.innerHTML = html), binomial(30));
  await answers(page, 30);
  assert.equal(await page.evaluate("compiled"), 1);
});

test("cancelling one element's work leaves another's to finish", async (t) => {
  const page = await openPost(t, SCRIPT + binomial(2, 'id="slow"') + binomial(3, 'id="quick"'));
  await answers(page, 3);
  await settled(page);
  // From here this worker never replies, as if its job were endless.
  await page.workers()[0].evaluate(() => void (globalThis.postMessage = () => {}));
  await page.locator("#slow #f").fill("(1 + x)^20");
  await page.locator("#quick #f").fill("(1 + x)^30");
  await page.locator("#slow").getByRole("button", { name: "Cancel" }).click();
  await answers(page.locator("#quick"), 30);
  await page.locator("#slow").getByRole("button", { name: "Try again" }).click();
  await answers(page.locator("#slow"), 20);
});

test("an element that is moved carries on", async (t) => {
  const page = await openPost(t, `${SCRIPT}${binomial(6)}<aside></aside>`);
  await answers(page, 6);
  await page.locator("dicepluck-polynomials").evaluate((tab) => {
    tab.setAttribute("f", "(1 + x)^7");
    document.querySelector("aside").append(tab);
  });
  await answers(page, 7);
  await shows(page, "dicepluck-chart svg", "35");
});

test("what is inside the tag shows until the script loads", async (t) => {
  const page = await openPost(t, binomial(6));
  assert.equal(await textOf(page, "body"), "Soon");
  await page.addScriptTag({ url: `${site.address}embed.js` });
  await answers(page, 6);
  assert.equal(await textOf(page, "body"), "");
});

test("every tab runs under the strict policy that the manual gives", async (t) => {
  const rules = `default-src 'none'; script-src ${site.address} 'wasm-unsafe-eval'; worker-src blob:`;
  const before = () => {
    globalThis.refused = [];
    addEventListener("securitypolicyviolation", (e) =>
      globalThis.refused.push(e.violatedDirective),
    );
  };
  const page = await openPost(t, SCRIPT + EVERY_TAB, { ...policy(rules), before });
  await wakeAll(page);
  await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
  await settled(page);
  assert.equal(await page.locator(".error").count(), 0);
  assert.deepEqual(await page.evaluate(() => globalThis.refused), []);
});

test("a policy that blocks the worker or the module is told what to allow", async (t) => {
  for (const [rules, advice] of [
    [`script-src ${site.address}; worker-src blob:`, "'wasm-unsafe-eval' in script-src"],
    [`script-src ${site.address} 'wasm-unsafe-eval'`, "blob: in worker-src"],
    [`script-src ${site.address}`, /wasm-unsafe-eval.*worker-src/],
  ]) {
    const page = await openPost(t, SCRIPT + binomial(6, 'show="chart"'), policy(rules));
    await shows(page, ".error", advice);
  }
});

test("so is one that lets the module compile but not start, as in WebKit", async (t) => {
  const before = () => {
    const refusal = "WebAssembly.instantiate = () => Promise.reject(new Error('Refused'));";
    globalThis.Blob = class extends Blob {
      constructor(parts, options) {
        super([refusal, ...parts], options);
      }
    };
  };
  const page = await openPost(t, SCRIPT + binomial(6), { before });
  await shows(page, ".error", "'wasm-unsafe-eval' in script-src");
});

test("the frame works in a sandbox, after WordPress's suffix, and reports its height", async (t) => {
  const listener = `<script>addEventListener("message", ({ data }) => {
    document.querySelector("iframe").height = data.value; document.title = data.secret })</script>`;
  const source = `${FRAME}&Theme=dark#?secret=Ab3dEf9hIj`;
  const page = await openPost(
    t,
    `${listener}<iframe sandbox="allow-scripts" width="400" src="${source}"></iframe>`,
  );
  const frame = page.frames()[1];
  const fits = () => innerHeight === Math.ceil(document.body.getBoundingClientRect().height);
  await answers(frame, 20);
  await settled(frame);
  await frame.waitForFunction(fits);
  assert.equal(await page.title(), "Ab3dEf9hIj");
  assert.equal(await frame.locator("nav, #notice:not(:empty)").count(), 0);

  const tall = await frame.evaluate(() => innerHeight);
  await frame.locator("[theme=dark]").evaluate((tab) => tab.setAttribute("show", "chart"));
  await frame.waitForFunction((tall) => innerHeight < tall, tall);
});

test("the frame asks nothing of the host's policy but frame-src, and names damage", async (t) => {
  const page = await newPage(t);
  const { headers } = policy(`default-src 'none'; frame-src ${site.address}`);
  await page.goto(publish(`<iframe src="${FRAME}&show=all"></iframe>`, headers));
  await answers(page.frameLocator("iframe"), 20);
  await shows(page.frameLocator("iframe"), "#notice", "“show=all”");
});
