// What the card says in the mode "What if".

import type { Member, Supposition } from "sudoku-lens";
import { digitAndCell } from "../../../cell-names.js";
import { isCell } from "../../../learn/marks.js";
import { houseOf } from "../../../learn/names.js";
import { say } from "../../../words.js";
import type { Action, Tool } from "../../state/state.js";
import { explainFindings, type Followed, nextRound, suppose } from "../../state/what-if.js";
import { act, lead, type Status } from "./status.js";

function bothOf(pair: Member): Action {
  const label = isCell(pair)
    ? say("try-both-digits", { cell: pair })
    : say("try-both-places", { digit: pair.charAt(0), house: houseOf(pair) });
  return act(label, suppose({ both: pair }));
}

function opposite(supposed: Supposition): Action[] {
  if ("true" in supposed) return [act(say("suppose-false"), suppose({ false: supposed.true }))];
  return "false" in supposed ? [act(say("suppose-true"), suppose({ true: supposed.false }))] : [];
}

export function whatIfStatus(followed: Followed | undefined, { picked }: Tool): Status {
  if (!followed) return { title: say("what-if-title"), text: say("what-if-start"), actions: [] };
  const [{ suppose: supposed, towards }, { question, text, round, lastRound, steps, pairs, way }] = [
    followed.inquiry,
    followed.findings,
  ];
  const onward = round < lastRound && (steps.length ? act : lead)(say("next-round"), nextRound);
  const instead = picked
    ? [act(say("suppose-instead", digitAndCell(picked)), suppose({ true: picked }))]
    : [];
  return {
    title: question,
    text,
    actions: [
      onward,
      steps.length > 0 && lead(say("show-as-step"), explainFindings(followed)),
      act(say("clear"), suppose(undefined)),
    ],
    choices: [...("both" in supposed ? [] : [...opposite(supposed), ...pairs.map(bothOf)]), ...instead],
    way: towards && !way.length ? [say("no-consequence", digitAndCell(towards))] : way,
  };
}
