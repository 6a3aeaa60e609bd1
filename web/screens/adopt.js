// Making this timeline go on as another did. Nothing is written before a preview.

import { explain, read } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { t } from "../core/language.js";
import { go } from "../core/route.js";
import { timelinePath, titleOf } from "../core/session.js";
import { checkbox, field, loading, textInput } from "../core/widgets.js";
import { toldFrom } from "./chronicle.js";
import { differenceList, shortList } from "./differences.js";
import { conflictChoice, leftOut, Preview, reachesFinishedGame, reportLeftOut } from "./preview.js";

/** @import { Adopted, Timeline } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

/** @type {(session: Session, adopted: Adopted) => Child} */
function consequences(session, { adoption, differences }) {
  const { parted_at, entries, boxes = 0, unfinished } = adoption;
  const [own, seals] = [toldFrom(session, parted_at + 1), adoption.seals - boxes];
  if (!own) return loading();
  const unscratched = t(
    "{count} {count|box|boxes} that the other timeline scratched will show what is really printed, so the rest cannot be previewed. One undo takes the adoption back.",
    { count: boxes },
  );
  return [
    h("p", t("Entries taken over: {count}.", { count: entries })),
    own.length > 0 && h("div.warning", h("p", t("These make way for them:")), shortList(own)),
    seals > 0 &&
      h("p.error", t("Seals that this opens here for the first time: {count}.", { count: seals })),
    unfinished
      ? h("p.warning", unscratched)
      : [
          h("small", t("“Here” is afterwards, and “there” is now. One undo takes it back.")),
          differenceList(differences),
        ],
  ];
}

/** @type {(session: Session, from: string) => void} */
export function openAdoption(session, from) {
  const draft = new Draft(`adopt.${session.path}.${from}`, {
    across_games: false,
    on_conflict: "refuse",
    note: "",
  });
  const form = draft.value;
  /** @type {Preview<Adopted>} */
  const preview = new Preview(session, "adoptions");
  /** @type {() => Timeline | undefined} */
  const source = () => fetched(timelinePath(session.campaign.id, from));
  const adoption = () => ({ from, across_games: form.across_games, on_conflict: form.on_conflict });
  const outcome = () => {
    const hash = source()?.hash;
    return hash ? preview.of(adoption(), hash) : {};
  };

  function body() {
    const [other, { answer, refusal }] = [source(), outcome()];
    if (!other) return loading();
    const tooFar = reachesFinishedGame(refusal);
    const names = { here: titleOf(session.timeline), there: titleOf(other) };
    return [
      h("p", t("“{here}” will go on as “{there}” did, with the same moves and cards.", names)),
      preview.heading(),
      refusal &&
        h("p.error", tooFar ? t("This would change a game that is over.") : explain(refusal)),
      answer ? consequences(session, answer) : !refusal && loading(),
      (form.across_games || tooFar) &&
        checkbox(t("Reach into a finished game"), form.across_games, (on) => {
          form.across_games = on;
        }),
      (answer?.adoption.unfinished || refusal?.problem.entry || form.on_conflict !== "refuse") &&
        conflictChoice(form),
      field(
        t("Why"),
        textInput(form.note, (text) => (form.note = text), { maxlength: 1000 }),
      ),
    ];
  }

  async function submit() {
    const wasUnseen = outcome().answer?.adoption.unfinished;
    const done = (await preview.confirm({ ...adoption(), note: form.note || null })).adoption;
    go({ screen: "play" });
    if (!wasUnseen) return;
    const path = `${timelinePath(session.campaign.id, from)}/chronicle?after=${done.parted_at}`;
    reportLeftOut(session, leftOut(done, (await read(path)).items));
  }

  const ready = () => Boolean(outcome().answer);
  openDialog({ title: t("Adopt a timeline"), confirm: t("Adopt"), draft, ready, body, submit });
}
