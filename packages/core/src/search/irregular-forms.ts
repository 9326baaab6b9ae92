// Each family is a word and the forms that no stemmer can lead back to it. Forms that are also
// common words in their own right (left, bit, bound, ground, saw) are not here.
const FAMILIES = `become became|begin began begun|break broke broken|bring brought|build built
rebuild rebuilt|buy bought|catch caught|choose chose chosen|come came|draw drew drawn|drive drove driven
eat ate eaten|fall fell fallen|feel felt|find found|fly flew flown|forbid forbade forbidden
forget forgot forgotten|freeze froze frozen|get got gotten|give gave given|go went gone goes
grow grew grown|hang hung|hear heard|hide hid hidden|hold held|keep kept|know knew known|lead led
lose lost|make made|mean meant|meet met|override overrode overridden|overwrite overwrote overwritten
pay paid|rewrite rewrote rewritten|run ran|say said|see seen|sell sold|send sent|show shown
shrink shrank shrunk|sleep slept|speak spoke spoken|spend spent|steal stole stolen|take took taken
teach taught|tell told|think thought|throw threw thrown|understand understood|win won|write wrote written
analysis analyses|child children|criterion criteria|index indices|man men|matrix matrices|mouse mice
vertex vertices|woman women|alias aliases`;

const BASE_FORMS = new Map(
  FAMILIES.split(/[|\n]/).flatMap((family) => {
    const [base = '', ...forms] = family.split(' ');
    return forms.map((form) => [form, base] as const);
  }),
);

/** So that "why did we choose" finds "we chose". */
export const baseFormOf = (spelling: string): string => BASE_FORMS.get(spelling) ?? spelling;
