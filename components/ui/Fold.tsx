import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface FoldProps {
  title: string;
  class: string;
  children: ComponentChildren;
}

/** A card that opens. Its content is mounted, and so reads its data, only while it is open. */
export function Fold({ title, children, ...props }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={`card fold ${props.class}`} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
