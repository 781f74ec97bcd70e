import { loadConfig } from '#server/platform/config/config';

/** Reads the settings as a start would, and throws its complaint. Nothing that they name is contacted. */
export const checkSettings = (environment) => void loadConfig(environment);
