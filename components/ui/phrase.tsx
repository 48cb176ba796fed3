import type { ComponentChildren, JSX } from 'preact';
import { type MessageKey, type Placeholder, t } from '#t';

/** A message with elements in its placeholders, so that a translation can put them in another order. */
export function phrase<Key extends MessageKey>(
  key: Key,
  slots: Record<Placeholder<Key>, ComponentChildren>,
): JSX.Element {
  const pieces = (t as unknown as (key: string) => string)(key).split(/\{(\w+)\}/);
  return <>{pieces.map((piece, place) => (place % 2 ? slots[piece as Placeholder<Key>] : piece))}</>;
}
