// The parts of a pattern, by the names that its lesson gives them. A last hint points them out.

import {
  type GraphSet,
  members,
  type NodeRole,
  type Position,
  peers,
  type Step,
  type TechniqueId,
} from "sudoku-lens";
import { cellOf, houseOf, isCell, listed, marksOf } from "./marks.js";

export interface Part {
  /** Such as "The pivot". */
  name: string;
  /** Written in its cells: six letters at most. */
  label: string;
  cells: string[];
}

type Reader = (step: Step, position: Position) => Part[];

function cellsAt({ graph }: Step, ...nodes: number[]): string[] {
  const marks = nodes.flatMap((node) => graph.nodes[node]?.candidates ?? []);
  return [...new Set(marks.map(cellOf))];
}

function cellsWith(step: Step, ...roles: NodeRole[]): string[] {
  const nodes = step.graph.nodes.flatMap(({ role }, node) => (role && roles.includes(role) ? node : []));
  return cellsAt(step, ...nodes);
}

const setsOf = ({ graph }: Step, role: GraphSet["role"]): GraphSet[] =>
  graph.sets.filter((set) => set.role === role);

const cellsOf = (step: Step, role: GraphSet["role"]): string[] =>
  setsOf(step, role).flatMap((set) => set.members);

function lettered(step: Step, role: GraphSet["role"], noun: string): Part[] {
  return setsOf(step, role).map(({ label, members: cells }) => ({ name: `${noun} ${label}`, label, cells }));
}

function pivotAndWings(pivot: string[], all: string[]): Part[] {
  return [
    { name: "The pivot", label: "pivot", cells: pivot },
    { name: "The wings", label: "wing", cells: all.filter((cell) => !pivot.includes(cell)) },
  ];
}

const xyWing: Reader = (step) => pivotAndWings(cellsAt(step, 2), cellsAt(step, 0, 5));

/** Its weak link joins the pivot to the bivalue cell outside the set. */
const largerWing: Reader = (step) => {
  const [outsider] = setsOf(step, "als").find((set) => set.members.length === 1)?.members ?? [];
  const pivot = cellsAt(step, 1, 2).filter((cell) => cell !== outsider);
  return pivotAndWings(pivot, cellsOf(step, "als"));
};

const wWing: Reader = (step) => [
  { name: "The twins", label: "twin", cells: cellsAt(step, 0, 5) },
  { name: "The bridge", label: "bridge", cells: cellsAt(step, 2, 3) },
];

const sets: Reader = (step) => lettered(step, "als", "Set");

const blossom: Reader = (step) => [
  { name: "The stem", label: "stem", cells: cellsOf(step, "base") },
  ...lettered(step, "als", "Petal"),
];

const sueDeCoq: Reader = (step) => {
  const [crossing = [], line = [], box = []] = setsOf(step, "base").map((set) => set.members);
  return [
    { name: "The crossing", label: "both", cells: crossing },
    { name: "The line group", label: "line", cells: line },
    { name: "The box group", label: "box", cells: box },
  ];
};

const exclusion: Reader = (step) => [
  { name: "The cells to try", label: "try", cells: cellsOf(step, "base") },
  ...lettered(step, "excluder", "Excluder"),
];

const rectangle: Reader = (step) => {
  const extras = cellsWith(step, "extra");
  const others = cellsOf(step, "deadly").filter((cell) => !extras.includes(cell));
  return [
    { name: extras.length ? "The corners without extras" : "The corners", label: "", cells: others },
    { name: "The extras", label: "extra", cells: extras },
    { name: "The rest of the subset", label: "subset", cells: cellsOf(step, "base") },
  ];
};

const bug: Reader = (step) => [{ name: "The cell to settle", label: "", cells: cellsWith(step, "extra") }];

/** A chain from each guardian starts with a case. */
const guarded: Reader = (step) => {
  const guardians = cellsWith(step, "extra", "case");
  const others = cellsWith(step, "deadly").filter((cell) => !guardians.includes(cell));
  return [
    { name: "The pattern, guardians apart", label: "", cells: others },
    { name: "The guardians", label: "guard", cells: guardians },
    { name: "The rest of the subset", label: "subset", cells: cellsOf(step, "base") },
  ];
};

