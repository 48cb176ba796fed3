import { t } from '#t';
import type { Backlink } from '../model/backlink';
import type { FoundLink } from '../model/check';
import type { CheckJob } from '../model/job';
import type { PageSnapshot } from '../model/page';
import { readMemory } from '../store/link-history';
import { parseAddress } from '../url/address';
import { Scope } from '../url/scope';
import { sendCommand } from './commands';
import { addressOfTab } from './open-tab';
import { sendToTab } from './tab-messages';
import { injectTabScript } from './tab-script';

/** Reads the tab, which must be on one of `sites`. Rejects with a message for the user. */
async function snapshotOfTab(
  tabId: number,
  sites: string[],
  target: string,
  known: FoundLink[],
): Promise<PageSnapshot> {
  const scopes = sites.map((address) => new Scope(parseAddress(address).url));
  // Signing in can lead through other sites, whose pages are none of our business.
  const requireOnSite = (url: URL | null): void => {
    if (url && scopes.some((scope) => scope.placeOf(url) === 'inside')) return;
    throw new Error(t('ownTab.tabNotGo', { host: scopes[1]?.home.host ?? '' }));
  };
  requireOnSite(await addressOfTab(tabId));
  const hrefs = known.filter(({ href, url }) => href !== url).map(({ href }) => href);
  const snapshot = await injectTabScript(tabId)
    .then(([top]) => sendToTab('snapshotFor', { target, hrefs }, top))
    .catch((cause: unknown) => {
      throw new Error(t('ownTab.pageCouldNot'), { cause });
    });
  requireOnSite(new URL(snapshot.url));
  return snapshot;
}

/**
 * Enters what the tab shows into the check's record. `opened` is the page that the tab was opened on, which differs in
 * host from the job's site when that has moved.
 */
export async function checkInTab(job: CheckJob, tabId: number, opened: string): Promise<void> {
  const snapshot = await snapshotOfTab(tabId, [job.site, opened], job.target, job.result?.links ?? []);
  await sendCommand('completeInTab', { id: job.id, snapshot });
}

/** Where a row's link was last seen, or else should be. */
export const pageOfRow = (row: Backlink): string => row.seen?.page ?? parseAddress(row.source).url.href;

export async function checkRowInTab(row: Backlink, tabId: number): Promise<void> {
  const { link } = await readMemory(row.id);
  const snapshot = await snapshotOfTab(tabId, [row.source, pageOfRow(row)], row.site, link ? [link] : []);
  await sendCommand('completeRowInTab', { id: row.id, snapshot });
}
