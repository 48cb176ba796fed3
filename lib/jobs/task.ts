import type { Network } from '../crawl/client';
import type { Crawl } from '../crawl/crawl';
import type { Ledger } from '../crawl/ledger';
import type { PageListener } from '../crawl/site/quest';
import type { Job } from '../model/job';
import type { PageSnapshot } from '../model/page';

export interface TaskSetting<Notes> {
  network: Network;
  ledger: Ledger<Notes>;
  signal: AbortSignal;
  /** The job was stopped: conclude from what is recorded, and request nothing. */
  isFrozen: boolean;
  /** A page from the user's own tab, to be entered in this run. */
  tabPage?: PageSnapshot;
  onPage?: PageListener;
  /** Stores the result now, rather than with the next batch. */
  publish?(): Promise<void>;
}

/**
 * One run of a job. A task keeps no state of its own across runs: given the ledger of an earlier run, it takes the
 * same steps, finds them recorded, and so arrives where that run ended.
 */
export interface Task {
  crawl: Pick<Crawl<unknown>, 'left' | 'current' | 'drain'>;
  run(): Promise<void>;
  /** The result as it stands. */
  result(): Job['result'];
}
