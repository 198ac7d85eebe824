/** A reason for no verdict, as a message id and its values. */
export class Unjudged extends Error {
  readonly reason: [string, ...string[]];

  constructor(...reason: [string, ...string[]]) {
    super(reason.join(" "));
    this.reason = reason;
  }
}
