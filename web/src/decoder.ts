// The Encoding Standard's "decode". The build bundles this module, so that the package needs no import map.

export { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
