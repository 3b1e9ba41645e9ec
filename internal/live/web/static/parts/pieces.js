// The chess men and the stones, drawn on a grid of 100 by 100.
import { html } from "../lib/ui.js";

const foot = "M24 88v-5q0-6 7-6h38q7 0 7 6v5z";

/** Each man has shapes to fill, back to front, and perhaps lines on top of them. */
const men = /** @type {Record<string, {name: string, shapes: string[], lines?: string}>} */ ({
  p: { name: "pawn", shapes: [
    "M34 77q10-11 10-27h12q0 16 10 27z", "M50 20a12 12 0 1 0 .01 0z", "M40 43h20a4 4 0 0 1 0 8H40a4 4 0 0 1 0-8z",
  ] },
  r: { name: "rook", shapes: ["M32 77l4-37h28l4 37z", "M27 17h11v9h7v-9h10v9h7v-9h11v17l-8 7H35l-8-7z"] },
  n: {
    name: "knight",
    shapes: [
      "M31 77c0-14 13-19 17-31-5 4-11 4-15 7-3 3-5 7-9 6-5-1-9-5-7-10 4-8 10-19 18-25l1-12 10 8c24 1 31 27 27 57z",
    ],
    lines: "M36 33l-1 2",
  },
  b: {
    name: "bishop",
    shapes: [
      "M35 77q7-5 7-13h16q0 8 7 13z", "M50 20c12 9 19 18 19 27q0 9-8 14H39q-8-5-8-14c0-9 7-18 19-27z",
      "M50 10a5.5 5.5 0 1 0 .01 0z", "M37 60h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z",
    ],
    lines: "M57 35l-8 12",
  },
  q: {
    name: "queen",
    shapes: [
      "M31 77 15 33l18 19-1-29 12 27 6-32 6 32 12-27-1 29 18-19-16 44z",
      "M14 25a5 5 0 1 0 .01 0zM31 15a5 5 0 1 0 .01 0zM50 10a5 5 0 1 0 .01 0z"
        + "M69 15a5 5 0 1 0 .01 0zM86 25a5 5 0 1 0 .01 0z",
    ],
    lines: "M35 67h30",
  },
  k: {
    name: "king",
    shapes: [
      "M46 8h8v8h8v8h-8v18h-8V24h-8v-8h8z",
      "M31 77c-2-10-14-16-14-28 0-15 23-19 33-5 10-14 33-10 33 5 0 12-12 18-14 28z",
    ],
    lines: "M50 49v12M36 68h28",
  },
});

/**
 * @param {string} letter as in a board's rows
 * @param {Family} family
 */
export function pieceName(letter, family) {
  if (letter === ".") return "empty";
  if (family !== "chess") return letter;
  return `${colourOf(letter)} ${men[letter.toLowerCase()].name}`;
}

/** @param {string} letter a chess man's */
export function colourOf(letter) {
  return letter === letter.toUpperCase() ? "white" : "black";
}

/** @param {{letter: string}} props */
export function Piece({ letter }) {
  if (letter === "X") {
    return html`
      <svg class="stone side-0" viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="42" /><path d="M35 35l30 30M65 35 35 65" />
      </svg>
    `;
  }
  if (letter === "O") {
    return html`
      <svg class="stone side-1" viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="42" /><path d="M50 32a18 18 0 1 0 .01 0z" />
      </svg>
    `;
  }
  const man = men[letter.toLowerCase()];
  return man && html`
    <svg class="man ${colourOf(letter)}" viewBox="0 0 100 100" aria-hidden="true">
      ${[...man.shapes, foot].map((shape) => html`<path d=${shape} />`)}
      ${man.lines && html`<path class="lines" d=${man.lines} />`}
    </svg>
  `;
}
