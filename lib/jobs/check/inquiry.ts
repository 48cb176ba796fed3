import { t } from '#t';
import type { SiteWalk } from '../../crawl/site/site-walk';
import { firstLead, hasShownAll, wasRead } from '../../model/crawl';
import type { LinkInquiry, SeenLink } from '../../model/link-facts';
import { isLaterPageOf } from '../../page/canonical';
import { pageKey } from '../../url/page-key';
import type { CheckNotes } from './notes';
import type { OwnPages } from './own-pages';

type Walk = SiteWalk<CheckNotes>;

async function readCanonical(
  link: SeenLink,
  pageId: number,
  { crawl, territory }: Walk,
): Promise<LinkInquiry['canonicalPage']> {
  const [canonical, rival] = link.canonicals;
  if (!canonical) return 'same';
  if (rival) return 'unread';
  const url = new URL(canonical.url);
  if (isLaterPageOf(new URL(link.page), url)) return 'first-page';
  const role = territory.placeOf(url) === 'inside' ? 'page' : 'aside';
  const lead = firstLead(t('checkInquiry.theCanonicalPage'), { role, from: pageId });
  const trail = await crawl.reach(crawl.discover(url, lead));
  if (pageKey(new URL(trail.end.url)) === pageKey(new URL(link.page))) return 'same';
  if (trail.page?.notes?.links.length) return 'holds';
  if (link.isScriptAdded && trail.page && !hasShownAll(trail.page)) return 'unread';
  return wasRead(trail.page) && trail.end.role !== 'probe' ? 'lacks' : 'unread';
}

/** Makes the requests that a link's verdict needs beyond its own page. */
export async function inquire(link: SeenLink, pageId: number, walk: Walk, ownPages: OwnPages): Promise<LinkInquiry> {
  const [robots, robotsBlock, canonicalPage, { status: targetStatus }] = await Promise.all([
    walk.crawl.robots.describe(link.page),
    walk.crawl.robots.googlebotBlock([link.page, ...link.hops]),
    readCanonical(link, pageId, walk),
    ownPages.answerFor(link.url),
  ]);
  return { robots, robotsBlock, canonicalPage, targetStatus };
}
