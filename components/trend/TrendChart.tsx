import { Invitation } from '../ui/Invitation';
import './trend.css';
import type { JSX } from 'preact';
import { readTallies, watchRun } from '../../lib/store/link-history';
import { useStored } from '../hooks/useStored';
import { TrendFigure, TrendTable } from './TrendFigure';

export function TrendChart({ site }: { site: string }): JSX.Element | null {
  const tallies = useStored(site, readTallies, watchRun);
  if (!tallies) return null;
  if (!tallies.length)
    return (
      <Invitation icon="chart" title="No chart yet">
        Check your links, and each run adds a point.
      </Invitation>
    );
  return (
    <div class="card stack">
      <TrendFigure tallies={tallies} />
      {tallies.length === 1 && <p class="muted">This is the first run. Each later one adds a point.</p>}
      <details>
        <summary>The figures, by day</summary>
        <TrendTable tallies={tallies} />
      </details>
    </div>
  );
}
