/** The way from this page to the solver's. Each page's header has that link, wherever the page lies. */
export function siteRoot(): string {
  return document.querySelector(".brand")?.getAttribute("href") ?? "./";
}
