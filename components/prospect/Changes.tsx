import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../lib/model/crawl';
import type { ProspectJob } from '../../lib/model/job';
import type { ProspectChange } from '../../lib/model/prospect';
import { compareScans } from '../../lib/prospects/compare';
import { countOf } from '../../lib/report/wording';
import { loadCrawl } from '../../lib/store/job-writes';
import { readProspects, watchProspects } from '../../lib/store/prospects';
import { useStored } from '../hooks/useStored';
import { Pager } from '../ui/Pager';

const CHANGES_PER_SHEET = 50;
const ANSWERED: Outcome[] = ['read', 'duplicate', 'binary', 'redirect', 'parked'];

const WORDS: Record<ProspectChange['change'], string> = {
  new: 'New to the directory',
  gone: 'Gone: no longer linked to, or now left out by your options',
  unreadable: 'Could not be read this time',
  changed: 'Changed: ',
};

/** Null unless this is a rescan. */
async function readChanges({ id, result }: ProspectJob): Promise<ProspectChange[] | null> {
  const earlier = await readProspects(id, 'earlier');
  if (!earlier) return null;
  const [prospects, { pages, addresses }] = await Promise.all([readProspects(id), loadCrawl(id)]);
  // A site that is down has no record of a page: its robots.txt could not be had.
  const closed = addresses.filter(({ skip }) => skip === 'robots' || skip === 'crawl-delay');
  const failed = [...closed, ...pages.filter(({ outcome }) => !ANSWERED.includes(outcome))].map(({ url }) => url);
  return compareScans(earlier, { prospects: prospects ?? [], isComplete: result?.reason === null, failed });
}

export function Changes({ job }: { job: ProspectJob }): JSX.Element | null {
  const [sheet, setSheet] = useState(0);
  const changes = useStored(
    `${job.id} ${job.updatedAt}`,
    () => readChanges(job),
    (reload) => watchProspects((stored) => stored === job.id && reload()),
  );
  if (!changes) return null;
  const extent = job.result?.reason && 'The rescan is not finished.';
  if (!changes.length) return <p class="card scan-changes">No site differs from the scan before. {extent}</p>;
  return (
    <details class="card scan-changes">
      <summary>
        {countOf(changes.length, 'site differs', 'sites differ')} from the scan before. {extent}
      </summary>
      <ul class="plain-list">
        {changes.slice(sheet * CHANGES_PER_SHEET, (sheet + 1) * CHANGES_PER_SHEET).map(({ site, change, fields }) => (
          <li key={site}>
            <strong>{site}</strong> <span class="muted">{WORDS[change] + fields.join(', ')}</span>
          </li>
        ))}
      </ul>
      <Pager sheet={sheet} sheets={Math.ceil(changes.length / CHANGES_PER_SHEET)} onTurn={setSheet} />
    </details>
  );
}
