const ENGLISH = `a about also am an and any are as at be been being but by can could did do does doing
dont doesnt for from had has have having he her him his how i if in into is it its many me much my of
on or our she should so some such than that the their them then there these they this those to us was
we were what when where which who whom whose why will with would you your`;

const RUSSIAN = `а бы был была были было быть в во вы где да для до его ее если есть же за зачем и из
или им их к как какая какие каким каких каков какова каково каковы какого какое какой каком какую кем
ко когда кого кому которая которое которые который кто куда ли мы на не но о об он она они оно от по
почему при с сколько со так то у чего чем что чтобы эта эти это этот я`;

const CHINESE = '什 么 麼 哪 谁 誰 吗 嗎 呢 的 了 是';

const STOP_WORDS = new Set(`${ENGLISH} ${RUSSIAN} ${CHINESE}`.split(/\s+/));

/** Words that shape a question but do not say what it is about. Pages are indexed with them. */
export const isStopWord = (spelling: string): boolean => STOP_WORDS.has(spelling);
