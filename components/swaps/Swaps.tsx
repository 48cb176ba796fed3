import { Invitation } from '../ui/Invitation';
import '../report/report.css';
import './swaps.css';
import type { JSX } from 'preact';
import { countOf, formatMoment } from '../../lib/report/wording';
import { readOutboundJobs, watchJobs } from '../../lib/store/jobs';
import { useAction } from '../hooks/useAction';
import { useStored } from '../hooks/useStored';
import { Gaps } from '../report/Gaps';
import { LiveProgress } from '../report/LiveProgress';
import { Button } from '../ui/Button';
import { ErrorNotice, Notice } from '../ui/Notice';
import { Partners } from './Partners';
import { readMySite } from './swap-actions';

export function Swaps({ site }: { site: string }): JSX.Element | null {
  const jobs = useStored(site, readOutboundJobs, watchJobs);
  const { run, busy, error } = useAction();
  if (!jobs) return null;
  const job = jobs.at(-1);
  const read = (): Promise<void> => run(() => readMySite(site));
  if (!job) {
    const start = (
      <Button variant="primary" icon="search" disabled={busy} onClick={read}>
        Find the sites I link to
      </Button>
    );
    return (
      <>
        <Invitation icon="swap" title="Do the sites you link to link back?" actions={start}>
          Linkproof reads {site} for the sites that it links to, and you choose which to check.
        </Invitation>
        <ErrorNotice error={error} />
      </>
    );
  }
  if (job.status !== 'done') {
    return (
      <div class="stack swaps">
        <p>Reading {site} for the sites that it links to.</p>
        <LiveProgress job={job} />
      </div>
    );
  }
  const result = job.result;
  return (
    <div class="stack swaps">
      {result?.failure && <Notice tone="warn">{result.failure} Check the address, or try again later.</Notice>}
      {result && result.gaps.length > 0 && (
        <Notice tone="warn">{site} was not read whole, so it may link to more sites. The reasons stand below.</Notice>
      )}
      {result && result.sites.length > 0 && <Partners key={job.id} site={site} linked={result.sites} />}
      {result && !result.failure && !result.sites.length && (
        <Notice tone="neutral">The pages that were read link to no other site.</Notice>
      )}
      <Gaps job={job} />
      <div class="row">
        <Button icon="repeat" disabled={busy} onClick={read}>
          Read my site again
        </Button>
        {result && (
          <span class="muted">
            {countOf(result.coverage.read, 'page')} read, {formatMoment(result.checkedAt)}
          </span>
        )}
      </div>
      <ErrorNotice error={error} />
    </div>
  );
}
