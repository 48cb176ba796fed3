import { DAY_MS, hitsTarget } from '../../backlinks/concerns';
import { isSameAnchor, isSamePage, namesPage } from '../../backlinks/identity';
import type { Observation } from '../../backlinks/judge-row';
import { Ledger } from '../../crawl/ledger';
import { outcomeOf } from '../../crawl/site/outcome';
import type { Backlink, LinkMemory, Stage } from '../../model/backlink';
import type { FoundLink } from '../../model/check';
import { type StoredPage, wasRead } from '../../model/crawl';
import { type Flag, isIndirect, weakens } from '../../model/flags';
import { LIMITS } from '../../model/limits';
import type { PageSnapshot } from '../../model/page';
import type { CrawlOptions } from '../../model/settings';
import { DeepChecks } from '../check/deep-checks';
import { givenPageAnswer, pagesOfGiven, readGivenWhole } from '../check/known-page';
import type { CheckNotes } from '../check/notes';
import { enterTabPage } from '../check/renders';
import { LinkSearch, type Recheck } from '../check/search';
import type { TaskSetting } from '../task';
import { newAddressOf, unreadWay, wasRenderCutShort } from './last-way';

const DEEP_CHECKS_EVERY_DAYS = 30;
const MOVES_FOLLOWED = 3;
const UNRENDERED: Observation = { kind: 'unread', reason: 'needs-script' };
/** What only the deep checks can tell. It stands until they run again. */
const DEEP_FLAGS: Flag[] = ['hidden', 'orphan', 'collapsed', 'visibility-unverified', 'deep', 'sitewide'];

export interface LookSetting
  extends Pick<TaskSetting<CheckNotes>, 'network' | 'signal'>,
    Pick<Recheck, 'ownPages' | 'robotsShelf'> {
  options: CrawlOptions;
  /** What an interrupted search has read. */
  ledger?: Ledger<CheckNotes>;
}

export interface Look {
  /** Undefined when only the next stage can tell. */
  seen?: Observation;
  memory?: Partial<LinkMemory>;
  next?: Stage;
}

/** A link in a frame or on another site is known only by way of the page that leads there. */
function knownPageOf(row: Backlink): string | null {
  if (row.seen && !isIndirect(row.seen)) return row.seen.page;
  return namesPage(row) ? row.source : null;
}

const needsRender = (memory: LinkMemory): boolean =>
  !!memory.needsRender || !!memory.link?.flags.includes('script-added');

/** How far a link is from being this row's: its page of mine counts most, then its anchor. */
function distance(row: Backlink, link: Pick<FoundLink, 'url' | 'anchor'>): number {
  const anchor = row.seen?.anchor ?? row.anchor;
  const isTarget =
    (!!row.seen && isSamePage(row.seen.url, link.url)) || hitsTarget(row.targetPage ?? row.seen?.url, link);
  return (isTarget ? 0 : 2) + (anchor === undefined || isSameAnchor(anchor, link.anchor) ? 0 : 1);
}

function searchFor(
  row: Backlink,
  memory: LinkMemory,
  stage: Stage,
  { network, signal, options, ledger = new Ledger(), ...shared }: LookSetting,
  site = knownPageOf(row) ?? row.source,
): LinkSearch {
  const isPageRow = namesPage(row);
  const recheck: Recheck = {
    ...shared,
    staysOnPage: stage !== 'search',
    earlier: stage === 'page' ? (memory.record as StoredPage<CheckNotes> | undefined) : undefined,
    resembles: (href, anchor) => href === memory.link?.href || (!!row.anchor && isSameAnchor(row.anchor, anchor)),
    acceptsElsewhere: (link) => !isPageRow || distance(row, link) === 0,
  };
  const budget = isPageRow ? LIMITS.pagesForMovedLink : options.budget;
  const quick = stage === 'page' || (options.quick && !needsRender(memory));
  const spec = {
    site,
    target: row.site,
    options: { ...options, budget, quick },
    lastSeenOn: null,
    recheck,
  };
  return new LinkSearch(spec, { network, signal, ledger, isFrozen: false });
}

