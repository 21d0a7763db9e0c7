import {
  confirm,
  countNotes,
  expect,
  press,
  stopClock,
  test,
} from "./fixtures.js";
import {
  answerOn,
  key,
  openShow,
  PHONE,
  PHRASES,
  podium,
  request,
  solve,
  takeSeat,
} from "./show-rig.js";

/** Collects each view that a page is sent, in a stream or as a reply. */
async function eavesdrop(page, views) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  devtools.on("Network.eventSourceMessageReceived", ({ data }) =>
    views.push(data),
  );
  page.on("requestfinished", async (sent) => {
    if (sent.resourceType() !== "fetch") return;
    // A page that has moved on no longer has the body.
    const text = sent.response().then((reply) => reply.text());
    views.push(await text.catch(() => ""));
  });
  return page;
}

/** Fills in the set-up page for Ann, Raj and the Owls, and gives the code. */
async function setUp(page, list) {
  await page.goto(`/list#${list}`);
  await press(page, "Game show");
  await page.getByLabel("Who is in seat 3").selectOption("Person or team");
  for (const [seat, name] of ["Ann", "Raj", "<b>Owls</b>"].entries()) {
    await page.getByLabel(`Name for seat ${seat + 1}`).fill(name);
  }
  await page.getByLabel("No time limits").check();
  await page.getByText("Wedges, prices and timers").click();
  const fields = {
    Rounds: "2",
    "Wedges, clockwise": "500 500, 500",
    "Opening toss-ups": "1,000",
    "Bonus prizes": "25,000",
    "Between toss-up tiles": "60",
    "Between puzzles": "3600",
  };
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
  await press(page, "Open the stage");
  return page.locator("#invitation .code").textContent();
}

test("a stage, a host and three phones play a whole show @server", async ({
  host: stage,
  device,
  server,
}) => {
  test.slow();
  const heard = [];
  const code = await setUp(stage, await server.saveList(PHRASES));
  await eavesdrop(stage, heard);
  await stage.reload();
  const phone = async (name) =>
    takeSeat(await eavesdrop(await device("/", PHONE), heard), code, name);
  const [ann, raj] = [await phone("Ann"), await phone("Raj")];
  const owls = await phone("<b>Owls</b>");
  const desk = await device(server.link);
  await desk.goto(await stage.locator("#desk").getAttribute("href"));
  await expect(podium(stage, 2)).toContainText("Phone: <b>Owls</b>'s");

  /** Waits for a puzzle, and gives its answer, which only the desk has. */
  const begin = async (button, title) => {
    await press(desk, button);
    for (const page of [desk, stage, ann, raj, owls]) {
      await expect(page.locator("#title")).toHaveText(title);
    }
    const answer = await answerOn(stage);
    await expect(desk.locator("#answer")).toHaveText(answer.toUpperCase());
    return answer;
  };
  const expectUnheard = (answer) => {
    expect(heard.join()).toContain(PHRASES[answer]);
    expect(heard.join().toLowerCase()).not.toContain(answer.toLowerCase());
    expect(heard.join()).not.toContain(server.key);
  };

  await test.step("a wrong buzz is locked out of the toss-up", async () => {
    const answer = await begin("Start the show", "Toss-up for 1,000");
    await press(desk, "Turn a tile");
    await expect(stage.locator("[data-kind=shown]")).not.toHaveCount(0);
    await press(ann, "Buzz!");
    await expect(key(raj, "Buzz!")).toBeHidden();
    await solve(ann, "a wild guess");
    await expect(podium(stage, 0)).toContainText("Locked out");
    await press(raj, "Buzz!");
    await expect(request(stage)).toHaveText("Raj, what is your answer?");
    expectUnheard(answer);
    await solve(raj, answer);
    await expect(podium(stage, 1)).toContainText("1,000");
  });

  await test.step("a round goes on through a reload and a restart", async () => {
    const answer = await begin("Skip the wait", "Round 1 of 2");
    await expect(key(ann, "Spin")).toBeHidden();
    await key(raj, "Spin").dblclick();
    await expect(request(raj)).toHaveText("Raj, call a consonant for 500.");
    await press(raj, "N");
    const paid = 500 * answer.match(/n/gi).length;
    const amount = podium(stage, 1).locator(".amount");
    await expect(amount).toHaveText(paid.toLocaleString("en-GB"));
    await raj.goto(`/join#${code}`);
    await press(raj, "Carry on as Raj's");
    await server.kill();
    await server.start();
    await raj.reload();
    await press(raj, "Pass");
    await expect(request(desk)).toHaveText("<b>Owls</b>, spin or solve.");
    await press(desk, "Undo");
    await expect(request(desk)).toContainText("Raj, spin");
    expectUnheard(answer);
    await press(desk, "✓ Right");
    await expect(request(desk)).toContainText("Coming up: Round 2");
  });

  await test.step("the host calls the final spin", async () => {
    await desk.getByLabel("Banked by Ann").fill("9000");
    await press(desk, "Correct the score of Ann");
    await expect(podium(stage, 0)).toContainText("9,000");
    const answer = await begin("Skip the wait", "Round 2 of 2");
    await confirm(desk, "Final spin");
    await expect(request(owls)).toContainText("Consonants pay 1,500");
    await press(owls, "N");
    expectUnheard(answer);
    await solve(owls, answer);
    await expect(request(desk)).toContainText("Coming up: Bonus round");
  });

  await test.step("the leader wins the bonus round", async () => {
    const answer = await begin("Skip the wait", "Bonus round");
    await expect(request(ann)).toContainText("Ann, pick");
    await ann.keyboard.type("zxvi");
    await expect(request(ann)).toContainText("solve it!");
    expectUnheard(answer);
    expect(heard.join()).not.toContain("25000");
    await solve(ann, answer);
    for (const page of [stage, ann, raj, owls]) {
      await expect(page.locator(".finale")).toContainText("Ann34,000");
    }
  });
});

