// Plays one game against the house in a stock Firefox, which Playwright cannot drive.
// Usage: node firefox-game.js FIREFOX ORIGIN. Prints what the page showed, as JSON.

import puppeteer from "puppeteer-core";

const [executablePath, origin] = process.argv.slice(2);
// Longer than the client takes for a double tap.
const BETWEEN_TAPS_MS = 450;

// Keeps Firefox off the network. The server is reached by its address.
const extraPrefsFirefox = { "network.dns.disabled": true, "network.proxy.type": 0 };

const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
try {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1280, height: 760 });
  await page.goto(origin);
  await page.locator("input[name=name]").fill("Ada");
  await page.locator("button::-p-text(Play now)").click();
  await (await page.waitForSelector("select[name=pace]")).select("2");

  let boardTaps = 0;
  while (await page.waitForSelector(".move, .send, .outcome")) {
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TAPS_MS));
    if (await page.$(".outcome")) break;
    // A whole throw is left to go by itself. A tap that asks is answered with a button.
    const asked = await page.$(".tip b");
    const box = await (await page.$(asked ? ".move" : ".glow"))?.boundingBox();
    if (!box) continue;
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    boardTaps += asked ? 0 : 1;
  }

  const verdict = await page.$eval(".outcome h2", (node) => node.textContent);
  const pieces = await page.$$eval(".room [data-piece]", (nodes) =>
    Object.fromEntries(nodes.map(({ dataset }) => [dataset.piece, Number(dataset.progress)])),
  );
  const account = JSON.parse(await page.evaluate("localStorage['ludo.account']"));
  const agent = await page.evaluate("navigator.userAgent");
  const id = page.url().split("/").at(-1);
  console.log(JSON.stringify({ id, account, agent, boardTaps, verdict, pieces, faults }));
} finally {
  await browser.close();
}
