// A whole week of spelling through the program.

import { press, test } from "./fixtures.js";
import {
  prepare,
  reviewTerm,
  takeHomeworkIn,
  testInClass,
  testOnPaper,
} from "./week-rig.js";

test("a week goes from a list, home, to class and paper, into the term", async ({
  host,
  server,
  device,
}) => {
  test.slow();
  await prepare(host);
  const address = "https://school.example/blanks.html";
  await host.getByLabel("Address of the page").fill(address);
  await press(host, "Make a link");
  const link = await host.locator("#homework-link a").textContent();
  await takeHomeworkIn(host, async () => {
    // The server's own homework page stands in for the school's copy.
    const pupil = await device(server.link);
    await pupil.goto(link.replace(`${address}#`, ""));
    return pupil;
  });
  await testInClass(host, device);
  await testOnPaper(host);
  await reviewTerm(host, {
    "Ann Lee": ["2/3", "2/3", "1/3"],
    "Ben Cole": ["Absent", "Absent", "2/3"],
    "Cy Dunn": ["3/3", "2/3", "Not in"],
  });
});
