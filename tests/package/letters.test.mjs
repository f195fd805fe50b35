// Letters beyond ASCII, which the module asks JavaScript about (src/syntax/letters.rs).
import assert from "node:assert/strict";
import { test } from "node:test";
import { dp, fractionText, refuses } from "../support/package.mjs";

test("a symbol is the same in either case, in any alphabet", () => {
  for (const [upper, lower] of [
    ["ÉPÉE", "épée"],
    ["УСПЕХ", "успех"],
    ["ΣΩΣ", "σωσ"],
    ["剣", "剣"],
    ["𐐀𐐁", "𐐨𐐩"],
  ]) {
    assert.equal(fractionText(dp.chance(`2d{${upper}, blank}`, `${lower} >= 1`)), "3/4", upper);
  }
});

test("a mark that is no letter cannot be in a name", () => {
  for (const mark of ["€", "🎲", "¿", "٣"]) {
    refuses(() => dp.distribution(`d{hit${mark}, blank}`, ["hit"]), "syntax");
  }
});
