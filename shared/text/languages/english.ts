import { englishForenames } from './english-forenames.ts';
import { englishSections } from './english-sections.ts';
import type { LanguageProfile } from './profile.ts';

export const english: LanguageProfile = {
  stems: true,
  clitic: /'s$/i,
  acronyms: 'us it who',
  connectors: 'of in on for against and',
  negations: `not no never without nor hardly cannot ain't aren't can't couldn't didn't doesn't don't hasn't haven't isn't
    shouldn't wasn't weren't won't wouldn't cant didnt doesnt dont isnt wasnt wont`,
  nameParts: 'one two three four five six seven eight nine ten',
  namePrefixes: 'st ste mt ft',
  forenames: englishForenames,
  stopWords: `
    a an the this that these those each every either neither some any no none all both few fewer many much more most
    less least several such other others another own same enough
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers
    herself it its itself they them their theirs themselves who whom whose which what whatever whoever whichever
    someone somebody something anyone anybody anything everyone everybody everything nobody nothing
    about above across after against along alongside amid among amongst around as at before behind below beneath
    beside besides between beyond by despite down during except for from in inside into near of off on onto out
    outside over per since than through throughout till to toward towards under unlike until up upon versus via vs
    with within without
    and but or nor so yet if unless because although though while whilst whereas whether when whenever where wherever
    why how however therefore thus hence otherwise instead meanwhile moreover nevertheless
    am is are was were be been being have has had having do does did doing done will would shall should can cannot
    could may might must ought
    ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shouldn't wasn't weren't
    won't wouldn't i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he'd he'll she'd she'll it'd
    it'll they're they've they'd they'll that'll who'd who've could've should've would've dont doesnt didnt isnt im ive
    not also just only even still already again ever never always often sometimes usually now then here there very too
    quite rather really actually almost perhaps maybe else anyway somewhere anywhere somehow away ago once soon well
    yes ok okay oh please etc ie eg
    one ones two three four five six seven eight nine ten
    get gets got getting go goes going gone went make makes made making take takes took taken taking come comes came
    coming let put become becomes became seem seems seemed like
    say says said saying tell tells told according mr mrs ms dr`,
  unfitWords: `
    monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight
    january february march april june july august september october november december
    jan feb apr aug sep sept oct nov dec
    added adds announced announces asked believe believed believes claimed commented confirmed declared denied
    explained insisted noted quoted replied reported revealed stated suggested warned writes wrote admitted argued
    think thinks thought know knows knew spokesman spokeswoman spokesperson correspondent
    thanks thank hello hi dear regards`,
  vagueWords: `
    people person man men thing things stuff way ways lot lots bit kind sort part parts number numbers amount
    time times year years month months week weeks day days hour hours end start beginning rest half couple
    first second third fourth last next new old good bad best better big great little long high low right left back
    fact point case example question questions answer idea reason problem problems result results use need help
    want look try work place level total percent pct million millions mln billion billions bln thousands hundreds
    inc corp co ltd plc prior earlier later note nil common full name pm`,
  subjectWords: `
    politics elections diplomacy government war military defence defense terrorism crime justice law immigration
    business economy economics finance banking trade industry markets earnings dividends mergers acquisitions investment
    currencies debt taxes employment energy mining agriculture commodities retail property housing insurance transport
    aviation travel tourism science space technology computers computing software hardware internet security graphics
    networking telecommunications electronics health medicine education environment climate weather religion philosophy
    history culture art music film cinema movies television theatre theater books literature fashion food media
    entertainment gaming sport sports football soccer rugby cricket tennis golf baseball basketball hockey athletics
    boxing cycling billing payments delivery refunds`,
  sections: englishSections,
  headings: { miscellany: 'miscellaneous', and: ' and ' },
  cues: {
    beforeNouns: 'the a an his its their our my your of in on for with from by at about into no any some these every',
    afterNouns: 'of is are was were has have had will would can could said says who which',
    beforeVerbs: `to i we you he she it they who which will would can could should must may might not never also don't
      doesn't didn't won't can't cannot be been is are was were has have had i'm i'd i'll i've`,
    afterVerbs: 'the a an his her its their my your our him them me it up out off',
    numbers: 'hundred thousand million mln billion bln trillion',
    withinNames: 'of',
    conjunctions: 'and',
    beforeSources: 'told tells according',
    afterSources: 'reports reported correspondent',
  },
};
