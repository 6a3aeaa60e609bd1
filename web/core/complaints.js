// The server's errors name the parts of a request, which mean nothing to a player.

/** @import { Problem } from "#api" */

/**
 * A problem's detail, less the places in the request that lead it, as in "Effect 2: links[0]: …".
 * A player never saw the request. A form marks the place instead, from the problem's own fields.
 */
export function reasonOf(/** @type {Problem} */ { detail = "", index, entry, effect, field }) {
  const parts = detail.split(": ");
  const numbered = [index, entry, effect].filter((place) => place !== undefined).length;
  const named = [parts[numbered], `command.${parts[numbered]}`].includes(field ?? "");
  return parts.slice(numbered + Number(named)).join(": ");
}
