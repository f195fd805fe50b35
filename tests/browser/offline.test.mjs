// The one-file copy, the service worker, and one release replacing another.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/serve.mjs";
import { newPage, open, settled } from "../support/browser.mjs";
import { answers, shows } from "../support/host.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const BINOMIAL = "#tab=polynomials&f=(1%2Bx)^6&term=x^3";
const RELEASE = /\?v=(\w+)/.exec(readFileSync("dist/index.html", "utf8"))[1];
const NEXT = "0123456789ab";

/** A copy of the site on a server of its own, visited once. */
async function visited(t) {
  const folder = scratchFolder(t);
  cpSync("dist", folder, { recursive: true });
  const server = await serve(folder, { prefix: "/odds" });
  t.after(server.close);
  const page = await newPage(t);
  await page.goto(server.address + BINOMIAL);
  await shows(page, "#offline", "works with no connection");
  return { folder, server, page };
}

/** Uploads these pages and the service worker as the build would write them for another release. */
function upload(folder, names) {
  for (const name of [...names, "service-worker.js"]) {
    const text = readFileSync(`dist/${name}`, "utf8");
    writeFileSync(join(folder, name), text.replaceAll(RELEASE, NEXT));
  }
}

/** Looks for a new release, and says how its installation ended. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    while (!/activated|redundant/.test(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
  });

async function releasesInUse(page) {
  await page.reload();
  await answers(page, 20);
  return [...new Set((await page.content()).match(/(?<=\?v=)\w+/g))];
}

test("the downloaded file runs every tab from file://, and asks for nothing else", async (t) => {
  const page = await open(t, { tab: "dice" });
  const waiting = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as one file" }).click();
  const file = join(scratchFolder(t), "dicepluck.html");
  await (await waiting).saveAs(file);

  const copy = await newPage(t, { offline: true });
  const asked = [];
  copy.on("request", (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()));
  await copy.goto(pathToFileURL(file).href + BINOMIAL);
  await answers(copy, 20);
  for (const link of await copy.locator("nav a").all()) {
    await link.click();
    await settled(copy);
    await shows(copy, ".figure", /\d/);
  }
  await copy.locator("#share").click();
  await copy.locator("#save[href]").waitFor();
  assert.match(await copy.locator("#link").inputValue(), /^file:.*#tab=gf2&/);
  assert.equal(await copy.locator("#element").count(), 0);
  assert.deepEqual(asked, [pathToFileURL(file).href]);
});

test("dist/index.html also runs from file://", async (t) => {
  const page = await newPage(t);
  await page.goto(pathToFileURL("dist/index.html").href + BINOMIAL);
  await answers(page, 20);
});

test("after one visit the site and its sample post load with no server", async (t) => {
  const { server, page } = await visited(t);
  server.close();
  await page.context().setOffline(true);
  await page.reload();
  await answers(page, 20);
  await page.goto(`${server.address}index.html?from=chat${BINOMIAL}`);
  await answers(page, 20);
  await page.getByRole("link", { name: "sample post" }).click();
  await page.locator("dicepluck-chart svg text").first().waitFor();
});

const losses = {
  "whole cache": async () => caches.delete((await caches.keys())[0]),
  engine: async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return cache.delete("engine.js", { ignoreSearch: true });
  },
};
for (const [name, lose] of Object.entries(losses)) {
  test(`the next visit saves the site again if the browser drops the ${name}`, async (t) => {
    const { server, page } = await visited(t);
    assert.ok(await page.evaluate(lose));
    await page.reload();
    await shows(page, "#offline", "works with no connection");
    server.close();
    await page.reload();
    await answers(page, 20);
  });
}

test("the site does not say that it is saved while a file is missing", async (t) => {
  const { server, page } = await visited(t);
  await page.evaluate(losses.engine);
  server.close();
  await page.reload();
  await shows(page, ".error", "did not download");
  assert.equal(await page.locator("#offline").innerText(), "");
});

test("the site's page, scripts, styles and engine weigh at most 300 kB gzipped", async (t) => {
  const { page } = await visited(t);
  const addresses = await page.evaluate(async () => {
    const [release] = await caches.keys();
    const saved = await (await caches.open(release)).keys();
    return saved.map(({ url }) => url);
  });
  const names = addresses.map((address) => basename(new URL(address).pathname));
  const weighed = names.filter((name) => !/^(sample|frame|icon\.png)/.test(name));
  assert.ok(weighed.includes("engine.js"));
  const sizes = weighed.map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 300_000, `${weighed.join(", ")} weigh ${total} bytes`);
});

test("the manifest is valid, and its icon is the size that it says", async (t) => {
  const { page } = await visited(t);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(data);
  const png = readFileSync(`dist/${icons[0].src}`);
  assert.equal(display, "standalone");
  assert.equal(icons[0].sizes, `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`);
});

test("a new release replaces the old one whole, and only once it is all there", async (t) => {
  const { folder, server, page } = await visited(t);
  assert.deepEqual(await releasesInUse(page), [RELEASE]);
  const pages = readdirSync("dist").filter((name) => /(?<!dicepluck)\.html$/.test(name));

  upload(folder, ["index.html"]);
  assert.equal(await update(page), "redundant", "some pages are still old");
  upload(folder, pages);
  writeFileSync(join(folder, "site.js"), "document.title = 'another release'");
  assert.equal(await update(page), "redundant", "a script is from another release");
  assert.deepEqual(await releasesInUse(page), [RELEASE]);

  cpSync("dist/site.js", join(folder, "site.js"));
  assert.equal(await update(page), "activated");
  await shows(page, "#offline", "A new release is saved.");
  server.close();
  const oldScript = await page.evaluate((v) => fetch(`site.js?v=${v}`).then((r) => r.ok), RELEASE);
  assert.ok(oldScript, "a page that was half loaded still gets its own files");
  assert.deepEqual(await releasesInUse(page), [NEXT]);
  const saved = await page.evaluate(() => caches.keys());
  assert.deepEqual(saved, [`dicepluck ${server.address} ${NEXT}`]);
});
