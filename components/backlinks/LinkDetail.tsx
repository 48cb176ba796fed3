import type { JSX } from 'preact';
import { t } from '#t';
import { acceptedAsIs, type Concern } from '../../lib/backlinks/concerns';
import type { Listed } from '../../lib/backlinks/query';
import { sendCommand } from '../../lib/platform/commands';
import { checkRowInTab, pageOfRow } from '../../lib/platform/own-tab';
import { formatMoment } from '../../lib/report/wording';
import { changeBacklinks } from '../../lib/store/backlinks';
import { useAction } from '../hooks/useAction';
import { OwnTabCheck } from '../report/OwnTabCheck';
import { Address } from '../ui/Address';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { ErrorNotice, Notice } from '../ui/Notice';
import { Agreement } from './Agreement';
import { LinkRecords } from './LinkRecords';
import { differencesOf, statusSentence, unreadSentence } from './link-sentences';
import { lookOf } from './standing';

const ACCEPTABLE: Concern[] = ['weakened', 'moved', 'other-target', 'other-anchor'];

export function LinkDetail({ item }: { item: Listed }): JSX.Element {
  const { row, concerns } = item;
  const { run, error } = useAction();
  const page = pageOfRow(row);
  const differences = differencesOf(item);
  const accept = concerns.some((concern) => ACCEPTABLE.includes(concern)) && (
    <Button icon="check" onClick={() => run(() => changeBacklinks([row.id], acceptedAsIs))}>
      {t('common.acceptAsIs')}
    </Button>
  );
  return (
    <>
      <Banner {...lookOf(item)}>{statusSentence(item)}</Banner>
      {row.unread && (
        <Notice tone="neutral" action={<OwnTabCheck page={page} onCheck={(tabId) => checkRowInTab(row, tabId)} />}>
          {unreadSentence(row)}
        </Notice>
      )}
      {differences.length > 0 && (
        <Notice tone="warn" action={accept}>
          {differences.join(' ')}
        </Notice>
      )}
      <div class="row spread">
        <p class="muted">
          <Address url={page} />
          <br />
          {row.checkedAt
            ? t('common.checkedAt', { checkedAt: formatMoment(row.checkedAt) })
            : t('linkDetail.neverChecked')}
        </p>
        <Button
          icon={row.pending ? 'busy' : 'repeat'}
          onClick={() => run(() => sendCommand('checkBacklinks', [row.id]))}
        >
          {row.pending ? t('common.inThisRun') : t('common.checkNow')}
        </Button>
      </div>
      <ErrorNotice error={error} />
      <LinkRecords row={row}>
        <Agreement row={row} />
      </LinkRecords>
    </>
  );
}
