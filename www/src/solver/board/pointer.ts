// The mouse and fingers on the board.

import { effect } from "@preact/signals-core";
import type { Candidate } from "sudoku-lens";
import type { Board } from "sudoku-lens/ui";
import { pointsAtMarks, useMarks } from "../state/playing.js";
import { select, selectAlso } from "../state/selecting.js";
import { setTool } from "../state/state.js";
import type { Store } from "../store.js";

/** A drag takes a cell only this far inside it, as a share of the board, so that a diagonal one stays thin. */
const INSET = 0.015;

function adds({ shiftKey, ctrlKey, metaKey }: MouseEvent): boolean {
  return shiftKey || ctrlKey || metaKey;
}

export function bindPointer(store: Store, board: Board): void {
  const { canvas } = board;
  /** The cell that a drag last took. */
  let dragged: string | undefined;
  let isTouch = false;

  // Pencil marks are too small for a finger, which picks the cell and then a key. Only asking is harmless.
  const actsOnMarks = (): boolean => {
    const { state } = store;
    return store.mode.peek() === "ask" || (pointsAtMarks(state) && !isTouch && !state.tool.isAdding);
  };

  const cellWellUnder = ({ clientX, clientY }: PointerEvent): string | undefined => {
    const reach = canvas.clientWidth * INSET;
    const cellAt = (right: number, down: number): string | null | undefined =>
      board.hit({ clientX: clientX + right, clientY: clientY + down })?.cell;
    const cell = cellAt(-reach, -reach);
    return cell && cell === cellAt(reach, reach) ? cell : undefined;
  };

  canvas.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
    const hit = board.hit(event);
    const isForClick = store.mode.peek() === "ask" || (actsOnMarks() && hit?.candidate);
    dragged = event.button === 0 && event.isPrimary && !isForClick ? (hit?.cell ?? undefined) : undefined;
    if (dragged) store.dispatch(select(dragged, adds(event)));
  });

  canvas.addEventListener("pointermove", (event) => {
    const cell = dragged && event.buttons === 1 && event.isPrimary ? cellWellUnder(event) : undefined;
    if (!cell || cell === dragged) return;
    dragged = cell;
    store.dispatch(selectAlso(cell));
  });

  const hover = (hovered: Candidate | undefined): void => {
    if (hovered !== store.state.tool.hovered) store.dispatch(setTool({ hovered }));
  };
  canvas.addEventListener("pointerleave", () => hover(undefined));
  canvas.addEventListener("pointermove", (event) => {
    const isFollowing = store.followed.peek() && event.pointerType !== "touch";
    hover((isFollowing && board.hit(event)?.candidate) || undefined);
  });

  board.onpress = ({ cell, candidate, link }, event) => {
    const wasSelecting = dragged !== undefined;
    dragged = undefined;
    const isAsking = store.mode.peek() === "ask";
    // The arrow keys go back to the walk-through.
    if (isAsking) canvas.blur();
    if (wasSelecting || (isAsking && typeof link === "number")) return;
    const unselect = setTool({ selection: [] });
    if (candidate && actsOnMarks()) store.dispatch(unselect, useMarks([candidate], adds(event)));
    else store.dispatch(cell ? select(cell, false) : unselect);
  };

  effect(() => {
    // A finger scrolls the page while reading, and selects while playing.
    canvas.style.touchAction = store.mode.value === "ask" ? "manipulation" : "pinch-zoom";
  });
}
