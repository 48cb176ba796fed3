import type { FoundLink } from '../model/check';
import { type Evidence, weaknesses } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';
import { canonical } from './canonical';
import { crowded } from './crowded';
import { clicksOf, deep } from './deep';
import { framed } from './framed';
import { notALink } from './not-a-link';
import { offSite } from './off-site';
import { orphan } from './orphan';
import { directiveEvidence, doubtfulDirectiveEvidence } from './page-directives';
import { pastSizeLimit } from './past-size-limit';
import { relEvidence } from './rel';
import { robotsBlocked } from './robots-blocked';
import { scriptAdded } from './script-added';
import { singledOut } from './singled-out';
import { siteMoved } from './site-moved';
import { sitewide } from './sitewide';
import { targetBroken } from './target-broken';
import { viaRedirect } from './via-redirect';
import { visibility } from './visibility';

const CHECKS: ((facts: LinkFacts) => Evidence[])[] = [
  ({ rel }) => relEvidence(rel),
  ({ metas, robotsHeader }) => directiveEvidence(metas, robotsHeader),
  ({ metas, robotsHeader }) => doubtfulDirectiveEvidence(metas, robotsHeader),
  robotsBlocked,
  canonical,
  pastSizeLimit,
  targetBroken,
  notALink,
  framed,
  offSite,
  visibility,
  orphan,
  viaRedirect,
  siteMoved,
  scriptAdded,
  deep,
  crowded,
  sitewide,
  singledOut,
];

export function judgeLink(facts: LinkFacts): FoundLink {
  const evidence = CHECKS.flatMap((check) => check(facts));
  const { page, url, href, anchor, snippet, context, region, mark, path, headers, robots, seenIn, company } = facts;
  const folders = new URL(page).pathname.split('/').length - 2;
  const placement = { clicks: clicksOf(path), folders, outbound: company.outbound, position: company.position };
  const flags = evidence.map(({ flag }) => flag);
  return {
    page,
    url,
    href,
    anchor,
    flags,
    evidence,
    snippet,
    context,
    region,
    placement,
    path,
    headers,
    robots,
    seenIn,
    mark,
  };
}

/** Notes that depend on how far the search got are left out, so that the order is steady. */
const doubts = (link: FoundLink): number => link.flags.filter((flag) => flag !== 'deep' && flag !== 'sitewide').length;

export const bestFirst = (left: FoundLink, right: FoundLink): number =>
  weaknesses(left) - weaknesses(right) || doubts(left) - doubts(right);
