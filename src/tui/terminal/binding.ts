/** One record gives a key its action, its entry in the footer, its button and its line in the help. */
export interface Binding {
  keys: readonly string[];
  /** Bindings that share a label share an entry. */
  label: string;
  run: () => void;
  /** The wheel runs it too. Only for scrolling, never for a move. */
  wheel?: 'up' | 'down';
  /** Drawn as a button by screens that have room for buttons, and then left out of the footer. */
  button?: boolean;
  /** Listed in the help only or, for a button, drawn faintly. */
  quiet?: boolean;
  /** Why it does nothing just now. It is then left out of the footer, and pressing it says so. */
  unavailable?: string;
}
