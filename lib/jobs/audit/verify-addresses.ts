import { t } from '#t';
import { Client, type Network } from '../../crawl/client';
import { Ledger } from '../../crawl/ledger';
import { DEFAULT_AUDIT, DEFAULT_AUDIT_BUDGET, type Verified } from '../../model/audit';
import { type Address, firstLead, WAYS } from '../../model/crawl';
import { DEFAULT_SETTINGS } from '../../model/settings';
import { AuditWalk } from './audit-walk';
import type { AuditNotes } from './notes';
import { verify } from './verified';

/** Verifies the links of one page, as an audit that analyses nothing. Each address is answered once, as soon as it can be. */
export async function verifyAddresses(
  { page, urls }: { page: string; urls: string[] },
  network: Network,
  signal: AbortSignal,
  onAnswer: (answer: Verified) => void,
): Promise<void> {
  const url = new URL(page);
  const ledger = new Ledger<AuditNotes>();
  const client = new Client(network, { signal, named: [url], witness: url });
  const setting = { site: { url, hasScheme: true }, options: DEFAULT_SETTINGS.crawl, ledger, client, isFrozen: false };
  const walk = new AuditWalk(setting, { ...DEFAULT_AUDIT, analysisFilters: ['*'] });
  /** By the address whose answer they wait for. */
  const waiting = new Map<Address, Address[]>();

  function tryToAnswer(address: Address): void {
    const answer = verify(address, ledger);
    const { end } = ledger.trail(address);
    if (answer.problem === 'not-reached') waiting.set(end, [...(waiting.get(end) ?? []), address]);
    else onAnswer(answer);
  }

  walk.onSettled = (address) => {
    const waiters = waiting.get(address);
    waiting.delete(address);
    waiters?.forEach(tryToAnswer);
  };
  for (const linked of [...new Set(urls)].map((href) => new URL(href))) {
    const lead = firstLead(t('why.linked'), { role: walk.references.roleOf(linked, false), ways: WAYS.link });
    tryToAnswer(walk.crawl.discover(linked, lead));
  }
  await walk.crawl.run(DEFAULT_AUDIT_BUDGET, () => false);
}
