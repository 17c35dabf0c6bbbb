import type { messages as spanish } from './es.js';

export const messages: typeof spanish = {
  'skipped.markup': 'Not imported: {0}',
  'skipped.picture': 'Not imported, as it is damaged or its address is not https: the picture {0}',
  'skipped.passage': 'Not imported: the passage “{0}”, which is a menu or code.',
  'skipped.repeated': 'Not imported: a second passage called “{0}”.',
  'skipped.no-passage': 'A link leads to “{0}”, but there was no such passage. Write it here.',
  'skipped.script': 'Not imported: the story’s JavaScript.',
  'skipped.style': 'Not imported: the story’s styles (CSS).',
  'skipped.word-picture':
    'Not imported: there was a drawing here that a browser does not show. Save it as PNG or JPG.',
  'skipped.unplaced': 'There was a picture here. It is now called {0}: type its name where you want it.',
  'skipped.no-scene':
    'The document had no scenes, so all of it went into one. Each scene starts with [its name].',

  'too-big': 'The story is over 200 MB or 5,000 files. Make its pictures and sounds smaller.',
  'too-many': 'This holds over {0} stories, or too many zips inside one another. Open them a few at a time.',
  'page.broken': 'This page held a story, but it is damaged or incomplete. Download it again.',
  'word.broken': 'The Word document is damaged. Open it in Word and save it again.',
  'word.empty': 'The Word document has no text.',
  'word.long': 'The Word document is too long. Save it as plain text (.txt).',
  'twine.broken': 'The Twine file is damaged or incomplete. Export it from Twine again.',
  'twine.empty': 'This Twine story has no passage to read.',
  'twine.format': 'This Twine story is in the {0} format. Only Harlowe and SugarCube are imported.',
  'twine.passages': 'This Twine story has over 5,000 passages. Split it into several.',
  'twine.long': 'The guion would be over 10 MB. Split the story into several.',

  'bad-link':
    'Link {0} of this file does not open: it is cut, damaged or of a newer version. Ask for the story again.',
  'is.empty': 'This file is empty.',
  'is.binary':
    'This is not a text file. Guiones (.txt), zips, Word documents (.docx) and Twine stories can be opened.',
  'is.pdf': 'This is a PDF. Open the document that it came from, or copy its text into a guion.',
  'is.rtf': 'This is an RTF document. Save it as a Word document (.docx) or as text (.txt).',
  'is.old-office':
    'This is an old Office document (.doc), or it has a password. Save it as .docx, with no password.',
  'is.open-document': 'This is a LibreOffice (OpenDocument) document. Save it as a Word document (.docx).',
  'is.pages': 'This is a Pages or Keynote document. Export it to Word (.docx).',
  'is.slides': 'This is a PowerPoint presentation. Copy its text into a guion.',
  'is.table': 'This is a spreadsheet. Copy its text into a guion.',
  'is.epub': 'This is an e-book (EPUB). Copy its text into a guion.',
  'is.scratch': 'This is a Scratch project, which cannot become a guion.',
  'is.picture': 'This is a picture, not a story. Add it to a story’s files.',
  'is.sound': 'This is a sound, not a story. Add it to a story’s files.',
  'is.translation': 'This is a translation, not a story. Add it to its story’s files.',
  'is.video': 'This is a video, not a story.',
  'is.archive': 'This is a compressed archive that is not a zip (RAR, 7z or gzip). Unpack it first.',
  'is.program': 'This is a program, not a story.',
  'is.json': 'This is a data file (JSON), not a story.',
  'is.ink': 'This is an ink story. Of other programs’ stories, only Twine’s are imported.',
  'is.twine-1': 'This is a Twine 1 story. Open it in Twine 2 and export it from there.',
  'is.scorm': 'This is a SCORM package made by another program: it holds no guion.',
  'is.page': 'This is a web page (HTML) that holds no story of ours or of Twine’s.',
  'is.page-without-story': 'This page shows a story, but does not hold its guion. Open the guion or its zip.',
};
