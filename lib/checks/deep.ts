import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

const DEEP_FROM_CLICKS = 4;

export function deep({ path }: LinkFacts): Evidence[] {
  const clicks = clicksOf(path);
  if (clicks === null || clicks < DEEP_FROM_CLICKS) return [];
  return [
    {
      flag: 'deep',
      proof: t('deep.shortestWayFound', { clicks }),
      advice: t('deep.youCouldAsk'),
    },
  ];
}

export function clicksOf(path: LinkFacts['path']): number | null {
  if (!path || (path.state !== 'followable' && !path.steps.length)) return null;
  return path.steps.filter(({ by }) => by === 'anchor' || by === 'option' || by === 'script').length;
}
