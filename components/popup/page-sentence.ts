import type { LinkFindings, TextFindings } from '../../lib/highlight/findings';
import type { TextQuery } from '../../lib/model/page';
import { countOf, formatNumber } from '../../lib/report/wording';
import { type Headline, VERDICT_LOOKS } from '../ui/look';

/** Grey, and never the word "missing": one page says nothing about the rest of its site. */
const NOT_HERE = { tone: 'neutral', icon: 'search', label: 'Not on this page' } as const;

function countingSentence(total: number, counting: number, site: string): string {
  const links = countOf(total, 'link');
  if (total === 1) return `This page has 1 link to ${site}, and it counts.`;
  if (counting === total) return `This page has ${links} to ${site}, and each one counts.`;
  if (counting === 1) return `This page has ${links} to ${site}, and 1 of them counts.`;
  return `This page has ${links} to ${site}, and ${formatNumber(counting)} of them count.`;
}

export function linksHeadline({ total, tally, checking }: LinkFindings, targets: string[]): Headline {
  const [only] = targets.length === 1 ? targets : [];
  if (!total) {
    return {
      ...NOT_HERE,
      sentence: only ? `This page has no link to ${only}.` : 'This page has no link to any of your sites.',
    };
  }
  const site = only ?? 'your sites';
  const links = countOf(total, 'link');
  if (tally.counts)
    return { ...VERDICT_LOOKS.live, label: 'Link counts', sentence: countingSentence(total, tally.counts, site) };
  if (checking)
    return {
      tone: 'info',
      icon: 'busy',
      label: 'Found, still checking',
      sentence: `This page has ${links} to ${site}.`,
    };
  if (tally.unchecked) {
    const sentence =
      total === 1
        ? `This page has 1 link to ${site}, but whether it counts could not be checked.`
        : `This page has ${links} to ${site}, but whether any counts could not be checked.`;
    return { ...VERDICT_LOOKS.inconclusive, label: 'Found, not checked', sentence };
  }
  const sentence =
    total === 1
      ? `This page has 1 link to ${site}, but it does not count.`
      : `This page has ${links} to ${site}, but none of them counts.`;
  return { ...VERDICT_LOOKS.weakened, label: 'Found, does not count', sentence };
}

function textSentence(total: number, { text, within }: TextQuery): string {
  const times = countOf(total, 'time');
  if (within === 'source') {
    if (!total) return `“${text}” is not in this page’s current HTML.`;
    return total === 1
      ? `“${text}” appears once in this page’s current HTML.`
      : `“${text}” appears ${times} in this page’s current HTML.`;
  }
  if (!total) return `“${text}” is not in this page’s visible text.`;
  return total === 1
    ? `“${text}” appears once in this page’s visible text.`
    : `“${text}” appears ${times} in this page’s visible text.`;
}

export function textHeadline({ total }: TextFindings, query: TextQuery): Headline {
  const sentence = textSentence(total, query);
  return total ? { tone: 'info', icon: 'search', label: 'Found', sentence } : { ...NOT_HERE, sentence };
}
