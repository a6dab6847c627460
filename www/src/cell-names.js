// Cells are numbered 0 to 80 in a position, and named like "r3c4" in a step.
// This is JavaScript because the miner, which Node runs as it is, shares it.

/** @type {(index: number) => string} */
export const cellName = (index) => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;

/** @type {(name: string) => number} */
export const cellIndex = (name) => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

export const ALL_CELLS = Array.from({ length: 81 }, (_, index) => cellName(index));

export const DIGITS = [..."123456789"];

/** A pencil mark such as "5r3c4", as a message takes it. @type {(mark: string) => { digit: string, cell: string }} */
export const digitAndCell = (mark) => ({ digit: mark.charAt(0), cell: mark.slice(1) });
