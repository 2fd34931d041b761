// Keeps a whole build in the browser, for use offline. vite.config.ts puts `BUILD` above this line.

// Several copies of the app may share an origin, so each keeps to the caches of its own path.
const PREFIX = `spellwright ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.digest;

async function keepAll() {
  const cache = await caches.open(CACHE);
  const urls = BUILD.files.map((file) => (file === 'index.html' ? './' : file));
  await cache.addAll(urls.map((url) => new Request(url, { cache: 'no-cache' })));
}

// A new build waits until no page is open on the old one, so none loses a file that it has yet to load.
async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const PAGE_PATIENCE_MS = 2000;

// The page comes from the network when it can, so that a new build shows at once. What it loads is named by content.
async function respond(request) {
  const url = request.url.replace(/(\/index\.html)?([?#].*)?$/, (_, page) => (page ? '/' : ''));
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.mode !== 'navigate') return kept;
  const signal = AbortSignal.timeout(PAGE_PATIENCE_MS);
  const fresh = await fetch(request.url, { signal, cache: 'no-cache' }).catch(() => undefined);
  return fresh?.ok && !fresh.redirected ? fresh : kept;
}

self.addEventListener('install', (event) => event.waitUntil(keepAll()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => event.respondWith(respond(event.request)));