test("one screen plays by keyboard alone", async ({ host, server }) => {
  const { id } = await openShow(server, ["Ann", "Raj"], { quick: false });
  await host.clock.install();
  await host.goto(`/stage#${id}`);
  await key(host, "Start the show").press("Enter");
  await expect(key(host, "Buzz: Raj 2")).toBeVisible();
  await key(host, "Turn a tile").press("Enter");
  await expect(host.getByRole("log")).toHaveText(
    /^\w: word \d, letter \d+\.$/,
  );
  // With time still, Ann's key comes just after Raj's however slow this runs.
  await stopClock(host);
  await host.keyboard.press("2");
  await expect(host.getByLabel("Your answer")).toBeFocused();
  await host.keyboard.type(`1${await answerOn(host)}\n`);
  await expect(request(host)).toContainText("Coming up");
  await host.clock.resume();
  await key(host, "Skip the wait").press("Enter");
  await expect(key(host, "Spin")).toBeFocused();
  await host.keyboard.press("Enter");
  await expect(request(host)).toHaveText("Raj, call a consonant for 500.");
  await host.keyboard.press("z");
  await expect(host.getByRole("log")).toContainText(
    "There is no Z. Ann, spin or solve.",
  );
});

test("the result waits for the wheel, which stops on the server's wedge", async ({
  host,
  server,
}) => {
  const wheel = [100, 200, 300, 400, 500, 600, 700];
  const { id } = await openShow(server, ["Ann", "Raj"], {
    settings: { wheel },
  });
  await host.clock.install();
  await host.goto(`/stage#${id}`);
  await press(host, "Start the show");
  await stopClock(host);
  await press(host, "Spin");
  await expect(request(host)).toContainText("Round and round");
  const { show, spin_ms } = await server.api(`rooms/${id}`);
  const amount = String(wheel[show.spin.wedge]);
  for (const place of [".caption", ".hub", "#speech"]) {
    await expect(host.locator(place)).not.toContainText(amount);
  }
  await host.clock.runFor(spin_ms);
  await expect(request(host)).toContainText(amount);
  const underThePointer = () =>
    host.locator(".pointer").evaluate((pointer) => {
      const { x, width, bottom } = pointer.getBoundingClientRect();
      const stack = document.elementsFromPoint(x + width / 2, bottom + 5);
      return stack.find((it) => it.matches(".disc path"))?.parentNode
        .textContent;
    });
  await expect.poll(underThePointer).toBe(amount);
});

test("the stage makes sounds until it is muted", async ({ host, server }) => {
  const { id } = await openShow(server, ["Ann", "Raj"]);
  await host.goto(`/stage#${id}`);
  const played = await countNotes(host);
  await press(host, "Start the show");
  await expect(key(host, "Spin")).toBeVisible();
  expect(await played()).toBeGreaterThan(0);
  await press(host, "Mute");
  await solve(host, await answerOn(host));
  await expect(host.locator(".finale")).toBeVisible();
  expect(await played()).toBe(0);
});

test("computers play a show to its end while the stage watches", async ({
  host,
  server,
}) => {
  const { id } = await openShow(server, ["bot:easy", "bot:hard"], {
    list: await server.saveList({ Cat: "Pet" }),
    settings: { wheel: [500, 500], timers: { computer: 0 } },
  });
  await host.goto(`/stage#${id}`);
  await press(host, "Start the show");
  await expect(host.locator(".finale")).toContainText("Bot", {
    timeout: 150_000,
  });
});

test("a phone is refused the host's pages, and loses a seat that is freed @server", async ({
  host,
  device,
  server,
}) => {
  const { id, code } = await openShow(server, ["Ann", "Raj"]);
  const phone = await device("/", PHONE);
  for (const path of ["/show", `/stage#${id}`, `/desk#${id}`]) {
    await phone.goto(path);
    await expect(phone.getByRole("main")).toContainText("for the host only");
  }
  await takeSeat(phone, code, "Raj");
  await host.goto(`/desk#${id}`);
  await confirm(host, "Free the seat of Raj");
  await expect(phone.getByRole("main")).toContainText("Please join again");
  await takeSeat(phone, code, "Raj");
});
