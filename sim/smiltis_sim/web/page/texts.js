// The page's own words. They are model-written. The panel's come from the language packs.

const en = {
  "other-language": "Latviski",
  download: "Download the game for a bug report",
  help: "Help",
  close: "Close",
  install: "Install",
  licences: "Licences",
  space: "Space",

  "button.ok": "OK",
  "button.error": "Mistake",
  "button.deal": "Other cards",
  "button.bonus": "Bonus",
  "button.undo": "Undo",
  "button.left": "Left",
  "button.right": "Right",
  "button.menu": "Menu",
  "use.ok": "start, go on, or the word was guessed",
  "use.error": "the explainer broke a rule",
  "use.deal": "change the letters",
  "use.bonus": "an animal with a horse card, a body part with a hand",
  "use.undo": "take the last press back",
  "use.left": "move the marker, or one point less",
  "use.right": "move the marker, or one point more",
  "use.menu": "settings, or pause the turn",

  "guide.game":
    "Lay the phone on the table and press the green button twice. Think of a word that fits " +
    "the cards, and explain it to your team before the sand runs out.",
  "guide.rules": "The rules are in the menu, under “How to play”. The key H opens this help.",
  "guide.limits":
    "On an iPhone the bell rings even when it is set to silent, and may stop your music. Before " +
    "iOS 18.4 the installed app cannot keep the screen on. Safari may delete the saved game " +
    "after a week unused, unless the page is installed.",
  "guide.offline":
    "The game is saved on this device. To have it as an app that needs no internet, choose " +
    "“Install” or “Add to Home Screen” in the browser’s menu.",
  "guide.report":
    "Did something go wrong? The arrow at the top downloads every press as a file for a bug report.",
  "guide.credit": "An unofficial companion to Genius Alias. Alias is a trademark of Tactic.",

  "cover.loading": "Loading…",
  "cover.dark": "Asleep. Press any button.",
  "cover.crashing": "The firmware keeps crashing. The arrow above downloads a bug report.",
  "cover.taken": "The game went on in another tab.",
  "cover.failed": "Smiltis cannot run: {}",
  "again.taken": "Play here",
  "again.failed": "Try again",

  "notice.blocked": "Cannot save: the browser blocks storage. Play on, but keep this page open.",
  "notice.full": "Cannot save: the browser’s storage is full. Play on, but keep this page open.",
  "notice.damaged": "The saved data was damaged, so this is a new game. A copy has been kept.",
  "notice.newer": "A newer version saved the last game. It is kept, and this is another game.",

  "say.plain": "{}",
  "say.cards": "Cards: {}",
  "say.joker": "Joker",
  "say.marked": "Marked: {}",
  "say.upper": "Upper chain: {}",
  "say.lower": "Lower chain: {}",
  "say.hand": "New card: {}",
  "say.beginning": "The word begins with {}",
  "say.horse": "A horse is on show",
  "say.palm": "A hand is on show",
  "say.points": "Points: {}",
  "say.errors": "Mistakes: {}",
  "say.move": "Move: {}",
  "say.positions": "Teams’ spaces: {}",
  "say.seconds": "Seconds left: {}",
  "say.space": "Space: {}",
  "say.finish": "Finish: {}",
  "say.best": "Best turn: {}",

  "pawn.1": "circle",
  "pawn.2": "triangle",
  "pawn.3": "square",
  "pawn.4": "heart",
  "pawn.5": "diamond",
  "pawn.6": "moon",
};

