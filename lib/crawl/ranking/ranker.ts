import { t } from '#t';
import type { Address } from '../../model/crawl';
import type { PageLink } from '../../model/page';
import type { CrawlOptions } from '../../model/settings';
import { WHY } from '../../model/why';
import { readablePath } from '../../url/page-key';
import type { Target } from '../../url/target';
import { isContentless, isToolView } from '../contentless';
import type { Document } from '../document';
import type { Frontier } from '../frontier';
import type { ResolvedLink } from '../link-resolver';
import { BucketFrontier, Buckets } from './bucket-frontier';
import { type Clue, Clues } from './clues';
import { type Directory, directoryAt, directoryClue } from './directory';
import { isOnlyAListName } from './links-words';
import { Multiples } from './multiples';
import { linksBeside } from './neighbours';
import { withoutExtension } from './pattern';
import { SCORES } from './scores';
import { standingOf } from './standing';
import { wordsOf } from './words';

export interface Rating {
  score: number;
  /** For the report: why the address was read. */
  why: string;
}

export interface RankingSetting {
  options: CrawlOptions;
  /** Null in a text search. */
  target: Target | null;
  /** The folder that the user gave, with its closing slash, to be searched first. */
  firstFolder: string | null;
  isInside(url: URL): boolean;
}

/** What the page just studied passes on to its links. */
interface Parent {
  page: Address;
  isLinksPage: boolean;
  directory: Directory | null;
  clue: Clue | null;
  promise: number;
  besideMyName: Set<PageLink>;
  linksRated: number;
}

const PARENT_PROMISE = 4;
const LINKED = t('why.linked');
const LISTED = t('rankingRanker.listedSite');
const BESIDE_MY_NAME: Clue = { score: 110, why: t('rankingRanker.linkedBesideYour') };
const ONE_OF_MANY: Clue = { score: -30 };
const FIRST_FOLDER: Clue = { score: 200, why: t('rankingRanker.folderYouGave') };
/** The share of its score that each clue after the best one adds. */
const FURTHER_CLUE = 0.3;
const FOLDER_CLUE = 0.4;
const MOST_PROMISE = 3;
/** Points lost for each doubling of the links before it: a page names its weightier neighbours first. */
const PLACE_COST = 1.5;

/** Decides in which order a site's addresses are read, and learns from the pages read so far. */
export class Ranker {
  private readonly buckets = new Buckets();
  private readonly multiples = new Multiples();
  private readonly clues: Clues;
  private readonly linkedHosts = new Set<string>();
  private parent: Parent | undefined;
  private lastFolder: { path: string; clues: Clue[] } = { path: '', clues: [] };

  constructor(private readonly setting: RankingSetting) {
    this.clues = new Clues(setting.options, setting.target);
  }

  newFrontier(): Frontier {
    return new BucketFrontier(this.buckets);
  }

  /** Learns from a page before its links are rated. Returns its promise, which is stored with its record. */
  study(page: Address, { html, facts }: Pick<Document, 'html' | 'facts'>, links: ResolvedLink[]): number {
    const url = new URL(page.url);
    const promise = Math.min(MOST_PROMISE, Math.log2(1 + this.countNewHosts(url, links)));
    if (promise) this.buckets.of(page, url).note(0, promise);
    const isLinksPage = this.cluesOf(url, wordsOf(page.anchor)).some((clue) => clue.isLinksPage);
    const title = wordsOf(facts.title);
    if (url.pathname === '/' && !url.search) this.clues.myName.ignoreParts(title);
    const isNamedForMe = this.clues.myName.match(title)?.share === 1;
    this.parent = {
      page,
      promise,
      besideMyName: linksBeside(this.clues.myName.pattern, html, facts),
      linksRated: 0,
      isLinksPage,
      directory: directoryAt(page, url, isLinksPage),
      clue: isNamedForMe ? { score: 40, why: t('rankingRanker.linkedFromPage') } : null,
    };
    return promise;
  }

  /** Whether the page just studied is named as a links page, or is a further page of one. */
  isLinksPage(page: Address): boolean {
    return this.parent?.page === page && (this.parent.isLinksPage || page.why === WHY.furtherPage);
  }

  /** Takes in a stored record's promise after a restart. */
  recall(page: Address, promise: number): void {
    this.buckets.of(page, new URL(page.url)).note(1, promise);
  }

