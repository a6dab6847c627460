// The trainer's state, without a browser: the route, a month of sittings, and what is stored.

import { techniques } from "sudoku-lens";
import { describe, expect, test } from "vitest";
import "../../web/test/examples.js";
import { currentStage, dueOn, nextFor, SITTING } from "../src/train/plan.ts";
import { ROUTE, STAGES } from "../src/train/route.ts";
import { accuracyOf, weakSpots } from "../src/train/scores.ts";
import { merged, trainingIn, withLessons } from "../src/train/stored.ts";
import {
  addMoments,
  extendSitting,
  finishPuzzle,
  isLearnt,
  placeAt,
  record,
  skillOf,
  startCheck,
  UNTRAINED,
} from "../src/train/training.ts";

const CORE = ["xy-chain", "w-wing", "wxyz-wing", "als-xz", "aligned-pair-exclusion"];
const DAY = 20_000;
let clock = 1_800_000_000_000;

const done = (order, outcome, more) => ({
  purpose: "review",
  ...order,
  outcome,
  dealtAt: ++clock,
  seconds: 30,
  ...more,
});

/** The same draws every time. */
function draws(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** A learner sits down on each of 30 days, and does all that is offered. */
function month({ answer, seconds }) {
  let training = placeAt(UNTRAINED, 0, DAY);
  const days = [];
  for (let day = DAY; day < DAY + 30; day++) {
    const orders = [];
    for (let next = nextFor(training, day); next.kind !== "rest"; next = nextFor(training, day)) {
      expect(orders.length).toBeLessThan(40);
      if (next.kind === "puzzle") training = finishPuzzle(training, next.stage.id);
      else {
        const outcome =
          next.order.help === "worked" ? "seen" : answer(next.order, skillOf(training, next.order.technique));
        orders.push({ ...next.order, outcome });
        training = record(
          training,
          done(next.order, outcome, { seconds: outcome === "seen" ? 0 : seconds }),
          day,
        );
      }
    }
    days.push({ orders, training });
  }
  return { days, training, orders: days.flatMap(({ orders }) => orders) };
}

test("the route has the five core techniques, and each stage's goal is harder than all before it", () => {
  const rank = (id) => techniques().findIndex((technique) => technique.id === id);
  expect(ROUTE).toEqual(expect.arrayContaining(CORE));
  expect(ROUTE.indexOf("als-xz") - ROUTE.indexOf("x-wing")).toBeLessThan(12);
  for (const [index, { goal, techniques: own }] of STAGES.entries()) {
    expect(own).toContain(goal);
    for (const earlier of STAGES.slice(0, index).flatMap((stage) => stage.techniques))
      expect(rank(earlier), `${earlier} before ${goal}`).toBeLessThan(rank(goal));
  }
});

test.each([...STAGES.keys(), STAGES.length])("the check places someone who knows %i stages", (known) => {
  let [training, asked] = [startCheck(UNTRAINED), 0];
  for (let next = nextFor(training, DAY); next.order?.purpose === "check"; next = nextFor(training, DAY)) {
    const knows = STAGES.findIndex(({ goal }) => goal === next.order.technique) < known;
    training = record(training, done(next.order, knows ? "right" : undefined), DAY);
    asked++;
  }
  expect(asked).toBeLessThanOrEqual(4);
  expect(currentStage(training)).toBe(STAGES[known]);
  expect([dueOn(training, DAY), weakSpots(training)]).toEqual([[], []]);
});

describe("a month of sittings", () => {
  const [strongDraw, weakDraw] = [draws(1), draws(2)];
  const strong = month({ seconds: 45, answer: () => (strongDraw() < 0.93 ? "right" : "missed") });
  // Fish are this one's blind spot.
  const weakAnswer = ({ technique, help }) => {
    const chance = technique === "x-wing" ? 0.3 : help === "shown" ? 0.75 : 0.6;
    return weakDraw() < chance ? "right" : weakDraw() < 0.5 ? "helped" : "missed";
  };
  const weak = month({ seconds: 85, answer: weakAnswer });

  test("takes a strong learner through ALS-XZ in a fortnight, and then asks less of them", () => {
    expect(strong.days.findIndex(({ training }) => isLearnt(training, "als-xz"))).toBeLessThan(14);
    expect(currentStage(strong.training)).toBeUndefined();
    const load = (days) => days.reduce((total, { orders }) => total + orders.length, 0);
    expect(load(strong.days.slice(-7))).toBeLessThan(load(strong.days.slice(0, 7)) / 2);
  });

  test("moves a weak learner on more slowly, with something new each week, and finds their blind spot", () => {
    expect(STAGES.indexOf(currentStage(weak.training))).toBeGreaterThanOrEqual(2);
    expect(isLearnt(weak.training, "als-xz")).toBe(false);
    for (const start of [0, 7, 14, 21])
      expect(
        weak.days.slice(start, start + 7).some(({ orders }) => orders.some(({ help }) => help === "worked")),
      ).toBe(true);
    expect(weak.days.some(({ training }) => weakSpots(training)[0] === "x-wing")).toBe(true);
  });

  test("lets help fade for each technique, from a worked example to no name at all", () => {
    for (const id of ["pointing", "x-wing", "als-xz"]) {
      const helps = strong.orders.filter(({ technique }) => technique === id).map(({ help }) => help);
      expect([...new Set(helps)], id).toEqual(["worked", "shown", "named", "mixed"]);
    }
  });

  test("keeps each sitting to about ten minutes, and mixes reviews with what is new", () => {
    for (const { days } of [strong, weak]) {
      for (const { training } of days) expect(training.sitting.seconds).toBeLessThan(SITTING.seconds + 180);
      expect(new Set(days[5].orders.map(({ purpose }) => purpose))).toEqual(new Set(["review", "new"]));
    }
  });

  test("is stored as it is, in little room", () => {
    const text = JSON.stringify(weak.training);
    expect(trainingIn(JSON.parse(text))).toEqual(weak.training);
    expect(text.length).toBeLessThan(30_000);
  });
});

describe("a technique that is learnt", () => {
  const order = { technique: "pointing" };
  const learnt = placeAt(UNTRAINED, 2, DAY);
  const { due, rung } = skillOf(learnt, "pointing");
  const after = (outcome, day = due) => skillOf(record(learnt, done(order, outcome), day), "pointing");

  test("climbs the ladder only when it is due and right, and a miss resets it", () => {
    expect(after("right")).toMatchObject({ rung: rung + 1, due: due + 16 });
    expect(after("right", due - 1)).toMatchObject({ rung, due });
    for (const outcome of ["helped", "lucky", "other"])
      expect(after(outcome)).toMatchObject({ rung, due: due + 1 });
    expect(after("missed")).toMatchObject({ rung: 0, due });
  });

  test("earns less for luck than for a pattern, and nothing for a wrong answer that is walked away from", () => {
    const left = (blemish) => skillOf(record(learnt, done(order, undefined, { blemish }), due), "pointing");
    expect([after("right"), left("lucky"), left("missed")].map(accuracyOf)).toEqual([1, 0.25, 0]);
    expect(left(undefined).attempts).toEqual([]);
  });

  test("counts an exercise once, though two tabs finish it, and keeps only the latest attempts", () => {
    const exercise = done(order, "right");
    const once = record(learnt, exercise, due);
    expect(record(once, exercise, due)).toBe(once);
    const many = Array.from({ length: 100 }).reduce(
      (training) => record(training, done(order, "right"), due),
      learnt,
    );
    expect(skillOf(many, "pointing").attempts).toHaveLength(30);
  });

  test("comes first as an exercise where a game stumbled on it, once", () => {
    const moment = { technique: "pointing", puzzle: "that position" };
    const stumbled = addMoments(addMoments(learnt, [moment], ++clock), [moment], ++clock);
    expect([weakSpots(stumbled), stumbled.moments.length]).toEqual([["pointing"], 1]);
    const next = nextFor(stumbled, DAY);
    expect(next).toMatchObject({ puzzle: moment.puzzle, order: { purpose: "moment" } });
    const tried = record(stumbled, done(next.order, "right", { puzzle: moment.puzzle }), DAY);
    expect(nextFor(tried, DAY).puzzle).toBeUndefined();
  });
});

test("at the end of the route there is still more for someone who asks", () => {
  const finished = placeAt(UNTRAINED, STAGES.length, DAY);
  expect(nextFor(finished, DAY).kind).toBe("rest");
  expect(nextFor(extendSitting(finished, DAY), DAY).order.help).toBe("mixed");
});

test("the lessons' progress carries over", () => {
  const lessons = [
    ["x-wing", { done: true, solved: 0 }],
    ["w-wing", { done: false, solved: 4 }],
    ["als-xz", { done: false, solved: 0 }],
  ];
  const training = withLessons(UNTRAINED, lessons);
  expect(lessons.map(([id]) => skillOf(training, id).step)).toEqual([2, 4, 0]);
  expect(dueOn(training, DAY)).toEqual(["w-wing"]);
});

test("two records merge to every attempt and the later standing, either way round", () => {
  const start = placeAt(UNTRAINED, 2, DAY);
  const phone = record(start, done({ technique: "pointing" }, "right"), DAY + 9);
  const laptop = finishPuzzle(record(start, done({ technique: "pointing" }, "missed"), DAY + 10), "fish");
  const both = merged(phone, laptop);
  expect(both).toEqual(merged(laptop, phone));
  expect(skillOf(both, "pointing")).toMatchObject({
    rung: 0,
    attempts: [{ outcome: "right" }, { outcome: "missed" }],
  });
  expect([both.puzzles.fish.isDone, merged(both, phone)]).toEqual([true, both]);
});

test("a damaged record keeps what is whole, and still has a next thing", () => {
  const skills = {
    pointing: { step: 4, rung: 99, attempts: [null, { outcome: "right", seconds: "x" }] },
    claiming: 7,
    future: { step: 4 },
  };
  const training = trainingIn({
    check: { low: 40, high: "?" },
    skills,
    moments: [3, {}],
    puzzles: [],
    sitting: null,
  });
  expect(skillOf(training, "pointing").attempts).toEqual([{ at: 0, outcome: "right", seconds: 0 }]);
  expect(nextFor(training, DAY).order.technique).toBe("pointing");
});
