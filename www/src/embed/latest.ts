/**
 * Runs embed.js as the site has it now, past any cache. The address changes about once a minute, and a
 * module runs once for each address, so a site that is broken is not asked again and again.
 */
export function fetchLatest(site: string): Promise<unknown> {
  return import(/* @vite-ignore */ `${site}embed.js?${Date.now() >>> 16}`);
}
