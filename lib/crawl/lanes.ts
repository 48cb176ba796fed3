import type { Address } from '../model/crawl';
import { bareHost } from '../url/page-key';
import type { Frontier } from './frontier';

/** One host's queue. */
export interface Lane {
  url: URL;
  frontier: Frontier;
  /** Requests under way, counted by whoever starts them. */
  active: number;
  /** While this request is under way nothing more is started, since its answer may make the rest needless. */
  awaited: Address | null;
}

/** The addresses that wait for their turn, in one queue for each host. */
export class Lanes {
  private readonly byHost = new Map<string, Lane>();
  private readonly withWork = new Set<Lane>();
  /** A frontier may still hold an address that has been removed; only these count. */
  private readonly addresses = new Set<Address>();

  constructor(
    private readonly newFrontier: () => Frontier,
    private readonly capacityOf: (url: URL) => number,
  ) {}

  get waiting(): number {
    return this.addresses.size;
  }

  has(address: Address): boolean {
    return this.addresses.has(address);
  }

  /** An address that waits already moves to the place that its score now gives it. */
  add(address: Address, url: URL): void {
    const host = bareHost(url);
    const lane = this.byHost.get(host) ?? { url, frontier: this.newFrontier(), active: 0, awaited: null };
    this.byHost.set(host, lane);
    lane.frontier.add(address, url);
    this.withWork.add(lane);
    this.addresses.add(address);
  }

  remove(address: Address): void {
    this.addresses.delete(address);
  }

  /** Hands out each host's best addresses, while the host has capacity and the crawl has room. */
  fill(hasRoom: () => boolean, start: (address: Address, lane: Lane) => void): void {
    for (const lane of this.withWork) {
      if (!hasRoom()) return;
      const capacity = this.capacityOf(lane.url);
      while (!lane.awaited && lane.active < capacity && hasRoom()) {
        const address = lane.frontier.take();
        if (!address) {
          this.withWork.delete(lane);
          break;
        }
        if (this.addresses.delete(address)) start(address, lane);
      }
    }
  }
}
