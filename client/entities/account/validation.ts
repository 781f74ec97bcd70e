import type { FieldFault } from '#shared/error-codes';
import { limits } from '#shared/limits';
import { checkEmail, checkLength, checkPersonName, tidyEmail, tidyLine } from '#shared/rules/text';

type Fault = FieldFault | null;

export function accountNameFault(typed: string): Fault {
  return checkPersonName(tidyLine(typed), limits.accountName);
}

export function emailFault(typed: string): Fault {
  return checkEmail(tidyEmail(typed));
}

export function passwordFault(typed: string): Fault {
  return typed ? null : { code: 'required' };
}

export function newPasswordFault(typed: string): Fault {
  return checkLength(typed.normalize('NFC'), limits.password);
}

export function repeatFault(repeated: string, password: string): Fault {
  return repeated === password ? null : { code: 'invalid' };
}
