import type { JSX } from 'preact';

export function Brand(): JSX.Element {
  return (
    <span class="brand">
      <img src="/icon/icon.svg" alt="" width={26} height={26} />
      Linkproof
    </span>
  );
}
