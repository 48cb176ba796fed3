import type { CheckResult, ClickPath, FoundLink, PathStep } from '../model/check';
import { REGION_LABELS } from './labels';
import { countOf, formatNumber } from './wording';

const OBSTACLES: Record<NonNullable<PathStep['obstacle']>, string> = {
  nofollow: 'Marked nofollow',
  robots: 'Closed to Googlebot by robots.txt',
  'drop-down': 'Only in a drop-down',
  'script-only': 'Only a script leads there',
};

const WAYS: Record<PathStep['by'], string> = {
  anchor: 'A link',
  frame: 'A frame',
  iframe: 'A frame',
  refresh: 'A redirect',
  redirect: 'A redirect',
  script: 'A control',
  resource: 'Loaded by the page',
  option: 'An entry',
};

export const SEEN_IN: Record<FoundLink['seenIn'], string> = {
  source: 'In the page’s source',
  render: 'In the rendered page',
  tab: 'In the user’s own tab',
};

export const stepWay = ({ anchor, by }: PathStep): string => (anchor ? `“${anchor}”` : WAYS[by]);

export function stepJudgement({ obstacle, needsRender }: PathStep): string {
  if (obstacle) return OBSTACLES[obstacle];
  return needsRender ? 'Followable once scripts have run' : 'Followable';
}

export function pathSentence({ state, steps }: ClickPath): string {
  if (state === 'followable') {
    return steps.length
      ? `Search engines can follow the way from the home page, in ${countOf(steps.length, 'step')}.`
      : 'The link is on the home page.';
  }
  const answer =
    state === 'orphan'
      ? 'No followable way leads here from the home page.'
      : 'No followable way from the home page was found so far. There may be one.';
  return steps.length ? `${answer} The best way found:` : answer;
}

function distanceSentence({ clicks, folders }: FoundLink['placement']): string | null {
  if (clicks && folders)
    return `The page is ${countOf(clicks, 'click')} from home and ${countOf(folders, 'folder')} deep.`;
  if (clicks) return `The page is ${countOf(clicks, 'click')} from home.`;
  return folders ? `The page is ${countOf(folders, 'folder')} deep.` : null;
}

export function placementSentence({ region, placement }: FoundLink): string {
  const { outbound, position } = placement;
  const rank =
    outbound > 1
      ? `In the ${REGION_LABELS[region]}, number ${formatNumber(position)} of ${formatNumber(outbound)} links to other sites.`
      : `In the ${REGION_LABELS[region]}, the only link to another site.`;
  return [rank, distanceSentence(placement)].filter(Boolean).join(' ');
}

export interface DeepCheckLine {
  name: string;
  state: 'done' | 'pending' | 'failed' | 'skipped';
  text: string;
}

/** A line for each deep check that the result has a use for. */
export function deepCheckLines({ deepChecks: { render, renderFailure, path } }: CheckResult): DeepCheckLine[] {
  const renders = {
    done: 'Done, with the page’s scripts and styles.',
    pending: 'Not finished, so the verdict may still change.',
    failed: `${renderFailure ?? 'The page could not be rendered.'} The verdict rests on the source.`,
    skipped: 'Skipped. Scripts and visibility were not checked.',
  };
  const paths = { done: 'Traced from the home page.', pending: 'Not finished.', skipped: 'Skipped.' };
  return [
    ...(render === 'not-needed' ? [] : [{ name: 'Render', state: render, text: renders[render] }]),
    ...(path === 'not-needed' ? [] : [{ name: 'Path', state: path, text: paths[path] }]),
  ];
}
