// One timeline, open on this device: its newest views, kept in step, and the writes to it.

import { explain, Refusal, read, withQuery } from "./api.js";
import { fetched, refresh, refreshUnder, steady } from "./cache.js";
import { redraw } from "./dom.js";
import { follow } from "./stream.js";
import { save } from "./unsaved.js";

/** @import { BoardView, Campaign, Entry, FeedItem, Games, Moves, OddsView, Streamed, Timeline, Written } from "#api" */
/** @typedef {{ position: number, hash: string, board: BoardView, moves: Moves, odds: OddsView, games: Games }} Head */

const VIEWS = /** @type {const} */ (["board", "moves", "odds", "games"]);
const RECENT = 6;
const GLANCE_MS = 30_000;

/** @type {(campaign: string, timeline: string) => string} */
export const timelinePath = (campaign, timeline) =>
  `v1/campaigns/${campaign}/timelines/${timeline}`;

export const titleOf = (/** @type {Timeline} */ { title, name }) => title || name;

/** @type {(path: string, timeline: Timeline) => Promise<Head>} */
async function headOf(path, { position, hash }) {
  const views = VIEWS.map((view) => read(`${path}/${view}?at=${position}`));
  const [board, moves, odds, games] = await Promise.all(views);
  return { position, hash, board, moves, odds, games };
}

/** @type {(path: string, timeline: Timeline) => Promise<Entry[]>} */
const lastEntry = async (path, { position }) =>
  position > 0 ? [await read(`${path}/entries/${position}`)] : [];

export class Session {
  connected = true;
  /** Whether a write is on its way. Nothing shows as done until it has been answered. */
  busy = false;
  /** Why this timeline can no longer be followed. */
  failure = "";
  /** @type {Entry[]} The entries that brought the newest position. */
  latest = [];
  /** The last entry that the stream has brought. */
  #streamed;

  /**
   * @param {Campaign} campaign
   * @param {Timeline} timeline
   * @param {Head} head
   * @param {{ position: number, text: string, lines: string[] }[]} recent
   */
  constructor(campaign, timeline, head, recent) {
    this.campaign = campaign;
    this.timeline = timeline;
    this.head = head;
    this.recent = recent;
    this.campaignPath = `v1/campaigns/${campaign.id}`;
    this.path = timelinePath(campaign.id, timeline.name);
    this.#streamed = { after: head.position, after_hash: head.hash };
  }

  /** @type {(id: string, name: string) => Promise<Session>} */
  static async open(id, name) {
    const path = timelinePath(id, name);
    const [campaign, timeline] = await Promise.all([read(`v1/campaigns/${id}`), read(path)]);
    const { position } = timeline;
    const after = Math.max(0, position - RECENT);
    const [chronicle, head, latest] = await Promise.all([
      read(withQuery(`${path}/chronicle`, { after, at: position, effective: false })),
      headOf(path, timeline),
      lastEntry(path, timeline),
    ]);
    return Object.assign(new Session(campaign, timeline, head, chronicle.items), { latest });
  }

  get canManage() {
    return ["owner", "server"].includes(this.campaign.role);
  }

  get canBranch() {
    return this.campaign.role !== "viewer" && !this.campaign.archived;
  }

  get canPlay() {
    return this.canBranch && !this.timeline.archived;
  }

  /** @type {(label: string | null) => string | undefined} */
  gameName(label) {
    return this.head.games.items.find(({ game }) => game === label)?.name;
  }

  /**
   * Any other view, by default at the newest position. Undefined until it has come.
   * @type {(name: string, query?: Record<string, unknown>) => any}
   */
  view(name, query = {}) {
    const path = `${this.path}/${name}`;
    const answer = fetched(withQuery(path, { at: this.head.position, ...query }));
    return steady(`${path} ${Object.keys(query)}`, answer);
  }

