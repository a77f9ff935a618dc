import { chinese } from './chinese.ts';
import { english } from './english.ts';
import type { LanguageProfile } from './profile.ts';
import { russian } from './russian.ts';

/** By ISO 639-1 code. A language that is not here still gets words, with no stems or stop words. */
export const PROFILES: Readonly<Record<string, LanguageProfile>> = {
  en: english,
  ru: russian,
  zh: chinese,

  ar: { stems: true, stopList: 'ara' },
  ca: { stems: true, stopList: 'cat', connectors: 'de del', clitic: /^[dlmnst]'/i },
  cs: { stems: true, stopList: 'ces', connectors: 'v na' },
  da: { stems: true, stopList: 'dan', connectors: 'i af' },
  de: {
    stems: true,
    stopList: 'deu',
    negations: 'nicht kein keine keinen keiner nie ohne',
    connectors: 'der des von in für gegen',
    namePrefixes: 'st',
    unfitWords: `montag dienstag mittwoch donnerstag freitag samstag sonntag januar jänner februar märz april mai juni juli
      august september oktober november dezember sagte sagt erklärte teilte berichtete berichtet betonte hieß laut ums aufs`,
    vagueWords: 'prozent millionen milliarden jahr jahre jahren uhr menschen zeit ende angaben the',
  },
  el: {
    stems: true,
    stopList: 'ell',
    stopWords: `της τις τους τη στις στους στα από για είναι ήταν έχει έχουν είχε ένα ένας μια μία ότι όπως όμως όταν
      αλλά ενώ μετά κατά προς πως ως αυτό αυτή αυτά αυτός οποία οποίο οποίος μας σας μου σου πιο πολύ`,
  },
  eo: { stems: true, stopList: 'epo', connectors: 'de' },
  es: {
    stems: true,
    stopList: 'spa',
    negations: 'no nunca sin ni',
    connectors: 'de del en contra',
    stopWords: `es son era eran fue fueron ser sido será está están estaba estar ha han había hay he haber tiene tienen
      puede pueden este esta estos estas esto esa esos esas unos unas otra otros otras todo toda todos todas entre tras
      ante hacia según si así aunque además ahora solo sólo mucho muchos cada mismo yo ellos ellas les dijo dos e`,
  },
  et: {
    stems: true,
    stopList: 'est',
    stopWords: 'ning ka või kuid sest siiski veel juba nagu kes mille tema nende need olla olid ole saab üle vaid ehk',
  },
  eu: { stems: true, stopList: 'eus' },
  fa: {
    stems: true,
    stopList: 'fas',
    stopWords: 'این آن است بود شد شده می ها های یک خود ما او آنها هر یا کرد کرده کند دارد شود وی نیست هستند گفت',
  },
  fi: { stems: true, stopList: 'fin', stopWords: 'niin jos vielä nyt tämä siitä olla hyvin mitä minä me ne koska' },
  fr: {
    stems: true,
    stopList: 'fra',
    negations: 'pas jamais sans aucun aucune',
    connectors: 'de du des en à contre',
    clitic: /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)'/i,
    stopWords: `plus comme tout tous toute toutes aussi après avant depuis entre contre sous vers chez selon dont si très
      bien encore alors ainsi donc car fait peut elles ça autre autres deux lors quand`,
  },
  ga: { stems: true, stopList: 'gle' },
  hi: { stems: true, stopList: 'hin', connectors: 'का की के' },
  hu: { stems: true, stopList: 'hun' },
  hy: { stems: true, stopList: 'hye' },
  id: { stems: true, stopList: 'ind' },
  it: {
    stems: true,
    stopList: 'ita',
    negations: 'non mai senza',
    connectors: 'di del della in',
    clitic: /^(?:[cdl]|un|(?:a|da|de|ne|su|que)ll)'/i,
  },
  lt: { stems: true, stopList: 'lit' },
  ne: {
    stems: true,
    stopWords: `र छ छन् हो थियो थिए पनि यो त्यो यस उक्त को का की ले लाई मा बाट तथा वा तर भने भएको गरेको गर्न गर्ने लागि
      रहेको हुने म हामी उनी उनले एक अब नै सबै कुनै`,
  },
  nl: {
    stems: true,
    stopList: 'nld',
    negations: 'niet geen nooit zonder',
    connectors: 'van in',
    stopWords: 'voor wordt worden hebt zullen moeten zegt',
  },
  no: { stems: true, stopList: 'nob', connectors: 'i av' },
  pl: { stems: true, stopList: 'pol', negations: 'nie bez', connectors: 'w na' },
  pt: {
    stems: true,
    stopList: 'por',
    negations: 'não nunca sem',
    connectors: 'de do da dos das em',
    stopWords: 'é são foi foram era ser será está estão estar tem têm ter há pode sobre após ainda segundo disse',
  },
  ro: { stems: true, stopList: 'ron', connectors: 'de din' },
  sr: {
    stems: true,
    stopList: 'hrv',
    stopWords: `и у на је су се да за од са из по о а али или као што који која које не ће би био била било то тај ова
      овај ми ви он она они све још већ када како до због после пре према између`,
  },
  st: { stems: true, stopList: 'sot' },
  sv: { stems: true, stopList: 'swe', negations: 'inte ingen aldrig utan', connectors: 'i av' },
  ta: {
    stems: true,
    stopWords: `ஒரு இந்த அந்த இது அது என்று என என்ற மற்றும் அல்லது ஆனால் மேலும் அவர் அவர்கள் நான் நாம் உள்ள உள்ளது
      இருந்து இல்லை போது பின்னர் வேண்டும் பல என்பது`,
  },
  tr: { stems: true, stopList: 'tur', clitic: /'\p{Ll}+$/u },
  yi: {
    stems: true,
    stopWords: `דער די דאָס דאס דעם אַ אַן און אין פֿון פון צו מיט אויף פֿאַר איז זענען זײַנען האָט האָבן ניט נישט ער זי עס
      זיי איך מיר זיך וואָס אַז אויך אָבער ווי`,
  },

  af: { stopList: 'afr' },
  bg: { stopList: 'bul', connectors: 'на в' },
  bn: { stopList: 'ben' },
  gu: { stopList: 'guj' },
  he: { stopList: 'heb' },
  hr: { stopList: 'hrv' },
  ja: { stopList: 'jpn', unspaced: true, connectors: 'の' },
  ko: { stopList: 'kor' },
  km: { unspaced: true },
  lo: { unspaced: true },
  lv: { stopList: 'lav' },
  mr: { stopList: 'mar' },
  my: { stopList: 'mya', unspaced: true },
  pa: { stopList: 'panGu' },
  sk: { stopList: 'slk' },
  sl: { stopList: 'slv' },
  sw: { stopList: 'swa' },
  th: { stopList: 'tha', unspaced: true },
  tl: { stopList: 'tgl' },
  uk: { stopList: 'ukr', negations: 'не ні без', connectors: 'в у на з' },
  ur: { stopList: 'urd' },
  vi: { stopList: 'vie' },
};
