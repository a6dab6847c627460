/** For a worker's job, which unlike the package's own calls takes no seed by itself. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
