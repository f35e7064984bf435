/** The command line itself is wrong. The message is fit to show as it is, and the exit code is 2. */
export class UsageError extends Error {}
