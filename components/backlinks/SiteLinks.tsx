import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '#t';
import { countLinks, EVERYTHING, type Listed, type Query } from '../../lib/backlinks/query';
import { countOf } from '../../lib/i18n/numbers';
import { sendCommand } from '../../lib/platform/commands';
import { useAction } from '../hooks/useAction';
import { HeadlineBanner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { ErrorNotice, Notice } from '../ui/Notice';
import { Sheet } from '../ui/Sheet';
import { Tabs } from '../ui/Tabs';
import { LastRun } from './LastRun';
import { LinkList } from './LinkList';
import { NoLinks } from './NoLinks';
import { RunProgress } from './RunProgress';
import { Schedule } from './Schedule';
import { standingOf } from './standing';
import { AddLinks, ClientReport, Swaps, TrendChart } from './tools';
import { UnreadQueue } from './UnreadQueue';
import { useRun } from './useBacklinks';

const PARTS = {
  links: t('siteLinks.partLinks'),
  trend: t('siteLinks.partTrend'),
  report: t('siteLinks.partReport'),
  swaps: t('siteLinks.partSwaps'),
};

interface SiteLinksProps {
  site: string;
  items: Listed[];
  recheckHours: number | null;
  hasOtherSites: boolean;
}

export function SiteLinks({ site, items, recheckHours, hasOtherSites }: SiteLinksProps): JSX.Element {
  const counts = useMemo(() => countLinks(items), [items]);
  const unread = useMemo(() => items.filter(({ concerns }) => concerns.includes('long-unread')), [items]);
  const [query, setQuery] = useState<Query>({ ...EVERYTHING, show: counts.shows.attention ? 'attention' : 'all' });
  const [part, setPart] = useState<keyof typeof PARTS>('links');
  const [sheet, setSheet] = useState<'add' | 'queue' | null>(null);
  const [added, setAdded] = useState<number | null>(null);
  const monitorRun = useRun();
  const { run, error } = useAction();
  const close = (): void => setSheet(null);
  const check = (ids: number[]): Promise<void> => run(() => sendCommand('checkBacklinks', ids));
  function finishAdding(ids: number[]): void {
    close();
    setPart('links');
    setQuery(EVERYTHING);
    setAdded(ids.length);
    if (ids.length) check(ids);
  }
  function filter(next: Query): void {
    setQuery(next);
    setAdded(null);
  }
  const progress = monitorRun && monitorRun.status !== 'done' && (
    <RunProgress run={monitorRun} hasOtherSites={hasOtherSites} />
  );
  return (
    <>
      <Button variant="primary" icon="plus" onClick={() => setSheet('add')}>
        {t('siteLinks.addLinks')}
      </Button>
      <div class="stack site-links">
        <Tabs label={t('common.backlinks')} parts={PARTS} shown={part} onChoose={setPart} />
        <h2 class="visually-hidden">{PARTS[part]}</h2>
        <ErrorNotice error={error} />
        {part === 'links' && (
          <>
            {items.length ? (
              <HeadlineBanner {...standingOf(counts)} />
            ) : (
              <NoLinks site={site} onAdd={() => setSheet('add')} onSwaps={() => setPart('swaps')} />
            )}
            {added !== null && (
              <p class="muted" role="status">
                {added
                  ? t('siteLinks.addedOrUpdated', { links: countOf(added, 'link') })
                  : t('siteLinks.listAlreadyHad')}
              </p>
            )}
            {progress ||
              (items.length > 0 && (
                <div class="row">
                  <LastRun run={monitorRun} items={items} hasOtherSites={hasOtherSites} />
                  <Schedule hours={recheckHours} onCheck={() => check(items.map(({ row }) => row.id))} />
                </div>
              ))}
            {unread.length > 0 && (
              <Notice
                tone="neutral"
                action={<Button onClick={() => setSheet('queue')}>{t('siteLinks.stepThroughMy')}</Button>}
              >
                {t('siteLinks.couldNotRead', { links: countOf(unread.length, 'link') })}
              </Notice>
            )}
            <LinkList site={site} items={items} counts={counts} query={query} onQuery={filter} />
          </>
        )}
        {part === 'trend' && <TrendChart site={site} />}
        {part === 'report' && <ClientReport site={site} />}
        {part === 'swaps' && (
          <>
            {progress}
            <Swaps site={site} />
          </>
        )}
        {sheet === 'add' && (
          <Sheet title={t('siteLinks.addLinksTo', { site })} isWide onClose={close}>
            <AddLinks site={site} onDone={finishAdding} />
          </Sheet>
        )}
        {sheet === 'queue' && (
          <Sheet title={t('common.unread30Days')} onClose={close}>
            <UnreadQueue items={items} queue={unread} />
          </Sheet>
        )}
      </div>
    </>
  );
}
