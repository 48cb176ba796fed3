import { expect, test } from 'vitest';
import { LIMITS } from '../../../lib/model/limits';
import { check, link, page } from '../support/fake-web';

test.each([
  [LIMITS.offSitePages, 'missing', null],
  [LIMITS.offSitePages + 1, 'inconclusive', 'not-covered'],
])('%i links pages on other sites leave a check %s', async (count, verdict, reason) => {
  const lists = Array.from({ length: count }, (_, n) => `https://lists${n}.example/ours`);
  const routes = Object.fromEntries(lists.map((url) => [url, page(url)]));
  const result = await check({ ...routes, '/': page(lists.map((url) => link(url, 'Our links')).join('')) });
  expect(result).toMatchObject({ verdict, reason });
  expect(result.asked.filter((url) => lists.includes(url))).toHaveLength(LIMITS.offSitePages);
});
