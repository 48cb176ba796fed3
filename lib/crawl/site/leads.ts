import { t } from '#t';
import { leadsIn } from '../../leads/answers';
import { indexedPages } from '../../leads/index-chances';
import { type Question, questionsFor } from '../../leads/questions';
import { isSearchIndex, readSearchIndex } from '../../leads/search-index';
import { type Address, type Lead, NOWHERE, WAYS } from '../../model/crawl';
import { LIMITS } from '../../model/limits';
import { type HttpResponse, isSuccess } from '../../model/network';
import { decodePage } from '../../page/decode';
import { readSitemap } from '../../sitemap/read-sitemap';
import { resolveLink } from '../../url/address';
import { readBody } from '../body';
import { isToolView } from '../contentless';
import type { Crawl } from '../crawl';
import { type Document, outcomeOfStatus } from '../document';
import type { Ranker } from '../ranking/ranker';
import { SCORES } from '../ranking/scores';
import type { Digester } from '../visit';
import type { Reason } from './excursions';
import type { Territory } from './territory';

const FIRST_QUESTION_SCORE = 260;
const LATER_QUESTION_SCORE = 90;
const ASKING_SCORE = 70;
/** A sitemap that robots.txt does not name is often not there, so the home page's best links go first. */
const GUESS_SCORE = -10;
const PAGES_BEFORE_GUESS = 8;
const ANSWER_SCORE = 340;
/** What a page scores that an index makes certain, and the points lost for each halving of its chance. */
const CERTAIN_SCORE = 300;
const CHANCE_WEIGHT = 25;
/** A search form or feed is in the site's template, so the first pages show it or none does. */
const PAGES_ASKED_FROM = 3;
/** These choose an entry of a directory, which is a page like any other. */
const ENTRY_PARAMETER = /^(?:domain|(?:web)?site|host|url|id|slug|title|page)$/i;

/** What to ask a site for: my host name in a check, and otherwise only text. With neither, it is asked nothing. */
export interface Sought {
  host: string | null;
  text: string;
}

export const NOTHING_SOUGHT: Sought = { host: null, text: '' };

/** Asks the site where to look: its sitemaps, search and feeds. These give leads only, never a finding. */
export class Leads {
  private pagesSeen = 0;
  private guessedSitemap: Address | undefined;
  private readonly needle: string;

  constructor(
    private readonly crawl: Crawl<unknown>,
    private readonly territory: Territory,
    private readonly ranker: Pick<Ranker, 'rate' | 'rateIndexed'>,
    private readonly sought: Sought,
  ) {
    this.needle = sought.host ?? sought.text;
  }

  async askForSitemaps(home: URL): Promise<void> {
    if (this.crawl.isFrozen) return;
    const { folder } = this.territory.moved ?? this.territory.given;
    // On a shared host, robots.txt lists the sitemaps of all members.
    const declared = folder ? [] : ((await this.crawl.robots.rulesFor(home)).file?.sitemaps ?? []);
    const reason: Reason = {
      role: 'sitemap',
      score: declared.length ? ASKING_SCORE : GUESS_SCORE,
      why: t('siteLeads.aSitemap'),
    };
    for (const href of declared.length ? declared.slice(0, LIMITS.sitemaps) : [`${folder}/sitemap.xml`]) {
      const sitemap = this.enter(resolveLink(href, home.href), reason, NOWHERE);
      if (!declared.length) this.guessedSitemap = sitemap;
    }
  }

  askFrom(page: Address, document: Document): void {
    if (!document.isHtml) return;
    if (++this.pagesSeen === PAGES_BEFORE_GUESS && this.guessedSitemap)
      this.crawl.promote(this.guessedSitemap, ASKING_SCORE);
    if (!this.needle || this.pagesSeen > PAGES_ASKED_FROM) return;
    const questions = questionsFor({ ...document, url: page.url }, this.sought);
    const asked = this.crawl.ledger.addresses.filter(({ role }) => role === 'search' || role === 'feed');
    // A form's hidden fields may differ from page to page.
    const wasAsked = ({ url, why }: Question): boolean =>
      !!this.crawl.ledger.find(url.href) ||
      asked.some((earlier) => earlier.why === why && new URL(earlier.url).pathname === url.pathname);
    const fresh = questions.filter((each) => this.territory.placeOf(each.url) === 'inside' && !wasAsked(each));
    let isFirstSearch = !asked.some(({ role }) => role === 'search');
    for (const [index, { url, kind, why }] of fresh.slice(0, Math.max(0, LIMITS.questions - asked.length)).entries()) {
      const searchScore = isFirstSearch ? FIRST_QUESTION_SCORE : LATER_QUESTION_SCORE;
      const score = (kind === 'search' ? searchScore : ASKING_SCORE) - index;
      isFirstSearch &&= kind !== 'search';
      this.enter(url, { role: kind, score, why }, page.id);
    }
  }

