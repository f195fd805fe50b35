import { css, unsafeCSS } from "lit";

/** The engine draws in fixed colours (src/chart/sheet.rs); here each follows the theme. */
const THEMED = {
  "#FFFFFF": "paper",
  "#1C2230": "ink",
  "#596273": "muted",
  "#E2DED4": "line",
  "#1F5AA6": "accent",
  "#B84A00": "marked",
};

const themed = Object.entries(THEMED).flatMap(([colour, name]) =>
  ["fill", "stroke"].map((paint) => `[${paint}="${colour}"]{${paint}:var(--${name})}`),
);

export const chartStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
  }
  .sheet {
    position: relative;
    min-height: 120px;
    border-radius: 4px;
    cursor: crosshair;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
  }
  .sheet :is(svg, canvas) {
    position: absolute;
    top: 0;
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .sheet .drawing > svg {
    position: relative;
    height: auto;
  }
  .drawing > svg > rect:first-child {
    display: none;
  }
  .outline rect {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
  }
  text {
    font-family: inherit;
  }
  .readout {
    min-height: 2.9em;
    font-size: var(--small);
  }
  ${unsafeCSS(themed.join(""))}
`;
