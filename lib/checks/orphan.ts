import type { PathStep } from '../model/check';
import type { Evidence } from '../model/flags';
import type { LinkFacts } from '../model/link-facts';

const PROOFS: Record<NonNullable<PathStep['obstacle']>, (step: PathStep) => string> = {
  nofollow: ({ from, to }) => `The whole site was read, and the step from ${from} to ${to} is nofollow.`,
  robots: ({ from, to }) =>
    `The whole site was read, and the step from ${from} to ${to} is closed to Googlebot by robots.txt.`,
  'drop-down': ({ from, to }) =>
    `The whole site was read, and the step from ${from} to ${to} is only a drop-down entry.`,
  'script-only': ({ from, to }) =>
    `The whole site was read, and the step from ${from} to ${to} works only through a script.`,
};

export function orphan({ path, page }: LinkFacts): Evidence[] {
  if (path?.state !== 'orphan') return [];
  const step = path.steps.find(({ obstacle }) => obstacle);
  const proof = step?.obstacle
    ? PROOFS[step.obstacle](step)
    : `The whole site was read, and no chain of links leads from the home page to ${page}.`;
  return [
    {
      flag: 'orphan',
      proof,
      advice: 'Ask to have the page linked from the site’s menu or another page, with an ordinary followed link.',
    },
  ];
}
