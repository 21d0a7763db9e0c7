import { expect, press, test } from "./fixtures.js";

test("a pasted list is explained, mended, saved and printed", async ({
  host,
  server,
}) => {
  await press(host, "New word list");
  await host
    .getByLabel("Paste your words")
    .fill("ox - pulls\nowl - hoots\nOx - twice");
  await expect(host.getByText("line 3: duplicate")).toBeVisible();
  const second = host.getByRole("textbox", { name: "Word 2" });
  await second.fill("ox");
  await expect(second).toHaveAccessibleDescription(
    "This is in the list already.",
  );
  await press(host, "Save");
  await expect(host.locator("#refused")).toContainText("Entry 2");
  await second.fill("barn owl");
  await press(host, "Keep these and add more");
  await host.getByLabel("Paste your words").fill("emu - runs");
  await host.getByRole("radio", { name: "Snowman" }).check();
  await expect(host.getByText("3 entries, 3 clues")).toBeVisible();
  await press(host, "Worksheet");
  const opened = host.waitForEvent("popup");
  await press(host, "Open to print");
  await expect((await opened).getByText("hoots").first()).toBeVisible();
  const saved = await server.api(`lists/${host.url().split("#").at(-1)}`);
  expect(saved.entries.map((entry) => entry.text)).toEqual([
    "ox",
    "barn owl",
    "emu",
  ]);
  expect(saved.figure).toBe("snowman");
});

test("files are added by choosing or dropping, and a bad one loses nothing", async ({
  host,
}) => {
  await press(host, "New word list");
  const choose = (name, buffer) =>
    host
      .getByLabel("Choose a file")
      .setInputFiles({ name, buffer, mimeType: "" });
  await expect(host.getByLabel("Paste your words")).toBeFocused();
  await choose(
    "Week 4.csv",
    Buffer.from("\ufeffword,clue\ncafé,hot\n", "utf16le"),
  );
  await expect(host.getByRole("textbox", { name: "Word 1" })).toHaveValue(
    "café",
  );
  await expect(host.getByRole("textbox", { name: "Name" })).toHaveValue(
    "Week 4",
  );
  await choose("empty.txt", Buffer.from(""));
  await expect(host.getByText(/cannot be used: it is empty/)).toBeVisible();
  const dataTransfer = await host.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["tea\nmilk"], "more.txt"));
    return dragged;
  });
  await host.dispatchEvent("main", "drop", { dataTransfer });
  await press(host, "Add to the list");
  await expect(host.getByText("3 entries, 1 clue")).toBeVisible();
  await press(host, "Swap words and clues");
  await expect(host.getByRole("textbox", { name: "Clue 1" })).toHaveValue(
    "café",
  );
  await expect(host.getByRole("textbox", { name: "Word 2" })).toHaveValue(
    "tea",
  );
});