const almostLockedCandidates: Reader = (step) => [
  { name: "With nothing but the digits", label: "only", cells: cellsOf(step, "base").filter(isCell) },
  { name: "The other house's room for them", label: "room", cells: cellsOf(step, "cover").filter(isCell) },
];

const fireworks: Reader = (step) => {
  const cells = cellsOf(step, "cover");
  const corner = cells.filter((cell) =>
    cells.every((other) => other === cell || peers(cell).includes(other)),
  );
  return [
    { name: "The corner", label: "corner", cells: corner },
    { name: "The tips", label: "tip", cells: cells.filter((cell) => !corner.includes(cell)) },
  ];
};

const exocet: Reader = (step) => [
  { name: "The base", label: "base", cells: cellsOf(step, "base").filter(isCell) },
  { name: "The targets", label: "target", cells: cellsOf(step, "cover") },
];

const colouring: Reader = (step) => [
  { name: "A cell to colour from", label: "start", cells: cellsWith(step, "color-a").slice(0, 1) },
  { name: "A cell of the second cluster", label: "start", cells: cellsWith(step, "color-c").slice(0, 1) },
];

const chain: Reader = (step, position) => {
  const isLoop = step.variant === "loop";
  const own = isLoop
    ? { name: "One strong link of the loop", label: "link", cells: cellsAt(step, 0, 1) }
    : { name: "The ends of the chain", label: "end", cells: cellsWith(step, "start", "end") };
  return [own, ...sets(step, position)];
};

/** The cells that can fill some cells or houses. */
function placesOf(position: Position, names: string[]): string[] {
  const options = marksOf(position).filter((mark) => members(mark).some((name) => names.includes(name)));
  return [...new Set(options.map(cellOf))];
}

const hiddenChain: Reader = (step, position) => [
  ...chain(step, position),
  { name: "The almost hidden set", label: "set", cells: placesOf(position, cellsOf(step, "ahs")) },
];

/** Singles, subsets, fish and the like, which count the options of a few cells or houses. */
const counting: Reader = (step, position) => {
  const [base, fins] = [cellsOf(step, "base"), cellsWith(step, "fin", "case")];
  const cells = placesOf(position, base).filter((cell) => !fins.includes(cell));
  if (base.every(isCell)) return [{ name: cells.length > 1 ? "The cells" : "The cell", label: "", cells }];
  const digits = listed([...new Set(base.map((member) => member.charAt(0)))]);
  const where = listed([...new Set(base.map(houseOf))]);
  return [
    { name: `Where ${digits} can go in ${where}${fins.length ? ", fins apart" : ""}`, label: "", cells },
    { name: fins.length > 1 ? "The fins" : "The fin", label: "fin", cells: fins },
  ];
};

const READERS: Partial<Record<TechniqueId, Reader>> = {
  "xy-wing": xyWing,
  "xyz-wing": largerWing,
  "wxyz-wing": largerWing,
  "vwxyz-wing": largerWing,
  "uvwxyz-wing": largerWing,
  "w-wing": wWing,
  "als-xz": sets,
  "als-xy-wing": sets,
  "als-chain": sets,
  "death-blossom": blossom,
  "sue-de-coq": sueDeCoq,
  bug,
  "unique-loop": guarded,
  "extended-rectangle": guarded,
  "broken-wing": guarded,
  "bivalue-oddagon": guarded,
  tridagon: guarded,
  "guardian-chain": guarded,
  "almost-locked-candidates": almostLockedCandidates,
  fireworks,
  exocet,
  "ahs-aic": hiddenChain,
  "kraken-fish": counting,
};

function readerOf(step: Step): Reader {
  if (step.table) return exclusion;
  if (setsOf(step, "deadly").length) return rectangle;
  if (cellsWith(step, "color-a").length) return colouring;
  return step.graph.links.length ? chain : counting;
}

export function partsOf(position: Position, step: Step): Part[] {
  const read = READERS[step.technique] ?? readerOf(step);
  return read(step, position).filter(({ cells }) => cells.length);
}
