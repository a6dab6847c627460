import type { Activity, Framing, Hit, Position, Step, View } from "../types.js";

/** A laid-out picture in wasm memory. The viewer build and the solver build both provide it. */
export interface Diagram {
  paint(context: CanvasRenderingContext2D, width: number, view: View & Activity): number;
  /** `x`, `y` and a finger's `reach` for links are shares of the picture's width. */
  hit(x: number, y: number, view: View, reach?: number): Hit;
  framing(): Framing;
  linkReason(link: number): string | undefined;
  free(): void;
}

/** It throws if the step does not hold in the position. */
export type DiagramClass = new (position: Position, step: Step | undefined) => Diagram;

/** A picture's words are made as it is used, so `enter` first sets its wasm's language each time. */
export class SpeakingDiagram implements Diagram {
  readonly #enter: () => void;
  readonly #diagram: Diagram;

  constructor(enter: () => void, layOut: () => Diagram) {
    enter();
    this.#enter = enter;
    this.#diagram = layOut();
  }

  paint(...args: Parameters<Diagram["paint"]>): number {
    return this.#entered().paint(...args);
  }

  hit(...args: Parameters<Diagram["hit"]>): Hit {
    return this.#entered().hit(...args);
  }

  framing(): Framing {
    return this.#diagram.framing();
  }

  linkReason(link: number): string | undefined {
    return this.#entered().linkReason(link);
  }

  free(): void {
    this.#diagram.free();
  }

  #entered(): Diagram {
    this.#enter();
    return this.#diagram;
  }
}

/** The class that a `Board` takes. */
export function speakingClass(
  enter: () => void,
  layOut: (position: Position, step: Step | undefined) => Diagram,
): DiagramClass {
  return class extends SpeakingDiagram {
    constructor(position: Position, step: Step | undefined) {
      super(enter, () => layOut(position, step));
    }
  };
}
