import { t } from '#t';
import { enterDeparture, enterShown, readShown, type ShownDocument, textLengthOf } from '../../crawl/site/shown-page';
import { type Address, firstLead, type StoredPage, WAYS, wasRead } from '../../model/crawl';
import type { SeenLink } from '../../model/link-facts';
import type { PageSnapshot } from '../../model/page';
import type { Rendering } from '../../model/render';
import { resolveLink } from '../../url/address';
import { pageKey } from '../../url/page-key';
import { doesRotate, sightOfAbsent } from './absent-links';
import { mergeShown } from './merge-shown';
import type { CheckNotes } from './notes';
import type { LinkSearch } from './search';

type Page = StoredPage<CheckNotes>;

export function linksIn(
  snapshot: PageSnapshot,
  document: ShownDocument,
  address: Address,
  search: LinkSearch,
): CheckNotes {
  const notes = structuredClone(search.examine(search.walk.pageOf(address, document))) ?? { links: [], mentions: [] };
  for (const link of notes.links) link.sight = link.mark === undefined ? undefined : snapshot.sights?.[link.mark];
  return notes;
}

/** Links in frames that the crawl cannot read by itself: written by a script, or filled by one. */
function linksInFrames({ frames }: Rendering, record: Page, search: LinkSearch): SeenLink[] {
  const { ledger } = search.walk.crawl;
  return frames.flatMap((frame) => {
    const known = ledger.find(resolveLink(frame.url)?.href ?? '');
    if (known && known.id !== record.id && ledger.pages.get(known.id)?.notes?.links.length) return [];
    const document = readShown({ ...frame, url: resolveLink(frame.url)?.href ?? record.url }, record);
    const isFramed = !(known && known.ways & WAYS.frameset);
    return linksIn(frame, document, ledger.at(record.id), search).links.map((link) => ({
      ...link,
      inFrame: isFramed ? frame.url : undefined,
    }));
  });
}

/** Enters what the render tells of the page. Returns why that is nothing, or too little to rule a link out, or else null. */
function enterRendering(record: Page, rendering: Rendering, search: LinkSearch): string | null {
  const { crawl } = search.walk;
  const address = crawl.ledger.at(record.id);
  const ended = resolveLink(rendering.page.url);
  const hasLeft = ended && pageKey(ended) !== pageKey(new URL(record.url));
  if (hasLeft && record.outcome === 'shell') {
    crawl.ledger.amend(record, crawl.hop(address, ended.href));
    search.settled(address, record);
    return null;
  }
  // A script that only tidies the query has not left the page.
  if (!ended || (hasLeft && ended.pathname !== new URL(record.url).pathname)) {
    if (ended) enterDeparture(address, record, ended, search.walk);
    return t('checkRenders.scriptLeadsAway');
  }
  const shown = readShown(rendering.page, record);
  if (shown.nature === 'challenge') return t('checkRenders.botWallTurned');
  if (shown.nature === 'gate') return t('checkRenders.showsOnlyPassword');
  const isUnfilled = !rendering.isSettled || textLengthOf(shown.facts) <= (record.textLength ?? 0);
  const mayHoldLink = rendering.page.sights?.length || rendering.frames.length;
  if (shown.nature === 'shell' && record.outcome === 'shell' && isUnfilled && !mayHoldLink)
    return t('checkRenders.scriptsLeftEmpty');
  const showing = {
    seenIn: 'render',
    knowsSource: true,
    sightOfAbsent: sightOfAbsent(record, shown, rendering, search),
  } as const;
  enterShown(address, shown, search.walk);
  const { links, mentions } = linksIn(rendering.page, shown, address, search);
  const merged = mergeShown(
    record.notes?.links ?? [],
    [...links, ...linksInFrames(rendering, record, search)],
    showing,
  );
  search.findings.renote(record, { links: merged, mentions: [...(record.notes?.mentions ?? []), ...mentions] });
  return rendering.wasBlocked && !merged.length ? t('checkRenders.contentBlockerBrowser') : null;
}

export async function render(record: Page, search: LinkSearch): Promise<void> {
  const { client, ledger } = search.walk.crawl;
  const request = {
    url: record.url,
    target: search.target.label,
    hrefs: search.arrivals.hrefs,
    namedHosts: client.named,
  };
  const rendering = await client.inTurn(new URL(record.url), () => search.renderer.render(request, client.signal));
  if (!('failure' in rendering) && (await doesRotate(record, rendering, search))) rendering.isSettled = false;
  client.signal.throwIfAborted();
  const wasLive = search.hasLiveLink;
  const failure = 'failure' in rendering ? rendering.failure : enterRendering(record, rendering, search);
  const weakenedAt = wasLive && !search.hasLiveLink ? ledger.pages.size : undefined;
  const isUnsettled = 'failure' in rendering || rendering.isSettled ? undefined : true;
  ledger.amend(record, { shown: { in: 'render', failure, isUnsettled, at: Date.now(), weakenedAt } });
}

/** Completes a check with a page that the user opened in their own tab, past whatever stopped the crawler. */
export function enterTabPage(snapshot: PageSnapshot, search: LinkSearch): void {
  const { crawl, territory } = search.walk;
  const url = resolveLink(snapshot.url);
  if (!url) return;
  const key = pageKey(territory.spell(url));
  const known = crawl.ledger.addresses.find(
    (address) => pageKey(new URL(address.url)) === key && crawl.ledger.pages.get(address.id)?.redirectTo === undefined,
  );
  if (!known && territory.placeOf(url) === 'elsewhere') return;
  const address = known ?? crawl.discover(url, firstLead(t('checkRenders.openedYourTab')));
  const served = crawl.ledger.pages.get(address.id);
  const shown = readShown(snapshot, served);
  if (served?.outcome === 'gone' || (shown.nature !== 'content' && !snapshot.sights?.length)) return;
  const knowsSource = wasRead(served) || served?.outcome === 'shell';
  const [, record] = enterShown(address, shown, search.walk);
  const { links, mentions } = linksIn(snapshot, shown, address, search);
  // The user's own blockers may remove a link, so its absence here says nothing against the page.
  const merged = mergeShown(record.notes?.links ?? [], links, { seenIn: 'tab', knowsSource, sightOfAbsent: undefined });
  search.findings.renote(record, { links: merged, mentions });
  crawl.ledger.amend(record, { shown: { in: 'tab', failure: null, at: Date.now() } });
}
