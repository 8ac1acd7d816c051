import type { Cue, Tune } from '../../core/display/presentation';
import { Alarm, type Clock } from '../../core/host/clock';
import { PIECES } from './pieces';
import type { Playback, Speaker } from './speaker';

export interface JukeboxOptions {
  isOn: boolean;
  clock: Clock;
  openSpeaker(): Speaker;
  notify(message: string): void;
  bell(): void;
}

/** One tune in a loop, and one sound at a time over it. Until it is switched on, it starts nothing. */
export class Jukebox {
  isOn: boolean;
  private speaker: Speaker | undefined;
  private tune: Tune | undefined;
  private music: Playback | undefined;
  private sound: Playback | undefined;
  private readonly repeat: Alarm;
  private hasApologised = false;

  constructor(private readonly options: JukeboxOptions) {
    this.isOn = options.isOn;
    this.repeat = new Alarm(options.clock);
  }

  switch(isOn: boolean): void {
    this.isOn = isOn;
    this.sound?.stop();
    if (isOn) this.findSpeaker();
    this.restartMusic();
  }

  setTune(tune: Tune | undefined): void {
    if (tune === this.tune) return;
    this.tune = tune;
    this.restartMusic();
  }

  cue(cue: Cue): void {
    if (!this.isOn) return;
    this.sound?.stop();
    const sound = (this.sound = this.findSpeaker()?.play(cue));
    if (!sound) return this.options.bell();
    void sound.ended.then((worked) => worked || this.cue(cue));
  }

  close(): void {
    this.switch(false);
    this.speaker?.close();
  }

  private findSpeaker(): Speaker | undefined {
    this.speaker ??= this.options.openSpeaker();
    if (this.speaker.hasPlayer) return this.speaker;
    if (!this.hasApologised)
      this.options.notify('No sound player works here, so the bell stands in for the sounds.');
    this.hasApologised = true;
    return undefined;
  }

  private restartMusic(): void {
    this.repeat.clear();
    this.music?.stop();
    const music = (this.music = this.isOn && this.tune ? this.findSpeaker()?.play(this.tune) : undefined);
    if (!music) return;
    // By the clock, so that a player which returns at once cannot spin the loop.
    this.repeat.set(PIECES[this.tune!].seconds * 1000, () => this.restartMusic());
    void music.ended.then((worked) => worked || this.music !== music || this.restartMusic());
  }
}
