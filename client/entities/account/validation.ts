import type { FieldIssue } from '#shared/error-codes';
import { limits } from '#shared/limits';
import { checkEmail, checkLength, checkPersonName, tidyEmail, tidyLine } from '#shared/rules/text';

type ValidationResult = FieldIssue | null;

export function validateAccountName(typed: string): ValidationResult {
  return checkPersonName(tidyLine(typed), limits.accountName);
}

export function validateEmail(typed: string): ValidationResult {
  return checkEmail(tidyEmail(typed));
}

export function validatePassword(typed: string): ValidationResult {
  return typed ? null : { code: 'required' };
}

export function validateNewPassword(typed: string): ValidationResult {
  return checkLength(typed.normalize('NFC'), limits.password);
}

export function validateRepeatedPassword(repeated: string, password: string): ValidationResult {
  return repeated === password ? null : { code: 'invalid' };
}
