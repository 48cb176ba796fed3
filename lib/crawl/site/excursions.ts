import { t } from '#t';
import { type Address, type Lead, type Role, WAYS } from '../../model/crawl';
import { LIMITS } from '../../model/limits';
import type { PageLink } from '../../model/page';
import { WHY } from '../../model/why';
import { isLaterPageOf } from '../../page/canonical';
import { domainOf } from '../../url/scope';
import { namesLinksPage } from '../ranking/links-words';
import { MyName } from '../ranking/my-name';
import { wordsOf } from '../ranking/words';
import type { Quest } from './quest';
import { carriedAddress, isShortener, looksLikeRedirector } from './redirectors';
import type { Territory } from './territory';

export type Reason = Pick<Lead, 'role' | 'score' | 'why'>;

/** What a frame holds is part of the page that was just read. */
export const FRAME: Reason = { role: 'page', score: 150, why: t('siteExcursions.framePage') };

/** From this score on, an address is thought to redirect to my site. */
export const SUSPECT_SCORE = 350;

/** That of an exit script linked from the given page. */
export const EXIT_SCORE = 120;

const CARRIES_MINE = { score: SUSPECT_SCORE + 50, why: t('siteExcursions.carriesYourAddress') };
const NAMES_MINE = { score: SUSPECT_SCORE, why: t('siteExcursions.textNamesYour') };
const RESEMBLES_MINE = { score: SUSPECT_SCORE, why: t('siteExcursions.looksLikeYour') };
const SHORTENER: Reason = { role: 'probe', score: 100, why: t('siteExcursions.aLinkShortener') };
const MAYBE_REDIRECT: Reason = { role: 'probe', score: 0, why: WHY.maybeRedirect };
const NAMED_REDIRECT: Reason = { role: 'probe', score: 100, why: NAMES_MINE.why };
const OTHER_SITES_FRAME: Reason = { ...FRAME, role: 'aside', why: WHY.otherSitesFrame };
const LINKS_ELSEWHERE: Reason = { role: 'aside', score: 140, why: WHY.linksElsewhere };

/** How many addresses on other sites a search looks at on a guess. */
const ALLOWANCE = new Map<string, number>([
  [MAYBE_REDIRECT.why, LIMITS.guessedRedirects],
  [OTHER_SITES_FRAME.why, LIMITS.offSiteFrames],
  [LINKS_ELSEWHERE.why, LIMITS.offSitePages],
]);

/** A host that has redirected to this many other sites is a shortener, and all links to it are tried. */
const SHORTENER_SITES = 2;

/** Players, maps, adverts and the like, in which the partner cannot have put a link. */
const EMBEDS =
  /(?:^|\.)(?:youtube(?:-nocookie)?|vimeo|facebook|instagram|twitter|spotify|soundcloud|googletagmanager|googlesyndication|doubleclick|recaptcha|hcaptcha|stripe|openstreetmap)\.\w+$|^(?:www|maps)\.google\./;

export const isFrame = ({ kind }: Pick<PageLink, 'kind'>): boolean => kind === 'frame' || kind === 'iframe';

/** Decides which links off the site are worth a look, and which links may be redirects to mine. */
export class Excursions {
  private readonly taken = new Map<string, Set<string>>();
  /** By the host of guessed redirects, the sites that they have led to. */
  private readonly ledTo = new Map<string, Set<string>>();
  private readonly myName: MyName;

  constructor(
    private readonly territory: Territory,
    private readonly quest: Pick<Quest<unknown>, 'target' | 'resembles'>,
    known: Address[],
  ) {
    this.myName = new MyName(quest.target);
    for (const { why, url, skip, hops, from } of known) {
      if (ALLOWANCE.has(why) && skip !== 'site-limit') this.take(why, url);
      if (hops && known[from]) this.revealsShortener(known[from], new URL(url));
    }
  }

  /** Takes in a redirect. True when it shows the first time that a host sends its visitors on to various sites. */
  revealsShortener(from: Address, to: URL): boolean {
    if (from.why !== MAYBE_REDIRECT.why) return false;
    const url = new URL(from.url);
    const sites = this.ledTo.get(url.host) ?? new Set<string>();
    if (sites.size >= SHORTENER_SITES || domainOf(to) === domainOf(url)) return false;
    this.ledTo.set(url.host, sites.add(domainOf(to)));
    return sites.size === SHORTENER_SITES;
  }

  /** A reason to think that the link leads to my site, though its address is another. */
  suspicion(link: PageLink, url: URL, role: Role): Reason | null {
    if (!this.quest.target) return null;
    const carried = carriedAddress(url);
    if (carried) return this.territory.isMine(carried) ? { ...CARRIES_MINE, role } : null;
    if (this.quest.resembles?.(url.href, link.anchor)) return { ...RESEMBLES_MINE, role };
    return link.anchor.toLowerCase().includes(this.quest.target.hostname) ? { ...NAMES_MINE, role } : null;
  }

  /** For a link that leaves the site. */
  reasonFor(link: PageLink, url: URL): Reason | null {
    if (isFrame(link)) return EMBEDS.test(url.hostname) ? null : this.allow(OTHER_SITES_FRAME, url);
    if (!this.quest.target) return null;
    const suspicion = this.suspicion(link, url, 'probe');
    if (suspicion) return suspicion;
    if (namesLinksPage(link.anchor)) return this.enterAnyway(LINKS_ELSEWHERE, url);
    if (isShortener(url)) return SHORTENER;
    if (!looksLikeRedirector(url) || carriedAddress(url)) return null;
    if (this.myName.match(wordsOf(link.anchor))?.share === 1) return NAMED_REDIRECT;
    return this.enterAnyway(MAYBE_REDIRECT, url);
  }

  /** On a links page kept elsewhere only its own further pages are followed: its neighbours are other people's. */
  reasonAside(page: Address, link: PageLink, url: URL): Reason | null {
    const continuesList =
      page.ways & WAYS.link && /page|start|offset/i.test(url.href) && isLaterPageOf(url, new URL(page.url));
    const isNextPage = page.ways & WAYS.link && /\bnext\b/i.test(link.rel) && url.origin === new URL(page.url).origin;
    return continuesList || isNextPage ? this.enterAnyway(LINKS_ELSEWHERE, url) : this.suspicion(link, url, 'probe');
  }

  isPastAllowance({ why, url }: Address): boolean {
    if (this.taken.get(why)?.has(url)) return false;
    if (why === MAYBE_REDIRECT.why) return this.ledTo.get(new URL(url).host)?.size !== SHORTENER_SITES;
    return why === LINKS_ELSEWHERE.why;
  }

  /** Also past the allowance: the report names a links page left unread, and a host may yet prove to be a shortener. */
  private enterAnyway(reason: Reason, url: URL): Reason {
    return this.allow(reason, url) ?? reason;
  }

  private allow(reason: Reason, url: URL): Reason | null {
    const taken = this.taken.get(reason.why);
    if (taken && !taken.has(url.href) && taken.size >= (ALLOWANCE.get(reason.why) ?? 0)) return null;
    this.take(reason.why, url.href);
    return reason;
  }

  private take(why: string, url: string): void {
    this.taken.set(why, (this.taken.get(why) ?? new Set<string>()).add(url));
  }
}
