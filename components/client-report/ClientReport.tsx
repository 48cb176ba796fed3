import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS } from '../../lib/backlinks/concerns';
import { clientReport, periodOf } from '../../lib/export/client-report';
import { download } from '../../lib/export/download';
import { readBacklinks } from '../../lib/store/backlinks';
import { readEvents, readTallies } from '../../lib/store/link-history';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { DateField } from '../ui/DateField';
import { ErrorNotice, Notice } from '../ui/Notice';
import { clientReportHtml } from './ClientDocument';

const DEFAULT_DAYS = 30;

/** The local day as YYYY-MM-DD, which is how Swedish writes it. */
const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toLocaleDateString('sv');

export function ClientReport({ site }: { site: string }): JSX.Element {
  const [firstDay, setFirstDay] = useState(daysAgo(DEFAULT_DAYS));
  const [lastDay, setLastDay] = useState(daysAgo(0));
  const [withPrivate, setWithPrivate] = useState(false);
  const [saved, setSaved] = useState<string | null>(null);
  const { run, busy, error } = useAction();

  async function save(): Promise<void> {
    setSaved(null);
    const period = periodOf(firstDay, lastDay, Date.now());
    const [list, events, tallies] = await Promise.all([
      readBacklinks(),
      readEvents(period.from, Infinity),
      readTallies(site),
    ]);
    const report = clientReport(site, period, { list, events, tallies }, withPrivate);
    if (!report.rows.length) throw new Error(`The list had no links for ${site} by then. Choose a later last day.`);
    const name = `linkproof-${site.replace(/[^\w.]+/g, '-')}-${firstDay}-to-${lastDay}.html`;
    download(new File([clientReportHtml(report)], name, { type: 'text/html' }));
    setSaved(name);
  }

  return (
    <div class="card stack readable">
      <h3>A report to send</h3>
      <p class="muted">One file for {site} alone: where its links stand, what changed and what needs attention.</p>
      <div class="field-pairs">
        <DateField label="First day" name="first-day" value={firstDay} onInput={setFirstDay} />
        <DateField label="Last day" name="last-day" value={lastDay} onInput={setLastDay} />
      </div>
      <Checkbox label="Include my notes and costs" name="private" checked={withPrivate} onChange={setWithPrivate} />
      <div>
        <Button variant="primary" icon="download" disabled={busy} onClick={() => run(save)}>
          Save report
        </Button>
      </div>
      {saved && <Notice tone="good">Saved as {saved}. Open it to print it or make a PDF.</Notice>}
      <ErrorNotice error={error} />
    </div>
  );
}
