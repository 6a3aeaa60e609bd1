// Runs the application for the page, and stores its database before any answer goes out.

import { watchChanges } from "./changes.js";
import { DeviceFile } from "./device-file.js";
import { install, startPython } from "./python.js";

const DATABASE = "/playledger.sqlite";

/** @type {Map<number, { resolve: (answer: Uint8Array) => void, reject: (error: Error) => void }>} */
const thoughts = new Map();
let asked = 0;

/**
 * What is in memory is now ahead of the device, so this worker must answer nothing more.
 * @type {(error: any) => Promise<never>}
 */
function giveUp(error) {
  postMessage({ type: "unstored", name: error?.name });
  return new Promise(() => {});
}

/** @type {(storage: string, token: string) => Promise<any>} */
async function start(storage, token) {
  const [python, [file, content]] = await Promise.all([
    startPython(["libraries", "playledger"]),
    DeviceFile.take(storage).catch(giveUp),
  ]);
  const { FS } = python;
  FS.writeFile(DATABASE, content, { canOwn: true });
  const takeChanges = watchChanges(FS, DATABASE);
  if (content.length === 0) FS.writeFile(DATABASE, FS.readFile("/playledger/pocket/empty.db"));
  /** @type {Map<string, Promise<boolean>>} */
  const bundles = new Map();
  const browser = {
    save: () => file.store(...takeChanges()).catch(giveUp),
    keep_copy: () => file.keepCopy(FS.readFile(DATABASE)).catch(giveUp),
    download(/** @type {string} */ bundle) {
      const installing = () =>
        install(python, bundle).then(
          () => true,
          () => !bundles.delete(bundle),
        );
      if (!bundles.has(bundle)) bundles.set(bundle, installing());
      return bundles.get(bundle);
    },
    think(/** @type {any} */ question) {
      postMessage({ type: "question", id: ++asked, question: question.toJs() });
      return new Promise((resolve, reject) => thoughts.set(asked, { resolve, reject }));
    },
    /** @type {(id: number, status: number, headers: string) => void} */
    begin: (id, status, headers) => postMessage({ type: "head", id, status, headers }),
    /** @type {(id: number, body: any, more: boolean) => void} */
    write: (id, body, more) => postMessage({ type: "body", id, body: body.toJs(), more }),
  };
  const server = await python.pyimport("pocket.browser").start(browser, DATABASE, token);
  postMessage({ type: "ready" });
  return server;
}

/** @type {Promise<any>} */
let serving;

addEventListener("message", async ({ data }) => {
  try {
    if (data.type === "start") serving = start(data.storage, data.token);
    const server = await serving;
    if (data.type === "request")
      await server.serve(data.id, data.method, data.path, data.headers, data.body);
    if (data.type === "hang-up") server.hang_up(data.id);
    if (data.type === "answer") {
      const waiting = thoughts.get(data.id);
      thoughts.delete(data.id);
      if (data.failure) waiting?.reject(new Error(data.failure));
      else waiting?.resolve(data.answer);
    }
  } catch (error) {
    console.error(error);
    postMessage({ type: "broken", message: String(error).trim().split("\n").at(-1) });
  }
});
