import { unpackEdge } from '../../crawl/edges';
import type { Trail } from '../../crawl/ledger';
import { EXIT_SCORE, isFrame, SUSPECT_SCORE } from '../../crawl/site/excursions';
import { leavesGap } from '../../crawl/site/gaps';
import { isExitScript } from '../../crawl/site/redirectors';
import type { SiteWalk } from '../../crawl/site/site-walk';
import { type Address, type StoredPage, wasRead } from '../../model/crawl';
import type { KnownPage } from '../../model/verdicts';
import type { CheckNotes } from './notes';
import type { LinkSearch } from './search';

type Walk = SiteWalk<CheckNotes>;

/** What belongs to the given page without being in its HTML: its frames, and links that may redirect to my site. */
function partsOf({ crawl: { ledger }, entrance: { given } }: Walk): { frames: Address[]; redirects: Address[] } {
  const edges = Array.from((given && ledger.trail(given).page?.links) ?? [], unpackEdge);
  const mayRedirect = ({ role, score, url }: Address): boolean =>
    role === 'probe' || score >= SUSPECT_SCORE || (score >= EXIT_SCORE && isExitScript(new URL(url)));
  return {
    frames: edges.filter(isFrame).map(({ to }) => ledger.at(to)),
    redirects: edges.map(({ to }) => ledger.at(to)).filter((address) => address.depth > 0 && mayRedirect(address)),
  };
}

/** The records of the given page, its redirects and its frames. */
export function pagesOfGiven(walk: Walk): StoredPage<CheckNotes>[] {
  const { ledger } = walk.crawl;
  if (!walk.entrance.given) return [];
  const { page, hops } = ledger.trail(walk.entrance.given);
  const framed = partsOf(walk).frames.map((frame) => ledger.trail(frame).page);
  return [page, ...hops.map(({ id }) => ledger.pages.get(id)), ...framed].filter((one) => one !== undefined);
}

/** Reads the given page and, while it shows no link, its parts. */
export async function readGivenWhole(search: LinkSearch): Promise<void> {
  const { crawl, entrance, options } = search.walk;
  await entrance.openGiven();
  await search.followUp();
  if (search.findings.pages.size) return;
  const { frames, redirects } = partsOf(search.walk);
  for (const part of [...frames, ...redirects].sort((a, b) => b.score - a.score)) {
    if (search.findings.pages.size || crawl.ledger.pages.size >= options.budget) return;
    await crawl.reach(part);
    await search.followUp();
  }
}

export function givenPageAnswer(walk: Walk): KnownPage {
  const { ledger } = walk.crawl;
  if (!walk.entrance.given) return 'unread';
  if (pagesOfGiven(walk).some(({ notes }) => notes?.links.length)) return 'holds';
  const { frames, redirects } = partsOf(walk);
  const isPending = ({ page, end }: Trail<CheckNotes>): boolean => !page && !end.skip;
  const trails = [...frames, ...redirects].map((part) => ledger.trail(part));
  if (trails.some((trail) => isPending(trail) || leavesGap(trail.end, ledger))) return 'unread';
  const { page, end, hops } = ledger.trail(walk.entrance.given);
  const leadsAway = hops.length > 0 && (end.skip === 'out-of-scope' || (end.role === 'probe' && wasRead(page)));
  return wasRead(page) || page?.outcome === 'gone' || leadsAway ? 'gone' : 'unread';
}
