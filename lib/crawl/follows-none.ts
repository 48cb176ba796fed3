import { directiveEvidence } from '../checks/page-directives';
import type { MetaTag } from '../model/page';

/** Whether a page's robots rules make every link on it nofollow. */
export const followsNone = (metas: MetaTag[], robotsHeader: string | null): boolean =>
  directiveEvidence(metas, robotsHeader).some(({ flag }) => flag === 'page-nofollow');
