// No event tells the page that the browser has killed a worker. So each holds a lock until it ends,
// however it ends, and `src/platform/workers.rs` waits for the same lock.

const lock = `ninefold-worker-${Math.random()}`;

/**
 * Settles once the page has been told the lock's name, or the browser turns out to give no locks.
 * Work waits for it, since a death before then would go unseen.
 * @type {Promise<void>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the loaders that import this script use it.
const watched = new Promise((resolve, reject) => {
  const hold = () => new Promise(() => resolve(postMessage(lock)));
  navigator.locks.request(lock, hold).catch(reject);
}).catch(() => {});
