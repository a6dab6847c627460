// A player's own chain, pasted or built by clicking, and what the solver says of it.

import { type Candidate, check, type LensError, type Position, read_sheet, type Step } from "sudoku-lens";
import { say, sentences } from "../../words.js";
import type { Chain, Moment } from "./game.js";
import { rememberingLast } from "./remembering.js";

export interface Draft {
  /** What was judged. */
  text?: string;
  /** As much as holds. It has conclusions only if `isProof`. */
  step?: Step;
  isProof: boolean;
  verdict: string;
  /** The cells that make a link or a claim fail. */
  faulty: string[];
  /** For a chain that is being clicked together, its nodes. */
  nodes?: Candidate[][];
  /** The node that was clicked last, if its link fails. It may be the first cell of a group. */
  refused?: Candidate[];
  /** Why it is no proof. */
  code?: LensError["code"];
  /** For a post's move: its notation was understood, and something else keeps it from being judged. */
  isRead?: boolean;
  /** For a post's move, its text. */
  written?: string;
  /** The step that it makes once a slip is put right. */
  mended?: Step;
}

export function judge(position: Pick<Position, "text">, eureka: string): Draft {
  try {
    const step = check(position.text, eureka);
    return { text: eureka, step, isProof: true, verdict: say("step-with-summary", step), faulty: [] };
  } catch (error) {
    const { partial, message, cells = [], code } = error as LensError;
    return { text: eureka, step: partial, isProof: false, verdict: message, faulty: cells, code };
  }
}

export const START: Draft = {
  isProof: false,
  get verdict() {
    return say("chain-start");
  },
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
function closed(position: Pick<Position, "text">, nodes: Candidate[][]): Draft | undefined {
  const canClose = nodes.length >= SHORTEST_LOOP && nodes.length % 2 === 0;
  return canClose ? judge(position, `${eurekaOf(nodes)} - loop`) : undefined;
}

export function build(position: Pick<Position, "text">, nodes: Candidate[][]): Draft {
  if (!nodes.length) return START;
  const draft = judge(position, eurekaOf(nodes));
  if (draft.code === "bad-link") return { ...draft, nodes };
  const loop = closed(position, nodes);
  if (loop?.isProof || (loop?.code === "bad-conclusion" && !draft.isProof)) return { ...loop, nodes };
  const [last, next] = nodes.length % 2 ? (["weak", "strong"] as const) : (["strong", "weak"] as const);
  const progress = sentences(
    nodes.length > 1 && say("link-holds", { kind: last }),
    say("add-link", { kind: next }),
  );
  return draft.isProof ? { ...draft, nodes } : { ...draft, verdict: progress, faulty: [], nodes };
}

const judgeOnce = rememberingLast((key) => {
  const [text, chain]: [string, Chain] = JSON.parse(key);
  return typeof chain === "string" ? judge({ text }, chain) : build({ text }, chain);
});

/** The player's chain, judged as the board stands. There is none while the sheet breaks the rules. */
export function draftOf({ sheet, chain }: Moment): Draft | undefined {
  const position = chain && read_sheet(sheet).position;
  return position ? judgeOnce(JSON.stringify([position.text, chain])) : undefined;
}

export function nodesOf({ chain }: Moment): Candidate[][] {
  return typeof chain === "object" ? chain : [];
}

/** The nodes after a click, or why they stay as they are. */
export type Extension = { nodes: Candidate[][] } | { refusal: Draft };

/** With `joins`, the node widens the last one into a group, or the one that was just `refused`. */
export function extend(
  position: Position,
  nodes: Candidate[][],
  node: Candidate[],
  { joins, refused }: { joins: boolean; refused?: Candidate[] },
): Extension {
  const [kept, last] = refused ? [nodes, refused] : [nodes.slice(0, -1), nodes.at(-1)];
  const widens = joins && last && last[0]?.[0] === node[0]?.[0];
  const loop = !widens && String(node) === String(nodes[0]) && closed(position, nodes);
  if (loop) return { refusal: { ...loop, nodes } };
  const longer = widens ? [...kept, [...last, ...node]] : [...nodes, node];
  const { code, verdict, faulty, text } = judge(position, eurekaOf(longer));
  if (code !== "bad-link") return { nodes: longer };
  return {
    refusal: {
      ...build(position, nodes),
      text,
      code,
      isProof: false,
      verdict,
      faulty,
      refused: longer.at(-1),
    },
  };
}
