// Starts a program that cannot outlive this process.

import { spawn } from "node:child_process";

// A watcher ends the whole process group once its input closes, as it does even if Node is killed.
const TETHER = 'exec 9<&0; (read -r _ <&9; kill 0) >/dev/null 2>&1 & exec "$@"';

/** `stop` also ends whatever the program started. `failure` rejects when the program ends. */
export function startTethered(program, args, env = {}) {
  const child = spawn("sh", ["-c", TETHER, "sh", program, ...args], {
    detached: true,
    env: { ...process.env, ...env },
  });
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  child.stdout.setEncoding("utf8").resume();
  // Its children share the pipes, so these close only when all have gone.
  const closed = new Promise((resolve) => child.on("close", resolve));
  const failure = closed.then((code) => {
    throw new Error(`${program} ended with code ${code}\n${complaints}`);
  });
  failure.catch(() => {});
  return {
    stdout: child.stdout,
    failure,
    async stop() {
      child.stdin.destroy();
      await closed;
    },
  };
}
