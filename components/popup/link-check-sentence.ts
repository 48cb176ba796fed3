import type { HealthFindings } from '../../lib/highlight/link-health';
import { countOf, formatNumber } from '../../lib/report/wording';
import type { Headline } from '../ui/look';

export function healthHeadline({ total, tally, checking }: HealthFindings): Headline {
  const links = countOf(total, 'link');
  if (checking) return { tone: 'info', icon: 'busy', label: 'Checking', sentence: `Checking ${links} on this page…` };
  if (!total) return { tone: 'neutral', icon: 'info', label: 'No links', sentence: 'This page has no links.' };
  if (tally.broken) {
    const sentence =
      tally.broken === 1 ? `1 of ${links} is broken.` : `${formatNumber(tally.broken)} of ${links} are broken.`;
    return { tone: 'bad', icon: 'cross', label: 'Broken links', sentence };
  }
  const working = tally.working + tally.redirected;
  const sentence = working === 1 ? `1 of ${links} works.` : `${formatNumber(working)} of ${links} work.`;
  return tally.unverified || tally.unchecked || !working
    ? { tone: 'neutral', icon: 'question', label: 'None found broken', sentence }
    : { tone: 'good', icon: 'check', label: 'None found broken', sentence };
}
