import type { Throttle } from '#shared/contracts/operation';
import type { FormValues, ServedForm } from '#shared/served-page';
import type { PreparedBody } from '../../prepared-body';
import type { Caller } from '../../route';
import type { PageRequest } from './document';

export interface PageCall extends PageRequest {
  pathname: string;
  params: FormValues;
  query: FormValues;
  userId: string | null;
  caller: Caller;
}

/** Where the browser goes next, or the form to show again. */
export type Outcome = { location: string } | { again: ServedForm };

/** A page that comes as HTML. Both functions check access, and throw the problem. */
export interface GuestPage {
  path: string | string[] | RegExp;
  render(call: PageCall, sent?: ServedForm): Promise<PreparedBody>;
  /** Any other costs a rendering at each visit, and has a lower rate limit. */
  isCached?: boolean;
  /** Back must ask for it again, or it would not show the order that was started on it. */
  isNeverStored?: boolean;
  /** Takes the forms that are posted to the page's own address. */
  form?: {
    throttle?: Throttle;
    leadsToStore?: boolean;
    submit(call: PageCall, values: FormValues): Promise<Outcome>;
  };
}
