import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '#t';
import type { SearchJob } from '../../lib/model/job';
import { formatMoment, shortAddress } from '../../lib/report/wording';
import { listJobs, watchJobs } from '../../lib/store/jobs';
import { standingOf, subjectOf } from '../report/standing';
import { Button } from '../ui/Button';
import { Chip } from '../ui/Chip';

const BATCH = 20;

interface HistoryProps {
  shown: number | null;
  onOpen: (job: number) => void;
}

export function History({ shown, onOpen }: HistoryProps): JSX.Element | null {
  const [count, setCount] = useState(BATCH);
  const [jobs, setJobs] = useState<SearchJob[]>();
  useEffect(() => {
    // One more than is shown tells whether there are older ones.
    const load = (): void => void listJobs(count + 1).then(setJobs);
    load();
    return watchJobs(load);
  }, [count]);
  if (!jobs) return null;
  return (
    <section class="stack">
      <h2 class="section-title">{t('history.earlierChecks')}</h2>
      {jobs.length === 0 ? (
        <p class="muted">{t('history.noneYetStart')}</p>
      ) : (
        <>
          <ul class="card rows history">
            {jobs.slice(0, count).map((job) => (
              <li key={job.id}>
                <button type="button" aria-current={job.id === shown} onClick={() => onOpen(job.id)}>
                  <strong class="one-line">{shortAddress(job.site)}</strong>
                  <Chip {...standingOf(job)} />
                  <span class="muted one-line">{subjectOf(job)}</span>
                  <span class="muted">{formatMoment(job.createdAt)}</span>
                </button>
              </li>
            ))}
          </ul>
          {jobs.length > count && (
            <Button onClick={() => setCount(count + BATCH)}>{t('history.showOlderChecks')}</Button>
          )}
        </>
      )}
    </section>
  );
}
