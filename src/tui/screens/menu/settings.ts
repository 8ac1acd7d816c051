import { optionText } from '../../../core/game/options';
import { menuSetup } from '../../../core/game/setup';
import { cleanName } from '../../../core/limits';
import { printable } from '../../../core/text';
import { games } from '../../../games';
import { BOARDS, DEFAULT_NAME, THEMES } from '../../../store/settings';
import type { Shell } from '../../shell/shell';
import { exampleBoard } from '../../widgets/board/example';
import type { Form } from '../form';
import { NAME_FIELD } from '../form/options';

const FLAGS = {
  heading: 'Flags',
  paragraphs: [
    '--ascii, --no-color, --no-mouse and --no-animation suit gridseek to any terminal, and --plain to a screen reader.',
  ],
};

export function settingsForm(shell: Shell): Form {
  const { settings, jukebox } = shell;
  const { name, theme, boards = 'pictures' } = settings.current;
  const values: Form['values'] = { name, theme, boards, sound: optionText(jukebox.isOn) };

  const look = () => ({
    theme: THEMES.find((known) => known === values.theme)!,
    boards: BOARDS.find((known) => known === values.boards),
  });
  let keepsSound = jukebox.isOn;
  const example = exampleBoard(menuSetup(games[0]!));

  return {
    title: 'Settings',
    action: 'Save',
    values,
    fields: () => [
      { ...NAME_FIELD, placeholder: DEFAULT_NAME },
      {
        key: 'theme',
        label: 'Theme',
        help: 'Auto is dark, unless the terminal says that it is light.',
        choices: THEMES,
        typing: 'none',
      },
      {
        key: 'boards',
        label: 'Boards',
        help: 'Letters suit a terminal whose blocks show gaps.',
        choices: BOARDS,
        typing: 'none',
      },
      {
        key: 'sound',
        label: 'Sound',
        help: 'Music and sounds.',
        choices: ['off', 'on'],
        typing: 'none',
      },
    ],
    about: () => [
      {
        heading: 'Data folder',
        paragraphs: ['Settings, scores and saved games are kept in', printable(shell.folder.storage.place)],
      },
      ...(shell.host.canQuit ? [FLAGS] : []),
    ],
    preview: () => example,
    look,
    changed(key) {
      if (key !== 'sound') return;
      jukebox.switch(values.sound === 'on');
      jukebox.cue('win');
    },
    submit() {
      keepsSound = values.sound === 'on';
      settings.remember({ name: cleanName(values.name!), ...look(), sound: keepsSound });
      shell.pop();
    },
    close: () => jukebox.switch(keepsSound),
  };
}
