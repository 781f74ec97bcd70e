import { useEffect } from 'react';
import { showChosenLanguage } from '../i18n/setup';
import { replayTyped } from './early-input';
import { markTakenOver } from './served-page';

/** Rendered beside the page, so that its effect runs once the page can answer a tap. */
export function TakeOver(): null {
  useEffect(() => {
    // The stored cart and the like are rendered first.
    const timer = setTimeout(() => {
      markTakenOver();
      replayTyped();
      showChosenLanguage();
    });
    return () => clearTimeout(timer);
  }, []);
  return null;
}
