/** As an IBAN is printed. */
export const inFours = (text: string): string => text.replace(/.{4}(?=.)/g, '$& ');
