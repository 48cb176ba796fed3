import type { JSX } from 'preact';
import { shortAddress } from '../../lib/report/wording';
import { listAudits, watchJobs } from '../../lib/store/jobs';
import { useStored } from '../hooks/useStored';
import { JobList } from '../tool/JobList';
import { Invitation } from '../ui/Invitation';
import { addresses, auditStanding } from './standing';

export function EarlierAudits({ onOpen }: { onOpen: (id: number) => void }): JSX.Element | null {
  const audits = useStored('audits', listAudits, watchJobs);
  if (!audits) return null;
  return (
    <section class="stack">
      <h2 class="section-title">Earlier audits</h2>
      {audits.length === 0 ? (
        <Invitation icon="tree" title="No audits yet">
          An audit lists broken links, redirects and duplicate pages. Audit a site twice, and the second report shows
          what changed.
        </Invitation>
      ) : (
        <JobList
          jobs={audits}
          onOpen={onOpen}
          describe={(job) => ({
            name: shortAddress(job.site),
            standing: auditStanding(job),
            size: job.result && addresses(job.result.counters.internal + job.result.counters.outbound),
          })}
        />
      )}
    </section>
  );
}
