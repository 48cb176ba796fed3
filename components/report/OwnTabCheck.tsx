import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '#t';
import { openTab } from '../../lib/platform/open-tab';
import { useAction } from '../hooks/useAction';
import { Address } from '../ui/Address';
import { Button } from '../ui/Button';
import { ErrorNotice } from '../ui/Notice';
import { phrase } from '../ui/phrase';

interface OwnTabCheckProps {
  onCheck: (tabId: number) => Promise<void>;
  /** A page that the crawler could not read. Give it as the `key` too, so that each page starts afresh. */
  page: string;
}

/** Opens a page for the user to get past its wall, and then checks what their tab shows. */
export function OwnTabCheck({ page, onCheck }: OwnTabCheckProps): JSX.Element {
  const { run, busy, error } = useAction();
  const [tabId, setTabId] = useState<number | null>(null);
  const steps = useRef<HTMLParagraphElement>(null);
  useEffect(() => steps.current?.focus(), [tabId]);
  const open = (): Promise<void> => run(async () => setTabId(await openTab(page)));
  return (
    <div class="stack gap own-tab">
      {tabId === null ? (
        <Button variant="primary" icon="external" onClick={open}>
          {t('ownTabCheck.openCheckMy')}
        </Button>
      ) : (
        <>
          <p ref={steps} tabIndex={-1}>
            {phrase('ownTabCheck.passWallSign', { address: <Address url={page} /> })}
          </p>
          <div class="row">
            <Button variant="primary" icon="search" disabled={busy} onClick={() => run(() => onCheck(tabId))}>
              {t('ownTabCheck.checkPageNow')}
            </Button>
            <Button variant="quiet" onClick={open}>
              {t('ownTabCheck.openItAgain')}
            </Button>
          </div>
        </>
      )}
      <ErrorNotice error={error} />
    </div>
  );
}
