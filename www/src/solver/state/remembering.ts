export interface Remembering<T> {
  (key: string): T;
  /** Takes an answer that was worked out elsewhere. */
  learn(key: string, answer: T): void;
}

/** `work` with its last answer remembered, for what every view asks of the same text. */
export function rememberingLast<T>(work: (key: string) => T): Remembering<T> {
  let last: { key: string; answer: T } | undefined;
  const recall = (key: string): T => {
    if (last?.key !== key) last = { key, answer: work(key) };
    return last.answer;
  };
  const learn = (key: string, answer: T): void => {
    last = { key, answer };
  };
  return Object.assign(recall, { learn });
}
