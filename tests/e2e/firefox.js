// Plays the start of a game in Firefox and prints what happened. Playwright cannot drive a stock
// Firefox, so test_firefox.py runs this. Usage: node firefox.js FIREFOX DEAL_LINK
import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120000 });
try {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.setDefaultTimeout(120000);

  // Puppeteer's own waiting builds functions with eval, which the page's policy forbids.
  async function until(selector) {
    for (let tries = 0; !(await page.evaluate((s) => !!document.querySelector(s), selector)); ) {
      if (++tries > 1200) throw new Error(`Never saw ${selector}. Errors: ${errors}`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
  async function tap(action) {
    const selector = `[data-action=${action}]:enabled`;
    await until(selector);
    await new Promise((resolve) => setTimeout(resolve, 400)); // the guard against double taps
    await page.click(selector);
  }
  const hand = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("[data-zone=hand] [data-card]")].map((e) => e.dataset.card),
    );

  await page.goto(url);
  await until("[data-phase=setup]");
  await tap("accept");
  await tap("keep");
  await until("[data-phase=turn]");
  const dealt = await hand();
  await tap("hint");
  await tap("confirm");
  await until("[data-phase=waiting]");
  await until("[data-phase=turn][data-offline=ready]");
  const played = await hand();
  await page.reload();
  await until("[data-phase=turn]");
  const cached = await page.evaluate(() => navigator.serviceWorker.controller !== null);
  console.log(JSON.stringify({ dealt, played, resumed: await hand(), cached, errors }));
} finally {
  await browser.close();
}
