import { t } from '#t';
import { edgeTarget } from '../../crawl/edges';
import { ClickPaths } from '../../crawl/site/click-paths';
import { gapsOf } from '../../crawl/site/gaps';
import type { SiteWalk } from '../../crawl/site/site-walk';
import type { ClickPath } from '../../model/check';
import { type Address, hasShownAll, type StoredPage } from '../../model/crawl';
import { barePath } from '../../url/page-key';
import type { CheckNotes } from './notes';

const FOLDER_SCORE = 290;
const NEIGHBOUR_SCORE = 255;
const NEIGHBOURS = 8;
/** Pages that list others: a post's category or archive is the likeliest way to it. */
const LISTING = /categor|\btags?\b|topic|archive|rubri|section|forum|blog|news|\/\d{4}\/(?:\d\d\/)?$/i;

/** Finds the click path from the home page to a link's page. */
export class Tracer {
  /** Set once the search for a way has ended. Only then can a page be called an orphan. */
  isDone = false;
  private known: { version: number; paths: ClickPaths; isWhole?: boolean } | undefined;

  constructor(private readonly walk: SiteWalk<CheckNotes>) {}

  pathTo(page: Address): ClickPath | null {
    const { crawl, entrance } = this.walk;
    if (!entrance.home || this.walk.options.quick) return null;
    const { version } = crawl.ledger;
    if (this.known?.version !== version) this.known = { version, paths: new ClickPaths(crawl, entrance.home) };
    const { known } = this;
    const followable = known.paths.stepsTo(page, true);
    if (followable) return { state: 'followable', steps: followable };
    const steps = known.paths.stepsTo(page, false) ?? [];
    if (!this.isDone) return { state: 'unknown', steps };
    known.isWhole ??= this.hasSeenAll;
    return { state: known.isWhole ? 'orphan' : 'unknown', steps };
  }

  /** The whole site was read, and its home page has shown all its links. */
  get hasSeenAll(): boolean {
    const { crawl, entrance } = this.walk;
    const home = entrance.home && crawl.ledger.trail(entrance.home).page;
    return !gapsOf(this.walk).length && (!home || hasShownAll(home));
  }

  /** The addresses of the folders above a page, whose index pages are the likeliest to link to it. */
  foldersAbove(page: StoredPage): Address[] {
    const path = barePath(new URL(page.url));
    return this.walk.crawl.ledger.addresses.filter(({ url, role, id }) => {
      if (role !== 'page' || id === page.id || url.includes('?')) return false;
      const folder = barePath(new URL(url));
      return folder !== '' && path.startsWith(`${folder}/`);
    });
  }

  /** Moves the likeliest ways to the page to the front of the frontier. */
  aimAt(page: StoredPage): void {
    const { crawl } = this.walk;
    const promote = (address: Address, score: number): void => {
      crawl.discover(new URL(address.url), { ...address, score, why: t('checkTracer.mayLeadLinks') });
    };
    for (const folder of this.foldersAbove(page)) promote(folder, FOLDER_SCORE);
    const linked = Array.from(page.links ?? [], (packed) => crawl.ledger.at(edgeTarget(packed)));
    const listings = linked.filter(({ url, role }) => role === 'page' && LISTING.test(new URL(url).pathname));
    for (const listing of listings.slice(0, NEIGHBOURS)) promote(listing, NEIGHBOUR_SCORE);
  }
}
