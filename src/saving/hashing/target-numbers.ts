/** A target's number in one checksum. Whatever keeps it finds the number again with no look-up. */
export interface Ticket {
  round: number;
  number: number;
}

/** A checksum has no names, so it numbers the targets in the order in which it meets them. */
export class TargetNumbers {
  private readonly tickets = new WeakMap<object, Ticket>();
  private round = 0;
  private count = 0;

  /** Forgets the numbers of the last checksum. */
  beginRound(): void {
    this.round++;
    this.count = 0;
  }

  get size(): number {
    return this.count;
  }

  ticketOf(target: object): Ticket {
    let ticket = this.tickets.get(target);
    if (!ticket) this.tickets.set(target, (ticket = { round: 0, number: 0 }));
    return ticket;
  }

  /** Gives it the next number, if it has none. */
  take(ticket: Ticket): number {
    if (ticket.round === this.round) return ticket.number;
    ticket.round = this.round;
    return (ticket.number = this.count++);
  }

  find(object: object): number | undefined {
    const ticket = this.tickets.get(object);
    return ticket?.round === this.round ? ticket.number : undefined;
  }
}
