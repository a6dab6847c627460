// The language of a wasm build. Callers of several languages may share one, so each sets it before it calls.

/** What a wasm needs to speak a language. It is plain data, which can be posted to a worker. */
export interface EngineWords {
  tag: string;
  /** English is built in, and has none. */
  ftl?: string;
}

interface Build {
  add_language(tag: string, ftl: string): void;
  set_language(tag: string): void;
}

const states = new WeakMap<Build["set_language"], { added: Set<string>; tag: string }>();

export function speak(build: Build, { tag, ftl }: EngineWords): void {
  const state = states.get(build.set_language) ?? { added: new Set(), tag: "en" };
  states.set(build.set_language, state);
  if (state.tag === tag) return;
  if (ftl !== undefined && !state.added.has(tag)) build.add_language(tag, ftl);
  state.added.add(tag);
  build.set_language(tag);
  state.tag = tag;
}
