import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

export function scriptAdded({ isScriptAdded }: LinkFacts): Evidence[] {
  if (!isScriptAdded) return [];
  return [
    {
      flag: 'script-added',
      proof: t('scriptAdded.linkPageOnce'),
      advice: t('scriptAdded.askLinkHtml'),
    },
  ];
}
