// Keeps a whole release in a cache, and serves the game from it. The build defines `release`.
/* global release, self, caches, fetch, Request, URL */

const family = `tangle ${self.registration.scope} `;
const present = family + release.name;

async function install() {
  const cache = await caches.open(present);

  // The page is stored as the folder, since some hosts redirect index.html there.
  const addresses = release.files.map((file) => (file === 'index.html' ? './' : file));
  await cache.addAll(addresses.map((address) => new Request(address, { cache: 'no-cache' })));
  await self.skipWaiting();
}

/**
 * An open tab may be running any earlier release, and may yet ask for its files. So earlier releases go only
 * when the game is opened with no other tab, and with no update on its way into a cache.
 */
async function dropEarlierReleases(opening) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== present);
  const { scope, installing, waiting } = self.registration;
  if (!installing && !waiting && !tabs.some(({ id, url }) => id !== opening && url.startsWith(scope))) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

async function answer(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/index\.html$/, '');

  const loosely = { ignoreSearch: true, ignoreVary: true };
  const stored = await caches.match(address, { ...loosely, cacheName: present });
  return stored ?? (await caches.match(address, loosely)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') {
    event.waitUntil(dropEarlierReleases(event.resultingClientId));
  }
  if (event.request.method === 'GET') {
    event.respondWith(answer(event.request));
  }
});
