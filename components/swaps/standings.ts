import type { Swap, SwapStanding } from '../../lib/backlinks/swaps';
import { countOf, formatNumber } from '../../lib/report/wording';
import { type Headline, type Look, VERDICT_LOOKS } from '../ui/look';

/** In the order of the list. */
export const SWAP_LOOKS: Record<SwapStanding, Look & { label: string }> = {
  lost: { ...VERDICT_LOOKS.missing, label: 'No longer links back' },
  'site-gone': { tone: 'bad', icon: 'unplugged', label: 'Site gone' },
  absent: { tone: 'warn', icon: 'cross', label: 'Never seen to link back' },
  doubtful: { tone: 'warn', icon: 'question', label: 'Missed once' },
  weakened: { ...VERDICT_LOOKS.weakened, label: 'Links back, weakened' },
  unread: { ...VERDICT_LOOKS.inconclusive, label: 'Could not be read' },
  awaiting: { tone: 'info', icon: 'info', label: 'Promised' },
  live: { ...VERDICT_LOOKS.live, label: 'Links back' },
  unchecked: { tone: 'neutral', icon: 'info', label: 'Not checked' },
};

export const SWAP_ORDER = Object.keys(SWAP_LOOKS) as SwapStanding[];

export function swapsAnswer(swaps: Swap[]): Headline {
  const count = (...standings: SwapStanding[]): number =>
    swaps.filter(({ standing }) => standings.includes(standing)).length;
  const label = `You link to ${countOf(swaps.length, 'site')}`;
  if (count('unchecked') === swaps.length) {
    return { tone: 'info', icon: 'link', label, sentence: 'Tick those that should link back, and check them.' };
  }
  const parts: [count: number, one: string, many?: string][] = [
    [count('live', 'weakened'), 'links back', 'link back'],
    [count('lost'), 'no longer links back', 'no longer link back'],
    [count('site-gone'), 'is gone', 'are gone'],
    [count('absent'), 'was never seen to link back', 'were never seen to link back'],
    [count('doubtful'), 'missed once'],
    [count('unread'), 'could not be read'],
    [count('awaiting'), 'promised'],
    [count('unchecked'), 'not checked'],
  ];
  const said = parts.flatMap(([n, one, many = one]) => (n ? `${formatNumber(n)} ${n === 1 ? one : many}` : []));
  const gravest = SWAP_ORDER.find((standing) => count(standing)) ?? 'unchecked';
  return { ...SWAP_LOOKS[gravest], label, sentence: `${said.join('; ')}.` };
}
