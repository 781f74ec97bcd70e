import { FileUp } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportReport } from '#shared/contracts/guest-import';
import { maxGuestFileBytes, maxGuests } from '#shared/limits';
import type { TextEncoding } from '#shared/vocabulary';
import { ApiError, isProblem } from '#client/lib/api/api-error';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useAction } from '#client/lib/use-action';
import { FormDialog } from '#client/ui/FormDialog';
import { TextArea } from '#client/ui/Field';
import { Cluster, Muted } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { FileButton } from '#client/ui/FileButton';
import { importGuests, previewImport, type Reading, withAnswer } from './api';
import { EncodingField } from './EncodingField';
import { ImportPreview } from './ImportPreview';

const statedLimits = { megabytes: maxGuestFileBytes / 2 ** 20, guests: maxGuests };

class OversizedFile extends Error {}

interface Preview extends Reading {
  report: ImportReport;
}

/** A copy, so that the import is of what was previewed even if Excel saves the file again meanwhile. */
async function snapshotOf(source: Blob): Promise<Blob> {
  if (source.size > maxGuestFileBytes) throw new OversizedFile();
  // The server goes by the content; browsers name the type of a CSV file in many ways.
  return new Blob([await source.arrayBuffer()], { type: 'text/plain' });
}

export function ImportDialog({
  registryId,
  onClose,
}: {
  registryId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('guest-import');
  const errorText = useErrorText();
  const { run, busy, error } = useAction();
  const [pasted, setPasted] = useState('');
  const [isFile, setIsFile] = useState(false);
  const [preview, setPreview] = useState<Preview | null>(null);
  const [triedEncoding, setTriedEncoding] = useState<TextEncoding | null>(null);

  const read = (source: Blob): void =>
    run(async () => {
      setIsFile(source instanceof File);
      setTriedEncoding(null);
      const file = await snapshotOf(source);
      // A browser always sends pasted text as UTF-8.
      const encoding = source instanceof File ? undefined : 'utf-8';
      const reading = { file, encoding, answers: {} } as const;
      const report = await previewImport(registryId, reading);
      setPreview({ ...reading, report, encoding: report.encoding ?? undefined });
    });
  const readAgain = (reading: Reading, tried: TextEncoding | null): void =>
    run(async () => {
      setTriedEncoding(tried);
      const report = await previewImport(registryId, reading);
      // The owner may have gone back meanwhile.
      setPreview((shown) => shown && { ...reading, report });
    });
  const save = async (reading: Reading): Promise<void> => {
    setTriedEncoding(null);
    const { counts } = await importGuests(registryId, reading);
    toast(t('done', { count: counts.new + counts.updated }));
    onClose();
  };
  const explain = (): string => {
    if (error instanceof OversizedFile || isProblem(error, 'too_large')) return t('tooLarge', statedLimits);
    if (triedEncoding && (isProblem(error, 'file_unreadable') || isProblem(error, 'file_empty')))
      return t('wrongEncoding', { encoding: t(`encodings.${triedEncoding}`) });
    const row = error instanceof ApiError ? error.problem?.row : undefined;
    return row ? `${errorText(error)} ${t('seeRow', { row })}` : errorText(error);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (preview) run(() => save(preview));
    else read(new Blob([pasted]));
  };
  const count = preview ? preview.report.counts.new + preview.report.counts.updated : 0;

  return (
    <FormDialog
      shape="wide"
      title={t('title')}
      onClose={onClose}
      form={{ submit, error, busy: busy && (preview !== null || !isFile) }}
      failure={{ text: explain() }}
      action={!preview ? t('preview') : count > 0 ? t('save', { count }) : t('nothingNew')}
      disabled={preview ? count === 0 : !pasted.trim()}
      other={preview ? { label: t('back'), onClick: () => setPreview(null) } : undefined}
    >
      {preview ? (
        <ImportPreview
          report={preview.report}
          onAnswer={(id, option) =>
            readAgain({ ...preview, answers: withAnswer(preview.answers, id, option) }, null)
          }
        >
          {isFile && preview.report.encoding && (
            <EncodingField
              value={(busy && triedEncoding) || preview.report.encoding}
              onChange={(encoding) => readAgain({ file: preview.file, encoding, answers: {} }, encoding)}
            />
          )}
        </ImportPreview>
      ) : (
        <>
          <p>{t('lead')}</p>
          <Cluster>
            <FileButton
              icon={FileUp}
              label={t('choose')}
              accept={['.xlsx', '.csv', '.txt', '.tsv', '.xls', '.vcf', 'text/csv']}
              busy={busy && isFile}
              onChosen={read}
            />
            <Muted>{t('limits', statedLimits)}</Muted>
          </Cluster>
          <TextArea
            name="pasted"
            rows={6}
            spellCheck={false}
            label={t('paste')}
            placeholder={t('example')}
            value={pasted}
            onChange={setPasted}
          />
        </>
      )}
    </FormDialog>
  );
}