  /**
   * Writes on top of what this device shows, or not at all. Gives the answer.
   * @param {"commands" | "undo" | "redo" | "amendments" | "adoptions" | "carries"} route
   * @param {object} body
   */
  async write(route, body, hash = this.head.hash) {
    this.busy = true;
    try {
      const written = await save(this.path, `${route}?include=${VIEWS}`, body, hash);
      await this.#advance(written.items, written);
      return written;
    } catch (error) {
      // Or the next try would be refused too, for as long as the stream is down.
      if (error instanceof Refusal && error.problem.status === 412) this.catchUp().catch(() => {});
      throw error;
    } finally {
      this.busy = false;
      redraw();
    }
  }

  /** Reads where the timeline stands, without waiting for the stream to say. */
  async catchUp() {
    /** @type {Timeline} */
    const timeline = await read(this.path);
    if (timeline.position > this.head.position) {
      const [head, latest] = await Promise.all([
        headOf(this.path, timeline),
        lastEntry(this.path, timeline),
      ]);
      if (head.position > this.head.position) Object.assign(this, { head, latest });
    }
    if (timeline.position === this.head.position) this.timeline = timeline;
    redraw();
  }

  /** @type {(entries: Entry[], views: Written | Streamed) => Promise<void>} */
  async #advance(entries, { board, moves, odds, games }) {
    const { position, hash, command } = entries[entries.length - 1];
    if (position <= this.head.position || !(board && moves && odds && games)) return;
    this.head = { position, hash, board, moves, odds, games };
    this.latest = entries;
    Object.assign(this.timeline, { can_undo: true, can_redo: false });
    if (!["undo", "redo"].includes(command.type)) return;
    await this.catchUp().catch(() => {});
  }

  /** Reads the campaign and this timeline again. If that fails, so has the stream, which says so. */
  #reread() {
    const campaign = read(this.campaignPath).then((found) => (this.campaign = found));
    Promise.allSettled([campaign, this.catchUp()]).then(redraw);
    refreshUnder(this.campaignPath);
  }

  /** What happens beside this timeline's entries: branches, names, archiving and members. */
  #onFeed(/** @type {FeedItem} */ { type, timeline, entry }) {
    if (type !== "entry" || !timeline || !entry) return this.#reread();
    if (timeline === "main") this.campaign.updated = entry.time;
    // Only owners are told of a new member, who may be this entry's writer.
    if (entry.actor) refresh(`${this.campaignPath}/members`);
    refresh(`${this.campaignPath}/timelines`);
    refresh(timelinePath(this.campaign.id, timeline));
  }

  #onEntry(/** @type {Streamed} */ event) {
    const { position, hash } = event.entry;
    this.#streamed = { after: position, after_hash: hash };
    this.recent = [...this.recent, { position, text: event.text, lines: event.lines }].slice(
      -RECENT,
    );
    this.#advance([event.entry], event);
    redraw();
  }

  /**
   * @param {AbortSignal} stop
   * @param {() => void} startAgain for when the history that this device shows is gone
   */
  follow(stop, startAgain) {
    // A tab in the background has no stream, but its title should still say whose go it is.
    const glance = () => document.hidden && this.catchUp().catch(() => {});
    const glancing = setInterval(glance, GLANCE_MS);
    stop.addEventListener("abort", () => clearInterval(glancing));
    follow(
      {
        path: () =>
          withQuery(`${this.path}/stream`, { ...this.#streamed, include: VIEWS, feed: true }),
        onevent: (data, name) => (name === "feed" ? this.#onFeed(data) : this.#onEntry(data)),
        onconnection: (connected) => {
          this.connected = connected;
          // The feed does not tell what was missed, since only how things stand now matters.
          if (connected) this.#reread();
          redraw();
        },
        onrefusal: (error) => {
          const field = error instanceof Refusal ? error.problem.field : undefined;
          if (field?.startsWith("after")) return startAgain();
          this.failure = explain(error);
          redraw();
        },
      },
      stop,
    );
  }
}
