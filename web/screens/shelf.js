// The campaigns that this device may open, the last played first.

import { runsServer, tokens, withQuery } from "../core/api.js";
import { fetched, pagesOf, refusalOf, steady } from "../core/cache.js";
import { h } from "../core/dom.js";
import { plain, t, when } from "../core/language.js";
import { href } from "../core/route.js";
import { button, checkbox, loading, select, tag, textInput } from "../core/widgets.js";
import { gamesOffered } from "../games.js";

/** @import { Campaign, KnownGame } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @typedef {{ items: Campaign[], more?: boolean }} Found */

const PAGE = 24;
/** With no more campaigns than this, the eye is quicker than a search. */
const FEW = 4;

const search = { q: "", game: "", archived: false };
let pages = 1;

/** @type {(wanted: Partial<typeof search>, count: number) => Found | undefined} */
const onTheServer = (wanted, count) =>
  pagesOf(withQuery("v1/campaigns", { sort: "-updated", limit: PAGE, ...wanted }), count);

/** @type {(wanted: Partial<typeof search>) => Found | undefined} A member's token opens only one. */
function invitedTo({ q = "", game, archived }) {
  const paths = Object.keys(tokens()).map((id) => `v1/campaigns/${id}`);
  /** @type {Campaign[]} */
  const all = paths.flatMap((path) => fetched(path) ?? []);
  if (!all.length && !paths.every(refusalOf)) return undefined;
  const items = all
    .filter((one) => plain(one.name).includes(plain(q)) && (!game || one.game === game))
    .filter((one) => archived === undefined || one.archived === archived);
  return { items: items.sort((a, b) => b.updated.localeCompare(a.updated)) };
}

/** @type {(wanted?: Partial<typeof search>, count?: number) => Found | undefined} */
export const campaigns = (wanted = {}, count = 1) =>
  runsServer() ? onTheServer(wanted, count) : invitedTo(wanted);

/** @type {(campaign: Campaign, games: KnownGame[]) => Drawn} */
function card(campaign, games) {
  const { id, game, name, playing, finished, chance, won, lost, updated } = campaign;
  return h(
    "li",
    h(
      "a.campaign-card",
      { class: game, href: href({ campaign: id }) },
      h("small", games.find((one) => one.id === game)?.name),
      h("strong", name),
      h(
        "span.row",
        finished ? tag(t("Finished"), "warm") : tag(playing ?? t("Not begun")),
        tag(chance === "dealt" ? t("Dealt by the server") : t("At the table")),
      ),
      won + lost > 0 &&
        h(
          "span.row",
          tag(t("Won: {count}", { count: won }), "good"),
          tag(t("Lost: {count}", { count: lost }), "bad"),
        ),
      h("small", t("Last played {when}", { when: when(updated) })),
    ),
  );
}

function narrow(/** @type {Partial<typeof search>} */ changes) {
  Object.assign(search, changes);
  pages = 1;
}

const searchBar = (/** @type {KnownGame[]} */ games) =>
  h(
    "div.row.unbroken",
    { role: "search" },
    textInput(search.q, (q) => narrow({ q }), {
      type: "search",
      maxlength: 100,
      placeholder: t("Find"),
      "aria-label": t("Find"),
    }),
    select([{ id: "", name: t("Any game") }, ...games], search.game, (game) => narrow({ game }), {
      "aria-label": t("Which game"),
    }),
  );

/** @type {(all: Found) => Child} */
export function shelf(all) {
  const games = gamesOffered(Object.keys(tokens())[0]);
  const found = steady("shelf", campaigns({ ...search, q: search.q.trim() }, pages));
  const searching = Boolean(search.q || search.game);
  const archives = search.archived || all.more || all.items.some((one) => one.archived);
  return [
    (all.items.length > FEW || searching) && searchBar(games),
    archives &&
      checkbox(t("Show the archived ones"), search.archived, (archived) => narrow({ archived })),
    found
      ? h(
          "ul.campaigns",
          found.items.map((one) => card(one, games)),
        )
      : loading(),
    searching && found?.items.length === 0 && h("p.muted", t("Nothing matches.")),
    found?.more && button(t("Show more"), () => pages++),
  ];
}
