import { fileURLToPath } from "node:url";
import { defaultAllowedOrigins, defineConfig } from "vite";
import { doorPicture } from "./plugins/door-picture.ts";
import { embedScript } from "./plugins/embed-script.ts";
import { folders } from "./plugins/folders.ts";
import { ideas } from "./plugins/ideas.ts";
import { lessons } from "./plugins/lessons.ts";
import { linkPreviews } from "./plugins/link-previews.ts";
import { offline } from "./plugins/offline.ts";
import { samplePost } from "./plugins/sample-post.ts";
import { staticWords } from "./plugins/static-words.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The element and all that it imports. What it fetches only when asked stays apart. */
const ELEMENT = /web[\\/]dist[\\/]element[\\/]index|preload-helper/;

export default defineConfig({
  // Relative addresses, so that the site works under any base path.
  base: "./",
  appType: "mpa",
  plugins: [
    folders(),
    staticWords(),
    doorPicture(),
    ideas(),
    samplePost(),
    lessons(),
    linkPreviews(),
    embedScript(),
    offline(),
  ],
  // A blog on another origin needs this, and so does a sandboxed frame.
  preview: { cors: true },
  server: {
    // The sample post's sandboxed frame has the origin "null".
    cors: { origin: [defaultAllowedOrigins, "null"] },
    // The server is started afresh once the package is built, and must not reload a page half way through.
    watch: { ignored: ["**/web/dist/**", "**/web/wasm/**"] },
  },
  build: {
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
    target: "es2022",
    cssTarget: ["chrome120", "firefox121", "safari17"],
    modulePreload: {
      polyfill: false,
      // Preloading by a script would add tags to the blogs that load embed.js.
      resolveDependencies: (_, needed, { hostId }) => (hostId === "index.html" ? needed : []),
    },
    rolldownOptions: {
      // Checking the lessons is meant to take most of the build.
      checks: { bundlerTimings: false },
      // Most pages and every blog need it, and in one file it packs smaller.
      output: { codeSplitting: { groups: [{ name: "element", test: ELEMENT }] } },
      input: {
        solver: here("index.html"),
        frame: here("embed/index.html"),
        sample: here("sample/index.html"),
        learn: here("learn/index.html"),
        read: here("read/index.html"),
        train: here("train/index.html"),
      },
    },
  },
});
