import axe from 'axe-core';
import type { Page } from 'puppeteer-core';
import { expect } from 'vitest';

/** Clicks the visible button of that name, once there is one. */
export const press = (view: Page, name: string) => view.locator(`::-p-aria([name="${name}"][role="button"])`).click();

/** For a button that closes the popup, which may be gone before the click is acknowledged. Assert the outcome after it. */
export const pressLast = (popup: Page, name: string) =>
  Promise.race([press(popup, name), new Promise((closed) => popup.once('close', closed))]);

export const fill = (view: Page, field: string, text: string) => view.locator(`input[name="${field}"]`).fill(text);

export const textsOf = (view: Page, selector: string) =>
  view.$$eval(selector, (elements) => elements.map((element) => element.textContent));

/** Waits until an element that matches `selector` holds `text`. */
export const expectText = (view: Page, selector: string, text: string) =>
  expect.poll(async () => (await textsOf(view, selector)).join('\n'), { timeout: 30_000 }).toContain(text);

/** In light and dark, axe-core finds no fault and nothing sticks out sideways. */
export async function expectAccessible(view: Page) {
  await view.evaluate(axe.source);
  for (const value of ['dark', 'light']) {
    await view.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const { violations } = (await view.evaluate('axe.run()')) as axe.AxeResults;
    expect(violations.map(({ id, nodes }) => `${value}, ${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
  expect(await view.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
