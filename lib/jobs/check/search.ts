import { t } from '#t';
import { Client } from '../../crawl/client';
import type { RobotsShelf } from '../../crawl/robots-cache';
import type { Sought } from '../../crawl/site/leads';
import { outcomeOf, progressOf } from '../../crawl/site/outcome';
import type { Quest, ReadPage } from '../../crawl/site/quest';
import { SiteWalk } from '../../crawl/site/site-walk';
import type { CheckResult } from '../../model/check';
import { type Address, firstLead, type StoredPage } from '../../model/crawl';
import { counts } from '../../model/flags';
import type { CheckJob } from '../../model/job';
import { LIMITS } from '../../model/limits';
import type { SeenLink } from '../../model/link-facts';
import type { Renderer } from '../../model/render';
import { parseAddress } from '../../url/address';
import { nameOf } from '../../url/scope';
import { isOnSite, parseTarget, type Target } from '../../url/target';
import type { TaskSetting } from '../task';
import { Arrivals } from './arrivals';
import { examine } from './examine';
import { Findings } from './findings';
import { givenPageAnswer, readGivenWhole } from './known-page';
import { type CheckNotes, reusable } from './notes';
import { OwnPages } from './own-pages';
import { Tracer } from './tracer';

const LAST_SEEN_SCORE = 900;

/** What the check of a listed link knows beforehand, and shares with the other checks of its run. */
export interface Recheck {
  ownPages: OwnPages;
  robotsShelf: RobotsShelf;
  staysOnPage: boolean;
  earlier: StoredPage<CheckNotes> | undefined;
  resembles(href: string, anchor: string): boolean;
  /** Whether a link on another page than the given one counts as the one sought. */
  acceptsElsewhere(link: SeenLink): boolean;
}

export type CheckSpec = Pick<CheckJob, 'site' | 'target' | 'options' | 'lastSeenOn'> & { recheck?: Recheck };

/** The search for a link to my site, in pages' source. */
export class LinkSearch implements Quest<CheckNotes> {
  readonly walk: SiteWalk<CheckNotes>;
  readonly findings: Findings;
  readonly target: Target;
  readonly sought: Sought;
  readonly wantsContacts: boolean;
  readonly tracer: Tracer;
  readonly ownPages: OwnPages;
  readonly renderer: Renderer;
  readonly resembles: Quest<CheckNotes>['resembles'];
  readonly earlier: Quest<CheckNotes>['earlier'];
  readonly arrivals: Arrivals;
  /** The user searches a site for links to one of its own pages. */
  readonly isInternal: boolean;

  constructor(
    private readonly spec: CheckSpec,
    { network, ledger, signal, isFrozen, onPage }: TaskSetting<CheckNotes>,
  ) {
    const site = parseAddress(spec.site);
    const mine = parseAddress(spec.target).url;
    const { options, recheck } = spec;
    const client = new Client(network, {
      signal,
      connections: options.connections,
      named: [site.url, mine],
      witness: mine,
    });
    this.target = parseTarget(spec.target);
    this.sought = { host: this.target.hostname, text: nameOf(mine) };
    this.isInternal = isOnSite(this.target, site.url);
    this.renderer = network.renderer;
    this.wantsContacts = !recheck;
    this.resembles = recheck?.resembles;
    this.earlier = recheck?.earlier && reusable(recheck.earlier);
    this.walk = new SiteWalk(
      { site, options, ledger, client, isFrozen, onPage, robotsShelf: recheck?.robotsShelf },
      this,
    );
    this.tracer = new Tracer(this.walk);
    this.ownPages = recheck?.ownPages ?? new OwnPages(client);
    this.findings = new Findings(this.walk, this.ownPages, this.tracer);
    this.arrivals = new Arrivals(this);
    for (const address of ledger.addresses) this.settled(address, ledger.pages.get(address.id));
  }

  isMine(url: URL): boolean {
    return !this.isInternal && isOnSite(this.target, url);
  }

  examine(page: ReadPage): CheckNotes | undefined {
    const notes = examine({ ...page, url: page.address.url }, this.target, ({ to }) => this.arrivals.from(to.address));
    const { recheck } = this.spec;
    const { entrance, crawl } = this.walk;
    const isHome =
      entrance.home && entrance.home !== entrance.given && crawl.ledger.trail(entrance.home).end === page.address;
    const isElsewhere = isHome || page.address.depth > 0;
    if (notes && recheck && isElsewhere) notes.links = notes.links.filter(recheck.acceptsElsewhere);
    return this.isInternal && !notes?.links.length ? undefined : notes;
  }

  settled(address: Address, page?: StoredPage<CheckNotes>): void {
    if (page) this.findings.add(page);
    this.arrivals.note(address);
  }

  get hasLiveLink(): boolean {
    return this.findings.links().some(counts);
  }

  /** The page that the user named, or else the one that held the link last time. */
  async readLikeliest(): Promise<void> {
    const { entrance, crawl } = this.walk;
    if (entrance.namesPage) await entrance.openGiven();
    await this.followUp();
    if (!this.spec.lastSeenOn || this.hasLiveLink) return;
    const lead = firstLead(t('checkSearch.heldLinkLast'), { score: LAST_SEEN_SCORE });
    await crawl.reach(crawl.discover(new URL(this.spec.lastSeenOn), lead));
    await this.followUp();
  }

  /** Searches until there is a live link, or nothing more to read. */
  async readOn(): Promise<void> {
    const { walk } = this;
    if (this.spec.recheck?.staysOnPage) return readGivenWhole(this);
    if (this.hasLiveLink) return;
    await walk.openSite();
    for (;;) {
      await this.followUp();
      if (this.hasLiveLink || walk.crawl.isFrozen) return;
      await walk.run(() => this.needsFollowUp, this.allowance());
      if (!this.needsFollowUp) return;
    }
  }

  result(): Omit<CheckResult, 'deepChecks' | 'checkedInTab'> {
    const { walk, spec } = this;
    const links = this.findings.links().slice(0, LIMITS.linksReported);
    const mentions = this.findings.mentions();
    const found = {
      target: spec.target,
      knownPage: walk.entrance.namesPage ? givenPageAnswer(walk) : null,
      links,
      mentions,
    };
    const [best] = links;
    if (best) return { ...progressOf(walk, spec.site), ...found, verdict: counts(best) ? 'live' : 'weakened' };
    const outcome = outcomeOf(walk, spec.site);
    if (outcome.failure) return { ...outcome, ...found, verdict: 'unreachable' };
    // A link was seen, but the search was stopped before it could be judged.
    if (this.needsFollowUp) return { ...outcome, ...found, verdict: 'inconclusive', reason: 'stopped' };
    return {
      ...outcome,
      ...found,
      verdict: outcome.reason ? 'inconclusive' : mentions.length ? 'mentioned' : 'missing',
    };
  }

  private get needsFollowUp(): boolean {
    return this.arrivals.areUnexamined || this.findings.needInquiry;
  }

  /** Makes the requests that what was just found calls for. */
  async followUp(): Promise<void> {
    if (this.walk.crawl.isFrozen) return;
    await this.arrivals.examineAgain();
    await this.findings.inquire();
  }

  /** After a weakened link, only a few more pages are read in search of a better one. */
  private allowance(): number {
    const first = Math.min(...[...this.findings.pages].map(({ order, shown }) => shown?.weakenedAt ?? order + 1));
    return first + LIMITS.pagesAfterWeakLink;
  }
}
