import type { Observation } from '../../backlinks/judge-row';
import { reasonUnread } from '../../crawl/site/gaps';
import type { LinkMemory } from '../../model/backlink';
import { isPrivateAddress } from '../../url/private-address';
import { pagesOfGiven } from '../check/known-page';
import type { LinkSearch } from '../check/search';

/** A link is not missed while the frame, links page or redirect that it went through is still linked, but unread. */
export function unreadWay({ link }: LinkMemory, { walk }: LinkSearch): Observation | undefined {
  const { ledger } = walk.crawl;
  for (const url of link ? [link.page, link.href] : []) {
    const address = ledger.find(walk.territory.spell(new URL(url)).href);
    if (!address) continue;
    const { end, page } = ledger.trail(address);
    const reason = page || end.skip ? reasonUnread(end, page) : 'not-covered';
    if (reason) return { kind: 'unread', reason };
  }
  return undefined;
}

/** Whether a render of the known page, or of a frame in it, ended before a script may have added the link. */
export const wasRenderCutShort = ({ walk }: LinkSearch): boolean =>
  pagesOfGiven(walk).some(({ shown }) => shown?.failure || shown?.isUnsettled);

/** The page on another site to which the known page redirects, and which the search therefore did not examine. */
export function newAddressOf({ walk: { crawl, entrance, territory } }: LinkSearch): string | null {
  if (!entrance.given) return null;
  const { end, hops } = crawl.ledger.trail(entrance.given);
  const url = new URL(end.url);
  const leadsAway = hops.length > 0 && (end.skip === 'out-of-scope' || end.role === 'probe');
  // As the start of a search, a private address would count as one that the user named.
  return leadsAway && !territory.isMine(url) && !isPrivateAddress(url) ? end.url : null;
}
