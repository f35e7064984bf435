/** How a numbered line of an explanation starts. The lines of a supposition inside another have a `>` in front. */
export const NUMBERED: RegExp = /^(?:> )*\d+\. /;
