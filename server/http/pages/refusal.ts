import type { ProblemCode } from '#shared/error-codes';
import type { Language } from '#shared/languages';
import { paths } from '#shared/paths';
import { escapeParagraphs } from '../../platform/escape-html';

type Words = Partial<Record<ProblemCode, string>> & Record<'other' | 'kept' | 'find', string>;

const words: Record<Language, Words> = {
  en: {
    connect_partner_unknown:
      'The site that sent you here is not a partner of this shop, or is no longer one. Nothing has been shared with it.',
    connect_redirect_foreign:
      'This link would lead you on to an address that the partner has not registered with the shop. Nothing has been shared.',
    invitation_not_found:
      'This invitation’s link is incomplete or no longer works, so it takes no reply. Ask your hosts for a new one.',
    registry_private: 'This gift list is private. Ask your hosts about it.',
    registry_suspended: 'The shop has suspended this gift list for now. Gifts already given are safe.',
    other:
      'We could not find this page. Its link may be incomplete, or what it led to may have been deleted.',
    kept: 'Nothing was sent. Here is what you wrote:',
    find: 'Find a gift list',
  },
  el: {
    connect_partner_unknown:
      'Το site που σας έστειλε εδώ δεν συνεργάζεται με το κατάστημα. Δεν του δόθηκε κανένα στοιχείο σας.',
    connect_redirect_foreign:
      'Ο σύνδεσμος οδηγεί σε διεύθυνση που ο συνεργάτης δεν έχει δηλώσει στο κατάστημα. Δεν δόθηκε κανένα στοιχείο σας.',
    invitation_not_found:
      'Ο σύνδεσμος της πρόσκλησης είναι ελλιπής ή δεν ισχύει πια, γι’ αυτό δεν δέχεται απαντήσεις. Ζητήστε καινούριο από αυτούς που σας κάλεσαν.',
    registry_private: 'Η λίστα αυτή είναι ιδιωτική. Ρωτήστε τους δημιουργούς της.',
    registry_suspended:
      'Το κατάστημα έχει αναστείλει προσωρινά αυτή τη λίστα. Τα δώρα που έχουν ήδη δοθεί είναι ασφαλή.',
    other: 'Δεν βρήκαμε αυτή τη σελίδα. Ο σύνδεσμος ίσως είναι ελλιπής, ή το περιεχόμενό της έχει διαγραφεί.',
    kept: 'Δεν στάλθηκε τίποτα. Αυτά είχατε γράψει:',
    find: 'Αναζήτηση λίστας',
  },
};

/** Says why in the document that the browser would render, for a browser that will not. */
export function withRefusal(html: string, language: Language, code: ProblemCode, typed?: string): string {
  const said = words[language];
  const lines = [said[code] ?? said.other, ...(typed ? [said.kept, typed] : [])];
  const note = `${lines.map((line) => `<p>${escapeParagraphs(line)}</p>`).join('')}<p><a href="${paths.findRegistry}">${said.find}</a></p>`;
  return html.replace(
    /<div class="unloaded">.*?<\/div>/s,
    () => `<div class="unloaded refused">${note}</div>`,
  );
}
