// WebKit's WebDriver reports no page errors, so the page is made to keep a list of its own.

const KEY = "errors-seen";

/** Runs in the page, ahead of the app. The list is stored, so that it outlasts a reload. */
function watch(key) {
  const note = (error) => {
    sessionStorage[key] = JSON.stringify([...JSON.parse(sessionStorage[key]), String(error)]);
  };
  sessionStorage[key] ??= "[]";
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`Broke ${event.violatedDirective}`));
}

/** Call it before the page is opened. Returns a function that gives the errors so far. */
export function watchErrors(host, browser) {
  // The security policy comes later in the page, and so does not forbid this script.
  const script = `<script>(${watch})("${KEY}")</script>`;
  host.edit("index.html", (page) => page.replace(/<meta charset.*?>/, (tag) => tag + script));
  return () => browser.evaluate((key) => JSON.parse(sessionStorage[key]), KEY);
}
