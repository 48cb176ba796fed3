import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { CHANGE_FIELDS, CHANGE_LISTS } from '../../lib/audit/compare';
import { reportedRows } from '../../lib/audit/lists';
import { formatMoment } from '../../lib/report/wording';
import { useAction } from '../hooks/useAction';
import { Invitation } from '../ui/Invitation';
import { ErrorNotice, Notice } from '../ui/Notice';
import { Pills } from '../ui/Pills';
import { AuditTable } from './AuditTable';
import { type Compared, type Report, readComparison } from './report';

export function Comparison({ report }: { report: Report }): JSX.Element {
  const [compared, setCompared] = useState<Compared | null>();
  const { run, error } = useAction();
  useEffect(() => void run(() => readComparison(report).then(setCompared)), []);
  const lists = useMemo(
    () =>
      compared &&
      CHANGE_LISTS.map((list) => ({ ...list, rows: reportedRows(compared.changes[list.id], report.output) })),
    [compared, report],
  );
  const [chosen, setChosen] = useState('newlyBroken');
  const list = lists?.find(({ id }) => id === chosen);
  if (compared === null)
    return (
      <Invitation icon="repeat" title="Nothing to compare yet">
        This is the first audit of the site. Audit it again later to see what changed.
      </Invitation>
    );
  if (!compared || !lists || !list) return error ? <ErrorNotice error={error} /> : <p class="muted">Comparing…</p>;
  const { earlier } = compared;
  const source = list.id === 'gone' ? { job: earlier.job, all: earlier.rows } : { job: report.job, all: report.all };
  return (
    <>
      <p>Since the audit of {formatMoment(earlier.job.createdAt)}:</p>
      {!earlier.isWhole && <Notice>That audit did not cover the whole site, so nothing is called added.</Notice>}
      {report.result.reason && <Notice>This audit did not cover the whole site, so nothing is called gone.</Notice>}
      <Pills
        label="Lists"
        pills={lists.map((one) => ({ ...one, count: one.rows.length }))}
        chosen={chosen}
        onChoose={setChosen}
      />
      <p class="muted">{list.meaning}</p>
      <AuditTable {...source} label={list.label} rows={list.rows} fieldIds={CHANGE_FIELDS} />
    </>
  );
}
