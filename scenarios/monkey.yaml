# Timmy cannot believe that he could turn into a monkey, so alone he never will.
# Nothing tells him where to go. He knows who is usually where, and works it out.
format: 1
title: Timmy to Monkey
premise: Timmy is a magician, and just too sensible to believe in his own best trick.
starts: "13:00"
lasts: 3 h
rules: {reactions: all}

places:
  flat: {name: Timmy's flat}
  cafe: {name: the student cafe}
  lobby: {name: the hospital lobby}
  corridor: {name: the maternity corridor}
  nursery: {name: the nursery}
  office: {name: the doctors' office}

routes:
  - {between: [flat, cafe], takes: 5 min}
  - {between: [flat, lobby], takes: 20 min}
  - {between: [lobby, corridor], takes: 3 min}
  - {between: [corridor, nursery], id: nursery_door, door: closed}
  - {between: [corridor, office]}

sightlines:
  - {between: [corridor, nursery], through: nursery_door}

things:
  banana: {name: a banana}

spells:
  monkey:
    name: the shape of a monkey
    plausibility: poor
    looks: fair   # to someone who missed the change, a monkey in a corridor is only odd
    effect: {kind: transform, target: self, gives: [monkey]}
    phrases:
      appears_on_caster: "{whose} clothes folded up around something small, with a tail."
  banana:
    name: the banana trick
    plausibility: poor
    likelier: {monkey: great}   # nobody is surprised that a monkey has a banana
    effect: {kind: conjure, thing: banana}
    phrases: {casts: "{who} held out a hand for one.", casts_before: "{who} held out a hand for one."}

cast:
  timmy:
    kind: magician
    name: Timmy
    note: Knows perfectly well that people do not turn into things. That is his whole trouble.
    pronouns: he
    at: flat
    spells: [monkey, banana]
    wants:
      - {target: timmy, is: monkey}
      - {have: banana}
      - {target: timmy, at: lobby}
  newborns: {kind: crowd, name: the newborns, at: nursery, size: 8, skepticism: newborn}
  students: {kind: crowd, name: the students, at: cafe, size: 9, skepticism: student}
  orderly:
    kind: bystander
    name: a burly orderly
    note: Has seen everything on the night shift, and believed none of it.
    pronouns: he
    at: lobby
    routine:
      - {at: "13:25", go: corridor, give_or_take: 10 min}
      - {at: "14:30", go: lobby}
  pruitt:
    kind: bystander
    name: old Mr Pruitt
    note: Takes the same walk every day, and notices any change in it.
    pronouns: he
    at: corridor
    skepticism: crotchety old man
    routine:
      - {at: "13:25", go: lobby, give_or_take: 25 min}
  doctor:
    kind: scientist
    name: Dr Anand
    note: Has a diagnosis for everything.
    phrases: {known_as: who ran the ward}
    pronouns: she
    at: office
    routine:
      - {at: "15:45", go: lobby, give_or_take: 2 h}

outcomes:
  becomes_a_monkey: {event: cast, spell: monkey, outcome: success}
  gets_a_banana: {event: cast, spell: banana, outcome: success}
  is_found_out: {event: challenge, spell: monkey, outcome: collapses}
