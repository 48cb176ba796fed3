import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface TextFieldProps {
  label: string;
  name: string;
  value: string;
  onInput: (value: string) => void;
  placeholder?: string;
  hint?: string;
  error?: string | null;
  autofocus?: boolean;
  inputMode?: 'url' | 'numeric';
  /** A button beside the input. */
  children?: ComponentChildren;
}

export function TextField({ label, onInput, hint, error, children, ...input }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          {...input}
          id={id}
          type="text"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={Boolean(error)}
          aria-describedby={error || hint ? `${id}-note` : undefined}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        {children}
      </div>
      {error && (
        <p id={`${id}-note`} class="field-error" data-tone="bad" role="alert">
          {error}
        </p>
      )}
      {hint && !error && (
        <p id={`${id}-note`} class="muted">
          {hint}
        </p>
      )}
    </div>
  );
}
