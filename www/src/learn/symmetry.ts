// Relabelling digits, reordering lines within bands, reordering bands and transposing all keep a
// position's logic, so one mined position gives a great many that look new.

type Random = () => number;

function shuffled<Item>(items: Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

function lineOrder(random: Random): number[] {
  return shuffled([0, 3, 6], random).flatMap((first) => shuffled([first, first + 1, first + 2], random));
}

/** Takes and returns the one-line `hodoku` format: cells in the fourth field, erased marks in the fifth. */
export function disguise(line: string, random: Random = Math.random): string {
  const [, , , grid = "", erased = ""] = line.split(":");
  const labels = shuffled([..."123456789"], random);
  const [rows, columns, isTransposed] = [lineOrder(random), lineOrder(random), random() < 0.5];
  const relabel = (text: string): string =>
    text.replace(/[1-9]/, (digit) => labels[Number(digit) - 1] ?? digit);
  const move = (row: number, column: number): [number, number] => {
    const [down = 0, across = 0] = [rows[row], columns[column]];
    return isTransposed ? [across, down] : [down, across];
  };
  const cells: string[] = [];
  for (const [index, cell] of (grid.match(/\+?[\d.]/g) ?? []).entries()) {
    const [row, column] = move(Math.floor(index / 9), index % 9);
    cells[row * 9 + column] = relabel(cell);
  }
  const marks = erased.replace(
    /(\d)(\d)(\d)/g,
    (_, digit, row, column) =>
      relabel(digit) +
      move(row - 1, column - 1)
        .map((line) => line + 1)
        .join(""),
  );
  return `:0000:x:${cells.join("")}:${marks}::`;
}
