import { css } from "lit";

export const diceStyles = css`
  /* Room for a long fraction, so that the steppers stay still. */
  .with-controls .answer {
    min-height: 74px;
  }
  .die {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .die > :first-child {
    min-width: 0;
  }
  .die-name {
    display: block;
    font-size: var(--small);
    font-weight: 600;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .die .faces {
    max-width: 180px;
  }
  .question {
    gap: 6px;
  }
  .clause {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .clause select {
    padding-inline: 6px 20px;
  }
  .clause select:last-of-type {
    flex: 1;
    width: 0;
  }
  .clause .stepper button {
    width: 30px;
    height: 38px;
    border-radius: var(--radius);
  }
  .clause .stepper input {
    min-width: 28px;
  }
  .clause > .quiet {
    padding-inline: 6px;
  }
  .axes {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 6px 20px;
  }
  .axis {
    display: grid;
    flex: 1 1 280px;
    grid-template-columns: 58px minmax(0, 1fr) 104px;
    align-items: center;
    gap: 6px;
    max-width: 380px;
  }
  .axis > span {
    font-size: var(--small);
    font-weight: 600;
    color: var(--muted);
  }
  .axis .field {
    grid-column: 1 / -1;
  }
  .key {
    display: inline-block;
    width: 10px;
    height: 10px;
    background: var(--marked);
    border-radius: 2px;
  }
  .compared {
    position: relative;
  }
  .compared > button {
    position: absolute;
    top: -3px;
    right: 0;
    min-height: 24px;
    padding-block: 0;
  }
  .face-picker button {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 4px 6px;
  }
  .examples button {
    display: block;
    width: 100%;
    margin-bottom: 4px;
    text-align: left;
  }
  .examples small {
    display: block;
  }
  .controls th:first-child,
  .results tbody th {
    max-width: 160px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  @container (width < 400px) {
    .results :is(th, td) {
      padding-inline: 3px;
    }
  }
`;
