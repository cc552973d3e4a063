/** A member of at most one circular doubly linked list. Outside a list, its links are unset. */
export interface Link {
  before: Link | undefined;
  after: Link | undefined;
  /** The frame it waits for. In a list's head: no member is due before this. */
  dueFrame: number;
}

/** An empty list. The head is a link too, so adding and removing need no special cases. */
export function createList(): Link {
  const head: Link = { before: undefined, after: undefined, dueFrame: Infinity };
  return (head.before = head.after = head);
}

export function append(head: Link, link: Link): void {
  link.before = head.before;
  link.after = head;
  head.before = head.before!.after = link;
}

/** Moves all the members of `other` to the end of the list. */
export function appendAll(head: Link, other: Link): void {
  if (other.after === other) return;
  other.after!.before = head.before;
  head.before!.after = other.after;
  other.before!.after = head;
  head.before = other.before;
  other.before = other.after = other;
}

/** Takes a link out of whichever list holds it, if any does. */
export function unlink(link: Link): void {
  const { before, after } = link;
  if (before === undefined) return;
  before.after = after;
  after!.before = before;
  link.before = link.after = undefined;
}