/** @type {typeof en} */
const lv = {
  "other-language": "English",
  download: "Lejupielādēt spēli kļūdas ziņojumam",
  help: "Palīdzība",
  close: "Aizvērt",
  install: "Instalēt",
  licences: "Licences",
  space: "Atstarpe",

  "button.ok": "Labi",
  "button.error": "Kļūda",
  "button.deal": "Citas kartītes",
  "button.bonus": "Bonuss",
  "button.undo": "Atsaukt",
  "button.left": "Pa kreisi",
  "button.right": "Pa labi",
  "button.menu": "Izvēlne",
  "use.ok": "sākt, turpināt vai vārds uzminēts",
  "use.error": "paskaidrotājs pārkāpa noteikumus",
  "use.deal": "nomainīt burtus",
  "use.bonus": "dzīvnieks, ja redzams zirgs; ķermeņa daļa, ja roka",
  "use.undo": "atsaukt pēdējo pogas nospiešanu",
  "use.left": "pārvietot izcēlumu vai atņemt punktu",
  "use.right": "pārvietot izcēlumu vai pielikt punktu",
  "use.menu": "iestatījumi vai gājiena pauze",

  "guide.game":
    "Nolieciet tālruni uz galda un divreiz nospiediet zaļo pogu. Izdomājiet vārdu, kas der " +
    "kartītēm, un paskaidrojiet to komandai, pirms iztek smiltis.",
  "guide.rules": "Noteikumi ir izvēlnē, sadaļā «Kā spēlēt». Šo palīdzību atver taustiņš H.",
  "guide.limits":
    "«iPhone» tālrunī zvans skan arī klusuma režīmā un var apturēt mūziku. Ja iOS ir vecāka par " +
    "18.4, instalētā lietotne nevar noturēt ekrānu ieslēgtu. Ja lapa nav instalēta un nedēļu " +
    "netiek lietota, «Safari» var izdzēst saglabāto spēli.",
  "guide.offline":
    "Spēle tiek saglabāta šajā ierīcē. Lai tā būtu lietotne, kam nevajag internetu, pārlūka " +
    "izvēlnē izvēlieties «Instalēt» vai «Pievienot sākuma ekrānam».",
  "guide.report":
    "Kaut kas nedarbojas? Bultiņa augšā lejupielādē spēles pierakstu, ko pievienot kļūdas ziņojumam.",
  "guide.credit": "Neoficiāls palīgs spēlei «Genius Alias». «Alias» ir «Tactic» preču zīme.",

  "cover.loading": "Ielādē…",
  "cover.dark": "Ekrāns ir izslēgts. Nospiediet jebkuru pogu.",
  "cover.crashing":
    "Programma atkārtoti pārstāj darboties. Bultiņa augšā lejupielādē kļūdas ziņojumu.",
  "cover.taken": "Spēle turpinās citā cilnē.",
  "cover.failed": "«Smiltis» nevar darboties: {}",
  "again.taken": "Spēlēt šeit",
  "again.failed": "Mēģināt vēlreiz",

  "notice.blocked": "Nevar saglabāt: pārlūks bloķē krātuvi. Spēlējiet, bet neaizveriet šo lapu.",
  "notice.full": "Nevar saglabāt: pārlūka krātuve ir pilna. Spēlējiet, bet neaizveriet šo lapu.",
  "notice.damaged": "Saglabātie dati bija bojāti, tāpēc sākas jauna spēle. To kopija ir paturēta.",
  "notice.newer": "Pēdējo spēli saglabājusi jaunāka versija. Tā ir paturēta, un šī ir cita spēle.",

  "say.plain": "{}",
  "say.cards": "Kartītes: {}",
  "say.joker": "Džokers",
  "say.marked": "Izcelts: {}",
  "say.upper": "Augšējā virtene: {}",
  "say.lower": "Apakšējā virtene: {}",
  "say.hand": "Jaunā kartīte: {}",
  "say.beginning": "Vārds sākas ar {}",
  "say.horse": "Redzams zirgs",
  "say.palm": "Redzama roka",
  "say.points": "Punkti: {}",
  "say.errors": "Kļūdas: {}",
  "say.move": "Lauciņi: {}",
  "say.positions": "Komandu lauciņi: {}",
  "say.seconds": "Atlikušās sekundes: {}",
  "say.space": "Lauciņš: {}",
  "say.finish": "Finišs: {}",
  "say.best": "Labākais gājiens: {}",

  "pawn.1": "aplis",
  "pawn.2": "trijstūris",
  "pawn.3": "kvadrāts",
  "pawn.4": "sirds",
  "pawn.5": "rombs",
  "pawn.6": "mēness",
};

/** @type {Record<string, Record<string, string>>} */
const TEXTS = { lv, en };

/** Latvian for whoever has it among the browser's languages at all. */
export const browserLanguage = () =>
  navigator.languages.some((code) => /^(lv|ltg)\b/i.test(code)) ? "lv" : "en";

export const otherLanguage = () => (document.documentElement.lang === "lv" ? "en" : "lv");

/** @param {string} name @param {string} [blank] */
export const text = (name, blank = "") =>
  TEXTS[document.documentElement.lang][name].replace("{}", () => blank);

/**
 * Gives an element a text that follows the language from now on.
 * @param {HTMLElement} element @param {string} name @param {string} [blank]
 */
export function write(element, name, blank = "") {
  Object.assign(element.dataset, { text: name, blank });
  element.textContent = text(name, blank);
}

/** @param {string} language */
export function translate(language) {
  document.documentElement.lang = language in TEXTS ? language : "en";
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { text: name, blank, label } = element.dataset;
    if (name) write(element, name, blank);
    if (name === "other-language") element.lang = otherLanguage();
    if (label) {
      element.setAttribute("aria-label", text(label));
      element.title = text(label);
    }
  }
}
