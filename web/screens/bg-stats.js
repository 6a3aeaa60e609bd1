// Hands a finished game to BG Stats, the app in which many players keep their plays.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { gameOf, gamesOffered } from "../games.js";
import { dayOf, localTime, MINUTE_MS } from "./game-date.js";

/** @import { GamePlayed } from "#api" */
/** @import { Session } from "../core/session.js" */
/**
 * What a game says of one of its plays.
 * @typedef {object} Logged
 * @property {number} [bggId] on BoardGameGeek
 * @property {string} board the month or the scenario
 * @property {{ role?: string, startPlayer: boolean }[]} players
 */

const CREATE_PLAY = "https://app.bgstatsapp.com/createPlay.html";
/** A game that took longer was left standing, and its length is not known. */
const LONGEST_SITTING = 8 * 60;

/**
 * The app has been seen to read the time as the phone's own. The entries' times say nothing about
 * a game that was entered on a later day.
 */
function timing(/** @type {GamePlayed} */ played) {
  const [started, ended] = [new Date(played.started), new Date(played.ended ?? "")];
  const day = dayOf(played);
  if (!localTime(started).startsWith(day)) return { playDate: `${day} 12:00:00` };
  const minutes = Math.round((ended.getTime() - started.getTime()) / MINUTE_MS);
  if (minutes > LONGEST_SITTING) return { playDate: localTime(started) };
  return { playDate: localTime(ended), durationMin: minutes || undefined };
}

/**
 * The app remembers who is who by the source ids, so they are the same from play to play.
 * @type {(session: Session, played: GamePlayed, logged: Logged, name: string) => object}
 */
function play({ campaign, timeline }, played, { bggId, board, players }, name) {
  // A game that a branch inherited is the same play as its parent's.
  const sourcePlayId = [campaign.id, played.game, played.ended].join("/");
  const where = timeline.from ? `${campaign.name} (${timeline.name})` : campaign.name;
  return {
    sourceName: "Playledger",
    sourcePlayId,
    ...timing(played),
    board,
    comments: `${where}. ${played.name}: ${played.why}`,
    game: { name, sourceGameId: campaign.game, bggId, noPoints: true, highestWins: true },
    players: players.map((player, seat) => ({
      name: t("Player {number}", { number: seat + 1 }),
      sourcePlayerId: `${campaign.id}/p${seat + 1}`,
      ...player,
      winner: played.result === "won",
    })),
  };
}

/** @type {(session: Session, label: string) => Drawn | false} */
export function bgStatsLink(session, label) {
  const played = session.head.games.items.find(({ game }) => game === label);
  if (!played?.result) return false;
  const logged = gameOf(session).logged(session, label);
  const known = gamesOffered(session.campaign.id).find(({ id }) => id === session.campaign.game);
  if (!logged || !known) return false;
  const data = encodeURIComponent(JSON.stringify(play(session, played, logged, known.name)));
  const link = { href: `${CREATE_PLAY}?data=${data}`, target: "_blank", rel: "noreferrer" };
  return h("a", link, t("Log in BG Stats"));
}
