import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

export function viaRedirect({ hops, url }: LinkFacts): Evidence[] {
  if (!hops.length) return [];
  return [
    {
      flag: 'via-redirect',
      proof: [...hops, url].join('\n→ '),
      advice: t('viaRedirect.askDirectLink'),
    },
  ];
}
