import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { tour } from "./tour.js";

const SCREENS = {
  "a light desktop": { colorScheme: "light" },
  "a dark 320 px phone": {
    colorScheme: "dark",
    viewport: { width: 320, height: 600 },
  },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`on ${name}, every page fits and axe-core finds no fault`, async ({
    device,
    server,
  }) => {
    test.slow();
    const page = await device("/", { ...screen, reducedMotion: "reduce" });
    await tour(page, server, async (state) => {
      // Preloading would copy our style sheets inline, which the policy bars.
      const axe = new AxeBuilder({ page })
        .options({ preload: false })
        .setLegacyMode();
      const faults = (await axe.analyze()).violations.flatMap(
        ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`),
      );
      expect.soft(faults, state).toEqual([]);
      const width = await page.evaluate(
        () => document.documentElement.scrollWidth,
      );
      expect.soft(width, state).toBeLessThanOrEqual(page.viewportSize().width);
    });
  });
}
