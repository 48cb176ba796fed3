import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';
import { isGone } from '../model/network';

export function targetBroken({ url, targetStatus }: LinkFacts): Evidence[] {
  if (!isGone(targetStatus)) return [];
  return [
    {
      flag: 'target-broken',
      proof: t('targetBroken.answers', { url, targetStatus }),
      advice: t('targetBroken.askLinkPointed'),
    },
  ];
}
