import { fill, h, messageOf } from "../ui/dom.js";
import { ATTRIBUTES, isOn } from "./attributes.js";
import { loadContent } from "./load-content.js";
import { Player } from "./player.js";
import css from "./styles.js";
import { colorsOf, themeOf, watchPageTheme } from "./theme.js";

/** A diagram starts loading when it is this near the screen. */
const NEAR = "600px";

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

  readonly #problem = h("p", { class: "problem", role: "alert", hidden: true });
  readonly #waiting = h("div", { class: "waiting" }, this.#problem, h("slot"));
  readonly #stage = h("div", { class: "stage" }, this.#waiting);
  readonly #panel = h("div", { class: "panel" });
  readonly #table = h("div", { class: "matrix" });
  readonly #caption = h("p", { class: "caption", part: "caption" });
  readonly #probe = h("span", { hidden: true });
  readonly #frame = h("div", {
    class: "lens frame",
    part: "frame",
    role: "group",
    "aria-label": "Sudoku diagram",
    tabindex: -1,
  });
  #player?: Player;
  #connection?: AbortController;
  #isNear = false;
  /** Counts loads, so that a slow one cannot replace a later one. */
  #loads = 0;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    fill(this.#frame, this.#stage, this.#panel, this.#table, this.#caption, this.#probe);
    root.append(h("div", { class: "reset" }, this.#frame));
    this.#frame.addEventListener("keydown", (event) => this.#player?.handleKey(event));
    // A container query would take away the element's own width, which a flex or inline host goes by.
    const fitWidth = (): boolean => this.#frame.classList.toggle("wide", this.clientWidth >= WIDE);
    new ResizeObserver(() => requestAnimationFrame(fitWidth)).observe(this);
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        this.#isNear = true;
        this.#load();
      },
      { rootMargin: NEAR },
    );
    observer.observe(this);
    signal.addEventListener("abort", () => observer.disconnect());
    watchPageTheme(() => this.#dress(), signal);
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
    if (this.#isNear && name !== "caption" && !(name === "theme" && this.#player)) this.#load();
  }

  /** Everything that depends on the attributes but needs no wasm. The element has its full size after it. */
  #dress(): void {
    const theme = themeOf(this);
    this.#frame.style.colorScheme = theme;
    this.#caption.textContent = this.getAttribute("caption");
    this.#caption.hidden = !this.#caption.textContent;
    this.#panel.classList.toggle("still", isOn(this, "still"));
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
    try {
      // Attributes that are set together make one load.
      await Promise.resolve();
      if (!/^(light|dark|auto|)$/i.test(this.getAttribute("theme")?.trim() ?? ""))
        throw new Error('"theme" must be light, dark or auto.');
      const content = load === this.#loads ? await loadContent(this) : undefined;
      if (!content || load !== this.#loads) return;
      this.#show(
        new Player(content, {
          still: isOn(this, "still"),
          hideAnswer: isOn(this, "hide-answer"),
          solver: this.#solver(),
        }),
      );
      this.dispatchEvent(new Event("ready", { bubbles: true }));
    } catch (error) {
      if (load !== this.#loads) return;
      this.#problem.textContent = `This sudoku diagram cannot be shown. ${messageOf(error)}`;
      this.#show(undefined);
      this.dispatchEvent(new ErrorEvent("error", { message: messageOf(error), error }));
    }
  }

  #show(player: Player | undefined): void {
    this.#player?.walkthrough.pause();
    this.#player = player;
    this.#problem.hidden = Boolean(player);
    fill(this.#stage, player?.board.element ?? this.#waiting);
    fill(this.#panel, ...(player?.rows ?? []));
    fill(this.#table, player?.walkthrough.pairs.element, player?.walkthrough.outline.element);
    this.#dress();
    player?.board.paint();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-lens": SudokuLensElement;
  }
}
