import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchFile } from '#client/lib/api/request';
import { useAction } from '#client/lib/use-action';
import { ButtonLink } from './Button';
import { showAlert } from './confirm';
import { ErrorNotice } from './Notice';

const keptMs = 60_000;

async function save(url: string): Promise<void> {
  const file = await fetchFile(url);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptMs);
}

/** A link to a file of the facade. Unlike a plain one, it says why when the file does not come. */
export function DownloadLink(props: ComponentProps<typeof ButtonLink> & { to: string }): ReactNode {
  const { t } = useTranslation('errors');
  const { run, busy } = useAction((error) =>
    showAlert({ title: t('downloadFailed'), message: <ErrorNotice error={error} /> }),
  );
  return (
    <ButtonLink
      {...props}
      reloadDocument
      download
      aria-busy={busy}
      onClick={(event) => {
        event.preventDefault();
        run(() => save(props.to));
      }}
    />
  );
}
