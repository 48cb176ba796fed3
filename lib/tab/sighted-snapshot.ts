import type { PageSnapshot } from '../model/page';
import { parseTarget } from '../url/target';
import { eyes } from './eyes';
import { findLinksToSite } from './find-links';
import { openRoots } from './open-roots';
import { takeSnapshot } from './snapshot';

export interface Wanted {
  target: string;
  /** Addresses that redirect to it. */
  hrefs: string[];
}

export async function sightedSnapshot(links: Element[], overlay: Element): Promise<PageSnapshot> {
  return { ...takeSnapshot(document, links, overlay), sights: await eyes().sightsOf(links) };
}

/** Marks the links to the target's whole site, since those to its other pages are reported too. */
export function snapshotFor({ target, hrefs }: Wanted, overlay: Element): Promise<PageSnapshot> {
  const links = findLinksToSite(openRoots(document), parseTarget(target), hrefs);
  return sightedSnapshot(
    links.map(({ element }) => element),
    overlay,
  );
}
