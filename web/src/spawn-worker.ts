/** Starts a classic worker from a script on any origin. */
export function spawnWorker(url: URL): Worker {
  if (url.origin === self.origin) return new Worker(url);
  // A worker must come from the page's own origin, but may then load code from anywhere.
  const loader = new Blob([`importScripts(${JSON.stringify(url.href)})`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(loader));
}
