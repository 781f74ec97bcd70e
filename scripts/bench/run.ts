import { cpus } from 'node:os';
import { monthsBooks } from './books';
import type { Figure } from './figures';
import { giftsPage } from './gifts';
import { isolation } from './isolation';
import { guestPage } from './page';
import { sharedQuota } from './quota';
import { guestReads, memoryOverTime } from './reading';
import { linkReplies } from './replies';
import { scaling } from './scaling';
import { searching } from './search';
import { staffDesk } from './staff';
import { heavyUploads } from './uploads';
import { hangingReceivers } from './webhooks';
import { writes } from './writes';

const benchmarks: Record<string, () => Promise<Figure[]>> = {
  reads: guestReads,
  search: searching,
  scaling,
  replies: linkReplies,
  gifts: giftsPage,
  staff: staffDesk,
  books: monthsBooks,
  quota: sharedQuota,
  page: guestPage,
  uploads: heavyUploads,
  isolation,
  webhooks: hangingReceivers,
  writes,
  memory: memoryOverTime,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !(name in benchmarks))) {
  console.error(`Name any of: ${Object.keys(benchmarks).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, measure] of Object.entries(benchmarks)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { name, measured, isMet } of await measure())
    console.log(
      `${(isMet === undefined ? '' : isMet ? 'met' : 'MISSED').padEnd(8)}${name.padEnd(43)} ${measured}`,
    );
}
