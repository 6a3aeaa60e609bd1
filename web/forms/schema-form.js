// Forms made from the schemas in the API's own description, so that every effect that the server
// takes can be entered, and nobody types JSON.

import { h } from "../core/dom.js";
import { language, t } from "../core/language.js";
import {
  adder,
  amount,
  checkbox,
  disclosure,
  field,
  numberField,
  remover,
  select,
  stepper,
  textInput,
} from "../core/widgets.js";
import { wordFor } from "../words/vocabulary.js";
import { Catalogue } from "./catalogue.js";
import { withAmount } from "./filling.js";
import { spoilerWarning } from "./spoilers.js";

/** @import { Named } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Fault } from "../core/faults.js" */
/** @import { Vocabulary } from "../words/vocabulary.js" */
/** @typedef {Record<string, any>} Schema */
/** @typedef {Record<string, any>} Fields */
/** @typedef {{ label: string, schema: Schema, value: any, set: (value: any) => void, required: boolean, owner?: Fields, fault?: Fault }} Slot */
/**
 * What a game adds to its schemas.
 * @typedef {object} Dialect
 * @property {"pandemic.apply" | "winter.apply"} apply
 * @property {string} schema the name of its schema
 * @property {Vocabulary} words
 * @property {(at: string, set: (at: string) => void, form: SchemaForm) => Child} [position] on the map
 * @property {(slot: Slot, owner: Fields, form: SchemaForm) => Child | undefined} [control]
 */

/** A form with no more fields than this shows them all. */
const SHORT = 3;
const ANY_FIGURE = [-99, 500];

export class SchemaForm extends Catalogue {
  spoilerWarning() {
    return Boolean(this.guide.spoilers?.length) && spoilerWarning(this.session);
  }

