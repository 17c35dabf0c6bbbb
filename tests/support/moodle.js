/**
 * A stand-in for Moodle's SCORM 1.2 API, with the habits that matter to a story. It needs nothing from outside itself,
 * so a page can be given its source. `stored` is the server's record, and outlives a sitting.
 */
export function createMoodle(stored = {}) {
  const text = /^[^]{0,255}$/;
  const mark = /^(\d{1,3}(\.\d+)?)?$/;
  const span = /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/;
  const FORMATS = {
    'cmi.core.lesson_status': /^(passed|completed|failed|incomplete|browsed)$/,
    'cmi.core.score.raw': mark,
    'cmi.core.score.min': mark,
    'cmi.core.score.max': mark,
    'cmi.core.exit': /^(time-out|suspend|logout|)$/,
    'cmi.core.session_time': span,
    'cmi.suspend_data': /^[^]{0,4096}$/,
    'cmi.interactions.n.id': /^[!-~]{0,255}$/,
    'cmi.interactions.n.type': /^(true-false|choice|fill-in|matching|performance|sequencing|likert|numeric)$/,
    'cmi.interactions.n.time': /^[0-2]\d:[0-5]\d:[0-5]\d$/,
    'cmi.interactions.n.correct_responses.n.pattern': text,
    'cmi.interactions.n.student_response': text,
    'cmi.interactions.n.result': /^(correct|wrong|unanticipated|neutral)$/,
    'cmi.interactions.n.latency': span,
  };
  const status = stored['cmi.core.lesson_status'] ?? 'not attempted';
  const mode = /^(passed|failed)$/.test(status) ? 'review' : 'normal';
  const values = { ...stored, 'cmi.core.lesson_status': status, 'cmi.core.lesson_mode': mode };
  const lastSent = { ...values };
  const interactions = () => Object.keys(values).filter((name) => /interactions\.\d+\.id$/.test(name)).length;

  const moodle = {
    stored,
    isDown: false,
    refused: [],
    grade: () => Number(stored['cmi.core.score.raw'] ?? 0),
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => (name === 'cmi.interactions._count' ? interactions() : (values[name] ?? '')),
    LMSSetValue(name, value) {
      const skipsOne = /interactions\.(\d+)/.exec(name)?.[1] > interactions();
      const isValid = !skipsOne && FORMATS[name.replace(/\.\d+\./g, '.n.')]?.test(value);
      if (isValid) values[name] = value;
      else moodle.refused.push([name, value]);
      return `${!!isValid}`;
    },
    /** It sends what changed since the last commit, and counts it as sent before the server answers. */
    LMSCommit() {
      const changed = Object.entries(values).filter(([name, value]) => lastSent[name] !== value);
      for (const [, value] of changed) encodeURIComponent(value);
      Object.assign(lastSent, values);
      if (!moodle.isDown) Object.assign(stored, Object.fromEntries(changed));
      return `${!moodle.isDown}`;
    },
    LMSFinish: () => moodle.LMSCommit(),
  };
  return moodle;
}
