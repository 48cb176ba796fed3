import './storage.css';
import type { JSX } from 'preact';
import type { Job } from '../../lib/model/job';
import type { Space } from '../../lib/model/search';
import { sendCommand } from '../../lib/platform/commands';
import { countOf, formatDay, formatNumber, shortAddress } from '../../lib/report/wording';
import { readJob } from '../../lib/store/jobs';
import { bytesOf, readSpace, watchIndex } from '../../lib/store/kept-pages';
import { useStored } from '../hooks/useStored';
import { DeleteButton } from '../ui/DeleteButton';

const KINDS: Record<Job['kind'], string> = {
  check: 'Check',
  find: 'Text search',
  outbound: 'Outbound links',
  audit: 'Audit',
  prospect: 'Prospecting',
};

export const formatBytes = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${formatNumber(Math.round(bytes / 1e5) / 10)} MB`;

/** Largest first. */
async function readRows(): Promise<{ space: Space; job: Job }[]> {
  const spaces = (await readSpace()).sort((a, b) => bytesOf(b) - bytesOf(a));
  const jobs = await Promise.all(spaces.map(({ jobId }) => readJob(jobId)));
  return spaces.flatMap((space, place) => {
    const job = jobs[place];
    return job ? [{ job, space }] : [];
  });
}

export function SpaceUsed(): JSX.Element {
  const rows = useStored('', readRows, watchIndex);
  if (!rows) return <p class="muted">Loading…</p>;
  if (!rows.length) return <p class="space-total">No crawl data is stored.</p>;
  const bytes = rows.reduce((sum, { space }) => sum + bytesOf(space), 0);
  const pages = rows.reduce((sum, { space }) => sum + space.pages, 0);
  return (
    <>
      <p class="space-total">
        Crawl data takes about {formatBytes(bytes)}, with {countOf(pages, 'stored page')}.
      </p>
      <details>
        <summary>Space for each job</summary>
        <ul class="rows space-rows">
          {rows.map(({ job, space }) => (
            <li key={job.id}>
              <p>
                <strong>{shortAddress(job.site)}</strong>
                <span class="muted">
                  {KINDS[job.kind]}, {formatDay(job.createdAt)}: {formatBytes(bytesOf(space))},{' '}
                  {countOf(space.pages, 'stored page')}
                </span>
              </p>
              {space.pages > 0 && (
                <DeleteButton
                  label="Clear its pages"
                  warning={`The pages of this job on ${shortAddress(job.site)} will leave the search. Its result stays.`}
                  onDelete={() => sendCommand('clearPages', job.id)}
                />
              )}
            </li>
          ))}
        </ul>
      </details>
      {pages > 0 && (
        <DeleteButton
          label="Clear all stored pages"
          warning="Every page will leave the search. Results and lists stay."
          onDelete={() => sendCommand('clearPages', null)}
        />
      )}
    </>
  );
}
