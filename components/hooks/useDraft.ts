import { useState } from 'preact/hooks';

/** A form's values, changed a part at a time. */
export function useDraft<Draft>(initial: Draft): [draft: Draft, change: (part: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(initial);
  return [draft, (part) => setDraft((earlier) => ({ ...earlier, ...part }))];
}
