import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';
import { isFollowed } from './rel';

const OTHERS_TO_COMPARE = 2;

export function singledOut({ rel, company: { others, othersFollowed } }: LinkFacts): Evidence[] {
  if (isFollowed(rel) || others < OTHERS_TO_COMPARE || othersFollowed < others) return [];
  return [
    {
      flag: 'singled-out',
      proof: t('singledOut.yourLinkRel', { rel, others }),
      advice: t('singledOut.askWhetherYour'),
    },
  ];
}