  /** Whether one more link to an address that has been rated could rate it much higher. Far cheaper than `rate`. */
  mayRaise(link: PageLink): boolean {
    const { directory, clue, besideMyName } = this.parent ?? {};
    if (directory || clue || besideMyName?.has(link)) return true;
    return this.clues.ofName(wordsOf(link.anchor)).some(({ score }) => score > 0);
  }

  /** `link` is null for an address from a sitemap or feed, which `parent` then is. */
  rate(url: URL, link: PageLink | null, parent: Address): Rating {
    const anchor = wordsOf(link?.anchor ?? '');
    const isMultiple = link && this.multiples.includes(url, link, parent);
    const clues = isMultiple
      ? [ONE_OF_MANY, ...this.clues.ofName(anchor), ...this.cluesOf(url, []).filter(({ score }) => score < 0)]
      : this.cluesOf(url, anchor);
    let standing = standingOf(url, link, parent.depth);
    if (link && this.parent?.page === parent) {
      const { directory, clue, promise, besideMyName } = this.parent;
      standing += PARENT_PROMISE * promise - PLACE_COST * Math.log2(++this.parent.linksRated);
      if (besideMyName.has(link)) clues.push(BESIDE_MY_NAME);
      const inDirectory = directory && !isMultiple && directoryClue(directory, url, link, anchor);
      if (inDirectory) clues.push(inDirectory);
      if (clue && link.region === 'content') clues.push(clue);
    }

    const [best, ...others] = clues.sort((a, b) => b.score - a.score);
    const worst = clues.at(-1);
    const why = best?.why ?? (link ? LINKED : LISTED);
    // A wiki's "What links here" is no links page.
    const isLinksPage = best?.isLinksPage && (!isToolView(url) || isOnlyAListName(anchor));
    if (!isLinksPage && isContentless(url)) return { score: 2 * SCORES.last, why };
    const further = others.reduce((sum, clue) => sum + Math.max(0, clue.score), 0);
    const score = Math.round(
      Math.min(SCORES.bestClue, standing + Math.max(0, best?.score ?? 0) + FURTHER_CLUE * further),
    );
    return worst && worst.score < 0 ? { score: score + worst.score, why: worst.why ?? why } : { score, why };
  }

  /** A search index knows a page's text, which says more than its address. Only a strong clue in that overrules it. */
  rateIndexed(url: URL, byIndex: Rating): Rating {
    const clues = this.cluesOf(url, []).sort((a, b) => b.score - a.score);
    const overruling =
      clues.find(({ score }) => score <= SCORES.last) ??
      clues.find(({ score }) => score > Math.max(SCORES.clue, byIndex.score));
    return overruling?.why ? { score: Math.round(overruling.score), why: overruling.why } : byIndex;
  }

  private cluesOf(url: URL, anchor: string[]): Clue[] {
    const path = withoutExtension(readablePath(url));
    const cut = path.lastIndexOf('/');
    const name = url.search ? [path.slice(cut), ...url.searchParams.values()].join(' ') : path.slice(cut);
    const clues = this.clues.ofName(anchor);
    clues.push(...this.clues.ofName(wordsOf(name)), ...this.cluesOfFolder(path.slice(0, Math.max(0, cut))));
    const { firstFolder } = this.setting;
    if (firstFolder && url.pathname.startsWith(firstFolder)) clues.push(FIRST_FOLDER);
    return clues;
  }

  /** A folder's name is shared by all that it holds, so it says less about each. Neighbouring links share it too. */
  private cluesOfFolder(path: string): Clue[] {
    if (this.lastFolder.path !== path) {
      const weaken = ({ score, why }: Clue): Clue => ({ score: score < 0 ? score : score * FOLDER_CLUE, why });
      this.lastFolder = { path, clues: this.clues.ofName(wordsOf(path)).map(weaken) };
    }
    return this.lastFolder.clues;
  }

  /** Only hosts not linked before count, so links that repeat on every page teach nothing. */
  private countNewHosts(page: URL, links: ResolvedLink[]): number {
    let count = 0;
    const own = page.hostname;
    for (const { link, to } of links) {
      if (to.address || link.region === 'comments' || !link.href.includes('//')) continue;
      const { hostname } = to.url;
      if (hostname === own || this.linkedHosts.has(hostname)) continue;
      this.linkedHosts.add(hostname);
      if (!this.setting.isInside(to.url)) count += 1;
    }
    return count;
  }
}
