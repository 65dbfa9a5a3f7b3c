// Run axe-core on pages in Chromium, at a desktop's and a phone's width. See docs/privacy.md.
//
//   node scripts/check_pages.mjs FOLDER_WITH_NODE_MODULES PAGE...
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [tools, ...files] = process.argv.slice(2);
const require = createRequire(`${resolve(tools)}/`);
const browser = await require("puppeteer-core").launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: process.getuid?.() === 0 ? ["--no-sandbox"] : [], // Chromium has no sandbox for root
});
const page = await browser.newPage();
await page.setBypassCSP(true); // the pages allow no script, and the checker is one

let faults = 0;
for (const file of files) {
  for (const width of [1200, 360]) {
    await page.setViewport({ width, height: 800 });
    await page.goto(pathToFileURL(file).href);
    await page.evaluate(require("axe-core").source);
    const found = await page.evaluate(async () => {
      document.querySelectorAll("details").forEach((details) => (details.open = true));
      const { violations } = await axe.run({ resultTypes: ["violations"] });
      const lines = violations.map((one) => `${one.help}: ${one.nodes[0].html.slice(0, 120)}`);
      const tooWide = document.documentElement.scrollWidth > innerWidth;
      return tooWide ? [...lines, "The page is wider than the screen."] : lines;
    });
    found.forEach((line) => console.log(`${file} at ${width} px: ${line}`));
    faults += found.length;
  }
}
await browser.close();
console.log(`Pages checked: ${files.length}. Faults: ${faults}.`);
process.exitCode = faults ? 1 : 0;
