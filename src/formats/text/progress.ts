const PROGRESS = /\b(so far|stuck|now|current(ly)?|progress|after|got|reached|position|state|mine)\b/i;

/** Whether the words say that what follows is the same puzzle further on. */
export function tellsOfProgress(text: string): boolean {
  return PROGRESS.test(text);
}
