// Writes the package's styles: a sheet for pages, and one string for the element's shadow root.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Features, transform } from "lightningcss";
import { ROOT } from "./shell.mjs";

const source = join(ROOT, "web", "src");
const dist = join(ROOT, "web", "dist");

copyFileSync(join(source, "ui", "ui.css"), join(dist, "ui", "ui.css"));

const sheets = ["ui/ui.css", "element/element.css"].map((file) => readFileSync(join(source, file)));
// Safari has had `light-dark()` only since 17.5.
const include = Features.LightDark;
const { code } = transform({ filename: "styles.css", code: Buffer.concat(sheets), minify: true, include });
writeFileSync(join(dist, "element", "styles.js"), `export default ${JSON.stringify(String(code))};\n`);
