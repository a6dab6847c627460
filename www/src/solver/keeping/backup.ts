// One file that holds all that the browser keeps. Restoring it adds to what is there, and takes nothing away.

import { mergeProgress } from "../../learn/progress.js";
import { KEYS, recall, remember } from "../../storage.js";
import { mergeTraining } from "../../train/kept.js";
import { say } from "../../words.js";
import { isSame } from "../state/game.js";
import type { Shelf } from "./shelf.js";
import { gameIn, type Shelved } from "./stored-game.js";

const KIND = "sudoku-lens-backup";
const VERSION = 1;

export interface Restored {
  added: number;
  /** Games that were here already, as they are or further on. */
  known: number;
  /** Games that are damaged, or a later release's. */
  unread: number;
  /** False if storage would not take them all. */
  isSaved: boolean;
}

export function backupOf(shelf: Shelf): string {
  const kept = Object.fromEntries(Object.entries(KEYS).map(([name, key]) => [name, recall(key)]));
  return JSON.stringify({ [KIND]: VERSION, ...kept, games: shelf.records() });
}

/** It may have been through an editor, which can sort its keys. */
export function isBackup(text: string): boolean {
  return text.includes(`"${KIND}"`);
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text.trim()));
  } catch {
    throw new Error(say("backup-damaged"));
  }
}

function isWithin(older: Shelved, { id, revision, past, now }: Shelved): boolean {
  const hasPassed = (): boolean => [...past, now].some((moment) => isSame(moment, older.now));
  return revision === older.revision || (id === older.id && hasPassed());
}

/** It throws, and changes nothing, if the file is damaged or a later release's. */
export function restore(text: string, shelf: Shelf): Restored {
  const { [KIND]: version, games, settings, lessons, training, exercises, embed } = fieldsOf(text);
  if (!Number.isInteger(version)) throw new Error(say("backup-damaged"));
  if (version !== VERSION) throw new Error(say("backup-too-new"));
  const read = Object.entries(Object(games)).map(([id, record]) => gameIn(id, record));
  const [whole, here] = [read.filter((game) => game !== undefined), shelf.recent()];
  const missing = whole.filter((game) => !here.some((other) => isWithin(game, other)));
  const saved = missing.map((game) => shelf.add(game));
  remember(KEYS.settings, Object(settings));
  remember(KEYS.embed, Object(embed));
  remember(KEYS.exercises, { ...Object(exercises), ...recall(KEYS.exercises) });
  mergeTraining(Object(training));
  mergeProgress(Object(lessons));
  const [added, unread] = [missing.length, read.length - whole.length];
  return { added, known: whole.length - added, unread, isSaved: saved.every(Boolean) };
}
