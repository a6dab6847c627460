// Turns a message's id and arguments into whole sentences, from Fluent text.

import { FluentBundle, FluentResource, FluentType } from "../fluent.js";

type Argument = string | number | Date | readonly string[];
/** Each message's arguments, by its id. The build derives them from the English. */
type Signatures = Record<string, [] | [Record<string, Argument>]>;

export type Say<Messages extends Signatures> = <Id extends keyof Messages & string>(
  id: Id,
  ...args: Messages[Id]
) => string;

class List extends FluentType<readonly string[]> {
  toString(): string {
    return this.value.join(", ");
  }
}

function bundleOf(tag: string, ftl: string): FluentBundle {
  // Our English is British, which has no comma before "and".
  const conjunction = new Intl.ListFormat(tag === "en" ? "en-GB" : tag);
  const itemsOf = (list: unknown): readonly string[] => (list instanceof List ? list.value : [String(list)]);
  const bundle = new FluentBundle(tag, {
    useIsolating: false,
    functions: {
      AND: ([list]) => conjunction.format(itemsOf(list)),
      JOIN: ([list], { by = ", " }) => itemsOf(list).join(String(by)),
    },
  });
  bundle.addResource(new FluentResource(ftl));
  return bundle;
}

/** One set of messages in each language that has been added. What a language lacks is said in English. */
export class Catalogue<Messages extends Signatures> {
  readonly #english: string;
  readonly #bundles = new Map<string, FluentBundle>();

  constructor(english: string) {
    this.#english = english;
  }

  add(tag: string, ftl: string): void {
    this.#bundles.set(tag, bundleOf(tag, ftl));
  }

  /** Speaks the language that `tag` gives at the time. */
  speaker(tag: () => string): Say<Messages> {
    return (id, ...[args = {}]) => this.#format(tag(), id, args);
  }

  #format(tag: string, id: string, args: Record<string, Argument>): string {
    if (!this.#bundles.has("en")) this.add("en", this.#english);
    const values = Object.fromEntries(
      Object.entries(args).map(([name, value]) => [name, Array.isArray(value) ? new List(value) : value]),
    ) as Record<string, string | number | Date | List>;
    for (const bundle of [this.#bundles.get(tag), this.#bundles.get("en")]) {
      const [pattern, errors] = [bundle?.getMessage(id)?.value, [] as Error[]];
      const text = pattern && bundle?.formatPattern(pattern, values, errors);
      if (text && !errors.length) return text;
    }
    throw new Error(`There is no message "${id}" with those arguments.`);
  }
}
