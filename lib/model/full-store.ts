export const FULL_STORE = 'The browser could not store more. Free some disk space or delete earlier checks.';

export const isFullStore = (error: unknown): boolean => error instanceof Error && error.name === 'QuotaExceededError';
