import type { JSX } from 'preact';
import { formatMoment } from '../../lib/report/wording';
import { useHeadingFocus } from '../hooks/useHeadingFocus';
import { HeadlineBanner } from '../ui/Banner';
import type { Headline } from '../ui/look';

interface JobHeadingProps {
  id: number;
  name: string;
  subject: string;
  at: number | string;
  standing: Headline;
}

/** What a report is about, and its answer. */
export function JobHeading({ id, name, subject, at, standing }: JobHeadingProps): JSX.Element {
  const heading = useHeadingFocus(id);
  return (
    <>
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {name}
        </h2>
        <p class="muted">
          {subject} · {formatMoment(at)}
        </p>
      </div>
      <HeadlineBanner {...standing} />
    </>
  );
}
