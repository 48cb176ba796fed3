import './verdict-guide.css';
import type { JSX } from 'preact';
import type { Verdict } from '../../lib/model/verdicts';
import { VERDICT_LABELS } from '../../lib/report/labels';
import { VERDICT_GUIDE } from '../../lib/report/verdict-guide';
import { Chip } from '../ui/Chip';
import { VERDICT_LOOKS } from '../ui/look';

export function VerdictGuide(): JSX.Element {
  return (
    <dl class="verdict-guide">
      {(Object.keys(VERDICT_GUIDE) as Verdict[]).map((verdict) => (
        <div key={verdict}>
          <dt>
            <Chip {...VERDICT_LOOKS[verdict]} label={VERDICT_LABELS[verdict]} />
          </dt>
          <dd class="muted">{VERDICT_GUIDE[verdict].meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
