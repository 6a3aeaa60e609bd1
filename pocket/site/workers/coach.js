// Works out hints and the parts of jobs. It holds no ledger, so it never holds up a tap.

import { startPython } from "./python.js";

const thinking = startPython(["libraries", "playledger", "coach"]).then((python) =>
  python.pyimport("pocket.thinking"),
);

addEventListener("message", async ({ data: { id, question } }) => {
  try {
    const answer = (await thinking).answer(question);
    postMessage({ id, answer: answer.toJs() });
    answer.destroy();
  } catch (error) {
    console.error(error);
    postMessage({ id, failure: String(error) });
  }
});
