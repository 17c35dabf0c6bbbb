import { baseFormsOf, type Gender } from './words.js';

// Common given names and their short forms in Spain and the Americas, without accents.

const GIRLS = `abi abigail abril ada adela adelina adriana africa agata agueda agustina aida ailen ainara ainhoa aisha
aitana alaia alana alba alejandra alessia alexa alexandra alexia alice alicia alison allison alma almudena alondra
amaia amalia amanda amaya ambar amelia america amina amira amparo ana anabel anahi anais analia anastasia andrea ane
angela angeles angelica angelina angie anna annie antonella antonia araceli arantxa aranza ari ariadna ariana arlet
ashley astrid asuncion aura aurelia aurora ayelen azucena azul barbara bea beatriz begoña belen belinda bella
berenice bernarda berta betty bianca blanca brenda briana brianna brisa bruna cami camila candela candelaria caridad
carina carla carlota carmela carmen caro carol carolina casandra cata catalina cayetana ceci cecilia celeste celia
charo chelo chloe cielo cintia citlali clara clarisa claudia cleo cloe clotilde concha concepcion constanza consuelo
cora coral corina cristina dafne daiana daisy dalia damaris dana daniela danna dara dayana debora delfina delia
denise diana dina dolores dominga dora doris dorotea dorothy dulce edith elba elena eli eliana elia elisa elisabet
elizabeth eloisa elsa elvira ema emilia emily emma erica erika esmeralda esperanza estefania estela ester esther
estrella eugenia eulalia eva evelyn fabiana fabiola fanny fatima federica felicia felipa felisa fernanda filomena
fiona fiorella flavia flor flora florencia francisca frida gabriela gala gema gemma genesis genoveva georgina
gertrudis gimena gina gisela gladys gloria graciela greta gretel griselda guadalupe guillermina hanna hannah heidi
helena hilda hortensia iara ignacia imelda india ines ingrid inma irati irene iria iris irma isa isabel isabela
isabella isidora itzel ivana ivonne jacinta jade jana jazmin jennifer jenny jesica jessica jimena joana joaquina josefa
josefina juana judit judith julia juliana julieta june karen karina karla kate katia kiara kimberly laia lali lara
laura lea leila leire leonor leticia leyre lia lidia lila lili lilia liliana lily lina linda lisa liz lola loli lorena
lorenza lourdes luana lucero lucia luciana lucila lucrecia lucy luisa lulu luna lupe luz macarena mafalda magali
magdalena maia maite malena manola manuela mar mara marcela marga margarita mari maria mariam mariana maribel maricarmen
mariel mariela marina marisa marisol marlene marta martha martina maruja mary matilda matilde maya mayra mei melania
melanie melina melisa melissa mercedes merche mia micaela michelle mila milagros milena mili mimi miranda mireia
mirella miriam mirta monica monserrat montse montserrat morena nadia nahia naia naiara nancy naomi natalia natalie
natasha nayeli nela nelly nerea nicole nidia nieves nina noa noelia noemi nora norma nuria ofelia olalla olga olivia
oriana otilia paca paloma pamela paola patri patricia paty paula paulina paz penelope pepa perla petra petronila pia
pilar pili priscila rafaela ramona raquel rebeca regina renata rita roberta rocio romina rosa rosalia rosalinda rosana
rosario rosaura rosi roxana rubi rufina rut ruth sabina sabrina salma salome samanta samantha samira sandra sara
sarah sarai selena selma serena sheila silvana silvia simona sofi sofia sol soledad sonia sophia sophie soraya stella
susana susi tais talia tamara tania tatiana tere teresa tina tomasa triana trinidad ursula valentina valeria vanesa
vanessa vega vera vero veronica vicky victoria vilma violeta virginia viviana wanda wendy xiana ximena xiomara xochitl
yaiza yamila yanina yara yaretzi yasmin yesenia yoli yolanda zaira zara zoe zoraida zulema`;

const BOYS = `aaron abel abraham adam adan adolfo adrian agustin ahmed aitor alan alberto aldo alejandro alejo alex
alexander alexis alfonso alfredo ali alonso alvaro amadeo amir anastasio ander andres andy angel anibal anselmo anthony
anton antonio aquiles ariel armando arnau arturo asier augusto aurelio axel baltasar bartolo bartolome basilio bastian
bautista beltran ben benicio benito benja benjamin bernabe bernardo beto biel billy blas bob boris borja brandon braulio
brayan brian bruno bryan caleb camilo carlos casimiro cayetano cesar charlie chema chente chucho cipriano ciro claudio
clemente cosme cristian cristobal christian christopher curro damian dani daniel danilo dante dario david demetrio
diego dilan domingo dylan eddy edgar edmundo edu eduardo edwin efrain elian elias eliseo eloy emanuel emiliano emilio
emmanuel eneko enrique enzo eric erick erik ernesto esteban ethan eugenio eusebio eustaquio evaristo ezequiel fabian
fabio fabricio facundo fausto fede federico felipe felix fermin fernando fidel florencio fran francisco franco freddy
gabi gabriel gael gaspar gaston genaro gerardo german geronimo gerson gilberto gino gonzalo goyo gregorio guido guille
guillermo gustavo hansel harry hector henry heriberto hernan hilario homero horacio hugo humberto ian ibai ignacio iker
inti iñaki iñigo isaac isaias isidro ismael israel ivan izan jacinto jack jacob jacobo jaime jairo james jan javi
javier jeremias jeronimo jesus jimmy joan joaquin joel john johnny jon jonas jonathan jordi jorge jose josue juan
juancho juanjo juanma julian julio justo kai kevin kike kiko lalo lautaro lazaro leandro lenin leo leonardo leonel
leopoldo liam lino lionel lisandro lolo lorenzo luca lucas lucho luciano lucio luis luka manolo manu manuel marc marcelino
marcelo marco marcos mariano mario marlon marti martin marvin mateo mathias mati matias matteo mauricio mauro max maxi
maximiliano maximo melchor memo michael miguel mike mikel milo milton mohamed moises nacho nahuel nando natanael nelson
nestor nico nicolas nil noah noe norberto octavio oliver omar oriol orlando oscar osvaldo oswaldo otto pablo paco
pancho pascual patricio pau paul pedro pepe pepin perico peter pipe pipo pol polo poncho quique quino rafa rafael
raimundo ramiro ramon raul renato rene renzo ricardo ricky roberto rodolfo rodrigo rogelio roger rolando roman romeo
roque ruben rufino salvador sam samu samuel sancho sandro santi santiago santino saul sebas sebastian serafin sergio
silvestre silvio simon tadeo teo teodoro thiago thomas tiago tim timoteo tino tito tobias tom tomas tomi tommy toni
tony toño tristan ulises unai uriel valentin vicente victor walter wilfredo william willy wilson xavi xavier yago yahir
yeray youssef zacarias`;

const GENDERS = new Map<string, Gender>([
  ...GIRLS.split(/\s+/).map((name) => [name, 'f'] as const),
  ...BOYS.split(/\s+/).map((name) => [name, 'm'] as const),
]);

export const isGivenName = (word: string): boolean => GENDERS.has(word);

/** Whose name it is, also as a diminutive: Anita, Carlitos. */
export function genderOfName(word: string): Gender | undefined {
  if (!/(it|ill)[oa]s?$/.test(word)) return GENDERS.get(word);
  const isName = baseFormsOf(word).some((form) => GENDERS.has(form) || GENDERS.has(`${form}s`));
  return GENDERS.get(word) ?? (isName ? (/as?$/.test(word) ? 'f' : 'm') : undefined);
}
