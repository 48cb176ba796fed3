import { t } from '#t';
import { rowKey } from '../../backlinks/identity';
import type { Observation } from '../../backlinks/judge-row';
import type { Backlink, LinkMemory } from '../../model/backlink';
import { isIndirect } from '../../model/flags';
import { InputError } from '../../model/input-error';
import type { PageSnapshot } from '../../model/page';
import { withNetwork } from '../../platform/network';
import { readSettings } from '../../platform/settings';
import { addBacklinks, chunkOf, readBacklinks } from '../../store/backlinks';
import { readJob } from '../../store/jobs';
import { readMemory } from '../../store/link-history';
import { readScheduledAt, saveRun } from '../../store/run-writes';
import { reviveRun } from './control';
import { lookInTab } from './look-in-tab';
import { StoredRobots, settingFor } from './shared';
import { writeFor } from './sweep';

async function enter(row: Backlink, memory: LinkMemory, seen: Observation): Promise<void> {
  const now = Date.now();
  await saveRun(null, {
    rows: new Map([[row.id, writeFor(row, memory, seen, now)]]),
    scheduledAt: (await readScheduledAt()) ?? now,
  });
}

export async function completeRowInTab(id: number, snapshot: PageSnapshot): Promise<void> {
  const row = (await readBacklinks([chunkOf(id)])).find((one) => one.id === id);
  if (!row) throw new InputError(t('monitorSingleRows.linkBeenDeleted'));
  const [memory, { crawl }] = await Promise.all([readMemory(id), readSettings()]);
  const ending = new AbortController();
  const seen = await withNetwork((network) =>
    lookInTab(row, memory, snapshot, settingFor([row], crawl, new StoredRobots(Date.now()), network, ending.signal)),
  ).finally(() => ending.abort());
  if (!seen) throw new InputError(t('monitorSingleRows.pageNoLink', { site: row.site }));
  await enter(row, memory, seen);
}

/** Adds a finished check to the list: the page with its link, or else what the user gave, as a promised link. */
export async function watchCheck(jobId: number): Promise<number> {
  const job = await readJob(jobId);
  if (job?.kind !== 'check' || !job.result) throw new InputError(t('monitorSingleRows.onlyFinishedCheck'));
  const [link] = job.result.links;
  const entry = {
    site: job.target,
    source: link && !isIndirect(link) ? link.page : job.site,
    isPromised: link ? undefined : true,
  };
  const { rows } = await addBacklinks([entry]);
  const row =
    rows[0] ?? (await readBacklinks()).find((one) => rowKey({ ...one, targetPage: undefined }) === rowKey(entry));
  if (!row) throw new Error(t('monitorSingleRows.rowNotAdded'));
  if (link && job.updatedAt > (row.checkedAt ?? 0)) {
    const needsRender = link.flags.includes('script-added') || link.flags.includes('hidden');
    await enter(row, { ...(await readMemory(row.id)), needsRender }, { kind: 'present', link, hasMoved: false });
  } else await saveRun(null, { rows: new Map(), scheduledAt: (await readScheduledAt()) ?? Date.now() });
  void reviveRun();
  return row.id;
}
