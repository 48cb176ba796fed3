import { pause } from '../../model/pause';
import type { Sight } from '../../model/render';
import type { Eyes } from '../eyes';
import { sightOf } from '.';
import { unconceal } from './unconceal';

/** Between slices the page, and the popup's questions, get their turn. */
const SLICE_MS = 30;

export function createEyes(): Eyes {
  let revealed: Element | undefined;
  let undo: (() => void) | undefined;

  function reveal(link?: Element): boolean {
    undo?.();
    revealed = link;
    undo = link && unconceal(link);
    return undo !== undefined;
  }

  async function sightsOf(links: Element[]): Promise<Sight[]> {
    const sights: Sight[] = [];
    for (;;) {
      // What we have revealed must not pass for visible.
      const shown = revealed;
      reveal();
      const end = performance.now() + SLICE_MS;
      for (const link of links.slice(sights.length)) {
        sights.push(sightOf(link, { isRealTab: true }));
        if (performance.now() > end) break;
      }
      reveal(shown);
      if (sights.length === links.length) return sights;
      await pause();
    }
  }

  return { reveal, sightsOf };
}
