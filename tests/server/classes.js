// Classes through the real server, with members that speak its protocol as pages do.

const STORY = { id: 'cuento', title: 'El cuento' };
const question = (place, text, rest) => ({ place, story: STORY, language: 'es', text, ...rest });

export const DECISION = question('cruce', '¿Adónde vamos?', { options: ['Al bosque', 'Al mar'] });

export const QUIZ = question('tabla', '¿Cuánto es 7 por 8?', {
  options: ['54', '56', '63'],
  quiz: { id: 'tabla', rightAnswers: ['56'], accepted: [1] },
});

export const TYPED_QUIZ = question('capital', '¿Cuál es la capital de Perú?', {
  quiz: { id: 'capital', rightAnswers: ['Lima'], accepted: ['Lima', 'Ciudad de Lima'] },
});

export const joinClass = (server, code, name) => server.enter({ type: 'class', code, options: { name } });

export async function openClass(server, names = []) {
  const teacher = await server.enter({ type: 'class', options: { language: 'es' } });
  const pupils = [];
  for (const name of names) pupils.push(await joinClass(server, teacher.code, name));
  return { teacher, pupils };
}

/** Waits for an open round that this pupil has not answered, and answers it. */
export async function vote(pupil, value) {
  const { round } = await pupil.until(({ round }) => round?.state === 'open' && round.vote === undefined);
  return pupil.send({ type: 'answer', round: round.number, value });
}

export const closeRound = (teacher) => teacher.send({ type: 'close', round: teacher.view.round.number });

/** Each answer that the room keeps, as `question: name answer`. */
export const keptAnswers = ({ view: { pupils, stories } }) =>
  stories
    .flatMap(({ questions }) => questions)
    .flatMap(({ id, question, groups }) =>
      groups.flatMap(({ answer, isRight, pupils: ids }) =>
        ids.map((pupil) => {
          const mark = isRight === undefined ? '' : isRight ? '✓' : '✗';
          return `${id ?? question}: ${pupils.find(({ id }) => id === pupil).name} ${mark}${answer}`;
        }),
      ),
    )
    .sort();
