/** The moments of the reveal, in seconds from the win. */
export const timeline = {
  /** The ropes draw breath, and begin to rise. */
  lift: 0.15,
  /** The last pin sets out so much later than the first. */
  stagger: 0.4,
  /** Every pin has arrived, with the ropes still loose about their strokes. */
  gathered: 1.95,
  /** They are pulled tight. */
  snap: 2.2,
  /** Colour has spread through the whole picture. */
  bloomed: 3.4,
  end: 4.3,
};
