# An audience that wants to believe, and a spell that has to last the night.
# A magician's spell ends when they sleep, so `until` keeps Cordelia up for as long as she can manage.
format: 1
title: The Rainmaker
premise: It has not rained on Harlan County since April, and the farmers have passed the hat.
starts: "15:00"
lasts: 20 h
rules: {reactions: all}

places:
  field: {name: the north field, mood: -1}   # they badly want it to be true
  barn: {name: the barn}
  town: {name: the town}
  station: {name: the weather station}

routes:
  - {between: [field, barn], takes: 5 min}
  - {between: [barn, town], takes: 25 min}
  - {between: [town, station], takes: 40 min}

sightlines:
  - {from: barn, to: field, senses: [sight, hearing]}

sensors:
  radar:
    name: the weather radar
    watches: [field]
    shown_in: station
    first: "19:00"
    every: 6 h
    delay: 2 h
    give_or_take: 2 h
    retake: 1 h

channels:
  telephone: {name: the telephone, joins: [town, station, barn]}

spells:
  rain:
    name: a soaking rain
    plausibility: poor
    senses: [sight, hearing]
    effect: {kind: transform, target: place, gives: [wet]}
    phrases:
      wants_changed: "{who} had been paid to make it rain."
      appears_on_place: The first drops hit the dust, and then the sky opened.
      ends_by_challenge: The rain stopped as if a tap had been turned.
      ends_short: "The farmers had paid for a night's rain, and were {span} short of it."

props:
  costume:
    name: the rainmaker's coat and drum
    technique: resonance   # with no skill it needs no roll, only an audience that knows the legend
    suits: [rain]
    culture: prairie
  sermon:
    name: a speech about her aching knee
    technique: bluff
    leaves_trace: false
    suits: [rain]
    skill: patter
    takes: 10 min
    uses: 3

cast:
  cordelia:
    kind: magician
    name: Cordelia Boone
    note: Has taken the farmers' money, and means to earn it.
    pronouns: she
    at: barn
    sleeps: {from: "22:00", until: "08:00"}
    skills: {patter: fair, singing: good}
    spells: [rain]
    props: [costume, sermon]
    wants:
      - {target: field, is: wet, until: day 2 05:00}
  farmers:
    kind: crowd
    name: the farmers
    at: field
    cultures: [prairie]
    members: {farmer: 30, fair: 10}
    sleeps: {from: "23:00", until: "05:00"}
    routine: [{at: "20:30", go: town, give_or_take: 2 h}]
  forecaster:
    kind: scientist
    name: Dr Amsel
    note: Forecast a dry month, and has a reputation to think of.
    phrases: {known_as: the county forecaster}
    pronouns: he
    at: station
    routine: [{at: "22:30", go: town, give_or_take: 2 h}]
  assistant:
    kind: scientist
    name: Miss Tran
    note: Would love to see one thing that is not in the textbook.
    phrases: {known_as: a trainee forecaster}
    pronouns: she
    at: station
    skepticism: good

ends_when: [rains_all_night]

outcomes:
  it_rains: {event: cast, outcome: success}
  forecasters_stop_it: {event: challenge, outcome: collapses}
  she_nods_off: {event: spell_end, reason: sleep}
  rains_all_night: {event: want_met, kept: true}
