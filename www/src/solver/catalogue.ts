import { type TechniqueId, type TechniqueInfo, techniques } from "sudoku-lens";

let known: Map<TechniqueId, TechniqueInfo> | undefined;

export function infoOf(id: TechniqueId): TechniqueInfo {
  known ??= new Map(techniques().map((technique) => [technique.id, technique]));
  return known.get(id) as TechniqueInfo;
}
