// The viewer that can draw strips. They add a tenth to the download, so it is fetched only when one is asked for.

import * as strips from "../../wasm/strips/strips.js";
import type { UiSay } from "../language/current.js";
import { compile } from "../load.js";
import { once } from "../once.js";
import type { Viewer } from "./stored.js";

export const loadStrips: (say: UiSay) => Promise<Viewer> = once(async (say) => {
  await strips.default({
    module_or_path: await compile(new URL("../../wasm/strips/strips_bg.wasm", import.meta.url), say),
  });
  return strips;
});
