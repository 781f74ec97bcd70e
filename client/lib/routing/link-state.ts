import { isRecord } from '../storage';

/** What a link can tell the page that it opens, through the router's `state`. */
export interface LinkState {
  /** The page stays where it is, as when a dialog with its own address opens or closes. */
  keepScroll?: boolean;
  /** The page under the dialog is the previous history entry. */
  isOverPage?: boolean;
  /** By table: the cursors that led to the page on show, and the filter that they hold for. */
  pages?: Record<string, { filter: string; cursors: string[] } | undefined>;
  email?: string;
  /** What this browser has just said through the reply link. */
  replied?: 'yes' | 'no' | 'notYet';
  /** The store's product went onto this list, which had it already if there is a `raisedTo`. */
  added?: { registryId: string; raisedTo?: number } | 'earlier';
  /** A sign-up that waits for its code, kept through a reload. */
  signUp?: { signUpId: string; firstName: string; lastName: string; email: string; phone: string };
}

export function readLinkState(state: unknown): LinkState {
  return isRecord(state) ? state : {};
}
