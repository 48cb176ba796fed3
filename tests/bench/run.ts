// Usage: npm run bench [name...]. A name selects every benchmark that begins with it.
import { addresses, addressLookAlikes } from './addresses';
import { auditAgreement } from './audit-agreement';
import { auditReport } from './audit-report';
import { auditSpeed } from './audit-speed';
import { backlinkTable } from './backlink-table';
import { categories } from './categories';
import { deepChecks } from './deep-checks';
import { frontier } from './frontier';
import { importList } from './import';
import { interfaces } from './interfaces/interfaces';
import { linkExtraction } from './link-extraction';
import { monitor } from './monitor';
import { popup } from './popup';
import { documentation } from './requests/documentation';
import { dokuwiki } from './requests/dokuwiki';
import { mediawiki } from './requests/mediawiki';
import { wordpress } from './requests/wordpress';
import { latency, scale } from './scale';
import { searchCapture, searchSpeed } from './search';
import { spamFalseAlarms } from './spam-signals';
import { type Benchmark, missingPackages } from './support/benchmark';
import { describeMachine, markdownTable } from './support/print';
import { withRig } from './support/rig';
import { visibility } from './visibility';

const BENCHMARKS: Record<string, Benchmark> = {
  'requests-wordpress': wordpress,
  'requests-mediawiki': mediawiki,
  'requests-dokuwiki': dokuwiki,
  'requests-documentation': documentation,
  interfaces,
  frontier,
  monitor,
  'import-csv': importList('csv'),
  'import-xlsx': importList('xlsx'),
  'deep-checks': deepChecks,
  latency,
  scale,
  popup,
  'backlink-table': backlinkTable,
  'audit-report': auditReport,
  visibility,
  categories,
  'spam-signals': spamFalseAlarms,
  'addresses-registry': addresses,
  'addresses-look-alikes': addressLookAlikes,
  'search-speed': searchSpeed,
  'search-capture': searchCapture,
  'link-extraction': linkExtraction,
  'audit-speed': auditSpeed,
  'audit-agreement': auditAgreement,
};

const names = Object.keys(BENCHMARKS);
const wanted = process.argv.slice(2);
const unknown = wanted.find((start) => !names.some((name) => name.startsWith(start)));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (wanted.length && !wanted.some((start) => name.startsWith(start))) continue;
  console.log(`\n## ${name}\n`);
  const missing = missingPackages(benchmark);
  if (missing.length) {
    console.log(`Not run. Install its Debian packages: sudo apt-get install ${missing.join(' ')}`);
    process.exitCode = 1;
    continue;
  }
  await withRig(async (rig) => {
    console.log(`${markdownTable(await benchmark.run(rig))}\n\n${describeMachine(await rig.browser.version())}`);
  });
}
