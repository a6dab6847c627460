import { apply } from "./api.js";
import type { Position, Step } from "./types.js";
import { Waypoints } from "./waypoints.js";

/** The position before each step of a path. */
export class PositionsAlong extends Waypoints {
  constructor(start: Position, steps: Step[]) {
    super(start, steps, apply);
  }
}
