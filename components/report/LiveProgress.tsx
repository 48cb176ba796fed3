import type { ComponentChildren, JSX } from 'preact';
import type { Job, Obstacle } from '../../lib/model/job';
import { sendCommand } from '../../lib/platform/commands';
import { countOf, formatNumber, roughDuration, shortAddress } from '../../lib/report/wording';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { ErrorNotice, Notice } from '../ui/Notice';
import { Tally } from './Tally';

export const OBSTACLES: Record<Obstacle, string> = {
  offline: 'This computer is offline. The search goes on by itself once the connection is back.',
  permission: 'Linkproof has no access to this site. Allow access, and the search goes on by itself.',
  storage: 'The browser could not store more. Free some disk space or delete earlier checks, and the search goes on.',
};

interface LiveProgressProps {
  job: Job;
  /** What the budget counts. */
  unit?: 'page' | 'request';
  /** Figures in place of the usual tally. */
  children?: ComponentChildren;
}

function activityOf({ status, progress: { current } }: Job): string {
  if (status === 'paused') return 'Nothing is requested until you resume.';
  if (status === 'waiting') return 'Nothing is requested for now.';
  return current ? `Reading ${shortAddress(current)}` : 'Waiting for the site…';
}

export function LiveProgress({ job, unit = 'page', children }: LiveProgressProps): JSX.Element {
  const { run, error } = useAction();
  const { read, queued, secondsLeft } = job.progress;
  const paused = job.status === 'paused';
  const running = job.status === 'running';
  const send = (command: 'pauseJob' | 'resumeJob' | 'stopJob'): Promise<void> =>
    run(() => sendCommand(command, job.id));
  return (
    <>
      {job.status === 'waiting' && job.waitingFor && <Notice tone="warn">{OBSTACLES[job.waitingFor]}</Notice>}
      <ErrorNotice
        error={job.error && `A fault in Linkproof paused this search. Resume to try again. (${job.error})`}
      />
      <section class="card stack live-progress" aria-label="Progress">
        <div class="row spread muted live-count">
          <span class="one-line">
            {formatNumber(read)} of at most {countOf(job.options.budget, unit)}
          </span>
          {running && secondsLeft !== null && <span class="one-line">About {roughDuration(secondsLeft)} left</span>}
        </div>
        <progress aria-label="Pages read" value={read} max={Math.max(1, Math.min(job.options.budget, read + queued))} />
        <p class="muted one-line">{activityOf(job)}</p>
        <div class="row">
          <Button
            variant={paused ? 'primary' : 'plain'}
            icon={paused ? 'play' : 'pause'}
            onClick={() => send(paused ? 'resumeJob' : 'pauseJob')}
          >
            {paused ? 'Resume' : 'Pause'}
          </Button>
          <Button icon="stop" onClick={() => send('stopJob')}>
            Stop
          </Button>
        </div>
        <ErrorNotice error={error} />
        {children ?? <Tally job={job} />}
      </section>
    </>
  );
}