async function present(
  row: Backlink,
  links: FoundLink[],
  search: LinkSearch,
  hasMoved: boolean,
): Promise<Look['seen']> {
  const weaknesses = ({ flags }: FoundLink): number => flags.filter(weakens).length;
  const misfit = (link: FoundLink): number => (namesPage(row) ? distance(row, link) : 0);
  const [link] = links.toSorted(
    (a, b) => misfit(a) - misfit(b) || weaknesses(a) - weaknesses(b) || distance(row, a) - distance(row, b),
  );
  if (!link) return undefined;
  const { landsOn } = await search.ownPages.answerFor(link.url);
  return { kind: 'present', link, landsOn, hasMoved };
}

function onKnownPage(row: Backlink, search: LinkSearch): Promise<Look['seen']> {
  const pages = pagesOfGiven(search.walk).map(({ url }) => url);
  const links = search.findings.links().filter(({ page }) => pages.includes(page));
  return present(row, links, search, !!row.hasMoved && !pages.some((page) => isSamePage(page, row.source)));
}

function unread(search: LinkSearch): Observation {
  const { walk } = search;
  // The known page stands in for the home page, which a routine check does not ask for.
  walk.entrance.home ??= walk.entrance.given;
  return { kind: 'unread', reason: outcomeOf(walk, '', { ignoresQueue: true }).reason ?? 'not-covered' };
}

const givenRecord = ({ walk: { crawl, entrance } }: LinkSearch): StoredPage<CheckNotes> | undefined =>
  entrance.given && crawl.ledger.trail(entrance.given).page;

function withDeepFindings(link: FoundLink, earlier: FoundLink): FoundLink {
  const evidence = [...link.evidence, ...earlier.evidence.filter(({ flag }) => DEEP_FLAGS.includes(flag))];
  const placement = { ...link.placement, clicks: earlier.placement.clicks };
  return { ...link, evidence, flags: evidence.map(({ flag }) => flag), path: earlier.path, placement };
}

async function lookAtSource(row: Backlink, memory: LinkMemory, search: LinkSearch, isQuick: boolean): Promise<Look> {
  await readGivenWhole(search);
  const record = givenRecord(search);
  const seen = await onKnownPage(row, search);
  const answer = givenPageAnswer(search.walk);
  if (answer === 'unread' && record?.outcome !== 'shell') return { seen: unread(search) };
  if (needsRender(memory)) return { next: 'deep' };
  if (seen?.kind !== 'present') {
    if (answer === 'gone' && row.status === 'lost') return { seen: { kind: 'absent', isSure: true } };
    return { next: record?.runsScripts && !isQuick ? 'deep' : 'search' };
  }
  const earlier =
    memory.link && isSamePage(memory.link.page, seen.link.page) && memory.link.href === seen.link.href
      ? memory.link
      : null;
  const isDeepDue =
    !earlier || earlier.flags.includes('orphan') || Date.now() - (memory.deepAt ?? 0) > DEEP_CHECKS_EVERY_DAYS * DAY_MS;
  const isPlain = record?.url === seen.link.page && record.notes?.links.every(({ hops }) => !hops.length);
  return {
    seen: earlier ? { ...seen, link: withDeepFindings(seen.link, earlier) } : seen,
    memory: { record: isPlain ? { ...record, links: undefined } : undefined },
    next: isDeepDue && !isQuick ? 'deep' : undefined,
  };
}

function afterDeepChecks(seen: Observation, search: LinkSearch): Look {
  const page =
    seen.kind === 'present' ? [...search.findings.pages].find(({ url }) => url === seen.link.page) : undefined;
  const dependsOnScript = page?.notes?.links.some(
    (link) => link.isScriptAdded || link.isScriptChanged || link.sight?.state === 'hidden',
  );
  return { seen, memory: search.walk.options.quick ? {} : { needsRender: dependsOnScript, deepAt: Date.now() } };
}

