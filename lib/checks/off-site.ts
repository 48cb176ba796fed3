import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

export function offSite({ offSiteFrom, page }: LinkFacts): Evidence[] {
  if (!offSiteFrom) return [];
  return [
    {
      flag: 'off-site',
      proof: t('offSite.pointsWhichAnother', { offSiteFrom, page }),
      advice: t('offSite.askLinkPlaced'),
    },
  ];
}
