# Two orders of mystics and one spring. Whoever draws on it leaves it dry for an hour and a half.
# A Third Circle mystic needs no list of spells: they build a sentence from the words they know.
format: 1
title: The Wellspring
premise: One spring feeds all the magic in the valley, and this summer it has not enough for everyone.
starts: "06:00"
lasts: 7 h
rules: {reactions: all}

places:
  spring: {name: the spring}
  orchard: {name: the orchard, traits: [blighted]}
  cottage: {name: the herbalists' cottage}
  forge: {name: the forge, traits: [cold]}
  lane: {name: the lane}

routes:
  - {between: [lane, spring], takes: 8 min}
  - {between: [lane, cottage], takes: 6 min}
  - {between: [lane, forge], takes: 6 min}
  - {between: [cottage, orchard], takes: 2 min}

sightlines:
  - {between: [spring, orchard]}   # the spring is high up, with the valley in view
  - {from: spring, to: forge}

# A verb says what is done, and a noun what sort of thing it is done to.
words:
  mend: {verb: mend, ability: herb lore}
  wither: {verb: destroy, difficulty: 1}
  kindle: {verb: create, element: fire, ability: smithing}
  quiet: {verb: still}
  blossom: {noun: matter, gives: [in blossom], element: wood}
  flame: {noun: matter, gives: [alight], element: fire}
  flesh: {noun: body}
  charm: {noun: magic}

things:
  ember: {name: the undying ember, at: brannock}
  satchel: {name: the satchel of herbs, at: tam}
  bell:
    name: the shepherd's bell
    at: lane
    artifact: {spell: lullaby, energy: 8}   # all that a First Circle mystic can use

spells:
  lullaby: {name: the lullaby, system: snafu, words: [quiet, flesh]}
  blossoming:
    name: the blossom charm
    system: snafu
    words: [mend, blossom]
    phrases:
      appears_on_place: White ran along the dead branches, row after row, and the bees came out to it.
      ends_standing: "{who} had {their} blossom, and the bees had found it in time."
  poultice: {name: the poultice charm, system: snafu, words: [mend, flesh]}

sources:
  waters: {name: the spring, at: spring, recharges: 90 min}
  moss: {name: the moss on the stones, at: spring, recharges: 90 min}
  herbs: {name: the satchel of herbs, thing: satchel, recharges: 20 min}
  embers: {name: the undying ember, thing: ember}

communities:
  greenhands:
    words: [mend, quiet, blossom, flesh, charm]
    sources: {waters: d12, moss: d10}
  smiths:
    words: [kindle, wither, flame, flesh, charm]
    sources: {waters: d12, moss: d8, embers: d8}

cast:
  ysolde:
    kind: mystic
    name: Ysolde
    note: Has one summer left to save her mother's orchard.
    pronouns: she
    at: cottage
    fate_skills: {discipline: average}   # against being broken in on
    spells: [blossoming]   # a sentence needs a name only so that someone can want to prevent it
    snafu:
      community: greenhands
      connection: 4
      conduit: 3
      capacity: 2
      agency: d10
      attribute: d8
      abilities: {herb lore: d8}
      health: 1
    wants:
      - target: orchard
        is: in blossom
        from: "06:25"
        give_or_take: 25 min   # so either of them may be first to the spring
        by: "09:00"
        phrases:
          wants_changed: "{who} meant to bring the blighted orchard into blossom in time for the bees."
          ends_too_late: "At {when} the beekeeper carted his hives away down the valley, past bare branches."
  brannock:
    kind: mystic
    name: Brannock
    note: Counts every cupful that the orchard takes as stolen from his forge.
    pronouns: he
    at: forge
    temperament: reckless
    phrases: {known_as: the smith, appears_on_place: The dead coals of the forge glowed and roared.}
    snafu:
      community: smiths
      connection: 4
      conduit: 3
      capacity: 2
      agency: d8
      attribute: d8
      abilities: {smithing: d6}
      affinities: [fire]
      backlash: curse
    wants:
      - target: forge
        is: alight
        from: "06:15"
        give_or_take: 15 min
        phrases: {wants_changed: "{who} had a cold forge, and a month of orders to fill."}
      - prevent: blossoming
        from: "06:15"
        give_or_take: 15 min
        until: "09:00"
        phrases: {wants_to_prevent: "An orchard in leaf would drink the spring dry, and {who} knew it."}
  tam:
    kind: mystic
    name: Tam
    note: Knows one charm, and would follow Ysolde anywhere.
    phrases: {known_as: Ysolde's apprentice}
    pronouns: he
    at: cottage
    spells: [poultice]   # the Second Circle knows only set formulae
    snafu: {connection: 2, conduit: 1, agency: d10, attribute: d8, words: [mend, flesh], mastery: {herbs: d12}}
    allies: [ysolde]
    wants: [{protect: ysolde}]
  wren:
    kind: mystic
    name: Wren
    note: Has no magic of her own, and is sick of watching other people's.
    phrases: {known_as: a girl with no magic of her own}
    pronouns: she
    at: orchard
    snafu: {connection: 1, agency: d8, attribute: d8}
    wants:
      - {have: bell, from: "07:00"}   # she has no magic of her own
      - {have: ember, from: "12:00", give_or_take: 4 h}   # some days she never finds the nerve
      - {target: wren, at: orchard}   # and home, before he wakes
  pickers:
    kind: crowd
    name: the apple pickers
    at: lane
    members: {farmer: 14, fair: 4}

outcomes:
  blossom_sets: {event: want_met, actor: ysolde, want: 0}
  forge_is_lit: {event: want_met, actor: brannock, want: 0}
  ember_is_stolen: {event: take, thing: ember}
  someone_is_destroyed: {event: taken_out}
