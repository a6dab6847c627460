/** The first paragraph of each technique's lesson, as plain text. plugins/ideas.ts writes it. */
declare module "virtual:ideas" {
  export const IDEAS: Record<import("sudoku-lens").TechniqueId, string>;
}
