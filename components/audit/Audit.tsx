import type { JSX } from 'preact';
import { t } from '#t';
import { sendCommand } from '../../lib/platform/commands';
import { shortAddress } from '../../lib/report/wording';
import { useJob } from '../hooks/useJob';
import { CrawlLog } from '../log/CrawlLog';
import { LiveProgress } from '../report/LiveProgress';
import { JobHeading } from '../tool/JobHeading';
import { DeleteButton } from '../ui/DeleteButton';
import { Notice } from '../ui/Notice';
import { AuditActions } from './AuditActions';
import { AuditReport } from './AuditReport';
import { Counters } from './Counters';
import { auditStanding } from './standing';

interface AuditProps {
  id: number;
  onOpen: (id: number) => void;
  onDeleted: () => void;
}

export function Audit({ id, onOpen, onDeleted }: AuditProps): JSX.Element | null {
  const job = useJob(id);
  if (job === undefined) return null;
  if (job?.kind !== 'audit') return <Notice>{t('audit.auditDeletedStart')}</Notice>;
  const { result } = job;
  const isDone = job.status === 'done';
  const hasReport = isDone && result?.states && !result.failure;
  return (
    <div class="stack report">
      <JobHeading
        id={id}
        name={shortAddress(job.site)}
        subject={t('audit.audit')}
        at={isDone && result ? result.checkedAt : job.createdAt}
        standing={auditStanding(job)}
      />
      {!isDone && (
        <LiveProgress job={job} unit="request">
          {result && <Counters counters={result.counters} />}
        </LiveProgress>
      )}
      {isDone && <AuditActions job={job} onOpen={onOpen} />}
      {hasReport && <AuditReport key={result.checkedAt} job={job} result={result} />}
      <CrawlLog jobId={id} />
      <DeleteButton
        label={t('audit.deleteThisAudit')}
        warning={t('audit.reportLogWill', { site: shortAddress(job.site) })}
        onDelete={() => sendCommand('deleteJob', id).then(onDeleted)}
      />
    </div>
  );
}
