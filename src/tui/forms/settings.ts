import { cleanName } from '../../core/limits';
import { optionText } from '../../core/options';
import { printable } from '../../core/text';
import { DEFAULT_NAME, THEMES } from '../../store/settings';
import type { App } from '../app';
import type { Form } from '../screens/form';
import { NAME_FIELD } from './options';

export function settingsForm(app: App): Form {
  const { settings, jukebox } = app;
  const { name, theme } = settings.current;
  const values: Form['values'] = { name, theme, sound: optionText(jukebox.isOn) };

  return {
    title: 'Settings',
    action: 'Save',
    values,
    fields: () => [
      { ...NAME_FIELD, placeholder: DEFAULT_NAME },
      {
        key: 'theme',
        label: 'Theme',
        help: 'Auto reads on any background. Dark and light are brighter on their own.',
        choices: THEMES,
        typing: 'none',
      },
      {
        key: 'sound',
        label: 'Sound',
        help: "Music and sounds, through the system's player.",
        choices: ['off', 'on'],
        typing: 'none',
      },
    ],
    about: () => [
      {
        heading: 'Data folder',
        paragraphs: ['Settings, scores and saved games are kept in', printable(app.folder.path)],
      },
      {
        heading: 'Flags',
        paragraphs: [
          '--ascii, --no-color, --no-mouse and --no-animation suit gridseek to any terminal, and --plain to a screen reader.',
        ],
      },
    ],
    submit() {
      const sound = values.sound === 'on';
      settings.remember({
        name: cleanName(values.name!),
        theme: THEMES.find((known) => known === values.theme)!,
        sound,
      });
      jukebox.switch(sound);
      app.pop();
    },
  };
}
