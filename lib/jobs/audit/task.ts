import { t } from '#t';
import { Client } from '../../crawl/client';
import { unreachable } from '../../crawl/site/outcome';
import type { AuditCounters, AuditResult, AuditRow } from '../../model/audit';
import { noCounters } from '../../model/audit';
import type { AuditJob } from '../../model/job';
import { saveAuditRows } from '../../store/audit-rows';
import { parseAddress } from '../../url/address';
import type { Task, TaskSetting } from '../task';
import { AuditWalk } from './audit-walk';
import type { AuditNotes } from './notes';
import { deducedFolders, isReported, rowsOf } from './rows';

function count(walk: AuditWalk): AuditCounters {
  const { ledger } = walk.crawl;
  const counters = noCounters();
  const { toResolve, toAnalyse } = counters;
  for (const address of ledger.addresses) {
    if (!isReported(address, walk)) continue;
    const record = ledger.pages.get(address.id);
    counters[address.role === 'probe' ? 'outbound' : 'internal'] += 1;
    if (address.skip) counters.skipped += 1;
    else (address.role === 'page' ? toAnalyse : toResolve)[record ? 'done' : 'waiting'] += 1;
    if (record?.notes?.page) counters.analysed += 1;
    counters.references += record?.notes?.page?.references ?? 0;
  }
  return counters;
}

/** Verifies every link of a site. */
export function auditTask(job: AuditJob, { network, ledger, signal, isFrozen, onPage }: TaskSetting<AuditNotes>): Task {
  const site = parseAddress(job.site);
  const { options } = job;
  const client = new Client(network, {
    signal,
    connections: options.connections,
    named: [site.url],
    witness: site.url,
  });
  const walk = new AuditWalk({ site, options, ledger, client, isFrozen, onPage }, job.audit);
  let ending: Partial<AuditResult> = {};
  let deduced: number | null = null;

  function conclude(rows: AuditRow[]): Partial<AuditResult> {
    const states = { ok: 0, broken: 0, unverified: 0, skipped: 0 };
    for (const { state } of rows) states[state] += 1;
    const unread = isFrozen ? 'stopped' : walk.patience.isSpent ? 'bot-wall' : 'budget';
    const noPage = rows.some(({ isPage }) => isPage) ? null : t('auditTask.noPageSite');
    const reason = rows.some(({ problem }) => problem === 'not-reached') ? unread : null;
    const failure = unreachable(walk)?.failure ?? (isFrozen ? null : noPage);
    return { states, reason, failure, contacts: walk.contacts.all() };
  }

  return {
    crawl: walk.crawl,
    async run() {
      await walk.openSite();
      await walk.crawl.run(options.budget, () => walk.patience.isSpent);
      const rows = rowsOf(walk);
      await saveAuditRows(job.id, rows);
      deduced = deducedFolders(rows);
      ending = conclude(rows);
    },
    result: () => ({
      site: walk.entrance.home?.url ?? site.url.href,
      counters: { ...count(walk), deduced },
      states: null,
      reason: null,
      failure: null,
      checkedAt: new Date().toISOString(),
      ...ending,
    }),
  };
}
