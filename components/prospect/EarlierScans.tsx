import type { JSX } from 'preact';
import { countOf } from '../../lib/report/wording';
import { listProspectJobs, watchJobs } from '../../lib/store/jobs';
import { useStored } from '../hooks/useStored';
import { JobList } from '../tool/JobList';
import { Invitation } from '../ui/Invitation';
import { scanName, scanStanding } from './standing';

export function EarlierScans({ onOpen }: { onOpen: (id: number) => void }): JSX.Element | null {
  const jobs = useStored('prospecting', listProspectJobs, watchJobs);
  if (!jobs) return null;
  return (
    <section class="stack">
      <h2 class="section-title">Directories</h2>
      {jobs.length === 0 ? (
        <Invitation icon="compass" title="No directories yet">
          Start from a links page on your topic. Each site found becomes a row, with its contacts and how well it fits.
        </Invitation>
      ) : (
        <JobList
          jobs={jobs}
          onOpen={onOpen}
          describe={(job) => ({
            name: scanName(job),
            standing: scanStanding(job),
            size: countOf(job.result?.sites ?? 0, 'site'),
          })}
        />
      )}
    </section>
  );
}
