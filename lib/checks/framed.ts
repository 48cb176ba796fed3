import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

export function framed({ framedIn, inFrame, page }: LinkFacts): Evidence[] {
  if (!framedIn && !inFrame) return [];
  return [
    {
      flag: 'framed',
      proof: `<iframe src="${inFrame ?? page}"> on ${inFrame ? page : framedIn}`,
      advice: t('framed.askLinkPlaced'),
    },
  ];
}
