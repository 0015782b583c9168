// Guesses the language of a sentence, which chooses its word list.

/** The first that fits wins: Japanese has Chinese letters too, and Ukrainian has Russian ones. */
const BY_SCRIPT = Object.entries({
  ja: /[\u3040-\u30ff]/,
  ko: /[\uac00-\ud7af]/,
  zh: /[\u4e00-\u9fff]/,
  uk: /[іїєґ]/,
  ru: /[а-я]{3}/,
  ar: /[\u0620-\u064a]/,
  hi: /[\u0900-\u097f]/,
});

/** In folded form. English comes first, and so wins a tie. */
const SHORT_WORDS = {
  en: 'the a an and or of to in is are for with this that it be as by on if not from you your do no all',
  de: 'der die das und den dem des nicht sie ein eine einen alle mit von vor ist zu bitte im an in auf fur oder wenn bei nach werden wird du als auch ohne es dass zum zur',
  es: 'el la los las de del que por para con una un al en y tus lo esto no a se su sus es si sin antes este esta usuario o',
  fr: 'le la les et du de des un une pour pas ne vous dans avant tes vos a en que qui est au aux l d ce cet cette sans sur par utilisateur si ou',
  it: 'il la le lo di che non gli della del dei tutte per un una a e in con al alla nel se senza prima questo utente l i ogni da o',
  pt: 'o a os as de do da dos das que nao uma um para com em no na ao e se por sem antes este esta usuario ou seu sua',
  nl: 'de het een van niet naar en in is te dat die voor met op aan je als bij of deze dit gebruiker zonder wordt ook',
  pl: 'nie na przed oraz sie wszystkie w z i do to ze jest o po od przez dla lub bez jesli a uzytkownika uzytkownikowi tego zawsze aby',
  tr: 've bir bu icin ile once sonra her veya da de olarak tum kullanici kullanicinin kullaniciya kullanicidan asla gibi yalnizca',
  vi: 'va khong cua nguoi truoc khi dung cac cho la trong nay mot hay duoc voi vao de neu co cong cu',
  id: 'dan yang ke dengan untuk semua jangan di ini itu dari pengguna tidak atau jika sebelum setiap anda pada',
  sv: 'och att inte som till en ett ar av pa for med den det i om du alla innan utan anvandaren anvandarens ska eller',
};
const BY_WORD = new Map<string, string[]>();
for (const [language, words] of Object.entries(SHORT_WORDS))
  for (const word of words.split(' ')) BY_WORD.set(word, [...(BY_WORD.get(word) ?? []), language]);

export function languageOf(words: readonly string[]): string {
  const text = words.join('');
  const byScript = /[^\0-\u024f]/.test(text) && BY_SCRIPT.find(([, script]) => script.test(text));
  if (byScript) return byScript[0];
  const votes = new Map([['en', 0]]);
  for (const word of words)
    for (const language of BY_WORD.get(word) ?? []) votes.set(language, (votes.get(language) ?? 0) + 1);
  return [...votes].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}
