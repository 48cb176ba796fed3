import { t } from '#t';
import { LANGUAGE } from '../i18n/language';
import { countOf } from '../i18n/numbers';
import type { CheckResult, FindResult, SearchOutcome } from '../model/check';
import { counts, WEAKENING_FLAGS } from '../model/flags';
import type { GapReason, UnreachableReason } from '../model/verdicts';
import { shortAddress } from './wording';

const CAUSES: Record<GapReason | UnreachableReason, string> = {
  permission: t('verdictSentence.causePermission'),
  offline: t('verdictSentence.causeOffline'),
  stopped: t('verdictSentence.causeStopped'),
  'crawl-delay': t('verdictSentence.causeCrawlDelay'),
  budget: t('verdictSentence.causeBudget'),
  'bot-wall': t('verdictSentence.causeBotWall'),
  'rate-limited': t('verdictSentence.causeRateLimited'),
  errors: t('verdictSentence.causeErrors'),
  'needs-script': t('verdictSentence.causeNeedsScript'),
  robots: t('verdictSentence.causeRobots'),
  'not-covered': t('verdictSentence.causeNotCovered'),
  dns: t('verdictSentence.causeDns'),
  refused: t('verdictSentence.causeRefused'),
  tls: t('verdictSentence.causeTls'),
  timeout: t('verdictSentence.causeTimeout'),
  'http-error': t('verdictSentence.causeHttpError'),
  'redirect-loop': t('verdictSentence.causeRedirectLoop'),
  parked: t('verdictSentence.causeParked'),
};

type WeakeningFlag = (typeof WEAKENING_FLAGS)[number];

const WEAKNESSES: Record<WeakeningFlag, string> = {
  nofollow: t('verdictSentence.weaknesseNofollow'),
  sponsored: t('verdictSentence.weaknesseSponsored'),
  ugc: t('verdictSentence.weaknesseUgc'),
  'page-nofollow': t('verdictSentence.weaknessePageNofollow'),
  'page-noindex': t('verdictSentence.weaknessePageNoindex'),
  'robots-blocked': t('verdictSentence.weaknesseRobotsBlocked'),
  'canonical-elsewhere': t('verdictSentence.weaknesseCanonicalElsewhere'),
  'past-size-limit': t('verdictSentence.weaknessePastSizeLimit'),
  'target-broken': t('verdictSentence.weaknesseTargetBroken'),
  'not-a-link': t('verdictSentence.weaknesseNotALink'),
  framed: t('verdictSentence.weaknesseFramed'),
  'off-site': t('verdictSentence.weaknesseOffSite'),
  hidden: t('verdictSentence.weaknesseHidden'),
  orphan: t('verdictSentence.weaknesseOrphan'),
};

const causeOf = ({ reason }: SearchOutcome): string => (reason ? CAUSES[reason] : t('verdictSentence.causeNotKnown'));

const pagesRead = ({ coverage }: SearchOutcome): string => countOf(coverage.read, 'page');

const linksElsewhere = ({ mentions }: CheckResult): boolean => mentions.some(({ kind }) => kind === 'other-page');

function weaknessOf({ links: [best] }: CheckResult): string {
  const weaknesses = WEAKENING_FLAGS.filter((flag) => best?.flags.includes(flag)).map((flag) => WEAKNESSES[flag]);
  return new Intl.ListFormat(LANGUAGE).format(weaknesses);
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
        counting: t('verdictSentence.linksLinkCounts', { site, target }),
        only: t('verdictSentence.linksButLink', { site, target, weakness }),
        best: t('verdictSentence.linksButBest', { site, target, weakness }),
      });
    case 'mentioned':
      return linksElsewhere(result)
        ? t('verdictSentence.linksOtherPages', { site, target })
        : t('verdictSentence.mentionsButDoes', { site, target });
    case 'missing':
      return t('verdictSentence.doesNotLink', { site, target, pagesRead: pagesRead(result) });
    case 'inconclusive':
      return t('verdictSentence.couldNotTell', { site, target, causeOf: causeOf(result) });
    case 'unreachable':
      return t('verdictSentence.couldNotReach', { site, causeOf: causeOf(result) });
  }
}

function aboutPageWithLink(result: CheckResult): string {
  const { target, verdict, links } = result;
  // The verdict is the best link's, which may stand on another page than the given one.
  if (new Set(links.map(({ page }) => page)).size !== 1) {
    return verdict === 'live'
      ? t('verdictSentence.pageYouGave', { target })
      : t('verdictSentence.pageYouGaveLinks', { target });
  }
  const weakness = weaknessOf(result);
  return byLinks(result, {
    counting: t('verdictSentence.pageYouGaveLinksLink', { target }),
    only: t('verdictSentence.pageYouGaveLinksBut', { target, weakness }),
    best: t('verdictSentence.pageYouGaveLinksButBest', { target, weakness }),
  });
}

function aboutUnreadPage(result: CheckResult): string {
  const { target, verdict, reason } = result;
  if (verdict !== 'live' && verdict !== 'weakened') {
    return reason
      ? t('verdictSentence.pageYouGaveCould', { target, causeOf: causeOf(result) })
      : t('verdictSentence.pageYouGaveCouldNot', { target });
  }
  const weakness = weaknessOf(result);
  return byLinks(result, {
    counting: t('verdictSentence.pageYouGaveCouldNotRead', { target }),
    only: t('verdictSentence.pageYouGaveAlt', { target, weakness }),
    best: t('verdictSentence.pageYouGaveMore', { target, weakness }),
  });
}

function aboutPageWithoutLink(result: CheckResult): string {
  const { target } = result;
  const weakness = weaknessOf(result);
  switch (result.verdict) {
    case 'live':
    case 'weakened':
      return byLinks(result, {
        counting: t('verdictSentence.pageYouGaveDoes', { target }),
        only: t('verdictSentence.pageYouGaveDoesNot', { target, weakness }),
        best: t('verdictSentence.pageYouGaveDoesNotHold', { target, weakness }),
      });
    case 'mentioned':
      return linksElsewhere(result)
        ? t('verdictSentence.pageYouGaveNo', { target })
        : t('verdictSentence.pageYouGaveNoLink', { target });
    case 'missing':
      return t('verdictSentence.pageYouGaveNoLinkNor', { target, pagesRead: pagesRead(result) });
    default:
      return t('verdictSentence.pageYouGaveNoLinkCould', { target, causeOf: causeOf(result) });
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
  if (result.failure) return t('verdictSentence.couldNotReachSo', { site, causeOf: causeOf(result) });
  if (result.matchingPages > 0) {
    const pages = countOf(result.matchingPages, 'page');
    return result.reason
      ? t('verdictSentence.mayMore', { text, pages, site, causeOf: causeOf(result) })
      : t('verdictSentence.isOnOf', { text, pages, site });
  }
  if (result.reason) return t('verdictSentence.couldNotTellWhether', { text, site, causeOf: causeOf(result) });
  return t('verdictSentence.notWholeSite', { text, site, pagesRead: pagesRead(result) });
}
