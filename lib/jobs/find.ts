import { Client } from '../crawl/client';
import { outcomeOf, progressOf } from '../crawl/site/outcome';
import { type Quest, type ReadPage, SiteWalk } from '../crawl/site/site-walk';
import type { PageMatches } from '../model/check';
import type { StoredPage } from '../model/crawl';
import type { FindJob } from '../model/job';
import { LIMITS } from '../model/limits';
import { excerptAt, findRanges } from '../page/text-search';
import { parseAddress } from '../url/address';
import type { Task, TaskSetting } from './task';

const EXCERPTS_PER_PAGE = 3;

/** Searches a whole site for a word or phrase. */
export function findTask(job: FindJob, { network, ledger, signal, isFrozen, onPage }: TaskSetting<PageMatches>): Task {
  const pages: PageMatches[] = [];
  let matchingPages = 0;
  let hasEnded = false;

  function examine({ address, html, facts, isEcho }: ReadPage): PageMatches | undefined {
    if (isEcho) return undefined;
    const haystack = job.query.within === 'text' ? facts.text : html;
    const ranges = findRanges(haystack, job.query);
    if (!ranges.length) return undefined;
    const excerpts = ranges.slice(0, EXCERPTS_PER_PAGE).map(([start, end]) => excerptAt(haystack, start, end));
    return { page: address.url, title: facts.title, count: ranges.length, excerpts };
  }

  function recorded({ notes, outcome }: StoredPage<PageMatches>): void {
    if (notes && outcome !== 'duplicate' && ++matchingPages <= LIMITS.matchingPages) pages.push(notes);
  }

  const site = parseAddress(job.site);
  const options = { ...job.options, keywords: [job.query.text], priorityWords: [] };
  const client = new Client(network, { signal, connections: options.connections, named: [site.url], witness: null });
  const quest: Quest<PageMatches> = {
    target: null,
    sought: { host: null, text: job.query.text },
    isMine: () => false,
    examine,
    settled: (_, page) => page && recorded(page),
  };
  const walk = new SiteWalk({ site, options, ledger, client, isFrozen, onPage }, quest);
  ledger.pages.forEach(recorded);

  return {
    crawl: walk.crawl,
    async run() {
      await walk.openSite();
      await walk.run(() => false);
      hasEnded = true;
    },
    result: () => ({ ...(hasEnded ? outcomeOf : progressOf)(walk, job.site), pages, matchingPages }),
  };
}
