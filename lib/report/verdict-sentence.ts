import type { CheckResult, FindResult, SearchOutcome } from '../model/check';
import { counts, WEAKENING_FLAGS } from '../model/flags';
import type { GapReason, UnreachableReason } from '../model/verdicts';
import { countOf, shortAddress } from './wording';

const CAUSES: Record<GapReason | UnreachableReason, string> = {
  permission: 'the browser withheld access to the site',
  offline: 'this computer was offline',
  stopped: 'the search was stopped',
  'crawl-delay': 'the site asks for too long a wait between pages',
  budget: 'the page budget ran out',
  'bot-wall': 'the site turns automated visitors away',
  'rate-limited': 'the site asked for fewer requests',
  errors: 'some pages failed to load',
  'needs-script': 'some pages are built by scripts',
  robots: 'robots.txt closes part of the site',
  'not-covered': 'part of the site lies outside this search',
  dns: 'its name was not found',
  refused: 'it refused the connection',
  tls: 'its secure connection failed',
  timeout: 'it did not answer in time',
  'http-error': 'it answered with an error',
  'redirect-loop': 'it redirects in a loop',
  parked: 'its domain shows only a parking page',
};

type WeakeningFlag = (typeof WEAKENING_FLAGS)[number];

const WEAKNESSES: Record<WeakeningFlag, string> = {
  nofollow: 'is marked nofollow',
  sponsored: 'is marked sponsored',
  ugc: 'is marked as user content',
  'page-nofollow': 'is on a page marked nofollow',
  'page-noindex': 'is on a page marked noindex',
  'robots-blocked': 'is closed to Googlebot by robots.txt',
  'canonical-elsewhere': 'is on a page that names another as canonical',
  'past-size-limit': 'stands past the 2 MB that Googlebot reads',
  'target-broken': 'points at a page of yours that is gone',
  'not-a-link': 'is not one that search engines follow',
  framed: 'is only inside a frame',
  'off-site': 'stands on another site',
  hidden: 'is not visible to visitors',
  orphan: 'is on a page that the home page does not lead to',
};

const causeOf = ({ reason }: SearchOutcome): string => (reason ? CAUSES[reason] : 'the cause is not known');

const pagesRead = ({ coverage }: SearchOutcome): string => countOf(coverage.read, 'page');

const linksElsewhere = ({ mentions }: CheckResult): boolean => mentions.some(({ kind }) => kind === 'other-page');

function weaknessOf({ links: [best] }: CheckResult): string {
  const weaknesses = WEAKENING_FLAGS.filter((flag) => best?.flags.includes(flag)).map((flag) => WEAKNESSES[flag]);
  return new Intl.ListFormat('en').format(weaknesses);
}

function byLinks({ links }: CheckResult, sentences: { counting: string; only: string; best: string }): string {
  if (links.some(counts)) return sentences.counting;
  return links.length > 1 ? sentences.best : sentences.only;
}

function aboutSite(result: CheckResult): string {
  const { target } = result;
  const site = shortAddress(result.site);
  const weakness = weaknessOf(result);
  switch (result.verdict) {
    case 'live':
    case 'weakened':
      return byLinks(result, {
        counting: `${site} links to ${target}, and the link counts.`,
        only: `${site} links to ${target}, but the link ${weakness}.`,
        best: `${site} links to ${target}, but the best link ${weakness}.`,
      });
    case 'mentioned':
      return linksElsewhere(result)
        ? `${site} links to other pages of yours, but not to ${target}.`
        : `${site} mentions ${target}, but does not link to it.`;
    case 'missing':
      return `${site} does not link to ${target}: the whole site was read (${pagesRead(result)}).`;
    case 'inconclusive':
      return `Could not tell whether ${site} links to ${target}: ${causeOf(result)}.`;
    case 'unreachable':
      return `Could not reach ${site}, so nothing is known about the link: ${causeOf(result)}.`;
  }
}

function aboutPageWithLink(result: CheckResult): string {
  const { target, verdict, links } = result;
  // The verdict is the best link's, which may stand on another page than the given one.
  if (new Set(links.map(({ page }) => page)).size !== 1) {
    return verdict === 'live'
      ? `The page you gave links to ${target}, and the site has a link that counts.`
      : `The page you gave links to ${target}, but every link found is weakened.`;
  }
  const weakness = weaknessOf(result);
  return byLinks(result, {
    counting: `The page you gave links to ${target}, and the link counts.`,
    only: `The page you gave links to ${target}, but the link ${weakness}.`,
    best: `The page you gave links to ${target}, but the best link ${weakness}.`,
  });
}

function aboutUnreadPage(result: CheckResult): string {
  const { target, verdict, reason } = result;
  if (verdict !== 'live' && verdict !== 'weakened') {
    return reason
      ? `The page you gave could not be read, so it may still link to ${target}: ${causeOf(result)}.`
      : `The page you gave could not be read, so it may still link to ${target}.`;
  }
  const weakness = weaknessOf(result);
  return byLinks(result, {
    counting: `The page you gave could not be read; another page links to ${target}, and the link counts.`,
    only: `The page you gave could not be read; another page links to ${target}, but the link ${weakness}.`,
    best: `The page you gave could not be read; another page links to ${target}, but the best link ${weakness}.`,
  });
}

function aboutPageWithoutLink(result: CheckResult): string {
  const { target } = result;
  const weakness = weaknessOf(result);
  switch (result.verdict) {
    case 'live':
    case 'weakened':
      return byLinks(result, {
        counting: `The page you gave does not hold the link; another page links to ${target}, and the link counts.`,
        only: `The page you gave does not hold the link; another page links to ${target}, but the link ${weakness}.`,
        best: `The page you gave does not hold the link; another page links to ${target}, but the best link ${weakness}.`,
      });
    case 'mentioned':
      return linksElsewhere(result)
        ? `The page you gave has no link to ${target}; the site links to other pages of yours, but not to ${target}.`
        : `The page you gave has no link to ${target}; the site mentions ${target}, but does not link to it.`;
    case 'missing':
      return `The page you gave has no link to ${target}, nor has the rest of the site (${pagesRead(result)} read).`;
    default:
      return `The page you gave has no link to ${target}; could not tell whether another page has one: ${causeOf(result)}.`;
  }
}

export function verdictSentence(result: CheckResult): string {
  const { knownPage, verdict } = result;
  if (knownPage === null || verdict === 'unreachable') return aboutSite(result);
  if (knownPage === 'holds') return aboutPageWithLink(result);
  return knownPage === 'unread' ? aboutUnreadPage(result) : aboutPageWithoutLink(result);
}

/** The answer of a finished text search. */
export function findSentence(text: string, result: FindResult): string {
  const site = shortAddress(result.site);
  if (result.failure) return `Could not reach ${site}, so it was not searched: ${causeOf(result)}.`;
  if (result.matchingPages > 0) {
    const pages = countOf(result.matchingPages, 'page');
    return result.reason
      ? `“${text}” is on ${pages} of ${site}, and may be on more: ${causeOf(result)}.`
      : `“${text}” is on ${pages} of ${site}.`;
  }
  if (result.reason) return `Could not tell whether “${text}” is on ${site}: ${causeOf(result)}.`;
  return `“${text}” is not on ${site}: the whole site was read (${pagesRead(result)}).`;
}
