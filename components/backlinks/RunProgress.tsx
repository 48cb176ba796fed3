import type { JSX } from 'preact';
import type { MonitorRun } from '../../lib/model/backlink';
import type { Obstacle } from '../../lib/model/job';
import { sendCommand } from '../../lib/platform/commands';
import { countOf, formatNumber } from '../../lib/report/wording';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { ErrorNotice, Notice } from '../ui/Notice';

const OBSTACLES: Record<Obstacle, string> = {
  offline: 'This computer is offline. The run goes on by itself once the connection is back.',
  permission: 'Linkproof has no access to sites. Allow access, and the run goes on by itself.',
  storage: 'The browser could not store more. Free some disk space or delete earlier checks, and the run goes on.',
};

const STATES = { running: 'Checking', paused: 'Paused', waiting: 'Waiting', done: 'Done' };

interface RunProgressProps {
  run: MonitorRun;
  /** The user keeps lists for other sites, whose links the figures may include. */
  hasOtherSites: boolean;
}

export function RunProgress({ run, hasOtherSites }: RunProgressProps): JSX.Element {
  const { status, waitingFor, error, total, left, hosts } = run;
  const action = useAction();
  const send = (command: 'pauseRun' | 'resumeRun' | 'stopRun' | 'rewindRun'): Promise<void> =>
    action.run(() => sendCommand(command));
  const isPaused = status === 'paused';
  const behind = [
    left.search && countOf(left.search, 'site search', 'site searches'),
    left.deep && countOf(left.deep, 'deep check'),
  ].filter(Boolean);
  return (
    <section class="card stack run" aria-label="Progress">
      <p>
        <strong>{STATES[status]}:</strong> {formatNumber(total - left.page - left.search)} of {countOf(total, 'link')}{' '}
        done
      </p>
      <progress aria-label="Links checked" value={total - left.page - left.search} max={Math.max(1, total)} />
      {behind.length > 0 && <p class="muted">Still to do: {behind.join(', ')}.</p>}
      {hasOtherSites && <p class="muted">These figures are for the whole run, whichever of your sites it checks.</p>}
      {status === 'waiting' && waitingFor && <Notice tone="warn">{OBSTACLES[waitingFor]}</Notice>}
      <ErrorNotice
        error={error ? `A fault in Linkproof paused this run. Resume to try again. (${error})` : action.error}
      />
      <div class="row">
        <Button
          variant={isPaused ? 'primary' : 'plain'}
          icon={isPaused ? 'play' : 'pause'}
          onClick={() => send(isPaused ? 'resumeRun' : 'pauseRun')}
        >
          {isPaused ? 'Resume' : 'Pause'}
        </Button>
        <Button icon="stop" onClick={() => send('stopRun')}>
          Stop
        </Button>
        <Button icon="repeat" onClick={() => send('rewindRun')}>
          Rewind
        </Button>
      </div>
      <details>
        <summary>Skip a site</summary>
        <div class="row">
          {hosts.map((host) => (
            <Button
              key={host}
              icon="cross"
              label={`Skip ${host}`}
              onClick={() => action.run(() => sendCommand('skipHost', host))}
            >
              {host}
            </Button>
          ))}
          {!hosts.length && <p class="muted">No site is being read now.</p>}
        </div>
      </details>
    </section>
  );
}
