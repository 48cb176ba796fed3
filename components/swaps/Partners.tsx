import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '#t';
import { isBigPlatform, type Swap, swapsAmong } from '../../lib/backlinks/swaps';
import { countOf } from '../../lib/i18n/numbers';
import type { LinkedSite } from '../../lib/model/check';
import { watchBacklinks } from '../../lib/store/backlinks';
import { useAction } from '../hooks/useAction';
import { useStored } from '../hooks/useStored';
import { HeadlineBanner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { ErrorNotice } from '../ui/Notice';
import { Pager } from '../ui/Pager';
import { Partner } from './Partner';
import { SWAP_ORDER, swapsAnswer } from './standings';
import { checkPartners, readRowsOf } from './swap-actions';

const SHEET = 50;

export function Partners({ site, linked }: { site: string; linked: LinkedSite[] }): JSX.Element | null {
  const rows = useStored(site, readRowsOf, watchBacklinks);
  const [ticked, setTicked] = useState(() => new Set(linked.map(({ site }) => site).filter((s) => !isBigPlatform(s))));
  const [sheet, setSheet] = useState(0);
  const { run, busy, error } = useAction();
  const place = ({ standing }: Swap): number => SWAP_ORDER.indexOf(standing);
  const swaps = useMemo(() => rows && linked.map(swapsAmong(rows)).sort((a, b) => place(a) - place(b)), [rows, linked]);
  if (!swaps) return null;
  const chosen = swaps.filter((swap) => ticked.has(swap.site));
  return (
    <>
      <HeadlineBanner {...swapsAnswer(swaps)} />
      <div class="row">
        <Button
          variant="primary"
          icon="play"
          disabled={busy || !chosen.length}
          onClick={() => run(() => checkPartners(site, chosen))}
        >
          {t('partners.check', { sites: countOf(chosen.length, 'site') })}
        </Button>
        <Button variant="quiet" onClick={() => setTicked(new Set(chosen.length ? [] : swaps.map(({ site }) => site)))}>
          {chosen.length ? t('partners.untickAll') : t('partners.tickAll')}
        </Button>
      </div>
      <p class="muted">{t('partners.checkedSitesJoin')}</p>
      <ErrorNotice error={error} />
      <ul class="card plain-list partners">
        {swaps.slice(sheet * SHEET, (sheet + 1) * SHEET).map((swap) => (
          <Partner
            key={swap.site}
            site={site}
            swap={swap}
            isTicked={ticked.has(swap.site)}
            onToggle={() => setTicked((now) => now.symmetricDifference(new Set([swap.site])))}
          />
        ))}
      </ul>
      <Pager sheet={sheet} sheets={Math.ceil(swaps.length / SHEET)} onTurn={setSheet} />
    </>
  );
}
