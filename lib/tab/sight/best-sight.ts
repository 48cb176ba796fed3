import { t } from '#t';
import type { Sight } from '../../model/render';

const BEST_FIRST: Sight['state'][] = ['visible', 'collapsed', 'unverified', 'hidden'];

/** Of several looks at one link, the most favourable: it is hidden only if it was so every time. */
export const bestSight = (sights: Sight[]): Sight =>
  BEST_FIRST.flatMap((best) => sights.filter(({ state }) => state === best))[0] ?? {
    state: 'unverified',
    cause: t('sightBestSight.linkNotLooked'),
  };
