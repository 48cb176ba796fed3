import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

export const SITEWIDE_FROM_PAGES = 3;
const SITEWIDE_FROM_SHARE = 0.8;

export function sitewide({ spread: { holding, read } }: LinkFacts): Evidence[] {
  if (holding < SITEWIDE_FROM_PAGES || holding < read * SITEWIDE_FROM_SHARE) return [];
  return [
    {
      flag: 'sitewide',
      proof: t('sitewide.sameLinkPages', { holding, read }),
      advice: t('sitewide.youCouldAsk'),
    },
  ];
}
