import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** When a render moves the control under the pointer, scrolls by as much, so that the click still lands on it. */
export function usePointerAnchor(controls: string): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const control = root.current?.querySelector(`:is(${controls}):hover`);
  const topBefore = control?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    if (!root.current || !control?.isConnected) return;
    const shift = control.getBoundingClientRect().top - topBefore;
    if (!shift) return;
    // A page shorter than its window could not scroll.
    root.current.style.minHeight = `${innerHeight - root.current.getBoundingClientRect().top + shift}px`;
    scrollBy(0, shift);
  });
  return root;
}
