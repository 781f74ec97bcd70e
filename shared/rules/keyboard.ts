const latinKeys = 'qwertyuiopasdfghjklzxcvbnmQWERTYUIOPASDFGHJKLZXCVBNM';
const greekKeys = ';ςερτυθιοπασδφγηξκλζχψωβνμ:΅ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ';

/** A scanner presses keys, so with the Greek layout on, `DR-1014` arrives as `ΔΡ-1014`. The code as typed comes first. */
export function readingsOfCode(typed: string): string[] {
  const code = typed.trim();
  const latin = [...code].map((key) => latinKeys[greekKeys.indexOf(key)] ?? key).join('');
  return [...new Set([code, latin, latin.toUpperCase()])];
}
