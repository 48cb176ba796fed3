import './log.css';
import type { JSX } from 'preact';
import { Fold } from '../ui/Fold';
import { lazy } from '../ui/lazy';

const LogTable = lazy(async () => (await import('./LogTable')).LogTable);

export function CrawlLog({ jobId }: { jobId: number }): JSX.Element {
  return (
    <Fold title="Crawl log" class="crawl-log">
      <LogTable key={jobId} jobId={jobId} />
    </Fold>
  );
}
