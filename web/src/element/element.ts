import { currentLanguage, type Language } from "../language/current.js";
import { fill, h, messageOf } from "../ui/dom.js";
import { ATTRIBUTES, isOn, layoutOf } from "./attributes.js";
import type { Content, Loader } from "./content.js";
import { languageOf, watchLanguage } from "./language.js";
import { Player } from "./player.js";
import css from "./styles.js";
import { colorsOf, themeOf } from "./theme.js";

/** A diagram starts loading when it is this near the screen. */
const NEAR = "600px";
/** Printing cannot wait for a download, so after this long the far ones get ready too. */
const PREPARE_MS = 2000;

// A constructed sheet passes a policy that forbids inline styles.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** From this many pixels, there is room for a matrix beside the board. */
const WIDE = 720;

/** `<sudoku-lens>`. It fires `ready` once drawn, and `error` with a message if it cannot be. */
export class SudokuLensElement extends HTMLElement {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;
  /** Where "Open in the solver" leads, for elements without a `solver` attribute. */
  static solver?: string;
  /** Set by the module that defines the element, which decides what wasm there is. */
  static load: Loader;

  readonly #problem = h("p", { class: "problem", role: "alert", hidden: true });
  readonly #waiting = h("div", { class: "waiting" }, this.#problem, h("slot"));
  readonly #stage = h("div", { class: "stage" }, this.#waiting);
  readonly #panel = h("div", { class: "panel" });
  readonly #table = h("div", { class: "matrix" });
  readonly #caption = h("p", { class: "caption", part: "caption" });
  readonly #probe = h("span", { hidden: true });
  /** It has a transition on the page's colours, so it tells of a new theme however that came about. */
  readonly #sentinel = h("span", { class: "sentinel", ontransitionend: () => this.#dress() });
  readonly #frame = h("div", {
    class: "lens frame",
    part: "frame",
    role: "group",
    // Until there are controls, it stands in for them, so that Tab does not pass them by.
    tabindex: 0,
  });
  #player?: Player;
  #connection?: AbortController;
  #isNear = false;
  /** Counts loads, so that a slow one cannot replace a later one. */
  #loads = 0;
  #prepared?: Content;
  #width = 0;
  readonly #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    fill(this.#frame, this.#stage, this.#panel, this.#table, this.#caption, this.#probe);
    root.append(this.#sentinel, h("div", { class: "reset" }, this.#frame));
    this.#frame.addEventListener("keydown", (event) => this.#player?.handleKey(event));
    this.#sizes.observe(this);
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const wake = (): void => {
      if (this.#isNear) return;
      this.#isNear = true;
      this.#load();
    };
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && wake(),
      {
        rootMargin: NEAR,
      },
    );
    observer.observe(this);
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener("beforeprint", wake, { signal });
    watchLanguage(this, () => this.#reload(), signal);
    this.#name(currentLanguage());
    this.#prepareLater();
    this.#dress();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#isNear = false;
    this.#loads++;
    this.#player?.walkthrough.pause();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (!this.#connection || before === after) return;
    this.#dress();
    if (name === "caption" || (name === "theme" && this.#player)) return;
    this.#reload();
  }

  #reload(): void {
    this.#prepareLater();
    if (this.#isNear) this.#load();
  }

  #prepareLater(): void {
    const load = ++this.#loads;
    this.#prepared = undefined;
    setTimeout(async () => {
      if (load !== this.#loads) return;
      // A failure is met again, and told, when the diagram comes near.
      const content = await SudokuLensElement.load(this, await languageOf(this)).catch(() => undefined);
      if (load === this.#loads) this.#prepared = content;
    }, PREPARE_MS);
  }

  /** Room that one sentence has needed is kept for the next, so that the post below does not bob. */
  #fit(): void {
    const words = this.#player?.walkthrough.element;
    const isResized = this.#width !== this.clientWidth;
    this.#width = this.clientWidth;
    if (words) words.style.minHeight = isResized ? "" : `${words.offsetHeight}px`;
    // A diagram that was out of the layout has seen no transition.
    if (isResized) this.#dress();
  }

  /** Everything that depends on the attributes but needs no wasm. The element has its full size after it. */
  #dress(): void {
    const theme = themeOf(this);
    this.#frame.classList.toggle("dark", theme === "dark");
    this.#frame.classList.toggle("wide", this.#width >= WIDE);
    this.#caption.textContent = this.getAttribute("caption");
    this.#caption.hidden = !this.#caption.textContent;
    this.#panel.classList.toggle("still", isOn(this, "still"));
    this.#panel.classList.toggle("bare", isOn(this, "position"));
    this.#player?.board.update({ theme, colors: colorsOf(this.#probe) });
  }

  #solver(): string | undefined {
    const address = this.getAttribute("solver") ?? SudokuLensElement.solver;
    const url =
      address !== undefined && URL.canParse(address, document.baseURI)
        ? new URL(address, document.baseURI)
        : undefined;
    return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname + url.search : undefined;
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    // Attributes that are set together make one load. Prepared content is shown at once, in time to be printed.
    const language = this.#prepared?.language ?? (await languageOf(this));
    if (load !== this.#loads) return;
    const { say } = language;
    this.#name(language);
    try {
      if (!/^(light|dark|auto|)$/i.test(this.getAttribute("theme")?.trim() ?? ""))
        throw new Error(say("bad-theme"));
      const layout = layoutOf(this);
      if (!layout) throw new Error(say("bad-layout"));
      const content = this.#prepared ?? (await SudokuLensElement.load(this, language));
      if (load !== this.#loads) return;
      this.#show(
        new Player(content, {
          layout,
          page: Number(this.getAttribute("page")) - 1,
          ownWords: isOn(this, "own-words"),
          notes: this.getAttribute("notes") ?? undefined,
          onturn: (detail) => this.dispatchEvent(new CustomEvent("turn", { detail })),
          still: isOn(this, "still"),
          hideAnswer: isOn(this, "hide-answer"),
          isBare: isOn(this, "position"),
          solver: this.#solver(),
        }),
      );
      this.dispatchEvent(new Event("ready", { bubbles: true }));
    } catch (error) {
      if (load !== this.#loads) return;
      const { unknownKey } = this.dataset;
      const message = unknownKey
        ? say("unknown-key", { key: unknownKey, keys: ATTRIBUTES })
        : messageOf(error);
      this.#problem.textContent = say("cannot-show", { reason: message });
      this.#show(undefined);
      this.dispatchEvent(new ErrorEvent("error", { message, error }));
    }
  }

  #name({ tag, say }: Language): void {
    this.#frame.lang = tag;
    this.#frame.ariaLabel = say("diagram");
  }

  #show(player: Player | undefined): void {
    const hadFocus = this.contains((this.getRootNode() as Document).activeElement);
    this.#player?.walkthrough.pause();
    this.#player = player;
    this.#frame.tabIndex = -1;
    // What has the focus is about to go. From the frame, Tab leads on to the controls.
    if (hadFocus) this.#frame.focus({ preventScroll: true });
    this.#problem.hidden = Boolean(player);
    fill(this.#stage, player?.board.element ?? this.#waiting);
    fill(this.#panel, ...(player?.rows ?? []));
    fill(
      this.#table,
      player?.layouts.strip,
      player?.walkthrough.pairs.element,
      player?.walkthrough.outline.element,
    );
    this.#dress();
    player?.board.paint();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-lens": SudokuLensElement;
  }
}
