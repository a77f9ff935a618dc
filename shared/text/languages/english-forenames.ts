/** Common given names that are seldom a surname, a place or a brand. */
export const englishForenames = `
  aaron adam al alan albert alex alice alicia amanda amy andre andrea andrew andy angela ann anna anne anthony antonio
  arthur barbara barry ben benjamin bernard beth betty bill billy bob bobby brad brenda brent brett brian bruce bryan
  carl carlos carol caroline catherine charles charlie chris christine christopher chuck claire clive colin craig dan
  daniel danny darren dave david debbie deborah dennis derek diana diane dick don donald donna doug ed eddie edward
  elizabeth ellen emily emma eric erik frank fred gareth gary gavin geoff george gerald gerry glenn greg harold harry
  helen ian jack jake jamie jane janet jason jean jeff jeffrey jennifer jenny jeremy jerry jessica jill jim jimmy joan
  joe joel john johnny jon jonathan jose joseph josh juan judy julia julie justin karen karl kate kathy katie keith ken
  kenneth kenny kevin kurt larry laura linda lisa liz luis malcolm marc margaret maria mark matt michael michelle mike
  nancy neil nick nicole nigel olivia pat patricia patrick pete peter phil philip rachel ralph randy ray rebecca richard
  rick ricky rob robbie robert roger ron ronald roy ruth sally sam sandra sara sarah scott sean simon sophie stan
  stephen steve steven stuart sue susan ted terry theresa tim timothy todd tom tommy tony vince vincent walter wendy
  william`;
