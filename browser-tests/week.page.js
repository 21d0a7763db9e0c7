// A whole week of spelling with nothing installed, and no network.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, press, test } from "./fixtures.js";
import { download } from "./homework-rig.js";
import {
  prepare,
  reviewTerm,
  takeHomeworkIn,
  testOnPaper,
} from "./week-rig.js";

test("a week goes from a list, home and onto paper, into the term", async ({
  host,
  device,
}, info) => {
  test.slow();
  await prepare(host);
  await expect(host.locator("#send-home")).toContainText("download it first");
  const path = info.outputPath("homework.html");
  writeFileSync(path, await download(host, "Download a file"));
  await takeHomeworkIn(host, () =>
    device(pathToFileURL(path).href, { offline: true, from: "file:" }),
  );
  await testOnPaper(host);
  await host.reload();
  await reviewTerm(host, {
    "Ann Lee": ["2/3", "1/3"],
    "Ben Cole": ["Absent", "2/3"],
    "Cy Dunn": ["3/3", "Not in"],
  });
});

test("the page offers nothing that needs the program", async ({
  host,
  server,
}) => {
  const served = host
    .getByText(/start a class|join a room|join screen/i)
    .filter({ visible: true });
  await server.saveList({ quokka: null }, { name: "Week 1" });
  await host.reload();
  await expect(host.locator("#lists button")).toHaveText([
    "Play",
    "Send home",
  ]);
  await expect(served).toHaveCount(0);
  await press(host, "Week 1");
  await expect(host.locator("#uses .primary")).toHaveText("Send home");
  await expect(served).toHaveCount(0);
  await host.goto("/term");
  await host.getByLabel("Pupils, one").fill("Ann");
  await press(host, "Check the names");
  await expect(host.getByRole("group", { name: "Names" })).toBeVisible();
  await expect(served).toHaveCount(0);
  await press(host, "Save 1 pupil");
  await press(host, "Ann");
  await expect(host.getByRole("button", { name: "Support" })).toBeHidden();
  await expect(served).toHaveCount(0);
});
