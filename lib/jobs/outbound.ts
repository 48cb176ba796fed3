import { siteOf } from '../backlinks/swaps';
import { Client } from '../crawl/client';
import { edgeTarget } from '../crawl/edges';
import { outcomeOf, progressOf } from '../crawl/site/outcome';
import { carriedAddress } from '../crawl/site/redirectors';
import { type Quest, type ReadPage, SiteWalk } from '../crawl/site/site-walk';
import type { LinkedSite } from '../model/check';
import type { OutboundJob } from '../model/job';
import { LIMITS } from '../model/limits';
import { parseAddress } from '../url/address';
import { isPrivateAddress } from '../url/private-address';
import type { Task, TaskSetting } from './task';

/** Reads my own site for the sites that it links to. A page's notes are those sites. */
export function outboundTask(
  job: OutboundJob,
  { network, ledger, signal, isFrozen, onPage }: TaskSetting<string[]>,
): Task {
  let hasEnded = false;

  /** A private address is left out: as a row of the list it would count as one that the user named. */
  const otherSite = (url: URL | null): string | null =>
    url && walk.territory.placeOf(url) === 'elsewhere' && !isPrivateAddress(url) ? siteOf(url.href) : null;

  function examine({ links }: ReadPage): string[] | undefined {
    const anchors = links.filter(({ link }) => link.kind === 'anchor');
    const sites = anchors.flatMap(({ to }) => otherSite(to.url) ?? otherSite(carriedAddress(to.url)) ?? []);
    return sites.length ? [...new Set(sites)] : undefined;
  }

  /** The sites to which addresses such as /go/partner redirect, by address id. */
  function exits(): Map<number, string> {
    const redirects = [...ledger.pages.values()].filter(({ redirectTo }) => redirectTo !== undefined);
    return new Map(
      redirects.flatMap(({ id }) => {
        const site = otherSite(new URL(ledger.trail(ledger.at(id)).end.url));
        return site ? [[id, site]] : [];
      }),
    );
  }

  function linkedSites(): LinkedSite[] {
    const exitTo = exits();
    const sites = new Map<string, LinkedSite>();
    // In order of discovery, so that the result does not depend on which answer came first.
    const pages = [...ledger.pages.values()].sort((a, b) => a.id - b.id);
    for (const { id, notes = [], links = [], outcome } of pages) {
      if (outcome === 'duplicate') continue;
      const byRedirect = [...links].flatMap((edge) => exitTo.get(edgeTarget(edge)) ?? []);
      for (const site of new Set([...notes, ...byRedirect])) {
        const linked = sites.get(site) ?? { site, pageCount: 0, pages: [] };
        sites.set(site, linked);
        if (linked.pageCount++ < LIMITS.pagesPerLinkedSite) linked.pages.push(ledger.at(id).url);
      }
    }
    return [...sites.values()].sort((a, b) => a.site.localeCompare(b.site));
  }

  const site = parseAddress(job.site);
  const { options } = job;
  const client = new Client(network, { signal, connections: options.connections, named: [site.url], witness: null });
  const quest: Quest<string[]> = {
    target: null,
    sought: { host: null, text: '' },
    isMine: () => false,
    examine,
    settled: () => {},
  };
  const walk = new SiteWalk({ site, options, ledger, client, isFrozen, onPage }, quest);

  return {
    crawl: walk.crawl,
    async run() {
      await walk.openSite();
      await walk.run(() => false);
      hasEnded = true;
    },
    result: () =>
      hasEnded ? { ...outcomeOf(walk, job.site), sites: linkedSites() } : { ...progressOf(walk, job.site), sites: [] },
  };
}
