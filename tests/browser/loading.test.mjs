// The site while its engine is on the way, and when the engine never comes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newPage, site } from "../support/browser.mjs";
import { answers, shows } from "../support/host.mjs";

const BINOMIAL = "#tab=polynomials&f=(1%2Bx)^6&term=x^3";

async function openWithEngine(t, deliver, name = "index.html") {
  const page = await newPage(t, { serviceWorkers: "block" });
  await page.route(/engine\.js/, deliver);
  await page.goto(site.address + name + BINOMIAL, { waitUntil: "commit" });
  return page;
}

test("what is typed before the engine arrives is answered when it does", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const page = await openWithEngine(t, (route) => held.then(() => route.continue()));
  await page.getByRole("navigation").getByRole("link", { name: "Coins" }).click();
  // Ten cents: a dime, or none, one or two nickels.
  await page.locator("#amount").fill("10");
  await page.getByRole("progressbar").waitFor();
  release();
  await answers(page, 4);
});

for (const name of ["index.html", "frame.html"]) {
  test(`${name} says so if the engine does not download, and keeps the input`, async (t) => {
    const page = await openWithEngine(t, (route) => route.abort(), name);
    await shows(page, ".error", "did not download");
    await page.locator("#term").fill("x^2");
    await shows(page, ".error", "did not download");
    assert.equal(await page.locator("#f").inputValue(), "(1+x)^6");
  });
}

test("the engine of another release is never run", async (t) => {
  const ours = readFileSync("dist/engine.js", "utf8");
  const body = ours.replace(/(?<=dicepluck-engine-)\w+/, "0123456789ab");
  const page = await openWithEngine(t, (route) =>
    route.fulfill({ body, contentType: "text/javascript" }),
  );
  await shows(page, ".error", "did not download");
});
