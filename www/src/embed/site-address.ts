/** The site's folder, from an address as a person types or pastes it. Undefined if it names no web site. */
export function readSiteAddress(typed: string): string | undefined {
  const text = typed.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text);
  const address = hasScheme ? text : `https://${text.replace(/^\/\//, "")}`;
  if (/^[./]|\s/.test(text.replace(/^\/\//, "")) || !URL.canParse(address)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(address);
  // Without a scheme, one word is more likely a folder than a host.
  if (!/^https?:$/.test(protocol) || !(hasScheme || hostname.includes("."))) return undefined;
  return origin + pathname.replace(/\/(index\.html?|embed\.js)?$/i, "").concat("/");
}

export function isOnThisComputer(site: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(site).hostname);
}
