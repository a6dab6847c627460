// Project Fluent's formatter. The build bundles this module, so that the package needs no import map.

export { FluentBundle, FluentResource, FluentType } from "@fluent/bundle";
