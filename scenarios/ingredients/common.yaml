# Stock that belongs anywhere: for a pinned map, and for a setting whose own list runs out.
# Here `at` is only a label. Items with the same label share a place.
format: 1

stock:
  magician:
    fen: {name: Fen Larkin, pronouns: he, at: lodging}
    odile: {name: Odile Marsh, pronouns: she, at: commons}
    tobit: {name: Tobit Crane, pronouns: he, at: den}
  mystic:
    sorrel: {name: Mother Sorrel, pronouns: she, at: lodging}
    ansel: {name: Brother Ansel, pronouns: he, at: shrine}
    linnet: {name: Linnet Grey, pronouns: she, at: commons}
  wizard:
    corvane: {name: Idris Corvane, pronouns: he, at: den}
    maud: {name: Maud Harrow, pronouns: she, at: lodging}
    rook: {name: Septimus Rook, pronouns: he, at: study}
    ysanne: {name: Ysanne Thorn, pronouns: she, at: shrine}
  skeptic:
    finch: {name: Dr Finch, pronouns: he, at: study}
    verity: {name: Verity Stroud, pronouns: she, at: study}
  friend:
    pip: {name: Pip, pronouns: he, at: commons}
    hattie: {name: Hattie Dunn, pronouns: she, at: lodging}
  rogue:
    slee: {name: Jasper Slee, pronouns: he, at: den}
    nessa: {name: Nessa Pike, pronouns: she, at: commons}
  believers:
    neighbours: {name: the neighbours, at: commons}
    travellers: {name: the travellers, at: lodging}
  doubters:
    officials: {name: the visiting officials, at: study}
    scholars: {name: the scholars, at: study}
  wonder:
    summer: {name: a stolen summer, at: stage, title: A Stolen Summer, trait: in bloom, aim: bring back one lost summer's day, appears: "Roses broke through the ground, and the air filled with bees.", ends: The roses browned and blew away.}
    dancers: {name: the dance of the dead, at: shrine, title: One Last Dance, trait: haunted, aim: call the dead back for one last dance, appears: "The dead came in two by two, in their best clothes.", ends: "The music stopped, and the dancers were dust."}
    stars: {name: a fall of stars, at: commons, title: The Stars Brought Low, trait: starlit, aim: bring the stars down within reach, appears: Stars hung at shoulder height and chimed when touched., ends: The stars went back where they belonged.}
  peril:
    sickness: {name: the warding against the grey fever, at: stage, title: The Grey Fever, threat: the grey fever will arrive within hours, aim: draw a line that the fever cannot cross, appears: "A line of white fire ran along the ground, and the air turned sweet."}
    hunt: {name: the warding against the Hunt, at: shrine, title: Horns on the Wind, threat: the Wild Hunt is about to ride through, aim: turn the Hunt aside, appears: "The horns faltered, and passed by to the north."}
  hazard:
    fumes: {name: a borrowed breath, at: vault, title: Bad Air, kind: foul air, trait: safe from the fumes, appears: "{who} took one long breath, and did not need another."}
  guise:
    cat: {name: the shape of a cat, title: Only the Cat, trait: a cat, aim: turn into a cat, appears: "{who} shrugged, and a grey cat stepped out of the clothes.", ends: The cat was abruptly a person on all fours.}
    double: {name: a borrowed face, title: A Borrowed Face, trait: disguised, aim: borrow an important face, appears: "{who} wiped off one face, and there was another under it.", ends: The borrowed face ran like wax.}
  treasure:
    ledger: {name: the black ledger, at: vault, title: The Black Ledger}
    casket: {name: the ivory casket, at: vault, title: The Ivory Casket}
  sensor:
    mirror: {name: the hidden mirror, at: study}
    spyglass: {name: the long spyglass, at: study}
  source:
    stone: {name: the humming stone, at: shrine}
    hearth: {name: the oldest hearth, at: lodging}
  channel:
    runner: {name: the message line}
  patter:
    testimonial: {name: a forged testimonial, skill: patter, uses: "{who} read out a glowing testimonial, written that morning."}
    prophecy: {name: an old prophecy, skill: storytelling, uses: "{who} recited an old prophecy, making it up as {they} went."}
    boast: {name: a confident boast, skill: acting, uses: "{who} boasted that it had worked perfectly well last time."}
  trapping:
    smoke: {name: the smoke pots, skill: stagecraft, uses: "{who} lit the smoke pots and let the shapes suggest themselves."}
    chalk: {name: the chalk diagram, skill: draughtsmanship, uses: "{who} chalked out a diagram too complicated to be wrong."}
    candles: {name: the ring of candles, skill: stagecraft, uses: "{who} set out forty candles, and lit them in a particular order."}
  talisman:
    beads: {name: the amber beads}
    knot: {name: the nine-fold knot}
    feather: {name: the heron's feather}
    nail: {name: the coffin nail}
  token:
    ring: {name: a signet ring}
    locket: {name: a silver locket}
    letter: {name: a signed letter}
  bolt:
    sparks: {name: a spray of sparks}
    frost: {name: a needle of frost}
    hammer: {name: an unseen hammer}
  drowse:
    poppy: {name: a breath of poppy}
    sandman: {name: a pinch of sleep}
  counter:
    unbinding: {name: an unbinding}
    cold_iron: {name: a word of cold iron}
  opener:
    knock: {name: a word of opening}
    rust: {name: a touch of rust}
  curse:
    withering: {name: the withering, at: shrine, title: The Withering}
    pins: {name: the curse of nine pins, at: shrine, title: Nine Pins}
  rite:
    salt: {name: a ring of salt}
    names: {name: a list of true names}
    blood: {name: three drops of blood}
    bell: {name: a bell rung backwards}
