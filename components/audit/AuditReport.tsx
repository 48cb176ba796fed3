import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { t } from '#t';
import { type OutputOptions, reportedRows } from '../../lib/audit/lists';
import { download } from '../../lib/export/download';
import { formatNumber } from '../../lib/i18n/numbers';
import type { AuditResult, AuditRow } from '../../lib/model/audit';
import type { AuditJob } from '../../lib/model/job';
import { readAuditRows } from '../../lib/store/audit-rows';
import { ContactsSection } from '../contacts/ContactList';
import { useAction } from '../hooks/useAction';
import { useDraft } from '../hooks/useDraft';
import { Button } from '../ui/Button';
import { ErrorNotice, Notice } from '../ui/Notice';
import { Tabs } from '../ui/Tabs';
import { Addresses } from './Addresses';
import { Charts } from './Charts';
import { Comparison } from './Comparison';
import { Counters } from './Counters';
import { OutputFields } from './OutputFields';
import { type Report, readComparison } from './report';
import { addresses } from './standing';

const PARTS = {
  addresses: t('auditReport.partAddresses'),
  overview: t('auditReport.partOverview'),
  changes: t('auditReport.partChanges'),
};

export function AuditReport({ job, result }: { job: AuditJob; result: AuditResult }): JSX.Element {
  const [all, setAll] = useState<AuditRow[]>();
  const { run, busy, error } = useAction();
  useEffect(() => void run(() => readAuditRows(job.id).then(setAll)), []);
  const [output, changeOutput] = useDraft<OutputOptions>(job.audit);
  const [part, setPart] = useState<keyof typeof PARTS>('addresses');
  const report = useMemo(() => all && { job, result, all, output, rows: reportedRows(all, output) }, [all, output]);
  if (!report) return error ? <ErrorNotice error={error} /> : <p class="muted">{t('auditReport.loadingTheReport')}</p>;
  return (
    <>
      {report.rows.length < report.all.length && <Notice tone="neutral">{leftOutSentence(report)}</Notice>}
      <Tabs label={t('auditReport.partsReport')} parts={PARTS} shown={part} onChoose={setPart} />
      {part === 'addresses' && <Addresses report={report} />}
      {part === 'overview' && (
        <>
          <Charts rows={report.rows} />
          <div class="card">
            <Counters counters={result.counters} />
          </div>
          <ContactsSection contacts={result.contacts} />
        </>
      )}
      {part === 'changes' && <Comparison report={report} />}
      <details class="search-options">
        <summary>{t('auditReport.leaveAddressesOut')}</summary>
        <div class="card stack">
          <OutputFields options={output} onChange={changeOutput} />
        </div>
      </details>
      <div>
        <Button icon="download" disabled={busy} onClick={() => run(() => saveDocument(report))}>
          {t('auditReport.saveWholeReport')}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </>
  );
}

function leftOutSentence({ all, rows }: Report): string {
  const broken = (among: AuditRow[]): number => among.filter(({ state }) => state === 'broken').length;
  return t('auditReport.leftOutReport', {
    addresses: addresses(all.length - rows.length),
    broken: formatNumber(broken(all) - broken(rows)),
  });
}

async function saveDocument(report: Report): Promise<void> {
  const { auditFile } = await import('../documents/AuditDocument');
  download(auditFile(report, await readComparison(report)));
}
