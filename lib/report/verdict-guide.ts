import type { Verdict } from '../model/verdicts';

/** What each verdict means and what to do about it, for somebody who sees it for the first time. */
export const VERDICT_GUIDE: Record<Verdict, { meaning: string; advice: string }> = {
  live: {
    meaning: 'The link is there, and nothing weakens it.',
    advice: 'Nothing needs fixing. Watch the link to keep track of it in Backlinks.',
  },
  weakened: {
    meaning: 'The link is there, but is nofollow, hidden or the like.',
    advice: 'This may not be intended. The message shows the partner what to change.',
  },
  mentioned: {
    meaning: 'The site names you, without the link.',
    advice: 'The site already knows you, so ask for the link. The message has the tag to paste.',
  },
  missing: {
    meaning: 'The whole site was read, and has no link.',
    advice: 'Ask the partner where the link is. The message has the tag to paste.',
  },
  inconclusive: {
    meaning: 'No link so far, but part of the site was not read.',
    advice:
      'The link may still be there. Go on with what was not read, or ask the partner for the page and check that.',
  },
  unreachable: {
    meaning: 'The site did not answer, or is parked.',
    advice: 'Check the address, or search again later.',
  },
};
