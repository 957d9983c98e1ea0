// Rooms that have left the exam. The browser keeps them for the next one.

import { Slot } from "../../shell/storage.js";
import { EXAMPLE_ROOMS } from "../model/example.js";
import { areEqual } from "../model/identity.js";

/** @import { Room } from "../model/types.js" */

const slot = new Slot("rooms");

let rooms = stored() ?? [];

/** @returns {Room[] | undefined} */
function stored() {
  try {
    return JSON.parse(slot.read() ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Changes what is stored now, so that another tab's rooms stay.
 * @param {(rooms: Room[]) => Room[]} change
 */
function save(change) {
  rooms = change(stored() ?? rooms);
  if (slot.trouble) return;
  slot.write(() => JSON.stringify(rooms));
  slot.flush();
}

export function shelvedRooms() {
  return rooms;
}

/** @param {Room[]} leaving Each replaces an earlier room with its name. */
export function shelve(leaving) {
  const own = leaving.filter((room) => !EXAMPLE_ROOMS.some((example) => areEqual(example, room)));
  const names = own.map((room) => room.name);
  if (own.length > 0)
    save((kept) => [...own, ...kept.filter((room) => !names.includes(room.name))]);
}

/** @param {string} name */
export function forget(name) {
  save((kept) => kept.filter((room) => room.name !== name));
}
