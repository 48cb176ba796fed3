import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '#t';
import { countOf, formatNumber } from '../../lib/i18n/numbers';
import { InputError } from '../../lib/model/input-error';
import type { Prospect } from '../../lib/model/prospect';
import { changeSettings, readSettings } from '../../lib/platform/settings';
import { backlinkEntryOf } from '../../lib/prospects/backlink-entry';
import { addBacklinks } from '../../lib/store/backlinks';
import { useAction } from '../hooks/useAction';
import { Button } from '../ui/Button';
import { ErrorNotice } from '../ui/Notice';

export function SendToBacklinks({ prospects, mine }: { prospects: Prospect[]; mine: string | null }): JSX.Element {
  const { run, busy, error } = useAction();
  const [outcome, setOutcome] = useState('');
  async function send(): Promise<void> {
    const site = mine ?? (await readSettings()).activeSite;
    if (!site) throw new InputError(t('sendToBacklinks.listKeptSite'));
    const { added } = await addBacklinks(prospects.map((prospect) => backlinkEntryOf(prospect, site)));
    await changeSettings(({ sites, activeSite }) => ({
      sites: [...new Set([...sites, site])],
      activeSite: activeSite ?? site,
    }));
    const known = prospects.length - added;
    const rows = countOf(added, 'row');
    setOutcome(
      known
        ? t('sendToBacklinks.addedListHad', { rows, site, known: formatNumber(known) })
        : t('sendToBacklinks.addedList', { rows, site }),
    );
  }
  return (
    <>
      <Button icon="plus" disabled={busy || !prospects.length} onClick={() => run(send)}>
        {t('sendToBacklinks.sendToBacklinks')}
      </Button>
      <span class="muted" role="status">
        {outcome || (!prospects.length && t('sendToBacklinks.tickSitesSend'))}
      </span>
      <ErrorNotice error={error} />
    </>
  );
}
