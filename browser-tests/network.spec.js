// The host's switch. A stand-in gives the addresses where it matters which
// there are, since the computer that runs this may be on no network.

import { expect, openClass, test } from "./fixtures.js";

const lanSwitch = (page) =>
  page.getByRole("switch", { name: "Let other devices join" });

test("the host, and only the host, has a switch that works", async ({
  host,
  device,
  server,
}) => {
  await lanSwitch(host).check();
  await expect(host.getByText("only this computer")).toBeHidden();
  expect((await server.api("network")).lan).toBe(true);
  await host.goto(`/class#${(await openClass(server)).id}`);
  await lanSwitch(host).uncheck();
  await expect(host.getByText("only this computer")).toBeVisible();
  await expect(host.locator(".address")).toContainText("127.0.0.1");
  expect((await server.api("network")).lan).toBe(false);

  const guest = await device("/");
  await expect(guest.getByLabel("Room code")).toBeVisible();
  await expect(lanSwitch(guest)).toHaveCount(0);
});

test("choosing an address redraws the invitation", async ({
  host,
  server,
}) => {
  const room = await openClass(server);
  const invitation = await server.api(`rooms/${room.id}/invitation`);
  const addresses = ["http://172.20.10.2:1", "http://ada.local:1"];
  let address = addresses[0];
  await host.route("**/api/network", (route) => {
    address = route.request().postDataJSON()?.address ?? address;
    return route.fulfill({ json: { lan: true, addresses, address } });
  });
  await host.route("**/invitation", (route) =>
    route.fulfill({ json: { ...invitation, address } }),
  );
  await host.goto(`/class#${room.id}`);
  await expect(host.locator(".address")).toHaveText("172.20.10.2:1");
  await host.getByLabel("Address to share").selectOption("ada.local:1");
  await expect(host.locator(".address")).toHaveText("ada.local:1");
});

test("a switch that fails goes back, and says why", async ({ host }) => {
  await host.route("**/api/network", (route) =>
    route.request().method() === "PUT"
      ? route.fulfill({ status: 422, json: { error: "No port." } })
      : route.continue(),
  );
  await lanSwitch(host).click();
  await expect(host.getByText("No port.")).toBeVisible();
  await expect(lanSwitch(host)).not.toBeChecked();
});

test("there is no switch where none is offered", async ({ host, server }) => {
  await host.route("**/api/network", (it) => it.fulfill({ status: 404 }));
  await host.goto(`/class#${(await openClass(server)).id}`);
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(lanSwitch(host)).toHaveCount(0);
});

test("a class offers the link that guests from afar need", async ({
  host,
  server,
}) => {
  const { id } = await openClass(server);
  await host.goto(`/class#${id}`);
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(host.locator(".copyable")).toHaveCount(0);
  await server.kill();
  await server.start("--public-url", "https://class.example");
  await host.reload();
  const { link } = await server.api(`rooms/${id}/invitation`);
  await expect(host.locator(".copyable")).toHaveText(link);
});
