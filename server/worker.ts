// The tasks of `platform/workers.ts`. Each loads its own libraries, so a process holds only what it has needed.
import { setPriority } from 'node:os';
import type { GuestFileTask } from './features/invitations/import/service';
import type { MonthTask, WorkbookTask } from './features/staff/report/tasks';
import type { PictureTask } from './platform/pictures/upload';
import { ProblemError } from './platform/problem';
import type { Download } from './platform/public-web';
import type { BackupTask } from './platform/backups/backup-file';
import type { Outcome } from './platform/workers';

setPriority(10);

function task<Input, Result>(
  run: (input: Input) => Promise<Result>,
): (input: Input) => Promise<Outcome<Result>> {
  return (input) =>
    run(input).then(
      (result) => ({ result, residentBytes: process.memoryUsage.rss() }),
      (error: unknown) => {
        if (!(error instanceof ProblemError)) throw error;
        return {
          problem: { code: error.code, details: error.details },
          residentBytes: process.memoryUsage.rss(),
        };
      },
    );
}

// A Buffer arrives from the other process as plain bytes.
export const readGuestFile = task(async ({ bytes, language, query }: GuestFileTask) =>
  (await import('./features/invitations/import/read-file')).readGuestFile(
    Buffer.from(bytes),
    language,
    query,
  ),
);
export const resizePicture = task(async (picture: PictureTask) =>
  (await import('./platform/pictures/resize')).resizePicture({
    ...picture,
    upload: Buffer.from(picture.upload),
  }),
);
export const findSubject = task(async (picture: Uint8Array) =>
  (await import('./platform/pictures/subject')).findSubject(Buffer.from(picture)),
);
export const readPage = task(async (page: Download) =>
  (await import('./features/registries/link-previews/read-page')).readPage({
    ...page,
    bytes: Buffer.from(page.bytes),
  }),
);
export const makeWorkbook = task(async (month: WorkbookTask) =>
  (await import('./features/staff/report/tasks')).makeWorkbook(month),
);
export const readClosing = task(async (month: MonthTask) =>
  (await import('./features/staff/report/tasks')).readClosing(month),
);
export const backUp = task(async (backup: BackupTask) =>
  (await import('./platform/backups/backup-file')).runBackupTask(backup),
);
