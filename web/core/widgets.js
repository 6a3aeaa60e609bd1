// The small pieces that every screen is made of.

import { h } from "./dom.js";
import { faultLine, leftEmpty, outOfRange } from "./faults.js";
import { icon } from "./icons.js";
import { percent, t } from "./language.js";

/** @import { GamePlayed, Named, Odds } from "#api" */
/** @import { Child, Children, Prop } from "./dom.js" */
/** @import { Fault } from "./faults.js" */
/** @import { Icon } from "./icons.js" */
/** @typedef {Record<string, Prop>} Props */

/** @type {(label: Child, onclick: () => unknown, props?: Props) => Drawn} */
export const button = (label, onclick, props) =>
  h("button", { type: "button", onclick, ...props }, label);

/** @type {(name: Icon, label: string, onclick: () => unknown, props?: Props) => Drawn} */
export const iconButton = (name, label, onclick, props) =>
  button(icon(name), onclick, { class: "square", "aria-label": label, title: label, ...props });

/** @type {(label: Child, control: Child, fault?: Fault) => Drawn} */
export const field = (label, control, fault) =>
  h("div.field", h("label", h("span", label), control), faultLine(leftEmpty(control) || fault));

/** @type {(value: string, set: (value: string) => void, props?: Props) => Drawn} */
export const textInput = (value, set, props) =>
  h("input", { value, oninput: (event) => set(event.target.value), autocomplete: "off", ...props });

/** @type {(options: Named[], value: string, set: (id: string) => unknown, props?: Props) => Drawn} */
export const select = (options, value, set, props) =>
  h(
    "select",
    { value, onchange: (event) => set(event.target.value), ...props },
    options.map(({ id, name }) => h("option", { value: id }, name)),
  );

/** @type {(label: Child, checked: boolean, set: (on: boolean) => unknown, props?: Props) => Drawn} */
export const checkbox = (label, checked, set, props) =>
  h(
    "label.check",
    h("input", {
      type: "checkbox",
      checked,
      onchange: (event) => set(event.target.checked),
      ...props,
    }),
    h("span", label),
  );

/** @type {(legend: string, options: (Named & { text?: string | null })[], value: string, set: (id: string) => unknown, fault?: Fault) => Drawn} */
export const radios = (legend, options, value, set, fault) =>
  h(
    "fieldset.choices",
    { class: options.some((option) => option.text) && "wide" },
    h("legend", legend),
    options.map(({ id, name, text }) =>
      checkbox([name, text && h("small", text)], id === value, () => set(id), {
        type: "radio",
        name: legend,
      }),
    ),
    faultLine(fault),
  );

/**
 * A question with no default, since any would be recorded as if the table had said it.
 * @type {typeof radios}
 */
export const question = (legend, options, value, set) =>
  radios(legend, options, value, set, !options.some(({ id }) => id === value) && t("Choose one."));

/** @type {(label: string, options: Named[], value: string | null | undefined, set: (id: string) => unknown, fault?: Fault) => Drawn} */
export function menu(label, options, value, set, fault) {
  const chosen = options.find(({ id }) => id === value)?.id ?? "";
  return field(
    label,
    select([{ id: "", name: "–" }, ...options], chosen, set, { required: true }),
    fault,
  );
}

/**
 * A figure that may be left empty. What is typed is taken as it is, to be marked if it is wrong.
 * @type {(value: number | null | undefined, set: (value: number | null) => void, props?: Props) => Drawn}
 */
export const numberInput = (value, set, props) =>
  textInput(`${value ?? ""}`, (text) => set(text === "" ? null : Number(text)), {
    type: "number",
    inputmode: Number(props?.min) >= 0 ? "numeric" : null,
    onfocus: (event) => event.target.select(),
    ...props,
  });

/** @type {(label: string, value: number | null | undefined, range: [number, number], set: (value: number | null) => void, props?: Props) => Drawn} */
export const numberField = (label, value, [min, max], set, props) =>
  field(
    label,
    numberInput(value, set, { min, max, ...props }),
    value != null && outOfRange(value, [min, max]),
  );

