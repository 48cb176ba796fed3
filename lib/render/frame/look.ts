import type { PageSnapshot } from '../../model/page';
import type { RenderRequest, Sight } from '../../model/render';
import { findLinksToSite, type LiveLink } from '../../tab/find-links';
import { openRoots, type Root } from '../../tab/open-roots';
import { bestSight, sightOf } from '../../tab/sight';
import { takeSnapshot } from '../../tab/snapshot';
import { parseTarget } from '../../url/target';
import { allowingForBlockers } from './blockers';

interface Seen extends LiveLink {
  sight: Sight;
}

/** Time stands still for animations where nothing is painted. */
function finishAnimations(roots: Root[]): void {
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    const hasEnd = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (hasEnd && animation.playbackRate && animation.playState === 'running') animation.finish();
  }
}

function seeLinks({ target, hrefs }: RenderRequest): Seen[] {
  const roots = openRoots(document);
  const links = findLinksToSite(roots, parseTarget(target), hrefs);
  if (links.length) finishAnimations(roots);
  return links.map((link) => {
    const sight = sightOf(link.element, { isRealTab: false });
    return { ...link, sight: import.meta.env.FIREFOX ? allowingForBlockers(link.element, sight) : sight };
  });
}

function snapshotOf(links: Seen[]): PageSnapshot {
  if (!links.length && self.parent !== top) return { url: document.URL, html: '' };
  const { url, html } = takeSnapshot(
    document,
    links.map(({ element }) => element),
  );
  // A srcdoc or script-written frame has no address of its own.
  return { url: url.startsWith('http') ? url : document.baseURI, html };
}

/** The same element, or the one that a script has put in its place. */
function counterpart(link: Seen, others: Seen[]): Seen | undefined {
  const replaces = ({ element, href }: Seen): boolean =>
    href === link.href &&
    !(element.isConnected && link.element.isConnected) &&
    element.getAttribute('rel') === link.element.getAttribute('rel');
  return others.find(({ element }) => element === link.element) ?? others.find(replaces);
}

const bestSights = (links: Seen[], others: Seen[]): Sight[] =>
  links.map((link) => {
    const other = counterpart(link, others);
    return other ? bestSight([link.sight, other.sight]) : link.sight;
  });

/** The first look gives the snapshot, unless a later one has new links and has lost no visible one. */
export function createLooker(): (request: RenderRequest) => PageSnapshot {
  let first: { links: Seen[]; snapshot: PageSnapshot } | undefined;
  return (request) => {
    const links = seeLinks(request);
    first ??= { links, snapshot: snapshotOf(links) };
    const earlier = first.links;
    const hasNew = links.some((link) => !counterpart(link, earlier));
    const hasLost = earlier.some((link) => link.sight.state === 'visible' && !counterpart(link, links));
    return hasNew && !hasLost
      ? { ...snapshotOf(links), sights: bestSights(links, earlier) }
      : { ...first.snapshot, sights: bestSights(earlier, links) };
  };
}
