import type { JSX } from 'preact';

interface TabsProps<Part extends string> {
  label: string;
  /** The name of each part, in order. */
  parts: Record<Part, string>;
  shown: Part;
  onChoose: (part: Part) => void;
}

export function Tabs<Part extends string>({ label, parts, shown, onChoose }: TabsProps<Part>): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {(Object.keys(parts) as Part[]).map((part) => (
        <button key={part} type="button" aria-current={part === shown} onClick={() => onChoose(part)}>
          {parts[part]}
        </button>
      ))}
    </nav>
  );
}
