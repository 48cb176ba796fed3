import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

export function siteMoved({ movedFrom, page }: LinkFacts): Evidence[] {
  if (!movedFrom) return [];
  return [
    {
      flag: 'site-moved',
      proof: t('siteMoved.redirectsTo', { movedFrom, host: new URL(page).host }),
      advice: t('siteMoved.askWhetherNew'),
    },
  ];
}
