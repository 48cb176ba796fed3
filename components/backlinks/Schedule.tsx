import type { JSX } from 'preact';
import { changeSettings } from '../../lib/platform/settings';
import { Button } from '../ui/Button';

const PERIODS = [
  [0, 'Re-check: off'],
  [6, 'Re-check every 6 hours'],
  [24, 'Re-check daily'],
  [168, 'Re-check weekly'],
] as const;

interface ScheduleProps {
  hours: number | null;
  onCheck: () => void;
}

export function Schedule({ hours, onCheck }: ScheduleProps): JSX.Element {
  const choose = (period: string): Promise<void> => changeSettings(() => ({ recheckHours: Number(period) || null }));
  return (
    <div class="field-row schedule">
      <select
        name="schedule"
        aria-label="Schedule for all sites"
        value={hours ?? 0}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {PERIODS.map(([period, label]) => (
          <option key={period} value={period}>
            {label}
          </option>
        ))}
      </select>
      <Button icon="repeat" onClick={onCheck}>
        Check all
      </Button>
    </div>
  );
}
