import { CONCERNS, type Concern } from '../../lib/backlinks/concerns';
import type { Counts, Listed } from '../../lib/backlinks/query';
import { CONCERN_LABELS, STATUS_LABELS } from '../../lib/report/backlink-words';
import { countOf, formatNumber } from '../../lib/report/wording';
import { type Headline, type Look, STATUS_LOOKS, VERDICT_LOOKS } from '../ui/look';

/** Grey for a weakness that was agreed to, a loss after the link's term, and a live link that could not be looked at. */
export function lookOf({ row: { status, unread }, concerns }: Listed): Look & { label: string } {
  const { tone, icon } = STATUS_LOOKS[status];
  const isExcused = CONCERNS.includes(status as Concern) && !concerns.includes(status as Concern);
  return { tone: isExcused || (unread && status === 'live') ? 'neutral' : tone, icon, label: STATUS_LABELS[status] };
}

/** The answer for one site's whole list. */
export function standingOf({ shows, concerns }: Counts): Headline {
  const total = countOf(shows.all, 'link');
  if (shows.attention) {
    const kinds = CONCERNS.flatMap((concern) => {
      const count = concerns.get(concern);
      return count ? `${formatNumber(count)} ${CONCERN_LABELS[concern].toLowerCase()}` : [];
    });
    const detail = kinds.length > 3 ? `${kinds.slice(0, 3).join(', ')} and more` : kinds.join(', ');
    return {
      ...(concerns.has('lost') || concerns.has('site-gone') ? VERDICT_LOOKS.missing : VERDICT_LOOKS.weakened),
      label: 'Needs attention',
      sentence:
        shows.attention === 1
          ? `1 of ${total} needs attention: ${detail}.`
          : `${formatNumber(shows.attention)} of ${total} need attention: ${detail}.`,
    };
  }
  const open = [
    shows.unchecked && `${formatNumber(shows.unchecked)} not checked yet`,
    shows.unread && `${formatNumber(shows.unread)} could not be read`,
  ].filter(Boolean);
  if (open.length) {
    const sentence = `Nothing needs attention so far. Of ${total}: ${open.join(', ')}.`;
    return { ...VERDICT_LOOKS.inconclusive, label: 'Not all known', sentence };
  }
  return {
    ...VERDICT_LOOKS.live,
    label: 'All is well',
    sentence: shows.awaiting
      ? `Nothing needs attention in your ${total}, of which ${formatNumber(shows.awaiting)} awaited.`
      : `Nothing needs attention in your ${total}.`,
  };
}
