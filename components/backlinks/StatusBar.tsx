import type { JSX } from 'preact';
import type { Counts } from '../../lib/backlinks/query';
import type { LinkStatus } from '../../lib/model/backlink';
import { STATUS_LABELS } from '../../lib/report/backlink-words';
import { STATUS_LOOKS } from '../ui/look';

const BEST_FIRST: LinkStatus[] = [
  'live',
  'weakened',
  'doubtful',
  'lost',
  'absent',
  'site-gone',
  'awaiting',
  'unchecked',
];

/** Each status's share of the list. The filters give the same figures in words. */
export function StatusBar({ counts: { shows } }: { counts: Counts }): JSX.Element {
  return (
    <div class="status-bar" aria-hidden="true">
      {BEST_FIRST.filter((status) => shows[status]).map((status) => (
        <span
          key={status}
          data-tone={STATUS_LOOKS[status].tone}
          title={STATUS_LABELS[status]}
          style={{ flexGrow: shows[status] }}
        />
      ))}
    </div>
  );
}
