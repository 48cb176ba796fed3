import { Client } from '../crawl/client';
import { outcomeOf, progressOf } from '../crawl/site/outcome';
import type { Quest } from '../crawl/site/quest';
import { SiteWalk } from '../crawl/site/site-walk';
import type { SearchOutcome } from '../model/check';
import type { Job } from '../model/job';
import { parseAddress } from '../url/address';
import type { TaskSetting } from './task';

/** Reads all of a site that the budget allows, for a job that looks for no link and so never ends early. */
export class WholeSite<Notes> {
  readonly walk: SiteWalk<Notes>;
  hasEnded = false;

  constructor(
    private readonly job: Pick<Job, 'site' | 'options'>,
    { network, ledger, signal, isFrozen, onPage }: TaskSetting<Notes>,
    quest: Pick<Quest<Notes>, 'sought' | 'examine' | 'settled'>,
  ) {
    const { options } = job;
    const site = parseAddress(job.site);
    const client = new Client(network, { signal, connections: options.connections, named: [site.url] });
    this.walk = new SiteWalk(
      { site, options, ledger, client, isFrozen, onPage },
      { ...quest, target: null, isMine: () => false },
    );
  }

  async read(): Promise<void> {
    await this.walk.openSite();
    await this.walk.run(() => false);
    this.hasEnded = true;
  }

  outcome(): SearchOutcome {
    return this.hasEnded ? outcomeOf(this.walk, this.job.site) : progressOf(this.walk, this.job.site);
  }
}
