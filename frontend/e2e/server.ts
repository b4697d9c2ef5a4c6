import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

type Account = { name: string; password: string };

async function launch(moot: string, env: NodeJS.ProcessEnv, port: string) {
  const server = spawn(moot, ["serve", "--no-browser", "--port", port], { env, stdio: ["ignore", "inherit", "pipe"] });
  const stopped = once(server, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    server.stderr.on("data", (chunk) => {
      process.stderr.write(chunk);
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(String(chunk));
      if (address) resolve(address[0]);
    });
    stopped.then(() => reject(new Error("The server stopped before it was ready.")), reject);
  });
  await fetch(`${url}/api/cases`);
  return { url, kill: () => server.kill() && stopped };
}

/** Starts an offline server on a free port, with a home of its own that holds an account, or else a few articles of law. */
export async function serve(account?: Account, localPorts: Record<string, number> = {}) {
  const moot = beside("../../.venv/bin/moot");
  const home = mkdtempSync(join(tmpdir(), "moot-e2e-"));
  // A developer's own model or database must not be called on.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("MOOT_"));
  const env = {
    ...Object.fromEntries(inherited),
    MOOT_HOME: home,
    MOOT_OFFLINE: "1",
    MOOT_READING: "words",
    MOOT_LOCAL_PORTS: JSON.stringify(localPorts),
  };
  const addUser = ({ name, password }: Account) =>
    execFileSync(moot, ["users", "add", name], { env, input: password, stdio: "pipe" });
  if (account) addUser(account);
  else if (process.env.MOOT_E2E_LIBRARY)
    cpSync(process.env.MOOT_E2E_LIBRARY, join(home, "library"), { recursive: true });
  else {
    execFileSync(moot, ["law", "import", beside("law")], { env, stdio: "pipe" });
    // Later servers copy this library as it is now, which is quicker than importing again.
    process.env.MOOT_E2E_LIBRARY = join(home, "untouched-library");
    cpSync(join(home, "library"), process.env.MOOT_E2E_LIBRARY, { recursive: true });
  }

  let running = await launch(moot, env, "0");
  const { url } = running;
  const stop = async () => {
    await running.kill();
    rmSync(home, { recursive: true, force: true });
  };
  /** At the same address, with the same data. */
  const restart = async () => {
    await running.kill();
    running = await launch(moot, env, new URL(url).port);
  };
  return { url, stop, restart, addUser };
}

export default async function start() {
  const { url, stop } = await serve();
  process.env.MOOT_E2E_URL = url;
  return stop;
}