async function lookDeeply(row: Backlink, memory: LinkMemory, stage: Stage, search: LinkSearch): Promise<Look> {
  await readGivenWhole(search);
  await search.readOn();
  await new DeepChecks(search).run();
  const hasKnownPage = knownPageOf(row) !== null;
  const record = givenRecord(search);
  const onPage = hasKnownPage && (await onKnownPage(row, search));
  const isUnrendered = record?.shown ? !!record.shown.failure : !onPage && record?.runsScripts && wasRead(record);
  const mayHaveMissed = hasKnownPage && !onPage && wasRenderCutShort(search);
  if (hasKnownPage && needsRender(memory) && (isUnrendered || mayHaveMissed)) return { seen: UNRENDERED };
  if (onPage) return afterDeepChecks(onPage, search);
  const answer = hasKnownPage ? givenPageAnswer(search.walk) : null;
  if (answer === 'unread') return { seen: unread(search) };
  if (stage === 'deep' && row.status !== 'lost') return { next: 'search' };
  // Of a link that was never seen, nobody knows that the source ought to hold it.
  const unshown = mayHaveMissed && !row.seen ? UNRENDERED : undefined;
  if (stage === 'deep') return { seen: unshown ?? { kind: 'absent', isSure: true } };
  const links = search.findings.links();
  const hasMoved = namesPage(row) && !links.some(({ page }) => isSamePage(page, row.source));
  const elsewhere = await present(row, links, search, hasMoved);
  if (elsewhere) return afterDeepChecks(elsewhere, search);
  const { verdict, reason } = search.result();
  if (reason && (verdict === 'unreachable' || !hasKnownPage)) return { seen: { kind: 'unread', reason } };
  return { seen: unshown ?? unreadWay(memory, search) ?? { kind: 'absent', isSure: namesPage(row) || !reason } };
}

/** Judges the page on another site to which the known page redirects. Undefined when that leaves the link missed. */
async function lookAtNewAddress(
  row: Backlink,
  memory: LinkMemory,
  missed: LinkSearch,
  setting: LookSetting,
): Promise<Look | undefined> {
  let address = newAddressOf(missed);
  for (let moves = 0; address; moves++) {
    if (moves === MOVES_FOLLOWED) return { seen: { kind: 'unread', reason: 'not-covered' } };
    const search = searchFor(row, memory, 'deep', { ...setting, ledger: undefined }, address);
    const found = await lookDeeply(row, memory, 'deep', search);
    const { seen } = found;
    if (seen?.kind === 'present') return { ...found, seen: { ...seen, hasMoved: namesPage(row) } };
    // A dead end there does not make the partner's site gone.
    if (seen?.kind === 'unread') return seen.reason === 'dns' || seen.reason === 'parked' ? undefined : found;
    if (!row.seen && wasRenderCutShort(search)) return { seen: UNRENDERED };
    address = newAddressOf(search);
  }
  return undefined;
}

/** Takes one stage of a row's check. */
export async function look(row: Backlink, memory: LinkMemory, stage: Stage, setting: LookSetting): Promise<Look> {
  if (stage !== 'search' && !knownPageOf(row)) return stage === 'page' ? { next: 'search' } : {};
  const ending = new AbortController();
  const own = { ...setting, signal: AbortSignal.any([setting.signal, ending.signal]) };
  const search = searchFor(row, memory, stage, own);
  try {
    const found = await (stage === 'page'
      ? lookAtSource(row, memory, search, setting.options.quick)
      : lookDeeply(row, memory, stage, search));
    const { seen } = found;
    const isMissed = seen?.kind === 'absent' || (seen?.kind === 'unread' && seen.reason === 'not-covered');
    return (isMissed && knownPageOf(row) && (await lookAtNewAddress(row, memory, search, own))) || found;
  } finally {
    ending.abort();
  }
}

/** Judges a row by a page in the user's own tab. Undefined when that page does not settle it. */
export async function lookInTab(
  row: Backlink,
  memory: LinkMemory,
  snapshot: PageSnapshot,
  setting: LookSetting,
): Promise<Look['seen']> {
  const search = searchFor(row, { ...memory, record: undefined }, 'page', setting);
  await search.walk.entrance.openGiven();
  enterTabPage(snapshot, search);
  await search.followUp();
  const seen =
    (await onKnownPage(row, search)) ?? (await present(row, search.findings.links(), search, namesPage(row)));
  const isKnownPage = knownPageOf(row) !== null && givenRecord(search)?.shown?.in === 'tab';
  if (seen || !isKnownPage) return seen;
  return unreadWay(memory, search) ?? { kind: 'absent', isSure: namesPage(row) };
}