/** @type {(label: string, value: number, range: [number, number], set: (value: number) => void) => Drawn} */
export function stepper(label, value, [min, max], set) {
  /** @type {(name: Icon, words: string, to: number) => Drawn} */
  const nudge = (name, words, to) =>
    iconButton(name, words, () => set(Math.max(min, Math.min(max, Math.round(to)))), {
      "aria-disabled": to < value ? value <= min : value >= max,
      tabindex: -1,
    });
  return h(
    "span.stepper",
    nudge("minus", t("{name}: fewer", { name: label }), value - 1),
    numberInput(value, (typed) => set(typed ?? value), {
      "aria-label": label,
      min,
      max,
      onblur: () => set(value),
    }),
    nudge("plus", t("{name}: more", { name: label }), value + 1),
    faultLine(outOfRange(value, [min, max])),
  );
}

/** @type {(label: string, value: number, range: [number, number], set: (value: number) => void, note?: Child) => Drawn} */
export const amount = (label, value, range, set, note) =>
  h("div.amount", h("span", label, h("small", note)), stepper(label, value, range, set));

/** @type {(label: string, add: () => unknown) => Drawn} */
export const adder = (label, add) =>
  button([icon("plus"), label], add, { class: "add", "data-once": true });

/** @type {(remove: () => unknown, label?: string) => Drawn} */
export const remover = (remove, label = t("Remove")) =>
  iconButton("close", label, remove, { "data-once": true });

/** @type {(title: Child, ...content: Children) => Drawn} */
export const panel = (title, ...content) => h("section.panel", h("h2", title), content);

/** @type {(summary: Child, ...content: Children) => Drawn} */
export const disclosure = (summary, ...content) =>
  h("details", h("summary", summary), h("div.stack", content));

/**
 * A disclosure that says how many things it holds. With none, it is left out.
 * @type {<T>(title: string, things: T[], show: (things: T[]) => Child) => Drawn | false}
 */
export const pile = (title, things, show) =>
  things.length > 0 && disclosure(`${title} (${things.length})`, show(things));

/** @type {(items: { text: string }[]) => Drawn} */
export const sentences = (items) =>
  h(
    "ul.sentences",
    items.map(({ text }) => h("li", text)),
  );

/** @type {(text: Child, tone?: string) => Drawn} */
export const tag = (text, tone) => h("span.tag", { class: tone }, text);

/** @type {(label: Child, value: Child, tone?: string | false) => Drawn} */
export const stat = (label, value, tone) =>
  h("div.stat", { class: tone }, h("dt", label), h("dd", value));

/** @type {(headings: Child[], rows: Child[][]) => Drawn} */
export const table = (headings, rows) =>
  h(
    "table",
    h(
      "thead",
      h(
        "tr",
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      rows.map(([first, ...rest]) =>
        h(
          "tr",
          h("th", { scope: "row" }, first),
          rest.map((cell) => h("td", cell)),
        ),
      ),
    ),
  );

/** A percentage, with the exact fraction under it where that is short enough to read. */
export const chance = (/** @type {Odds | null | undefined} */ odds) =>
  odds
    ? h(
        "span.chance",
        { title: odds.fraction },
        percent(odds),
        /^\d{1,4}\/\d{1,4}$/.test(odds.fraction) && h("small", odds.fraction),
      )
    : "–";

/** @type {(result: GamePlayed["result"], label?: Child) => Drawn} */
export function resultTag(result, label) {
  const word = { won: t("Won"), lost: t("Lost"), open: t("In play") }[result ?? "open"];
  const mark = icon(result ? (result === "won" ? "check" : "close") : "play");
  const words = label ? [label, h("span.unseen", `: ${word}`)] : word;
  return tag([mark, words], { won: "good", lost: "bad", open: "" }[result ?? "open"]);
}

export const resultLine = (/** @type {GamePlayed} */ { name, result, why }) =>
  h("p.result", resultTag(result), h("span", why ? `${name}: ${why}` : name));

/** Things with a name and perhaps a text. */
export const glossary = (/** @type {{ name: Child, text?: Child, note?: Child }[]} */ things) =>
  h(
    "ul.glossary",
    things.map(({ name, text, note }) =>
      h("li", h("strong", name), text && h("p", text), note && h("small", note)),
    ),
  );

export const loading = () => h("p.loading", { role: "status" }, t("Loading…"));

/** More sentences than this are hard to read as one paragraph. */
const A_PARAGRAPH = 4;

/** An entry in words. A long one, such as a colony phase, has a line for each thing that happened. */
export const inLines = (/** @type {string[]} */ lines) =>
  lines.length > A_PARAGRAPH ? lines.map((line) => h("span.line", line, " ")) : lines.join(" ");
