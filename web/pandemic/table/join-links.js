// The links that a joining table has added to the map. Each list offers only what can be linked.

import { h } from "../../core/dom.js";
import { byName, t } from "../../core/language.js";
import { adder, menu, remover } from "../../core/widgets.js";
import { word } from "../words.js";

/** @import { PandemicBoard } from "#api" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Plan, Row } from "./join-plan.js" */

/** @type {(plan: Plan, board: PandemicBoard) => Child} */
export function linkRows(plan, board) {
  const places = plan.rows.filter(({ name }) => name.trim()).sort(byName);
  const ways = ["land", "sea"].map((id) => ({ id, name: word(id) }));

  /** @type {(link: Plan["links"][number], index: number) => Drawn} */
  function row(link, index) {
    const earlier = [...board.links, ...plan.links.slice(0, index)];
    /** @type {(place: Row, other: string) => string | false} */
    function whyNot({ id, name, port }, other) {
      if (link.by === "sea" && !port) return t("{name} is not a port.", { name });
      const joins = (/** @type {{ a: string, b: string }} */ { a, b }) =>
        (a === id && b === other) || (a === other && b === id);
      return (id === other || earlier.some(joins)) && t("These are linked already.");
    }
    /** @type {(label: string, end: "a" | "b", other: string) => Drawn} */
    function endField(label, end, other) {
      const chosen = places.find(({ id }) => id === link[end]);
      const offered = places.filter((place) => place === chosen || !whyNot(place, other));
      return menu(
        label,
        offered,
        link[end],
        (id) => (link[end] = id),
        chosen && whyNot(chosen, other),
      );
    }
    return h(
      "div.boxed.link-row",
      {
        "data-field": `links[${index}]`,
        role: "group",
        "aria-label": t("Link {number}", { number: index + 1 }),
      },
      menu(t("By"), ways, link.by, (by) => (link.by = by)),
      remover(() => plan.links.splice(index, 1)),
      endField(t("From"), "a", ""),
      endField(t("To"), "b", link.a),
    );
  }

  return [
    h("small", t("Only a game recorded action by action needs them.")),
    h("div.stack", plan.links.map(row)),
    adder(t("Link"), () => plan.links.push({ a: "", b: "", by: "" })),
  ];
}
