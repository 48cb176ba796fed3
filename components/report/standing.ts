import type { FindResult } from '../../lib/model/check';
import type { SearchJob } from '../../lib/model/job';
import { VERDICT_LABELS } from '../../lib/report/labels';
import { findSentence, verdictSentence } from '../../lib/report/verdict-sentence';
import { countOf, shortAddress } from '../../lib/report/wording';
import { type Headline, type Look, VERDICT_LOOKS } from '../ui/look';

export const subjectOf = (job: SearchJob): string =>
  job.kind === 'check' ? `For ${job.target}` : `“${job.query.text}”`;

function findLook({ matchingPages, failure, reason }: FindResult): Look & { label: string } {
  if (matchingPages > 0) return { tone: 'info', icon: 'search', label: 'Found' };
  if (!reason) return { tone: 'neutral', icon: 'cross', label: 'Not found' };
  const verdict = failure ? 'unreachable' : 'inconclusive';
  return { ...VERDICT_LOOKS[verdict], label: VERDICT_LABELS[verdict] };
}

function searchingSentence(job: SearchJob): string {
  const site = shortAddress(job.site);
  if (job.status === 'running') {
    return job.kind === 'check'
      ? `Searching ${site} for a link to ${job.target}.`
      : `Searching ${site} for “${job.query.text}”.`;
  }
  return job.kind === 'check'
    ? `The search of ${site} for a link to ${job.target} is not finished.`
    : `The search of ${site} for “${job.query.text}” is not finished.`;
}

function unfinished(job: SearchJob): Headline {
  const matches = job.kind === 'find' ? job.result?.matchingPages : 0;
  const soFar = matches ? [`Found on ${countOf(matches, 'page')} so far.`] : [];
  const sentence = [searchingSentence(job), ...soFar].join(' ');
  if (job.status === 'running') return { tone: 'info', icon: 'busy', label: 'Searching', sentence };
  return { tone: 'neutral', icon: 'pause', label: job.status === 'waiting' ? 'Waiting' : 'Paused', sentence };
}

export function standingOf(job: SearchJob): Headline {
  const done = job.status === 'done';
  if (job.kind === 'find') {
    if (!done || !job.result) return unfinished(job);
    return { ...findLook(job.result), sentence: findSentence(job.query.text, job.result) };
  }
  // A link is news at once. Any other verdict holds only when the search has ended.
  if (!job.result || (!done && job.result.links.length === 0)) return unfinished(job);
  const { verdict } = job.result;
  return { ...VERDICT_LOOKS[verdict], label: VERDICT_LABELS[verdict], sentence: verdictSentence(job.result) };
}
