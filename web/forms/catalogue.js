// What a form may offer: the schemas in the API's own description, and the campaign's names.

import { fetched } from "../core/cache.js";
import { byName, language, plain, t } from "../core/language.js";
import { wordFor } from "../words/vocabulary.js";
import { spoilersShown } from "./spoilers.js";

/** @import { FormGuide, Named } from "#api" */
/** @import { Fault } from "../core/faults.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Dialect, Fields, Schema } from "./schema-form.js" */

/** @type {(value: unknown) => Fields[]} */
const nested = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(nested)] : [];

/** @type {(one: string, other: string) => boolean} */
export const isNamesake = (one, other) => plain(one.trim()) === plain(other.trim());

export class Catalogue {
  /** @type {Record<string, (Named & Fields)[]>} What another part of the form is about to add, by kind. */
  added = {};

  /**
   * @param {Session} session
   * @param {number} at the position whose names are offered
   * @param {Dialect} dialect
   * @param {Fields} draft filled in where it is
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

  /** @returns {FormGuide} */
  get guide() {
    return fetched(`${this.session.path}/names?at=${this.at}`)?.forms ?? {};
  }

  /**
   * What a part of the guide says of a field: for its owner's type, or else for any.
   * @type {<T>(part: Record<string, T> | undefined, field: string, owner?: Fields) => T | undefined}
   */
  lookUp(part, field, owner) {
    return part?.[`${owner?.type}.${field}`] ?? part?.[field];
  }

  /**
   * What this form is about to add. The server makes the ids, so these go by their names.
   * @type {(kind: string) => Named[]}
   */
  #drafted(kind) {
    return nested(this.draft)
      .filter((one) => one.type === kind && one.name?.[language])
      .map(({ id, name }) => ({ id: id || name[language], name: name[language] }));
  }

  /** The union of all that `apply` takes. */
  get effects() {
    return this.resolved(this.schemas[this.dialect.schema].properties.effects.items);
  }

  get ready() {
    return [this.schemas, this.names].every(Boolean);
  }

  allows(/** @type {string} */ word) {
    return !this.guide.spoilers?.includes(word) || spoilersShown(this.session);
  }

  /**
   * Without references and nulls. Of a plain figure and a worked-out one, the plain one.
   * @type {(schema: Schema) => Schema}
   */
  resolved({ $ref, anyOf, ...rest }) {
    if ($ref) return this.schemas[$ref.split("/").pop()];
    if (!anyOf) return rest;
    const words = anyOf.flatMap((/** @type {Schema} */ one) => one.enum ?? []);
    return { ...this.resolved(anyOf[0]), ...rest, ...(words.length > 0 && { enum: words }) };
  }

  /** @type {(schema: Schema, owner?: Fields) => Named[] | undefined} */
  options(schema, owner) {
    const { words } = this.dialect;
    const named = (/** @type {string} */ id) => ({ id, name: wordFor(words, "values", id) });
    if (schema.enum) return schema.enum.filter(this.allows, this).map(named).sort(byName);
    const kind = schema["x-refers-to"];
    if (!kind) return undefined;
    const known = [
      ...(this.names[kind] ?? []),
      ...this.#drafted(kind),
      ...(this.added[kind] ?? []),
    ];
    const unique = [...new Map(known.map((one) => [one.id, one])).values()].sort(byName);
    const usual = schema.default ? [named(schema.default)] : [];
    const unfit = this.lookUp(this.guide.unfit, schema.field, owner) ?? [];
    return [
      ...(this.lookUp(this.guide.words, schema.field, owner) ?? usual),
      ...unique.filter(({ id }) => !unfit.includes(id)),
    ];
  }

  /** The schema of one kind of effect. */
  variant(/** @type {string} */ type) {
    return this.resolved({ $ref: this.effects.discriminator.mapping[type] });
  }

  /**
   * The schema of the object that an `apply` command has at a path such as `effects/0/items/0`.
   * @type {(command: Fields, path: string) => Schema}
   */
  schemaAt({ effects }, path) {
    const [, index, ...keys] = path.split("/");
    return keys.reduce(
      (schema, key) => this.resolved(schema.items ?? schema.properties[key]),
      this.variant(effects[index].type),
    );
  }

  /** The kinds of thing in a union, such as the effects. */
  kinds(/** @type {Schema} */ union) {
    return Object.keys(union.discriminator.mapping)
      .filter(this.allows, this)
      .map((id) => ({ id, name: wordFor(this.dialect.words, "types", id) }))
      .sort(byName);
  }

  /**
   * Something new under a name that is in use would replace its namesake, unless that is meant.
   * @type {(kind: string, owner: Fields) => Fault}
   */
  taken(kind, { id, name }) {
    if (id || !name) return false;
    const drafted = this.#drafted(kind).filter((one) => isNamesake(one.name, name[language]));
    const known = this.names[kind]?.some((one) => isNamesake(one.name, name[language]));
    return (known || drafted.length > 1) && t("There is already one of this name.");
  }
}
