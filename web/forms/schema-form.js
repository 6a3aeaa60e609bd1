// Forms made from the schemas in the API's own description, so that every effect that the server
// takes can be entered, and nobody types JSON.

import { fetched } from "../core/cache.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { byName, language, slug, t } from "../core/language.js";
import {
  button,
  checkbox,
  disclosure,
  field,
  iconButton,
  select,
  stepper,
  textInput,
} from "../core/widgets.js";
import { wordFor } from "../words/vocabulary.js";

/** @import { Named } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Vocabulary } from "../words/vocabulary.js" */
/** @typedef {Record<string, any>} Schema */
/** @typedef {Record<string, any>} Draft */
/** @typedef {{ label: string, schema: Schema, value: any, set: (value: any) => void, required: boolean }} Slot */
/**
 * What a game adds to its schemas.
 * @typedef {object} Dialect
 * @property {"pandemic.apply" | "winter.apply"} apply
 * @property {string} effects the schema of what `apply` takes
 * @property {Vocabulary} words
 * @property {string[]} upFront the optional fields that a long form shows at once
 * @property {string[]} spoilers types, fields and values that wait behind a warning
 * @property {(slot: Slot, owner: Draft, form: SchemaForm) => Child | undefined} [control]
 */

/** A form with no more fields than this shows them all. */
const SHORT = 3;

/** @type {(value: unknown) => Draft[]} */
const nested = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(nested)] : [];

export class SchemaForm {
  spoilersShown = false;

  /**
   * @param {Session} session
   * @param {number} at the position whose names are offered
   * @param {Dialect} dialect
   * @param {Draft} draft filled in where it is
   */
  constructor(session, at, dialect, draft) {
    this.session = session;
    this.at = at;
    this.dialect = dialect;
    this.draft = draft;
  }

  /** @returns {Record<string, Schema>} */
  get schemas() {
    return fetched("openapi.json")?.components.schemas;
  }

  /** @returns {Record<string, Named[]>} */
  get names() {
    return fetched(`${this.session.path}/names?at=${this.at}`)?.kinds;
  }

  get ready() {
    return [this.schemas, this.names].every(Boolean);
  }

  allows(/** @type {string} */ word) {
    return this.spoilersShown || !this.dialect.spoilers.includes(word);
  }

  spoilerWarning() {
    const show = (/** @type {boolean} */ on) => (this.spoilersShown = on);
    return (
      this.dialect.spoilers.length > 0 &&
      disclosure(
        t("Spoilers"),
        h(
          "p",
          t(
            "Later months of a real box need more mechanisms. Their names alone hint at what is coming.",
          ),
        ),
        checkbox(t("Show them: our box has got that far"), this.spoilersShown, show),
      )
    );
  }

  /**
   * Without references and nulls. Of a plain figure and a worked-out one, the plain one.
   * @type {(schema: Schema) => Schema}
   */
  #resolved({ $ref, anyOf, ...rest }) {
    if ($ref) return this.schemas[$ref.split("/").pop()];
    if (!anyOf) return rest;
    const words = anyOf.flatMap((/** @type {Schema} */ one) => one.enum ?? []);
    return { ...this.#resolved(anyOf[0]), ...rest, ...(words.length > 0 && { enum: words }) };
  }

