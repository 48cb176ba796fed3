import type { AuditResult, LinkHealth } from '../../lib/model/audit';
import type { AuditJob } from '../../lib/model/job';
import { GAP_LABELS } from '../../lib/report/labels';
import { countOf, formatNumber, shortAddress } from '../../lib/report/wording';
import type { Headline } from '../ui/look';
import { type Look, VERDICT_LOOKS } from '../ui/look';

export const HEALTH_LOOKS: Record<LinkHealth, Look> = {
  ok: VERDICT_LOOKS.live,
  broken: VERDICT_LOOKS.missing,
  unverified: { tone: 'warn', icon: 'question' },
  skipped: { tone: 'neutral', icon: 'info' },
};

export const addresses = (count: number): string => countOf(count, 'address', 'addresses');

function brokenSentence(broken: number, checked: string): string {
  if (!broken) return `None of ${checked} is broken.`;
  return broken === 1 ? `1 of ${checked} is broken.` : `${formatNumber(broken)} of ${checked} are broken.`;
}

function finished({ states, reason, failure }: AuditResult): Headline {
  if (failure || !states) {
    return { ...VERDICT_LOOKS.unreachable, label: 'Not audited', sentence: failure ?? 'No page was read.' };
  }
  const { ok, broken, unverified } = states;
  const checked = countOf(ok + broken + unverified, 'checked address', 'checked addresses');
  const sentence = [
    brokenSentence(broken, checked),
    unverified && `${formatNumber(unverified)} could not be verified.`,
    reason && `The audit did not cover the whole site (${GAP_LABELS[reason].toLowerCase()}).`,
  ]
    .filter(Boolean)
    .join(' ');
  if (broken) return { ...HEALTH_LOOKS.broken, label: `${formatNumber(broken)} broken`, sentence };
  if (reason) return { ...VERDICT_LOOKS.inconclusive, label: 'Incomplete', sentence };
  if (unverified) return { ...HEALTH_LOOKS.unverified, label: `${formatNumber(unverified)} unverified`, sentence };
  return { ...HEALTH_LOOKS.ok, label: 'Nothing broken', sentence };
}

export function auditStanding({ status, site, result }: AuditJob): Headline {
  if (status === 'done' && result) return finished(result);
  if (status === 'running') {
    return { tone: 'info', icon: 'busy', label: 'Auditing', sentence: `Checking the links of ${shortAddress(site)}.` };
  }
  const label = status === 'waiting' ? 'Waiting' : 'Paused';
  return { tone: 'neutral', icon: 'pause', label, sentence: `The audit of ${shortAddress(site)} is not finished.` };
}
