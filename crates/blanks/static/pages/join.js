// Joining a room of any kind. The part of the address after # is its code.

import { getSeat, joinRoom } from "../modules/api.js";
import { find, showText } from "../modules/dom.js";
import { decoratePage } from "../modules/figure.js";
import { label } from "../modules/labels.js";
import { memory, onSubmit, start } from "../modules/page.js";
import { ROOM_PAGES } from "../modules/rooms.js";

start(async () => {
  decoratePage();
  const code = find("input", "code");
  code.value = location.hash.slice(1).replaceAll("%20", "");
  (code.value ? find("input", "nickname") : code).focus();
  onSubmit(find("form", "join"), async (field) => {
    const request = { code: field("code"), nickname: field("nickname") };
    const { id, kind } = await joinRoom(request);
    memory.set("seat", id);
    location.assign(`${ROOM_PAGES[kind].seat}#${id}`);
  });
  await offerSeat(code.value.toUpperCase());
});

/**
 * Offers this device's last seat. It is not taken unasked, since the next
 * person to pick up a school's tablet may be someone else.
 * @param {string} code
 */
async function offerSeat(code) {
  const id = memory.get("seat");
  if (!id) return;
  const seat = await getSeat(id).catch(() => null);
  if (!seat?.open || (code && code !== seat.code)) return;
  const link = find("a", "again");
  link.href = `${ROOM_PAGES[seat.kind].seat}#${id}`;
  showText(link, label("carry-on", { nickname: seat.nickname ?? "" }));
}
