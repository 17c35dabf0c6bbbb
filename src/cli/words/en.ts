import type { words as spanish } from './es.js';

export const words: typeof spanish = {
  help: `cuento: play, check and publish interactive stories.

Usage: cuento COMMAND [options]

  new FOLDER        Make a small story to start from.
  import FILE       Make a guion of a Word or Twine file, or of a published story.
  serve FOLDER      Show the stories in a browser, reloading as you save.
  check PATH…       Look for faults in a guion or a folder.
  play GUION        Play a story in the terminal.
  strings GUION     Write or update a translation file.
  index FOLDER      Write the library's index.json.
  pack GUION        Make a story one file (zip, HTML, SCORM or book) or a link.
  site FOLDER       Make a website with the library, the reader and the workshop.
  snippet GUION     Print the code that puts a story in a page.

  --help            Explain a command: cuento pack --help
  --version         Show the version.
  --lang es         Mensajes en español.`,
  'help.play': `Usage: cuento play GUION [--choose 1,2] [--seed N] [--lang xx] [--json]

Plays a guion, its folder or its zip in the terminal.

  --choose 1,2   The answers, in order: an option's number (from 1) or a text.
  --seed N       Makes everything random repeatable.
  --lang xx      Uses that translation of the story.
  --json         Prints each step as a line of JSON.`,
  'help.check': `Usage: cuento check PATH… [--json]

Checks a guion, a zip or every guion in a folder. The status is 1 if there are errors.

  --json     Prints all the diagnostics as one JSON array.
  --strict   The status is 1 for warnings too.`,
  'help.index': `Usage: cuento index FOLDER

Writes FOLDER/index.json with the stories in it. What you added by hand is kept.

  --force   Replaces an index.json that cannot be read.`,
  'help.new': `Usage: cuento new FOLDER

Makes a small story with its pictures in FOLDER. It replaces no file.`,
  'help.serve': `Usage: cuento serve FOLDER [--port N]

Shows the stories in FOLDER, to this computer only, and reloads the page when a file changes.

  --port N   The port. Without it, 4747 or any that is free.`,
  'help.pack': `Usage: cuento pack GUION --as zip|html|scorm|book|link [--out FILE]

Puts the guion and the pictures, sounds and translations that it uses into one file.

  --as zip     For <cuento-player>, WordPress or the workshop.
  --as html    A page that opens by double click, offline.
  --as scorm   A SCORM 1.2 package, for Moodle and other LMSs.
  --as book    A page that prints as a gamebook.
  --as link    A link that holds the guion. With --out sheet.html, its QR code too.
  --reader URL For --as link: the address of the leer.html that will open it.
  --out FILE   Where to save it. Without it, the file is named after the story.
  --force      Replaces FILE if it exists.`,
  'help.site': `Usage: cuento site FOLDER --out DIR [--title TITLE]

Writes a static website in DIR with the stories in FOLDER: the library, the workshop and the page
leer.html, which opens stories shared by a link. Only the files in use are copied.

  --title TITLE   The library's name. Without it, the folder's.
  --force         Writes in a DIR that holds other files.`,
  'help.snippet': `Usage: cuento snippet GUION --dist URL --at URL

Prints the HTML that shows a story in a page, with its cover in sight from the start.

  --dist URL   The address of the dist folder, where cuento.js is.
  --at URL     The address of the folder that will hold the guion or its zip.`,
  'help.import': `Usage: cuento import FILE --out FOLDER

Writes FOLDER/guion.txt and its files from a Word document (.docx), a Twine story (Twee or
HTML; Harlowe or SugarCube) or a story that you published as HTML, SCORM or zip.

  --out FOLDER   Where to save it. Without it, the folder is named after the file.
  --force        Replaces files that exist.`,
  'help.strings': `Usage: cuento strings GUION --lang xx

Writes the translation file, or adds the new texts to it. What is translated stays.

  --lang xx   The language to translate into, such as en or pt.`,

  'usage.command': 'There is no command “{0}”.',
  'usage.option': 'This command has no option “{0}”.',
  'usage.value': 'The option “{0}” lacks its value.',
  'usage.no-value': 'The option “{0}” takes no value.',
  'usage.no-path': 'The guion or the folder is missing.',
  'usage.extra': '“{0}” is one too many. Put a name with spaces in quotes.',
  'usage.language': 'Give the language as its two-letter code: --lang en.',
  'usage.format': 'Give the format: --as zip, html, scorm, book or link.',
  'usage.reader':
    '--as link goes with --reader and the address of a leer.html: --reader https://example.org/leer.html',
  'usage.addresses': 'Say where the reader and the story will be: --dist /cuento/ --at /cuentos/faro/',
  'usage.out': 'The folder to write is missing: --out site.',
  'usage.port': 'The port is a number from 0 to 65535.',
  'usage.choice': '“{0}” does not answer “{1}”. Type a number from 1 to {2}.',
  'did-you-mean': 'Did you mean “{0}”?',
  'see-help': 'More help: {0} --help',

  ENOENT: '“{0}” does not exist.',
  ENOTDIR: '“{0}” is not a folder.',
  EISDIR: '“{0}” is a folder, not a file.',
  EEXIST: '“{0}” exists already, and was left as it is. Choose another name.',
  EACCES: 'You have no permission to use “{0}”.',
  ENOSPC: 'The disk is full.',
  EADDRINUSE: 'That port is taken. Choose another with --port.',
  'system-error': 'The system gave an error: {0}',
  'no-guion':
    '“{0}” holds no guion: a .txt file with a scene. If you wrote it in Word, save it as plain text.',
  'many-guiones': '“{0}” holds several guiones. Give the path of one, such as “{1}”.',
  'not-built': '“{0}” is missing. Run npm run build first.',

  error: 'error',
  warning: 'warning',
  'check.summary': 'Guiones: {0}. Errors: {1}. Warnings: {2}.',
  'check.clean': 'Guiones: {0}. All is well.',

  'play.end': 'The end: {0}',
  'play.passed': 'Score: {0} of {1}. You did it!',
  'play.failed': 'Score: {0} of {1}. Try again.',
  'play.again': 'Type a number from 1 to {0}.',
  'play.no-translation': 'The story has no translation into “{0}”, so it plays in its own language.',
  'play.endless': 'The story goes round without asking or ending. Add a decision or a way out.',

  'index.written': 'Wrote {0}. Stories: {1}.',
  'index.broken': '“{0}” is listed, but will not play. Line {1} ({2}): {3}',
  'index.same-id': '“{0}” and “{1}” have the same @id, so they will share stars and saves.',
  'index.replaced': 'In “{0}”, “{1}” is no longer “{2}”: it was taken from the guion, which is newer.',
  'index.newer': '“{0}” is of a newer version, and was left as it is. Update cuento.',
  'index.not-json':
    '“{0}” is not valid JSON, and was left as it is. Check its commas and quotes, or replace it with --force. Detail: {1}',
  'index.unreadable':
    '“{0}” has no “stories” list with a “src” for each story, and was left as it is. Mend it, or replace it with --force.',

  'new.done': 'Your story is in {0}. Open it in a text editor and change what you like.',
  'new.next': 'To see it: {0} serve {1}',

  'import.written': 'Wrote {0}. Files: {1}. Warnings: {2}.',

  'serve.file': 'serve shows a whole folder, and “{0}” is a file. Give the folder that holds it.',
  'serve.ready': 'Your stories are at {0}',
  'serve.stop': 'The page reloads when you save. Press Ctrl+C to stop.',
  'serve.note': 'Line {0}: {1}',
  'serve.title': 'My stories',

  'pack.written': 'Wrote {0} ({1} kB).',
  exists:
    '“{0}” exists already, and was left as it is. Choose another name with --out, or replace it with --force.',
  'pack.own-file': '“{0}” is part of the story. Choose another name with --out.',
  'pack.outside': '“{0}” is outside the guion’s folder. Copy it in, and correct its name in the guion.',
  'pack.web': '“{0}” is on the web and is not packed: it will need a connection.',
  'pack.id': 'The copy has “@id {0}”. Type that at the top of your guion too, so that it never changes.',

  'link.files':
    'A link holds only the guion, so it will be read without these files: {0}. To send it all, use --as html.',
  'link.chats':
    'The link has {0} characters, and some chat apps will cut it. --as html makes a file to send.',
  'link.too-long': 'The story is too long for a link. Use --as html.',
  'link.no-code': 'The story is too long for a QR code. Share the link, or use --as html.',
  'reach.computer': '“{0}” opens only on this computer. Nobody else will see it until it is on a website.',
  'reach.network': '“{0}” opens only from this network. It will not work on another.',

  'site.written': 'The site is in {0}. Stories: {1}. Upload that whole folder to your server.',
  'site.own-folder': 'The stories are inside “{0}”. Choose another folder with --out.',

  'strings.written': '{0}: new texts: {1}; not yet translated: {2}.',
  'strings.unused': 'Translations that the story no longer uses: {0}. They stay in the file.',
  'strings.declare': 'Type at the top of the guion: @traduccion {0}, {1}',
  'strings.undeclared':
    'The guion does not name “{0}”. For it to be seen, type at the top: @traduccion {1}, {0}',
  'strings.own': 'The story is in “{0}” already. --lang says which language to translate it into.',
  'strings.zip': 'A file inside a zip cannot be written. Unzip it first.',
  'strings.elsewhere': '“{0}” is not in the story’s folder. Correct its @traduccion.',
  'strings.encoding':
    '“{0}” is not in UTF-8 and cannot be read with certainty, so it was left as it is. Save it as UTF-8 and run this again.',
  'strings.unreadable': '“{0}” cannot be read as a translation, and was left as it is.',
};
