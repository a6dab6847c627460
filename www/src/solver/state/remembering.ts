/** `work` with its last answer remembered, for what every view asks of the same text. */
export function rememberingLast<T>(work: (key: string) => T): (key: string) => T {
  let last: { key: string; answer: T } | undefined;
  return (key) => {
    if (last?.key !== key) last = { key, answer: work(key) };
    return last.answer;
  };
}
