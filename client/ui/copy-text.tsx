import { t } from 'i18next';
import { showAlert } from './confirm';
import { TextField } from './Field';

/** False when the text had to be shown, under `title`, to be copied by hand. */
export async function copyText(text: string, title: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard, and a browser may refuse it.
    showAlert({
      title,
      message: (
        <TextField
          name="text"
          label={t('copyByHand', { ns: 'errors' })}
          value={text}
          readOnly
          onChange={() => undefined}
          onFocus={(event) => event.target.select()}
        />
      ),
    });
    return false;
  }
}
