import type { JSX } from 'preact';

interface CheckboxProps {
  label: string;
  name: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, onChange, ...input }: CheckboxProps): JSX.Element {
  return (
    <label class="row checkbox">
      <input {...input} type="checkbox" onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
