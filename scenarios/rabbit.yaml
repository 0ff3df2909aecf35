# A children's party, where the children are the easy part of the audience.
format: 1
title: The Rabbit Left at Home
premise: The Great Alfonso has brought the hat to the party, and left the rabbit in the kitchen.
starts: "15:00"
lasts: 2 h
rules: {reactions: all}

places:
  parlour: {name: the parlour, mood: 1}   # at a magic show, everyone is looking for the trick
  kitchen: {name: the kitchen}
  garden: {name: the garden}
  shed: {name: the shed}

routes:
  - {between: [parlour, kitchen], id: door, name: the kitchen door, door: open}
  - {between: [parlour, garden], takes: 2 min}
  - {between: [garden, shed], takes: 3 min}

sightlines:
  - {between: [parlour, kitchen], through: door}

things:
  rabbit: {name: a white rabbit}   # with no 'at', it does not exist until it is conjured

spells:
  rabbit:
    name: the rabbit trick
    plausibility: mediocre
    effect: {kind: conjure, thing: rabbit}
    phrases:
      effect_conjure: "{who} reached into the empty hat, and something bit {them}."
      ends_by_challenge: The hat was empty again.
  blackout:
    name: the blackout
    plausibility: superb   # fuses do blow
    effect: {kind: darken}
    phrases:
      casts_before: "{who} reached for the oldest exit in the trade, a blown fuse."

props:
  wand:
    name: the wand
    technique: resonance
    suits: [rabbit, blackout]
    skill: stagecraft
    takes: 30 s
    uses: 2

cast:
  alfonso:
    kind: magician
    name: the Great Alfonso
    note: Would sooner die than go back to the kitchen for it.
    pronouns: he
    at: parlour
    skills: {stagecraft: fair, deceit: good}
    spells: [rabbit, blackout]
    props: [wand]
    wants:
      - {target: alfonso, at: parlour}   # first, so that he does not slip away to cast alone
      - {have: rabbit, from: "15:10"}
  children:
    kind: crowd
    name: the children
    at: parlour
    size: 12
    skepticism: child
    routine: [{at: "15:50", go: garden, give_or_take: 30 min}]
  parents:
    kind: crowd
    name: the parents
    at: parlour
    size: 3
  sisters:
    kind: crowd
    name: the big sister's friends
    at: kitchen
    size: 11
    skepticism: student
  grandfather:
    kind: bystander
    name: Grandfather
    note: Knows how every trick is done, and says so.
    pronouns: he
    at: shed
    skepticism: crotchety old man
    routine: [{at: "16:00", go: parlour, give_or_take: 40 min}]

cues:
  # If he is found out, he reaches for the oldest exit in the trade.
  - {when: {event: challenge, outcome: collapses}, after: 10 s, who: alfonso, cast: blackout}

outcomes:
  rabbit_appears: {event: cast, spell: rabbit, outcome: success}
  found_out: {event: challenge, outcome: collapses}
