import { t } from '#t';
import { bestFirst, judgeLink } from '../../checks/judge-link';
import { Ledger } from '../../crawl/ledger';
import { LinkResolver } from '../../crawl/link-resolver';
import { readShown } from '../../crawl/site/shown-page';
import type { PageJudgement } from '../../model/check';
import type { PageSnapshot } from '../../model/page';
import type { CrawlOptions } from '../../model/settings';
import { readPage } from '../../page/read-page';
import { matchesTarget, parseTarget } from '../../url/target';
import type { TaskSetting } from '../task';
import { inquire } from './inquiry';
import { mergeShown } from './merge-shown';
import type { CheckNotes } from './notes';
import { linksIn } from './renders';
import { type CheckSpec, LinkSearch } from './search';

type Network = TaskSetting<CheckNotes>['network'];

const ON_ITS_OWN = { movedFrom: null, framedIn: null, offSiteFrom: null, path: null, spread: { holding: 1, read: 1 } };

function caveatFor(knowsHeaders: boolean, knowsRobots: boolean): string | null {
  if (knowsHeaders) return knowsRobots ? null : t('checkJudgePage.robotsUnread');
  return knowsRobots ? t('checkJudgePage.headersUnread') : t('checkJudgePage.headersAndRobotsUnread');
}

async function judgeFor(
  spec: CheckSpec,
  snapshot: PageSnapshot,
  network: Network,
  signal: AbortSignal,
): Promise<PageJudgement> {
  const ledger = new Ledger<CheckNotes>();
  const search = new LinkSearch(spec, { network, ledger, signal, isFrozen: false });
  const { walk } = search;
  const given = await walk.entrance.openGiven();
  const served = ledger.pages.get(given.id);
  const knowsSource = served?.headers !== undefined && served.outcome !== 'gate';
  const shown = linksIn(snapshot, readShown(snapshot, served), given, search).links;
  const inSource = (served?.notes?.links ?? []).map((link) => ({ ...link, mark: undefined }));
  const marked = mergeShown(inSource, shown, { seenIn: 'tab', knowsSource, sightOfAbsent: undefined }).filter(
    ({ mark }) => mark !== undefined,
  );
  const links = await Promise.all(
    marked.map(async (link) =>
      judgeLink({ ...link, ...(await inquire(link, given.id, walk, search.ownPages)), ...ON_ITS_OWN }),
    ),
  );
  const { trouble } = await walk.crawl.robots.rulesFor(walk.entrance.site.url);
  return { links, caveat: caveatFor(knowsSource, !trouble) };
}

/** Judges the links to my sites in a tab's DOM, together with the headers and robots.txt that the server sends us. */
export async function judgePage(
  snapshot: PageSnapshot,
  targets: string[],
  options: CrawlOptions,
  network: Network,
): Promise<PageJudgement> {
  const ending = new AbortController();
  const linked = new LinkResolver().resolve(readPage(snapshot.html, snapshot.url));
  const specs = targets
    .map(parseTarget)
    .filter((target) => linked.some(({ to }) => matchesTarget(target, to.url)))
    .map(({ label }) => ({ site: snapshot.url, target: label, options, lastSeenOn: null }));
  try {
    const all = await Promise.all(specs.map((spec) => judgeFor(spec, snapshot, network, ending.signal)));
    return {
      links: all.flatMap(({ links }) => links).sort(bestFirst),
      caveat: all.find(({ caveat }) => caveat)?.caveat ?? null,
    };
  } finally {
    ending.abort();
  }
}
