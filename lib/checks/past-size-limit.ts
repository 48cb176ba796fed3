import { t } from '#t';
import { formatNumber } from '../i18n/numbers';
import type { Evidence } from '../model/flags';
import { LIMITS } from '../model/limits';
import type { LinkFacts } from '../model/link-facts';

export function pastSizeLimit({ offset }: LinkFacts): Evidence[] {
  if (offset < LIMITS.googlebotBytes) return [];
  return [
    {
      flag: 'past-size-limit',
      proof: t('pastSizeLimit.linkStartsByte', { offset: formatNumber(offset) }),
      advice: t('pastSizeLimit.askLinkMoved'),
    },
  ];
}
