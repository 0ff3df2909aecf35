# A duel of audiences. She needs the doubters out of the room; he keeps fetching more.
format: 1
title: The Conjuror and the Debunker
premise: Madame Zelka's stage act is the real thing. Mr Hargreave has a book to sell which says that it is not.
starts: "19:00"
lasts: 5 h
rules: {reactions: all}

places:
  theatre: {name: the little theatre}
  foyer: {name: the foyer}
  street: {name: the street}
  club: {name: the Rationalist Club}
  chapel: {name: the spiritualist chapel}

routes:
  - {between: [theatre, foyer], id: door, name: the theatre door, door: open}
  - {between: [foyer, street], takes: 2 min}
  - {between: [street, club], takes: 12 min}
  - {between: [street, chapel], takes: 9 min}

sightlines:
  - {between: [theatre, foyer], through: door}

spells:
  ghost:
    name: the ghost of a drowned sailor
    plausibility: poor
    effect: {kind: transform, target: place, gives: [haunted]}
    phrases:
      wants_changed: "{who} meant to raise a drowned sailor on stage."
      sight: a dead man dripping on the boards
      appears_on_place: A drowned sailor stood dripping on the boards.
      ends_by_challenge: The sailor thinned to a smell of wet wool, and was gone.
      ends_short: "The ghost had left the stage {span} before the curtain."
  levitation:
    name: the levitation
    plausibility: fair
    effect: {kind: transform, gives: [afloat]}
    phrases:
      wants_to_be: "{who} meant to close the act in mid-air."
      sight: a woman standing on nothing
      appears_on_caster: "{who} rose a yard off the floor, and stayed there."
      ends_by_challenge: "{who} came down with a bump."

props:
  hoop:
    name: the brass hoop
    technique: bluff
    suits: [levitation]
    skill: sleight of hand
    bonus: -1
    uses: 3
  raps:
    name: a knocker under the table
    technique: bluff
    suits: [ghost]
    skill: sleight of hand
    takes: 1 min   # quick enough to use when a doubter walks in
    uses: 5
    fades: 90 min
  muslin:
    name: six yards of luminous muslin
    technique: seeing_is_believing
    suits: [ghost]
    skill: sleight of hand
    takes: 15 min
    uses: 3

cast:
  zelka:
    kind: magician
    name: Madame Zelka
    note: Has never had to fake a spirit, and is tired of being called a fraud.
    pronouns: she
    at: theatre
    temperament: reckless
    skills: {sleight of hand: fair, deceit: great, persuasion: good}
    spells: [ghost, levitation]
    props: [raps, muslin, hoop]
    wants:
      - {target: theatre, is: haunted, until: "23:00"}
      - {target: zelka, at: theatre}   # this outranks the next, so she casts the levitation nowhere else
      - {target: zelka, is: afloat, until: "23:00"}
  hargreave:
    kind: bystander
    name: Mr Hargreave
    note: Has a book to sell, and needs one more exposure for the last chapter.
    pronouns: he
    at: club
    skepticism: superb
    skills: {persuasion: fair}
    rivals: [zelka]   # he will follow her, look at her spells, and bring others to look
    phrases: {wants_to_expose: "{who} needed {target} for his last chapter."}
  widow:
    kind: bystander
    name: Mrs Ames
    note: Comes every week, in case it is her husband this time.
    pronouns: she
    at: theatre
    skepticism: poor
    allies: [zelka]
  reporter:
    kind: bystander
    name: a young reporter
    note: Will print whichever side makes the better headline.
    pronouns: he
    at: theatre
    skepticism: good
  professor:
    kind: scientist
    name: Professor Quill
    note: Thinks the whole question beneath her, and cannot resist it.
    phrases: {known_as: a physicist}
    pronouns: she
    at: club
  fellows: {kind: crowd, name: the club fellows, at: club, size: 4, skepticism: great}
  faithful: {kind: crowd, name: the chapel regulars, at: chapel, size: 4, skepticism: mediocre}

outcomes:
  ghost_walks: {event: cast, spell: ghost, outcome: success}
  debunked: {event: challenge, outcome: collapses}
  skeptics_fetched: {event: ask, motive: doubt, outcome: agrees}
  ghost_lasts: {event: want_met, want: 0, kept: true}
