import type { ComponentChildren, JSX } from 'preact';

/** A titled part of a report. */
export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack">
      <h3 class="section-title">{title}</h3>
      {children}
    </section>
  );
}
