export const englishSections = {
  politics: `politics politician government minister president parliament congress senate senator election voter ballot
    referendum democrat republican democracy liberal conservative opposition coalition legislation lawmaker constitution
    amendment diplomat ambassador embassy treaty sanctions summit protester regime nationalism fascist communist socialist
    immigration refugee citizen governor mayor presidential`,
  war: `war army military troops soldier missile bomb bomber rebel militant insurgent guerrilla ceasefire invasion
    airstrike artillery navy nato hostage terrorist terrorism massacre genocide civilian warplane battalion gunmen`,
  crime: `police arrest murder crime criminal prison jail prosecutor jury judge court lawyer attorney lawsuit
    verdict convicted guilty indicted theft robbery burglary assault rape fraud smuggling homicide firearm handgun`,
  business: `business company firm corporate profit earnings revenue investor investment shareholder stock dividend market
    economy economic inflation bank loan debt currency merger takeover acquisition retailer export industry bankruptcy
    executive ceo wage employer unemployment insurance pension financial quarterly`,
  technology: `computer software hardware internet online website server browser database programmer compiler laptop
    desktop pc processor cpu chip disk modem printer keyboard digital wireless broadband smartphone app download
    encryption hacker spam technology electronics circuit voltage graphics interface unix linux`,
  science: `science scientist researcher laboratory experiment physics chemistry biology astronomer telescope planet orbit
    spacecraft astronaut nasa galaxy lunar solar fossil species evolution molecule atom genome climate`,
  health: `health doctor patient hospital disease cancer medical medicine symptom infection vaccine surgery therapy
    treatment diet nutrition vitamin clinic nurse physician diagnosis allergy obesity epidemic pain`,
  education: `education school student teacher pupil classroom exam curriculum tuition undergraduate homework scholarship`,
  sport: `sport team player coach league championship champion tournament playoff season stadium referee olympic medal
    athlete football soccer rugby cricket tennis golf baseball basketball hockey boxing marathon striker goalkeeper
    quarterback touchdown pitcher inning semifinal cup nba nfl nhl umpire batter batting outfielder goalie`,
  entertainment: `film movie cinema actor actress singer album song band concert music musician celebrity comedy drama
    festival theatre theater hollywood oscar sitcom novelist starring`,
  history: `history historian century ancient medieval empire emperor dynasty archaeologist monument`,
  religion: `religion religious god church bible christian christianity jesus christ islam muslim mosque prayer faith
    atheist atheism scripture theology priest pope worship sin holy prophet catholic`,
  motoring: `car vehicle motorcycle bike truck sedan brake tyre tire clutch gearbox mileage highway mph dealership helmet
    rider diesel automobile automaker speedometer`,
  travel: `travel tourist tourism hotel resort holiday vacation passenger airport airline cruise beach luggage passport`,
  weather: `weather storm hurricane typhoon tornado flood rain snow drought earthquake volcano wildfire`,
};
