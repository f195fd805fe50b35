// dist/elements.js: defines the elements. The site is these same elements under a tab bar.
import { BattleElement } from "./battle/element.js";
import { CoinsElement } from "./coins/element.js";
import { DiceElement } from "./dice/element.js";
import { Gf2Element } from "./gf2/element.js";
import { PolynomialsElement } from "./polynomials/element.js";
import { ChartElement } from "./ui/chart/element.js";

const elements = {
  chart: ChartElement,
  dice: DiceElement,
  battle: BattleElement,
  polynomials: PolynomialsElement,
  coins: CoinsElement,
  gf2: Gf2Element,
};

for (const [name, element] of Object.entries(elements)) {
  // A post may hold the script tag once for each element.
  if (!customElements.get(`dicepluck-${name}`)) customElements.define(`dicepluck-${name}`, element);
}
