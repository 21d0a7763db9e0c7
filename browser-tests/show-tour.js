// The show's pages, in each of their main states: for checks and screenshots.

const PHRASES = {
  "A lighthouse on a stormy night": "Place",
  "Toasting the last marshmallows": "What are you doing?",
  "Stars in the northern sky": "Things",
  "Paper lanterns": "Things",
  "Incomprehensibilities notwithstanding": "Phrase",
};

/** Waits so long that a show moves only when it is told to. */
export const STILL = { reveal: 60, computer: 3600, interval: 3600 };

/**
 * Visits each state in turn, as the host, and calls `look` with its name.
 * @param {import("@playwright/test").Page} page
 * @param {import("./server.js").Server} server
 * @param {(name: string) => Promise<unknown>} look
 */
export async function tourShow(page, server, look) {
  const see = async (name, path, selector) => {
    await page.goto("about:blank");
    await page.goto(server.origin + path);
    await page.locator(selector).first().waitFor();
    await look(name);
  };
  const all = await server.saveList(PHRASES, { name: "Party" });
  await see("show-setup", `/show?list=${all}`, "#players li");
  await page.getByText("Running order (shows").click();
  await page.getByLabel("Play the whole list in order").check();
  await page.getByText("Wedges, prices and timers").click();
  await page.locator(".running-order .squares span").first().waitFor();
  await look("show-running-order");
  const { id, code, send } = await openShow(
    server,
    Object.entries(PHRASES).slice(1, 4),
  );
  const phone = (await server.api("seats", { code, nickname: "Ann" })).id;
  await see("podium-seating", `/podium#${phone}`, "#seats button");
  await server.api(`seats/${phone}`, { command: "sit", seat: 0 });
  await see("stage-lobby", `/stage#${id}`, ".qr");
  for (const command of ["start", "skip", "skip", "skip"]) await send(command);
  await see("stage-toss-up", `/stage#${id}`, ".buzzers button");
  await see("podium-buzz", `/podium#${phone}`, ".buzzers button");
  await playIntoRound(send);
  await see("stage", `/stage#${id}`, ".clock");
  await see("podium", `/podium#${phone}`, ".spin");
  await see("desk", `/desk#${id}`, "#right");
  let show = await send("judge", { right: true });
  while (show.winner === null) {
    show = await send(show.on_turn === null ? "skip" : "pass");
  }
  await see("stage-winner", `/stage#${id}`, ".finale h2");
  const hebrew = {
    "בוקר טוב לכולם": "ברכה",
    "לילה טוב": "ברכה",
    "שנה טובה": "ברכה",
  };
  const other = await openShow(server, Object.entries(hebrew), "he");
  for (const command of ["start", "skip", "skip"]) await other.send(command);
  await see("stage-right-to-left", `/stage#${other.id}`, ".squares[dir=rtl]");
}

async function openShow(server, phrases, language) {
  const { id, code } = await server.api("rooms", {
    kind: "show",
    list: await server.saveList(Object.fromEntries(phrases), { language }),
    players: ["Ann", "The Owls", "Raj"],
    rounds: 1,
    settings: { toss_ups: [2000], timers: STILL },
  });
  const send = async (command, details) => {
    const { turn } = await server.api(`rooms/${id}`);
    await server.api(`rooms/${id}`, { command, turn, ...details });
    return (await server.api(`rooms/${id}`)).show;
  };
  return { id, code, send };
}

/** Turns some of the round's letters, and leaves the first seat to play. */
async function playIntoRound(send) {
  await send("buzz", { for: 1 });
  await send("judge", { right: true });
  let show = await send("skip");
  for (const text of "tdsmbl") {
    do show = await send("spin");
    while (typeof show.wheel[show.spin.wedge] !== "number");
    show = await send("call", { text });
  }
  while (show.on_turn !== 0) show = await send("pass");
}
