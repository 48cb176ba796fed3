import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '#t';
import { sendCommand } from '../../lib/platform/commands';
import { useAction } from '../hooks/useAction';
import { hashOf } from '../panel/useRoute';
import { Button } from '../ui/Button';
import { ErrorNotice, Notice } from '../ui/Notice';
import { phrase } from '../ui/phrase';

export function WatchButton({ jobId }: { jobId: number }): JSX.Element {
  const { run, busy, error } = useAction();
  const [isWatched, setWatched] = useState(false);
  const watch = (): Promise<void> => run(() => sendCommand('watchCheck', jobId).then(() => setWatched(true)));
  if (isWatched) {
    return (
      <Notice tone="good">
        {phrase('watchButton.addedTo', {
          link: <a href={hashOf({ view: 'backlinks' })}>{t('watchButton.yourBacklinks')}</a>,
        })}
      </Notice>
    );
  }
  return (
    <div class="stack gap">
      <Button icon="plus" disabled={busy} onClick={watch}>
        {t('watchButton.watchThisLink')}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}
