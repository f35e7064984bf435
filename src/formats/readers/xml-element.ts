/** An element of an XML document. It knows its parent but not its children. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** The last run of text directly inside it. */
  text: string;
  readonly line: number;
  readonly parent?: XmlElement;
}

/** Visits each element of a document as it closes. Throws a PuzzleError if the document is damaged. */
export type XmlWalk = (visit: (element: XmlElement) => void) => void;
