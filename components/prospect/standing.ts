import type { ProspectJob } from '../../lib/model/job';
import { GAP_LABELS } from '../../lib/report/labels';
import { countOf, formatNumber, shortAddress } from '../../lib/report/wording';
import type { Headline } from '../ui/look';

export const scanName = ({ site, prospect: { seeds } }: ProspectJob): string =>
  seeds.length ? `${shortAddress(site)} and ${formatNumber(seeds.length)} more` : shortAddress(site);

export function scanStanding({ status, result }: ProspectJob): Headline {
  const sites = countOf(result?.sites ?? 0, 'site');
  if (status === 'running')
    return { tone: 'info', icon: 'busy', label: 'Spidering', sentence: `${sites} found so far.` };
  const unfinished = {
    tone: 'neutral',
    icon: 'pause',
    sentence: `${sites} found, with addresses left to read.`,
  } as const;
  if (status !== 'done') return { ...unfinished, label: status === 'waiting' ? 'Waiting' : 'Paused' };
  if (result?.reason) return { ...unfinished, label: GAP_LABELS[result.reason] };
  if (result?.sites) return { tone: 'good', icon: 'check', label: 'Finished', sentence: `${sites} found.` };
  const sentence = 'No site could be read. The crawl log says why.';
  return { tone: 'neutral', icon: 'unplugged', label: 'Nothing read', sentence };
}
