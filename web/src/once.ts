/** Runs `task` once and shares its result. A failure is forgotten, so that the next call tries again. */
export function once<Args extends unknown[], T>(
  task: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T> {
  let result: Promise<T> | undefined;
  return (...args) => {
    result ??= task(...args).catch((error: unknown) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}
