// Keeps one whole version of the site's files, so that it opens with no network. A new version
// waits until it has all of its files and the page starts again. It never touches the ledger.

/** @typedef {{ path: string, source: string, type: string, integrity: string, size: number, later: boolean }} SiteFile */

/** @type {{ version: string, files: SiteFile[] }} The build puts them here. */
const { version, files } = JSON.parse("$SITE");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `playledger ${worker.registration.scope} `;
const byAddress = new Map(files.map((file) => [new URL(file.path, location.href).href, file]));

/** @type {(file: SiteFile) => string} A file that an update has not changed keeps its key. */
const keyOf = ({ path, integrity }) => `${path}?${encodeURIComponent(integrity)}`;

/** @type {(file: SiteFile, onbytes: (count: number) => void) => Promise<Response>} */
async function download({ path, source, type, integrity }, onbytes) {
  const { body, ok } = await fetch(source, { cache: "no-cache" });
  if (!ok || !body) throw new Error(`${source} could not be downloaded`);
  const counting = new TransformStream({
    transform(chunk, out) {
      onbytes(chunk.length);
      out.enqueue(chunk);
    },
  });
  const sent = await new Response(body.pipeThrough(counting)).blob();
  // A host may be between two versions.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await sent.arrayBuffer()));
  if (btoa(String.fromCharCode(...digest)) !== integrity) throw new Error(`${source} has changed`);
  // Large files are gzipped by the build, since a static host may not compress them.
  const content =
    path === source ? sent : sent.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}

/** @type {(file: SiteFile, onbytes?: (count: number) => void) => Promise<Response>} */
async function kept(file, onbytes = () => {}) {
  const [cache, key] = [await caches.open(PREFIX + version), keyOf(file)];
  const held = await cache.match(key);
  if (held) return held;
  await cache.put(key, (await caches.match(key)) ?? (await download(file, onbytes)));
  return /** @type {Response} */ (await cache.match(key));
}

/** A first visit leaves some files for later. An update takes all, since it may need to migrate. */
async function install() {
  const wanted = files.filter(({ later }) => !later || worker.registration.active);
  const [channel, of] = [
    new BroadcastChannel(PREFIX),
    wanted.reduce((sum, one) => sum + one.size, 0),
  ];
  let done = 0;
  const onbytes = (/** @type {number} */ count) => {
    done += count;
    channel.postMessage({ done, of });
  };
  await Promise.all(wanted.map((file) => kept(file, onbytes))).catch((error) => {
    channel.postMessage({ failure: error.name });
    throw error;
  });
}

async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + version,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "update" ? worker.skipWaiting() : worker.clients.claim());
});
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = byAddress.get(origin + pathname.replace(/\/$/, "/index.html"));
  if (file) event.respondWith(kept(file));
});
