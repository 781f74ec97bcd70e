const commonWords = new Set(
  `password passwd passw0rd p@ssword p@ssw0rd qwerty qwertyui qwertyuiop qwertz azerty asdfgh asdfghjk asdfghjkl
  zxcvbn zxcvbnm qazwsx 1q2w3e 1q2w3e4r 1q2w3e4r5t 1qaz2wsx q1w2e3r4 qwe 123qwe abc abcd abcdef abcdefg a
  iloveyou letmein welcome monkey dragon master shadow sunshine princess football baseball superman batman
  trustno secret admin login changeme wedding kodikos kwdikos κωδικος κωδικός sagapo sagapw σαγαπω ellada
  hellas greece olympiakos olympiacos panathinaikos paok aek kalimera malakas`.split(/\s+/),
);

const digitRuns = '01234567890 09876543210 112233445566 123321 123654 159753 147258369 789456123';

/** The first guesses of anyone trying a stranger's account: a common word with a short tail, a run, or a repeat. */
export function isCommonPassword(password: string): boolean {
  const lower = password.toLowerCase();
  const withoutTail = lower.replace(/(?:1|12|123|1234|12345|123456)?!?$/, '');
  return commonWords.has(withoutTail) || digitRuns.includes(lower) || /^(.{1,3})\1+$/u.test(lower);
}
