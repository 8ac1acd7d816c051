/** What a colour is for. The theme decides which colour that is, and meaning never rests on it alone. */
export type Tone = 'plain' | 'dim' | 'accent' | 'good' | 'bad' | 'warn' | 'cool' | 'special';
