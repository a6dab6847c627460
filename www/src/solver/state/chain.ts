// A player's own chain, pasted or built by clicking, and what the solver says of it.

import { type Candidate, check, type LensError, type Position, type Step } from "sudoku-lens";

export interface Draft {
  /** As much as holds. It has conclusions only if `isProof`. */
  step?: Step;
  isProof: boolean;
  verdict: string;
  /** The cells that make a link or a claim fail. */
  faulty: string[];
  /** For a chain that is being clicked together, its nodes. */
  nodes?: Candidate[][];
  refused?: Candidate[];
  /** Why it is no proof. */
  code?: LensError["code"];
  /** For a post's move, its text. */
  written?: string;
  /** The step that it makes once a slip is put right. */
  mended?: Step;
}

export function judge(position: Position, eureka: string): Draft {
  try {
    const step = check(position.text, eureka);
    return { step, isProof: true, verdict: `${step.name}: ${step.summary}`, faulty: [] };
  } catch (error) {
    const { partial, message, cells = [], code } = error as LensError;
    return { step: partial, isProof: false, verdict: message, faulty: cells, code };
  }
}

export const START: Draft = {
  isProof: false,
  verdict: "Pick the candidate that the chain starts from.",
  faulty: [],
  nodes: [],
};

/** A loop needs two strong links. */
const SHORTEST_LOOP = 4;

function eurekaOf(nodes: Candidate[][]): string {
  const term = (node: Candidate[]): string => `${node[0]?.[0]}${node.map((candidate) => candidate.slice(1))}`;
  return nodes.map((node, index) => (index ? (index % 2 ? " = " : " - ") : "") + term(node)).join("");
}

/** The verdict on the loop that a weak link back to the start would make. */
function closed(position: Position, nodes: Candidate[][]): Draft | undefined {
  const canClose = nodes.length >= SHORTEST_LOOP && nodes.length % 2 === 0;
  return canClose ? judge(position, `${eurekaOf(nodes)} - loop`) : undefined;
}

/** Judges the chain through `nodes`. A link that fails is explained, and its node is not kept. */
export function build(
  position: Position,
  nodes: Candidate[][],
  before: Candidate[][] = nodes.slice(0, -1),
): Draft {
  if (!nodes.length) return START;
  const draft = judge(position, eurekaOf(nodes));
  if (draft.code === "bad-link") {
    // It may be the first cell of a group, so it is remembered until the next click.
    const { verdict, faulty } = draft;
    return { ...build(position, before), isProof: false, verdict, faulty, refused: nodes.at(-1) };
  }
  const loop = closed(position, nodes);
  if (loop?.isProof || (loop?.code === "bad-conclusion" && !draft.isProof)) return { ...loop, nodes };
  const [last, next] = nodes.length % 2 ? ["weak", "strong"] : ["strong", "weak"];
  const progress = `${nodes.length > 1 ? `That ${last} link holds. ` : ""}Now add a ${next} link.`;
  return draft.isProof ? { ...draft, nodes } : { ...draft, verdict: progress, faulty: [], nodes };
}

/** The draft with one more node. With `joins`, that widens the last node into a group. */
export function extend(
  position: Position,
  draft: Draft | undefined,
  node: Candidate[],
  joins: boolean,
): Draft {
  const nodes = draft?.nodes ?? [];
  const [kept, last] = draft?.refused ? [nodes, draft.refused] : [nodes.slice(0, -1), nodes.at(-1)];
  if (joins && last && last[0]?.[0] === node[0]?.[0])
    return build(position, [...kept, [...last, ...node]], nodes);
  const loop = String(node) === String(nodes[0]) && closed(position, nodes);
  return loop ? { ...loop, nodes } : build(position, [...nodes, node]);
}
