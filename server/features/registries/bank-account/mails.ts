import { codeMinutes, hoursReplacementWaits as hours } from '#shared/limits';
import { paths } from '#shared/paths';
import type { MailTemplate } from '#server/platform/mail/template';
import type { BankAccountRow } from './queries';

type Account = Pick<BankAccountRow, 'iban' | 'holder'>;

export type Change = 'added' | 'confirmed' | 'proposed' | 'cancelled' | 'replaced' | 'removed' | Reason;
export type Reason = 'authorLeft' | 'suspended' | 'restored';

interface ChangeFacts extends Account, Pick<BankAccountRow, 'state'> {
  registry: { id: string; name: string };
  change: Change;
  /** The owner who did it, if one did. */
  by: string;
}

/** Enough to know an account by, and too little to pay into. */
const short = ({ iban, holder }: Account): string => `${iban.slice(0, 4)} … ${iban.slice(-4)} (${holder})`;

export const codeMail: MailTemplate<Account & { code: string; name: string }> = {
  en: ({ code, name, ...account }) => ({
    subject: `${code} confirms your bank account`,
    blocks: [
      `To let the guests of “${name}” send money to ${short(account)}, type this code on the page that asked for it.`,
      { code },
      `It works for ${codeMinutes} minutes. Give it to nobody. If you did not ask for it, someone else is in your account, so change your password now.`,
    ],
  }),
  el: ({ code, name, ...account }) => ({
    subject: `Κωδικός για τον τραπεζικό σας λογαριασμό: ${code}`,
    blocks: [
      `Για να μπορούν οι καλεσμένοι της λίστας «${name}» να στέλνουν χρήματα στον λογαριασμό ${short(account)}, γράψτε αυτόν τον κωδικό στη σελίδα που τον ζήτησε.`,
      { code },
      `Ισχύει για ${codeMinutes} λεπτά. Μην τον δώσετε σε κανέναν. Αν δεν τον ζητήσατε εσείς, κάποιος άλλος έχει μπει στον λογαριασμό σας, γι’ αυτό αλλάξτε αμέσως κωδικό πρόσβασης.`,
    ],
  }),
};

export const changeMail: MailTemplate<ChangeFacts> = {
  en: ({ registry, change, by, ...rest }) => {
    const account = short(rest);
    const hidden =
      rest.state === 'waiting'
        ? `The change to the account ${account} is cancelled`
        : `Guests are not shown the account ${account} until one of you confirms it again`;
    const news: Record<Change, string> = {
      added: `${by} has added the account ${account}. Guests can now transfer money to it.`,
      confirmed: `${by} has confirmed the account ${account} again. Guests can transfer money to it.`,
      proposed: `${by} has asked to change the account to ${account}. Guests will be shown it in ${hours} hours, and until then either owner can cancel the change.`,
      cancelled: `${by} has cancelled the change to the account ${account}.`,
      replaced: `Guests are now shown the account ${account}.`,
      removed: `${by} has removed the account ${account}. Guests can no longer choose a bank transfer.`,
      authorLeft: `${hidden}, because the owner who gave it has left the list.`,
      suspended: `${hidden}, because the shop has suspended the list.`,
      restored: `${hidden}, because the site's data was restored from a backup.`,
    };
    return {
      subject: `The bank account of “${registry.name}” has changed`,
      blocks: [
        news[change],
        'A transfer cannot be called back. If you did not expect this, check the account now.',
        { action: 'See the bank account', path: paths.ownerPage('bankAccount', registry.id) },
      ],
    };
  },
  el: ({ registry, change, by, ...rest }) => {
    const account = short(rest);
    const hidden =
      rest.state === 'waiting'
        ? `Η αλλαγή στον λογαριασμό ${account} ακυρώθηκε`
        : `Οι καλεσμένοι δεν βλέπουν τον λογαριασμό ${account} μέχρι να τον επιβεβαιώσετε ξανά`;
    const author = `Την αλλαγή έκανε: ${by}.`;
    const news: Record<Change, string> = {
      added: `Προστέθηκε ο λογαριασμός ${account}, και οι καλεσμένοι μπορούν πλέον να καταθέτουν σε αυτόν. ${author}`,
      confirmed: `Ο λογαριασμός ${account} επιβεβαιώθηκε ξανά, και οι καλεσμένοι μπορούν να καταθέτουν σε αυτόν. ${author}`,
      proposed: `Ζητήθηκε να αλλάξει ο λογαριασμός σε ${account}. Οι καλεσμένοι θα τον βλέπουν σε ${hours} ώρες, και ως τότε κάθε κάτοχος της λίστας μπορεί να ακυρώσει την αλλαγή. ${author}`,
      cancelled: `Ακυρώθηκε η αλλαγή στον λογαριασμό ${account}. ${author}`,
      replaced: `Οι καλεσμένοι βλέπουν πλέον τον λογαριασμό ${account}.`,
      removed: `Αφαιρέθηκε ο λογαριασμός ${account}, και οι καλεσμένοι δεν μπορούν πια να διαλέξουν κατάθεση. ${author}`,
      authorLeft: `${hidden}, επειδή το άτομο που τον έδωσε δεν διαχειρίζεται πια τη λίστα.`,
      suspended: `${hidden}, επειδή το κατάστημα ανέστειλε τη λίστα.`,
      restored: `${hidden}, επειδή τα δεδομένα του ιστότοπου επανήλθαν από αντίγραφο ασφαλείας.`,
    };
    return {
      subject: `Αλλαγή στον τραπεζικό λογαριασμό της λίστας «${registry.name}»`,
      blocks: [
        news[change],
        'Μια κατάθεση δεν ανακαλείται. Αν δεν περιμένατε αυτό το μήνυμα, ελέγξτε αμέσως τον λογαριασμό.',
        { action: 'Δείτε τον λογαριασμό', path: paths.ownerPage('bankAccount', registry.id) },
      ],
    };
  },
};
