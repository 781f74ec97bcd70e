import type { Text } from '../catalogue/types';

export interface DemoPage {
  id: number;
  parentId: number | null;
  path: string;
  inNavigation: boolean;
  name: Text;
  htmlBody: Text;
}

const unwrap = (markup: string): string => markup.replace(/\s+/g, ' ').trim();

/** Removes the line breaks and indentation that the markup has in the source. */
export function body({ en, el }: Text): Text {
  return { en: unwrap(en), el: unwrap(el) };
}

/** A body that opens by saying that it is only a sample. */
export function sampleBody({ en, el }: Text): Text {
  return body({
    en: `<blockquote><p>This is a sample text for the demo. The operator of the site must replace it with
      their own.</p></blockquote> ${en}`,
    el: `<blockquote><p>Το κείμενο αυτό είναι δείγμα για τη δοκιμαστική λειτουργία. Ο διαχειριστής του
      ιστότοπου πρέπει να το αντικαταστήσει με δικό του.</p></blockquote> ${el}`,
  });
}