  /** @type {(schema: Schema) => Named[] | undefined} */
  #options(schema) {
    const { words } = this.dialect;
    const named = (/** @type {string} */ id) => ({ id, name: wordFor(words, "values", id) });
    if (schema.enum) return schema.enum.filter(this.allows, this).map(named).sort(byName);
    const kind = schema["x-refers-to"];
    if (!kind) return undefined;
    const drafted = nested(this.draft)
      .filter((one) => one.type === kind && one.id && one.name)
      .map(({ id, name }) => ({ id, name: name[language] }));
    const known = [...(this.names[kind] ?? []), ...drafted];
    const unique = [...new Map(known.map((one) => [one.id, one])).values()].sort(byName);
    return schema.default ? [named(schema.default), ...unique] : unique;
  }

  /** The kinds of thing in a union, such as the effects. */
  kinds(/** @type {Schema} */ union) {
    return Object.keys(union.discriminator.mapping)
      .filter(this.allows, this)
      .map((id) => ({ id, name: wordFor(this.dialect.words, "types", id) }))
      .sort(byName);
  }

  /** @type {(schema: Schema) => any} */
  #blank(schema) {
    const type = schema.properties?.type?.enum[0];
    return schema.properties || schema.oneOf ? { type } : undefined;
  }

  /**
   * The controls for some fields of an object, by default all but its tag.
   * @type {(schema: Schema, owner: Draft, only?: string[]) => Child}
   */
  fields(schema, owner, only) {
    const { properties, required = [] } = schema;
    const names = (only ?? Object.keys(properties)).filter(
      (name) => name !== "type" && this.allows(name),
    );
    // An id follows the name until someone gives it by hand.
    const derived = Boolean(properties.id?.["x-defines"] && properties.name);
    const isUpFront = (/** @type {string} */ name) =>
      !(name === "id" && derived) &&
      (only ||
        names.length <= SHORT ||
        required.includes(name) ||
        this.dialect.upFront.includes(name));

    const control = (/** @type {string} */ name) => {
      const set = (/** @type {any} */ value) => {
        if (name === "name" && derived && (!owner.id || owner.id === slug(owner.name?.en ?? ""))) {
          owner.id = slug(value?.en ?? "");
        }
        owner[name] = value;
      };
      const slot = {
        label: wordFor(this.dialect.words, "fields", name),
        schema: { ...this.#resolved(properties[name]), field: name },
        value: owner[name],
        set,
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

  /** @type {(slot: Slot) => Child} */
  #control(slot) {
    const { label, schema, value, set, required } = slot;
    const options = this.#options(schema);
    const shown = value ?? schema.default;
    if (options) {
      const none = schema.default ? [] : [{ id: "", name: "–" }];
      const pick = (/** @type {string} */ id) => set(id || undefined);
      return field(label, select([...none, ...options], shown ?? "", pick, { required }));
    }
    if (schema.title === "Text") {
      const both = (/** @type {string} */ text) => set(text ? { en: text, pt: text } : undefined);
      return h("div.whole", field(label, textInput(value?.[language] ?? "", both, { required })));
    }
    if (schema.properties || schema.oneOf) return this.#optional(slot);
    switch (schema.type) {
      case "array":
        return this.list(slot);
      case "object":
        return this.#amounts(slot);
      case "boolean":
        return checkbox(label, Boolean(shown), set);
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
  #number({ label, schema, value, set }) {
    if (schema.default === null) {
      const typed = (/** @type {string} */ text) => set(text === "" ? undefined : Number(text));
      return field(label, textInput(value ?? "", typed, { type: "number" }));
    }
    const shown = value ?? schema.default ?? 1;
    if (schema.default === undefined) set(shown);
    return h("div.field", h("span", label), stepper(label, shown, [-99, 500], set));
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
        remove && iconButton("close", t("Remove"), remove),
      ),
      schema.properties
        ? this.fields(schema, value)
        : variant && this.fields(this.#resolved({ $ref: variant }), value),
    );
  }

  /** @type {(label: string, add: () => void) => Element} */
  #adder(label, add) {
    return button([icon("plus"), label], add, { class: "add" });
  }

  /** @type {(slot: Slot) => Child} */
  #optional(slot) {
    const { label, schema, value, set, required } = slot;
    if (value == null && !required) return this.#adder(label, () => set(this.#blank(schema)));
    const held = value ?? this.#blank(schema);
    set(held);
    return this.#box({ ...slot, value: held }, required ? undefined : () => set(undefined));
  }

  /** @type {(slot: Slot) => Child} */
  list({ label, schema, value = [], set }) {
    const item = this.#resolved(schema.items);
    /** @type {(held: any, index: number) => Child} */
    const row = (held, index) => {
      const replace = (/** @type {any} */ to) => set(value.with(index, to));
      const remove = () => set(value.toSpliced(index, 1));
      const slot = { label, schema: item, value: held, set: replace, required: true };
      return item.properties || item.oneOf
        ? this.#box(slot, remove)
        : h("div.row.unbroken.ends", this.#control(slot), iconButton("close", t("Remove"), remove));
    };
    return h(
      "div.stack.whole",
      value.map(row),
      this.#adder(label, () => set([...value, this.#blank(item)])),
    );
  }

  /** @type {(slot: Slot) => Child} */
  #amounts({ label, schema, value = {}, set }) {
    const options = this.#options(schema.propertyNames) ?? [];
    const put = (/** @type {string} */ id, amount = 1) =>
      set({ ...value, [id]: amount || undefined });
    const unused = [{ id: "", name: t("Add…") }, ...options.filter(({ id }) => !value[id])];
    return h(
      "div.stack.whole",
      field(label, select(unused, "", put)),
      options
        .filter(({ id }) => value[id])
        .map(({ id, name }) =>
          h(
            "div.amount",
            h("span", name),
            stepper(name, value[id], [-9, 99], (amount) => put(id, amount)),
          ),
        ),
    );
  }
}
