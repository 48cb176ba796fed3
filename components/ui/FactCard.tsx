import { type ComponentChildren, Fragment, type JSX } from 'preact';

/** A fact without a value is left out. */
export function FactCard({ facts }: { facts: [label: string, value: ComponentChildren][] }): JSX.Element {
  return (
    <dl class="card facts fact-card">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd dir="auto">{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
