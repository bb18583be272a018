// No event tells the page that the browser has killed a worker. So each holds a lock until it ends,
// however it ends, and `src/platform/workers.rs` waits for the same lock.

const lock = `ninefold-worker-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage(lock))).catch(() => {});
