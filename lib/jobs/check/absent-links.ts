import { t } from '#t';
import type { ResolvedLink } from '../../crawl/link-resolver';
import type { ReadPage } from '../../crawl/site/quest';
import { carriedAddress } from '../../crawl/site/redirectors';
import { readShown, type ShownDocument, textLengthOf } from '../../crawl/site/shown-page';
import type { StoredPage } from '../../model/crawl';
import type { PageLink } from '../../model/page';
import { type Rendering, type Sight, VARYING_CODE } from '../../model/render';
import { matchesTarget, type Target } from '../../url/target';
import type { CheckNotes } from './notes';
import type { LinkSearch } from './search';

type Page = StoredPage<CheckNotes>;

const REMOVED: Sight = {
  state: 'hidden',
  cause: t('checkAbsentLinks.linkSourceBut'),
};
const NOT_SHOWN: Sight = {
  state: 'hidden',
  cause: t('checkAbsentLinks.linkOnlyMarkup'),
};
const UNFINISHED: Sight = {
  state: 'unverified',
  cause: t('checkAbsentLinks.linkSourceButNot'),
};
/** A render with less than this share of the source's text has not shown the page. */
const WHOLE_TEXT_SHARE = 0.5;
const FETCHES_TO_CONFIRM = 2;
const SCRIPT_FILE = /<script\s[^<>]{0,500}\bsrc\s*=/i;

/** Affiliate scripts wrap a link in their own redirect, and it still leads to my site. */
function wrapsMine({ href }: PageLink, search: LinkSearch): boolean {
  const carried = URL.canParse(href) && carriedAddress(new URL(href));
  return !!carried && search.isMine(carried);
}

/** Other scripts add a parameter, which makes it a link to another page of mine. */
function tagsMine({ href }: PageLink, target: Target): boolean {
  const url = URL.parse(href);
  if (!url?.search || matchesTarget(target, url)) return false;
  url.search = '';
  return matchesTarget(target, url);
}

/** What to say of a link that the page's source holds and its render lacks. */
export function sightOfAbsent(
  record: Page,
  { facts }: ShownDocument,
  { isSettled }: Rendering,
  search: LinkSearch,
): Sight {
  const { target } = search;
  if (!record.runsScripts) {
    // Unless it is in markup that is not shown, the server sent another page this time, as with links that rotate.
    const isUnshown = facts.links.some(({ href, mark }) => mark === undefined && href.includes(target.hostname));
    return isUnshown ? NOT_SHOWN : UNFINISHED;
  }
  const isWhole = record.outcome !== 'shell' && textLengthOf(facts) >= (record.textLength ?? 0) * WHOLE_TEXT_SHARE;
  const isRewritten = facts.links.some((link) => wrapsMine(link, search) || tagsMine(link, target));
  return isSettled && isWhole && !isRewritten ? REMOVED : UNFINISHED;
}

const anchorsOf = ({ links }: ReadPage): ResolvedLink[] => links.filter(({ link }) => link.kind === 'anchor');

const otherHostsOf = (page: ReadPage, { walk }: LinkSearch): string[] =>
  anchorsOf(page).flatMap(({ to }) => (walk.territory.placeOf(to.url) === 'elsewhere' ? to.url.host : []));

/** Whether the render links to a site that the source does not, just where the source has one of `mine`. */
function isReplaced(mine: string[], source: ReadPage, shown: ReadPage, search: LinkSearch): boolean {
  const newHosts = new Set(otherHostsOf(shown, search));
  for (const host of otherHostsOf(source, search)) newHosts.delete(host);
  const sourceHrefs = anchorsOf(source).map(({ to }) => to.url.href);
  const shownUrls = anchorsOf(shown).map(({ to }) => to.url);
  const shownHrefs = new Set(shownUrls.map(({ href }) => href));
  // A place is known by the nearest link before it that both pages have.
  return mine.some((href) => {
    const before = sourceHrefs.slice(0, sourceHrefs.indexOf(href)).findLast((earlier) => shownHrefs.has(earlier));
    return shownUrls.some(({ host }, index) => newHosts.has(host) && shownUrls[index - 1]?.href === before);
  });
}

/** Whether the render has thinned out the list of outside links in which one of `mine` stands: it lacks others too, but not all. */
function isThinnedOut(mine: string[], source: ReadPage, shown: ReadPage, { walk }: LinkSearch): boolean {
  if (!SCRIPT_FILE.test(source.html) && !VARYING_CODE.test(source.html)) return false;
  const shownHrefs = new Set(anchorsOf(shown).map(({ to }) => to.url.href));
  const lists: URL[][] = [[]];
  for (const { to } of anchorsOf(source)) {
    if (walk.territory.placeOf(to.url) === 'elsewhere') lists.at(-1)?.push(to.url);
    else if (lists.at(-1)?.length) lists.push([]);
  }
  return lists.some((list) => {
    const others = list.filter((url) => !mine.includes(url.href) && !walk.territory.isMine(url));
    const kept = others.filter(({ href }) => shownHrefs.has(href)).length;
    return list.some(({ href }) => mine.includes(href)) && kept > 0 && kept < others.length;
  });
}

const anchorHrefs = (notes: CheckNotes | undefined): string[] =>
  notes?.links.filter(({ kind }) => kind === 'anchor').map(({ href }) => href) ?? [];

/**
 * A render is a fetch of its own, so a link that it lacks may only have lost its turn in a list that rotates. Further
 * fetches can hold the link by chance, so the links around it are compared too.
 */
export async function doesRotate(record: Page, { page }: Rendering, search: LinkSearch): Promise<boolean> {
  const mine = anchorHrefs(record.notes);
  if (!record.runsScripts || (page.sights?.length ?? 0) >= mine.length) return false;
  const { walk } = search;
  const address = walk.crawl.ledger.at(record.id);
  const shown = walk.pageOf(address, readShown(page, record));
  const hostLists = new Set<string>();
  for (let fetches = 0; fetches < FETCHES_TO_CONFIRM; fetches++) {
    const again = await walk.reread(address, { isFresh: true });
    if (!again || anchorHrefs(search.examine(again)).length < mine.length) return true;
    hostLists.add(otherHostsOf(again, search).sort().join());
    if (hostLists.size > 1 || isReplaced(mine, again, shown, search) || isThinnedOut(mine, again, shown, search))
      return true;
  }
  return false;
}
