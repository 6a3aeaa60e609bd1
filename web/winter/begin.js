// Beginning a game at a table: its objective, its modules and its date.

import { openDialog } from "../core/dialogs.js";
import { t } from "../core/language.js";
import { question } from "../core/widgets.js";
import { draftOfMove, movesOf } from "../forms/corrections.js";
import { paramControl } from "../forms/params.js";
import { dateField, today } from "../screens/game-date.js";

/** @import { ListedMove, WinterBeginGameCommand, WinterLegacy } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Errand, Recipe } from "../forms/corrections.js" */

/** @type {(errand: Errand, title: string) => void} */
function openBeginning(errand, title) {
  const { session, at, save, replaces } = errand;
  const moves = movesOf(errand).filter(isBeginning);
  const open = moves.map(({ command }) => "objective" in command && command.objective);
  const draft = draftOfMove(
    errand,
    title,
    /** @type {WinterBeginGameCommand} */ (
      replaces?.type === "winter.begin_game"
        ? replaces
        : { type: "winter.begin_game", objective: "" }
    ),
  );
  const command = draft.value;

  function body() {
    /** @type {WinterLegacy | undefined} */
    const legacy = session.view("legacy", { at });
    const objectives = (legacy?.objectives ?? [])
      .filter(({ id }) => open.includes(id))
      .map(({ id, name, goal }) => ({ id, name, text: goal }));
    return [
      question(t("Main objective"), objectives, command.objective, (id) => {
        command.objective = id;
      }),
      moves[0].params.map((param) => paramControl(param, command)),
      dateField(command.played_on ?? today(), (day) => (command.played_on = day)),
    ];
  }

  const submit = () => save({ ...command, played_on: command.played_on || today() });
  openDialog({ title, confirm: t("Start"), draft, body, submit });
}

const isBeginning = (/** @type {ListedMove} */ { command }) => command.type === "winter.begin_game";

/** @type {(move: ListedMove, session: Session) => Recipe | undefined} */
export const formFor = (move, { campaign }) =>
  isBeginning(move) && campaign.chance === "reported"
    ? { name: t("Start the game"), open: openBeginning }
    : undefined;
