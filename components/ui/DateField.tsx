import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface DateFieldProps {
  label: string;
  name: string;
  /** YYYY-MM-DD, or empty. */
  value: string;
  onInput: (value: string) => void;
}

export function DateField({ label, onInput, ...input }: DateFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input {...input} id={id} type="date" max="9999-12-31" onInput={(event) => onInput(event.currentTarget.value)} />
    </div>
  );
}
