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

/** The release before this one stays, for the tabs that are still running it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== present);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/index\.html$/, '');

  const loosely = { ignoreSearch: true, ignoreVary: true };
  const stored = await caches.match(address, { ...loosely, cacheName: present });
  return stored ?? (await caches.match(address, loosely)) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') {
    event.respondWith(answer(event.request));
  }
});
