import { pagePatterns } from './paths';

const { login, register, emailConfirmation, forgotPassword, resetPassword } = pagePatterns;

/** These work before the site opens, since staff need an account before they can be given a role. */
export const accountPages: string[] = [login, register, emailConfirmation, forgotPassword, resetPassword];
