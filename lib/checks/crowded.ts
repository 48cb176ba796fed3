import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

const CROWDED_FROM_LINKS = 100;

export function crowded({ company }: LinkFacts): Evidence[] {
  if (company.outbound < CROWDED_FROM_LINKS) return [];
  return [
    {
      flag: 'crowded',
      proof: t('crowded.pageLinksOther', { outbound: company.outbound, position: company.position }),
      advice: t('crowded.youCouldAsk'),
    },
  ];
}