  /** A results page repeats what it was asked, which is no mention. */
  isEcho({ url, ways }: Address): boolean {
    if (!this.needle || ways & WAYS.given || !url.includes('?')) return false;
    const needle = this.needle.toLowerCase();
    return [...new URL(url).searchParams].some(
      ([name, value]) => value.toLowerCase() === needle && !ENTRY_PARAMETER.test(name),
    );
  }

  async read(address: Address, { status, headers, body }: HttpResponse): Promise<Digester<never>> {
    const record = { outcome: outcomeOfStatus(status) };
    if (!isSuccess(status)) return () => record;
    if (address.role === 'sitemap') {
      const { pages, sitemaps, isCut } = await readSitemap(body, address.url);
      return () => {
        const reason: Reason = { role: 'sitemap', score: ASKING_SCORE, why: t('siteLeads.listedSitemapIndex') };
        // The protocol lets an index list sitemaps, but not further indexes; real sites nest one deeper.
        if (address.depth < 3)
          for (const url of sitemaps) this.enter(resolveLink(url), reason, address.id, address.depth + 1);
        this.enterListed(pages, address, t('siteLeads.inSitemap'));
        return isCut ? { outcome: 'failed', failure: 'dropped' } : record;
      };
    }
    const { bytes } = await readBody(body, LIMITS.pageBytes);
    return () => {
      const contentType = headers.get('content-type') ?? '';
      const { url } = address;
      const { text } = decodePage(bytes, contentType);
      if (isSearchIndex(url)) this.enterIndexed(text, address);
      else {
        const { likely, others } = leadsIn({ url, text, contentType }, this.needle);
        // A wiki's results also offer to create the page sought.
        const results = likely.filter((href) => !isToolView(new URL(href)));
        this.enterNamed(results, address);
        this.enterListed(others, address, t('siteLeads.inFeed'));
      }
      return { ...record, bytes: bytes.length };
    };
  }

  private enterNamed(hrefs: string[], answer: Address): void {
    const why = answer.role === 'feed' ? t('siteLeads.namedSitesFeed') : t('siteLeads.namedSitesSearch');
    for (const [place, href] of hrefs.entries())
      this.enterPage(href, answer, () => ({ score: ANSWER_SCORE - place, why }));
  }

  private enterIndexed(text: string, index: Address): void {
    const hrefOf = (path: string): string => resolveLink(path, index.url)?.href ?? index.url;
    const pages = indexedPages(
      readSearchIndex(text, (path) => !!this.crawl.ledger.find(hrefOf(path))),
      this.needle,
    );
    if (!this.sought.host) {
      this.enterNamed(
        pages.filter(({ namesNeedle }) => namesNeedle).map(({ path }) => hrefOf(path)),
        index,
      );
      return;
    }
    for (const { path, namesNeedle, chance } of pages.slice(0, LIMITS.richPages)) {
      const score = Math.round(CERTAIN_SCORE + CHANCE_WEIGHT * Math.log2(chance));
      const why = namesNeedle ? t('siteLeads.namedSitesSearch') : t('siteLeads.richNamesSearch');
      this.enterPage(hrefOf(path), index, (url) => this.ranker.rateIndexed(url, { score, why }));
    }
  }

  private enterListed(hrefs: string[], list: Address, listed: string): void {
    for (const href of hrefs) {
      if (this.crawl.ledger.addresses.length >= LIMITS.listedAddresses) return;
      this.enterPage(href, list, (url) => {
        const { score, why } = this.ranker.rate(url, null, list);
        return { score, why: score >= SCORES.clue ? `${listed}, ${why}` : listed };
      });
    }
  }

  private enterPage(href: string, from: Address, rate: (url: URL) => Omit<Reason, 'role'>): void {
    const listed = resolveLink(href);
    const url = listed && this.territory.spell(listed);
    if (!url || this.territory.placeOf(url) === 'elsewhere') return;
    // No link tells how many clicks away it is, so its folders stand in for the depth limit.
    const depth = Math.max(1, url.pathname.split('/').filter(Boolean).length);
    this.enter(url, { role: 'page', ...rate(url) }, from.id, depth);
  }

  private enter(url: URL | null, reason: Reason, from: number, depth = 0): Address | undefined {
    const lead: Lead = { ...reason, from, depth, anchor: '', ways: WAYS.lead };
    return url ? this.crawl.discover(url, lead) : undefined;
  }
}
