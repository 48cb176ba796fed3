import QuickLRU from 'quick-lru';
import { Client, type Network } from '../../crawl/client';
import type { RobotsShelf } from '../../crawl/robots-cache';
import type { Backlink } from '../../model/backlink';
import type { KeptRobots } from '../../model/robots';
import type { CrawlOptions } from '../../model/settings';
import { readKeptOrigins, readKeptRobots } from '../../store/run-writes';
import { parseAddress } from '../../url/address';
import { OwnPages } from '../check/own-pages';
import type { LookSetting } from './row-search';

/** robots.txt files that are fresh enough. New ones wait in `unsaved` for the run's next batch. */
export class StoredRobots implements RobotsShelf {
  unsaved = new Map<string, KeptRobots>();
  private readonly recent = new QuickLRU<string, KeptRobots>({ maxSize: 500 });

  /** Asking the store for a file that it lacks costs as much as for one that it has. */
  private readonly stored = readKeptOrigins();

  constructor(private readonly freshSince: number) {}

  async get(origin: string): Promise<Uint8Array | undefined> {
    const kept =
      this.recent.get(origin) ?? ((await this.stored).has(origin) ? await readKeptRobots(origin) : undefined);
    return kept && kept.at >= this.freshSince ? kept.bytes : undefined;
  }

  put(origin: string, bytes: Uint8Array): void {
    const kept = { bytes: bytes.slice(), at: Date.now() };
    this.recent.set(origin, kept);
    void this.stored.then((origins) => origins.add(origin));
    this.unsaved.set(origin, kept);
  }
}

/** What the checks of these rows have in common. */
export function settingFor(
  rows: Backlink[],
  options: CrawlOptions,
  robotsShelf: RobotsShelf,
  network: Network,
  signal: AbortSignal,
): LookSetting {
  const named = [...new Set(rows.map(({ site }) => site))].map((site) => parseAddress(site).url);
  const ownPages = new OwnPages(new Client(network, { signal, named }));
  return { network, signal, options, ownPages, robotsShelf };
}
