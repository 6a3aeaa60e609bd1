// The ledger's worker, behind the shape of `fetch`.

import { STORAGE } from "./site.js";
import { FULL, hideStatus, REFUSED, showBroken, showStarting, showUnstored } from "./status.js";

/**
 * @typedef {object} Call
 * @property {(response: Response) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {boolean} writes
 * @property {ReadableStreamDefaultController} [body]
 */

const NO_BODY = [204, 304];
const INSUFFICIENT_STORAGE = 507;

export class Ledger {
  /** Nobody else can reach this ledger, so its token guards nothing. */
  token = "this-device-and-no-other";
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Worker | undefined} */
  #coach;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #sent = 0;
  #isReady = false;

  /** It resolves once a move can be made. Requests may be sent before that. */
  start() {
    showStarting();
    this.#worker = new Worker("workers/ledger.js", { type: "module" });
    this.#worker.postMessage({ type: "start", storage: STORAGE, token: this.token });
    this.#worker.onerror = ({ message }) => this.#fail(message ?? "");
    return new Promise((ready) => {
      /** @type {Worker} */ (this.#worker).onmessage = ({ data }) => {
        if (data.type === "ready") ready(undefined);
        this.#hear(data);
      };
    });
  }

  stop() {
    this.#worker?.terminate();
    this.#coach?.terminate();
    [this.#worker, this.#coach, this.#isReady] = [undefined, undefined, false];
  }

  /** @type {(path: string, init: RequestInit) => Promise<Response>} */
  async fetch(path, { method, headers, body, signal }) {
    const content = new Uint8Array(await new Response(body).arrayBuffer());
    signal?.throwIfAborted();
    const id = ++this.#sent;
    const pairs = JSON.stringify([
      ...new Headers(headers),
      ["content-length", `${content.length}`],
    ]);
    const request = {
      type: "request",
      id,
      method,
      path: `/${path}`,
      headers: pairs,
      body: content,
    };
    this.#worker?.postMessage(request, [content.buffer]);
    signal?.addEventListener("abort", () => this.#drop(id, signal.reason));
    return new Promise((resolve, reject) =>
      this.#calls.set(id, { resolve, reject, writes: method !== "GET" }),
    );
  }

  /** @type {(id: number, reason: unknown) => void} */
  #drop(id, reason) {
    const call = this.#calls.get(id);
    if (!call) return;
    this.#calls.delete(id);
    this.#worker?.postMessage({ type: "hang-up", id });
    call.reject(reason);
    call.body?.error(reason);
  }

  #hear(/** @type {any} */ message) {
    const call = this.#calls.get(message.id);
    switch (message.type) {
      case "ready":
        this.#isReady = true;
        return hideStatus();
      case "head": {
        if (!call) return;
        const { id, status } = message;
        const body = new ReadableStream({
          start(controller) {
            call.body = controller;
          },
          cancel: (reason) => this.#drop(id, reason),
        });
        const headers = JSON.parse(message.headers);
        return call.resolve(
          new Response(NO_BODY.includes(status) ? null : body, { status, headers }),
        );
      }
      case "body":
        if (message.body.length > 0) call?.body?.enqueue(message.body);
        if (message.more) return;
        this.#calls.delete(message.id);
        return call?.body?.close();
      case "question":
        return this.#theCoach().postMessage(message);
      case "unstored":
        return this.#startOver(message.name === "QuotaExceededError" ? FULL : REFUSED);
      case "broken":
        return this.#fail(message.message);
    }
  }

  #theCoach() {
    if (this.#coach) return this.#coach;
    this.#coach = new Worker("workers/coach.js", { type: "module" });
    this.#coach.onmessage = ({ data }) => this.#worker?.postMessage({ type: "answer", ...data });
    return this.#coach;
  }

  /** The write that could not be stored is refused, and the ledger is read from the device again. */
  #startOver(/** @type {string} */ detail) {
    const wasReady = this.#isReady;
    this.stop();
    if (!wasReady) return showUnstored(detail);
    for (const [id, { writes, resolve }] of this.#calls) {
      if (writes) resolve(Response.json({ detail }, { status: INSUFFICIENT_STORAGE }));
      this.#drop(id, new TypeError(detail));
    }
    this.start();
  }

  #fail(/** @type {string} */ cause) {
    this.stop();
    showBroken(cause);
  }
}
