import { css } from "lit";

export const battleStyles = css`
  b {
    font-weight: 600;
  }
  summary small {
    margin-left: 4px;
    font-weight: 400;
  }
  [tabindex="-1"]:focus {
    outline: none;
  }
  /* The answer keeps one height, so that no control moves under a thumb when it changes. */
  .answer {
    --face: 24px;
    flex-wrap: nowrap;
    min-height: 64px;
  }
  .figure {
    flex: none;
    min-width: 3.1em;
  }
  .meaning {
    min-width: 0;
  }
  .meaning > * {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  /* On a phone the goal gets two lines. */
  @container (width < 500px) {
    .answer {
      min-height: 80px;
    }
    .meaning > small {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      height: 2.6em;
      white-space: normal;
    }
  }
  .meaning .faces {
    display: flex;
    flex-wrap: nowrap;
  }
  .meaning .face {
    flex: 0 1 auto;
    min-width: 0;
  }
  .faces + b {
    font-size: 0.9em;
  }
  @container (width >= 820px) {
    .answer {
      --face: 32px;
      min-height: 72px;
    }
  }

  .piece {
    width: 34px;
    height: 34px;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
    color: var(--marked);
  }
  .piece.attackers {
    color: var(--accent);
  }
  .piece.defenders {
    scale: 1 -1;
  }
  .piece .mark {
    fill: none;
  }
  .piece.damaged {
    fill-opacity: 0.12;
  }
  .piece.destroyed {
    color: var(--muted);
    fill-opacity: 0.25;
    stroke: none;
  }
  .piece.destroyed .mark {
    stroke: var(--ink);
    stroke-width: 2;
  }
  .pieces,
  .tray,
  .keys {
    display: flex;
    flex-wrap: wrap;
  }
  .pieces button,
  .tray button,
  .keys button {
    padding: 3px;
    line-height: 0;
    background: none;
    border: 0;
  }
  .pieces button {
    width: 40px;
    height: 40px;
  }
  .sides {
    display: grid;
    gap: 8px;
  }
  .lineup {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 8px;
  }
  .lineup:first-child {
    padding-bottom: 8px;
    border-bottom: 1px solid var(--line);
  }
  .lineup > :first-child {
    align-self: center;
  }

  .goals {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .goals .segmented {
    grid-column: span 2;
  }
  .goals button,
  .battles button {
    min-height: 40px;
    font-size: var(--body);
  }
  .goals button {
    padding-inline: 10px;
    text-align: left;
  }
  .goals .step,
  .battles button {
    flex: none;
    width: 44px;
    padding: 0;
    text-align: center;
  }
  .cards small {
    display: block;
  }
  .asked {
    padding-left: 32px;
  }

  .note.row {
    flex-wrap: nowrap;
  }
  .note button {
    flex: none;
  }

  .pools {
    display: grid;
    gap: 6px;
    margin-bottom: 10px;
  }
  .pool {
    --face: 24px;
    display: grid;
    grid-template-columns: 1fr repeat(2, clamp(54px, 14cqw, 110px));
    align-items: center;
    gap: 0 10px;
    padding: 0 9px 0 0;
    text-align: left;
  }
  .pool > small {
    white-space: nowrap;
  }
  button.pool {
    padding: 7px 8px;
    border-color: var(--line);
  }
  button.pool > small {
    grid-column: 1 / -1;
  }
  .pool[aria-current="true"] {
    background: var(--accent-wash);
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  em {
    font-style: normal;
    font-weight: 650;
    color: var(--accent);
  }
  .safer {
    color: var(--good);
  }
  .meter {
    position: relative;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    --bar: var(--accent);
  }
  .meter + .meter,
  .losses {
    --bar: var(--marked);
  }
  .meter i {
    display: block;
    height: 5px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--bar) calc(100% * var(--share)), var(--line) 0);
  }

  .strips {
    --bar: var(--accent);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 12px 28px;
  }
  .strip dl {
    display: flex;
    gap: 2px;
    text-align: center;
  }
  .strip dl div {
    display: flex;
    flex: 0 1 52px;
    flex-direction: column-reverse;
    min-width: 0;
  }
  .strip dt {
    color: var(--ink);
    border-top: calc(1px + 30px * var(--share)) solid var(--bar);
  }
  .strip dd {
    font-size: 11px;
    font-weight: 400;
    white-space: nowrap;
    color: var(--muted);
  }

  .rolled {
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
  .tray {
    --face: 42px;
    padding: 4px;
    background: var(--wash);
    border-radius: var(--radius);
  }
  .waiting {
    padding: 3px;
    line-height: 0;
    opacity: 0.25;
  }
  .tray .marked {
    background: var(--marked-wash);
    box-shadow: inset 0 0 0 2px var(--marked);
  }
  .keys {
    --face: 52px;
    margin-block: -4px;
  }
  .action {
    min-height: 46px;
    max-width: 360px;
  }
  .advice {
    --face: 36px;
    padding: 10px 12px;
    background: var(--marked-wash);
    border-radius: var(--radius);
  }
  .placements {
    display: grid;
    gap: 8px;
    padding: 0;
  }
  .placements li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 12px;
  }
`;
