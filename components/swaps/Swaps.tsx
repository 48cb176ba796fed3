import { t } from '#t';
import { Invitation } from '../ui/Invitation';
import '../report/report.css';
import './swaps.css';
import type { JSX } from 'preact';
import { countOf } from '../../lib/i18n/numbers';
import { formatMoment } from '../../lib/report/wording';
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
        {t('swaps.findSitesI')}
      </Button>
    );
    return (
      <>
        <Invitation icon="swap" title={t('swaps.doSitesYou')} actions={start}>
          {t('swaps.linkproofReadsSites', { site })}
        </Invitation>
        <ErrorNotice error={error} />
      </>
    );
  }
  if (job.status !== 'done') {
    return (
      <div class="stack swaps">
        <p>{t('swaps.readingSitesLinks', { site })}</p>
        <LiveProgress job={job} />
      </div>
    );
  }
  const result = job.result;
  return (
    <div class="stack swaps">
      {result?.failure && <Notice tone="warn">{t('swaps.checkAddressTry', { failure: result.failure })}</Notice>}
      {result && result.gaps.length > 0 && <Notice tone="warn">{t('swaps.notReadWhole', { site })}</Notice>}
      {result && result.sites.length > 0 && <Partners key={job.id} site={site} linked={result.sites} />}
      {result && !result.failure && !result.sites.length && <Notice tone="neutral">{t('swaps.pagesWereRead')}</Notice>}
      <Gaps job={job} />
      <div class="row">
        <Button icon="repeat" disabled={busy} onClick={read}>
          {t('swaps.readMySite')}
        </Button>
        {result && (
          <span class="muted">
            {t('swaps.read', {
              pages: countOf(result.coverage.read, 'page'),
              checkedAt: formatMoment(result.checkedAt),
            })}
          </span>
        )}
      </div>
      <ErrorNotice error={error} />
    </div>
  );
}
