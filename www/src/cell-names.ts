// Cells are numbered 0 to 80 in a position, and named like "r3c4" in a step.

export const cellName = (index: number): string => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;

export const cellIndex = (name: string): number => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;
