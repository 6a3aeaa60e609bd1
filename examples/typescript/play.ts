// Starts a campaign, plays, undoes and branches, while it follows the stream.

import createClient from "openapi-fetch";
import type { components, paths } from "./playledger.js";

type Schemas = components["schemas"];
type Timeline = { id: string; name: string };

const C = "/v1/campaigns/{id}";
const T = `${C}/timelines/{name}` as const;

const api = createClient<paths>({
  baseUrl: process.env.PLAYLEDGER_URL ?? "http://127.0.0.1:8000",
  headers: { Authorization: `Bearer ${process.env.PLAYLEDGER_TOKEN}` },
});

async function ok<Data>(request: Promise<{ data?: Data; error?: Schemas["Problem"] }>) {
  const { data, error } = await request;
  if (!data) throw new Error(`${error?.title}: ${error?.detail}`);
  return data;
}

/** Plays one of the listed moves. The server lists what is legal, so the client needs no rules. */
async function play(path: Timeline, index: number) {
  const moves = await ok(api.GET(`${T}/moves`, { params: { path } }));
  const move = moves.items.at(index);
  if (!move) throw new Error(moves.prompt);
  // With a key, a request that got no answer can be sent again, and is played only once.
  const header = { "Idempotency-Key": crypto.randomUUID() };
  await ok(api.POST(`${T}/commands`, { params: { path, header }, body: { move: move.id } }));
  return move;
}

/** Tells each entry as it is written, up to the first undo. */
async function follow(path: Timeline) {
  const params = { path, query: { after: 0 } };
  const stream = await ok(api.GET(`${T}/stream`, { params, parseAs: "stream" }));
  let unfinished = "";
  for await (const chunk of stream.pipeThrough(new TextDecoderStream())) {
    const lines = (unfinished + chunk).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines.filter((line) => line.startsWith("data:"))) {
      const { entry, text }: Schemas["Streamed"] = JSON.parse(line.slice("data:".length));
      console.log(`${entry.position}. ${text}`);
      if (entry.command.type === "undo") return;
    }
  }
}

const body = { name: "From TypeScript", game: process.argv[2] ?? "pandemic", seed: "example" };
const { id } = await ok(api.POST("/v1/campaigns", { body }));
const main = { id, name: "main" };
const following = follow(main);

for (let count = 0; count < 12; count++) await play(main, 0);
const undone = await ok(
  api.POST(`${T}/undo`, { params: { path: main }, body: { note: "Too hasty." } }),
);
await following;

const whatIf = { id, name: "what-if" };
const branch = { name: whatIf.name, from: main.name, at: undone.items[0]?.base };
await ok(api.POST(`${C}/timelines`, { params: { path: { id } }, body: branch }));
console.log(`What if: ${(await play(whatIf, -1)).label}`);
const diff = await ok(
  api.GET(`${T}/diff`, { params: { path: whatIf, query: { against: main.name } } }),
);
for (const difference of diff.board) console.log(`- ${difference.text}`);
