import type { SiteWalk } from '../../crawl/site/site-walk';
import { type Address, WAYS } from '../../model/crawl';
import type { LinkRoute } from '../../model/link-facts';

/** How the search came to a page. It can change as the search goes on, so it is worked out anew for each verdict. */
export function routeTo<Notes>(
  address: Address,
  { crawl: { ledger }, entrance }: SiteWalk<Notes>,
): Omit<LinkRoute, 'path' | 'spread'> {
  const parent = ledger.addresses[ledger.firstHopTo(address).from]?.url ?? null;
  const isFramed = (address.ways & (WAYS.given | WAYS.link | WAYS.iframe)) === WAYS.iframe;
  return {
    movedFrom: entrance.movedFrom,
    framedIn: isFramed ? parent : null,
    offSiteFrom: address.role === 'aside' && !isFramed ? parent : null,
  };
}