  /** @type {(schema: Schema) => any} */
  #blank(schema) {
    const type = schema.properties?.type?.enum[0];
    return schema.properties || schema.oneOf ? { type } : undefined;
  }

  /**
   * The controls for some fields of an object, by default all but its tag.
   * @type {(schema: Schema, owner: Fields, only?: string[]) => Child}
   */
  fields(schema, owner, only) {
    const { properties, required = [] } = schema;
    const names = (only ?? Object.keys(properties)).filter(
      (name) => name !== "type" && this.allows(name),
    );
    // The server makes an id of the name, unless someone gives one by hand.
    const derived = Boolean(properties.id?.["x-defines"] && properties.name);
    const isUpFront = (/** @type {string} */ name) =>
      !(name === "id" && derived) &&
      (only ||
        names.length <= SHORT ||
        required.includes(name) ||
        [name, `${owner.type}.${name}`].some((one) => this.guide.up_front?.includes(one)));

    const control = (/** @type {string} */ name) => {
      const set = (/** @type {any} */ value) => (owner[name] = value);
      const { words } = this.dialect;
      const own = `${owner.type}.${name}`;
      const slot = {
        label: wordFor(words, "fields", own in words.fields ? own : name),
        schema: { ...this.resolved(properties[name]), field: name },
        value: owner[name],
        set,
        owner,
        fault: name === "name" && derived && this.taken(properties.id["x-defines"], owner),
        required: required.includes(name) && isUpFront(name),
      };
      return this.dialect.control?.(slot, owner, this) ?? this.#control(slot);
    };
    const more = names.filter((name) => !isUpFront(name));
    return [
      h("div.fields", names.filter(isUpFront).map(control)),
      more.length > 0 && disclosure(t("More options"), h("div.fields", more.map(control))),
    ];
  }

  /** @type {(slot: Slot, options: Named[]) => Child} */
  #menu({ label, schema, value, set, required }, options) {
    const shown = value ?? schema.default ?? "";
    const none = schema.default ? [] : [{ id: "", name: "–" }];
    const pick = (/** @type {string} */ id) => set(id || undefined);
    // Something that the form was about to add may have been renamed since.
    const fault = shown !== "" && !options.some(({ id }) => id === shown) && t("Choose one.");
    return field(label, select([...none, ...options], shown, pick, { required }), fault);
  }

  /** @type {(slot: Slot) => Child} */
  #control(slot) {
    const { label, schema, value, set, required, fault } = slot;
    const options = this.options(schema, slot.owner);
    if (options) return this.#menu(slot, options);
    if (schema.title === "Text") {
      const both = (/** @type {string} */ text) => set(text ? { en: text, pt: text } : undefined);
      return h(
        "div.whole",
        field(label, textInput(value?.[language] ?? "", both, { required }), fault),
      );
    }
    if (schema.properties || schema.oneOf) return this.#optional(slot);
    switch (schema.type) {
      case "array":
        return this.list(slot);
      case "object":
        return this.#amounts(slot);
      case "boolean":
        return checkbox(label, Boolean(value ?? schema.default), set);
      case "integer":
        return this.#number(slot);
      default:
        return field(
          label,
          textInput(value ?? "", (text) => set(text || undefined), { required }),
        );
    }
  }

  /** @type {(slot: Slot) => Child} */
  #number({ label, schema, value, set, owner = {} }) {
    const { ranges } = this.guide;
    const found = this.lookUp(ranges, schema.field, owner) ?? ranges?.["*"] ?? ANY_FIGURE;
    const range = /** @type {[number, number]} */ (found);
    if (schema.default == null) {
      const required = schema.default === undefined;
      return numberField(label, value, range, (typed) => set(typed ?? undefined), { required });
    }
    return h("div.field", h("span", label), stepper(label, value ?? schema.default, range, set));
  }

  /** @type {(slot: Slot, remove?: () => void) => Child} */
  #box({ label, schema, value, set }, remove) {
    const variant = schema.oneOf ? schema.discriminator.mapping[value.type] : null;
    const kinds = () => [{ id: "", name: t("Choose…") }, ...this.kinds(schema)];
    return h(
      "div.boxed.stack.whole",
      { role: "group", "aria-label": label },
      h(
        "div.row.unbroken.spread",
        schema.oneOf
          ? select(kinds(), value.type ?? "", (type) => set({ type }), {
              required: true,
              "aria-label": label,
            })
          : h("h3", label),
        remove && remover(remove),
      ),
      schema.properties
        ? this.fields(schema, value)
        : variant && this.fields(this.resolved({ $ref: variant }), value),
    );
  }

  /** @type {(slot: Slot) => Child} */
  #optional(slot) {
    const { label, schema, value, set, required } = slot;
    if (value == null && !required) return adder(label, () => set(this.#blank(schema)));
    const held = value ?? this.#blank(schema);
    set(held);
    return this.#box({ ...slot, value: held }, required ? undefined : () => set(undefined));
  }

  /** @type {(slot: Slot) => Child} */
  list({ label, schema, value = [], set, owner }) {
    /** @type {Schema} */
    const item = { ...this.resolved(schema.items), field: schema.field };
    /** @type {(held: any, index: number) => Child} */
    const row = (held, index) => {
      const replace = (/** @type {any} */ to) => set(value.with(index, to));
      const remove = () => set(value.toSpliced(index, 1));
      const slot = { label, schema: item, value: held, set: replace, required: true, owner };
      return item.properties || item.oneOf
        ? h("div", { "data-field": `${schema.field}[${index}]` }, this.#box(slot, remove))
        : h("div.row.unbroken.ends", this.#control(slot), remover(remove));
    };
    return h(
      "div.stack.whole",
      value.map(row),
      adder(label, () => set([...value, this.#blank(item)])),
    );
  }

  /** @type {(slot: Slot) => Child} */
  #amounts({ label, schema, value = {}, set }) {
    const options = this.options(schema.propertyNames) ?? [];
    const put = (/** @type {string} */ id, count = 1) => set(withAmount(value, id, count));
    const unused = [{ id: "", name: t("Add…") }, ...options.filter(({ id }) => !value[id])];
    return h(
      "div.stack.whole",
      field(label, select(unused, "", put)),
      options
        .filter(({ id }) => value[id])
        .map(({ id, name }) => amount(name, value[id], [-9, 99], (count) => put(id, count))),
    );
  }
}
