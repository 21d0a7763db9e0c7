// What only the one-file page does: keeping things in the browser, and
// moving between pages with no server.

import { expect, press, test, type, WORDS } from "./fixtures.js";
import { STILL } from "./show-tour.js";

const paste = (page, text) => page.getByLabel("Paste your words").fill(text);
const warning = (page) => page.getByText("is not keeping your lists");

async function makeList(page, name) {
  await press(page, "New word list");
  await paste(page, "quokka - It seems to smile");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await expect(page.getByText("1 entry, 1 clue")).toBeVisible();
  await press(page, "Save");
}

test("a list and a game outlast a reload, Back and a second tab", async ({
  host,
}) => {
  await makeList(host, "Week 4");
  await press(host, "Play");
  await type(host, "kz");
  await expect(host.locator(".wrong")).toHaveText("Not Z");
  await host.goBack();
  await expect(host.getByRole("textbox", { name: "Name" })).toHaveValue(
    "Week 4",
  );
  await host.goForward();
  // A page that was left must not hear the keys too.
  await type(host, "x");
  await expect(host.locator(".tally")).toHaveText("4 misses left");
  await host.reload();
  await expect(host.locator(".board")).toHaveText("KK");
  const second = await host.context().newPage();
  await second.goto("/teach");
  await makeList(second, "Week 5");
  await expect(second.getByText("Saved.")).toBeVisible();
  await press(host, "Blanks: home");
  await host.locator("#teach").click();
  await expect(host.locator("#lists a")).toHaveText(["Week 5", "Week 4"]);
});

test("leaving unsaved words asks first", async ({ host }) => {
  await press(host, "New word list");
  await paste(host, "otter");
  await expect(host.getByText("1 entry, 0 clues")).toBeVisible();
  const asked = host.waitForEvent("dialog").then((it) => it.dismiss());
  await host
    .getByRole("link", { name: "Blanks: home" })
    .dispatchEvent("click");
  await asked;
  await expect(host).toHaveURL(/#\/list$/);
  await expect(host.getByLabel("Paste your words")).toHaveValue("otter");
});

test("with storage refused it says so, and plays on", async ({ host }) => {
  await host.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await host.reload();
  await expect(warning(host)).toBeVisible();
  await makeList(host, "Week 4");
  await press(host, "Play");
  await type(host, "quoka");
  await expect(host.getByRole("log")).toContainText("You won");
  await expect(warning(host)).toBeVisible();
});

test("what a full store refused is kept once there is room", async ({
  host,
}) => {
  await expect(host.getByText("Lists that you save")).toBeVisible();
  const makeRoom = await host.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await makeList(host, "Week 4");
  await expect(warning(host)).toBeVisible();
  await makeRoom.evaluate((it) => void it());
  await press(host, "Teach");
  await expect(host.locator("#lists a")).toHaveText("Week 4");
  await expect(warning(host)).toBeHidden();
  await host.reload();
  await expect(host.locator("#lists a")).toHaveText("Week 4");
});

test("a desk in a second tab steers the stage", async ({ host, server }) => {
  const { id } = await server.api("rooms", {
    kind: "show",
    list: await server.saveList(WORDS),
    players: ["Ann", "Raj"],
    rounds: 1,
    quick: true,
    no_timers: true,
    settings: { timers: STILL },
  });
  await host.goto(`/stage#${id}`);
  await expect(host.getByText("Everyone plays on this screen")).toBeVisible();
  await press(host, "Start the show");
  const opened = host.context().waitForEvent("page");
  await press(host, "Host's desk, with answers");
  const desk = await opened;
  await expect(desk.locator("#answer")).toHaveText(/quokka|narwhal|owl/i);
  await press(desk, "Pause");
  await press(host, "Resume");
  await expect(desk.getByRole("button", { name: "Pause" })).toBeVisible();
});

test("a class says that it needs the program", async ({ host, server }) => {
  await expect(host.getByRole("link", { name: "Projector" })).toBeVisible();
  const asked = server.api("rooms", { kind: "class", list: "animals" });
  await expect(asked).rejects.toThrow("blanks serve --lan");
});

test("a worker that fails is replaced, and the game goes on", async ({
  host,
  server,
}) => {
  await host.goto(`/play?list=${await server.saveList({ quokka: null })}`);
  await type(host, "k");
  await expect(host.locator(".board")).toHaveText("KK");
  await host.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      const isMove = message.given.task?.method === "POST";
      if (isMove) Object.assign(Worker.prototype, { postMessage });
      postMessage.call(this, isMove ? {} : message);
    };
  });
  await type(host, "q");
  await expect(host.getByRole("log")).toContainText("please try again");
  await type(host, "q");
  await expect(host.locator(".board")).toHaveText("QKK");
});

test("a preview that runs no script says what to do", async ({ device }) => {
  const preview = await device("/", { javaScriptEnabled: false });
  await expect(preview.getByText("Please ask for a link")).toBeVisible();
});
