import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface LinesFieldProps {
  label: string;
  name: string;
  value: string;
  placeholder?: string;
  rows?: number;
  onInput: (value: string) => void;
}

export function LinesField({ label, onInput, rows = 2, ...area }: LinesFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        {...area}
        id={id}
        rows={rows}
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}
