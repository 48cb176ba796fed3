import type { JSX } from 'preact';
import type { ProspectJob } from '../../lib/model/job';
import { formatNumber, shortAddress } from '../../lib/report/wording';
import { isEndless } from './prospect-draft';

export function ScanProgress({ status, result, options, prospect }: ProspectJob): JSX.Element {
  const counts: [label: string, count?: number][] = [
    [isEndless(options) ? 'Pages read' : `Pages read, of ${formatNumber(options.budget)}`, result?.read],
    ['Web addresses stored', result?.stored],
    ['Postal addresses', result?.postalAddresses],
  ];
  // Idle spiders keep their line, so that the directory below does not jump.
  const spiders = Array.from({ length: prospect.spiders }, (_, place) => result?.spiders[place]);
  return (
    <section class="card stack" aria-label="Progress">
      <dl class="scan-counts">
        {counts.map(([label, count = 0]) => (
          <div key={label}>
            <dt class="muted">{label}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {status === 'running' && (
        <details open>
          <summary>Spiders</summary>
          <ol class="spiders muted">
            {spiders.map((address, place) => (
              <li key={place} class="one-line">
                {address ? shortAddress(address) : 'Idle'}
              </li>
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}
