import { t } from '#t';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

export function notALink({ kind, snippet, url }: LinkFacts): Evidence[] {
  if (kind !== 'script' && kind !== 'option') return [];
  return [{ flag: 'not-a-link', proof: snippet, advice: t('notALink.askPlainLink', { url }) }];
}
