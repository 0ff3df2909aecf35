format: 1
settings:
  caravanserai:
    name: the Last Well, a walled halt on the salt road, eleven days from anywhere
    starts: ["05:00", "16:00", "19:00"]
    places:
      court: {name: the great courtyard}
      bazaar: {name: the bazaar}
      stables: {name: the camel lines}
      tower: {name: the astronomers' tower}
      treasury: {name: the toll treasury}
      cistern: {name: the dry cistern}
      gate: {name: the east gate}
      kiln: {name: the glass kiln}
    routes:
      - {between: [court, bazaar], takes: 2 min}
      - {between: [court, stables], takes: 3 min}
      - {between: [court, tower], takes: 7 min}
      - {between: [tower, treasury], takes: 2 min, name: the brass door}
      - {between: [court, cistern], takes: 4 min, id: grate, name: the cistern grate, door: closed}
      - {between: [court, gate], takes: 5 min}
      - {between: [stables, gate], takes: 2 min}
      - {between: [bazaar, kiln], takes: 2 min, name: the kiln door}
    stock:
      magician:
        zafir: {name: Zafir the Unhanged, pronouns: he, at: bazaar, note: Tells it differently every night.}
        nahla: {name: Nahla, pronouns: she, at: stables, note: A camel girl who is owed a kingdom.}
      mystic:
        tariq: {name: Mother Tariq, pronouns: she, at: cistern, note: Can smell water a day's ride off.}
        bahram: {name: Blind Bahram, pronouns: he, at: gate, note: Has guided ninety caravans and lost one.}
      wizard:
        shirin: {name: Shirin the Sealer, pronouns: she, at: bazaar, note: Travels with seven jars and opens none.}
        kasim: {name: Vizier Kasim, pronouns: he, at: tower, note: Exiled for being right.}
        tamur: {name: Tamur the Burnt, pronouns: he, at: stables, note: Guards whoever paid last.}
      skeptic:
        farida: {name: Farida the astronomer, pronouns: she, at: tower, note: Wrote the standard work on mirages.}
        yusuf: {name: Judge Yusuf, pronouns: he, at: tower, note: Requires two witnesses for a sunrise.}
      friend:
        idris: {name: Little Idris, pronouns: he, at: court, note: Carries tea and news.}
        mina: {name: Mina the baker, pronouns: she, at: bazaar, note: Feeds anyone with a story.}
      rogue:
        harun: {name: Harun the waterman, pronouns: he, at: bazaar, note: Prays nightly for drought.}
        zuleika: {name: Zuleika the Ringed, pronouns: she, at: stables, note: Buys stranded caravans by weight.}
      believers:
        pilgrims: {name: the pilgrims, at: court}
        drovers: {name: the camel drivers, at: stables}
      doubters:
        assessors: {name: the toll assessors, at: tower}
      wonder:
        river: {name: the buried river, at: cistern, title: The River Under the Salt, trait: brimming, aim: call the buried river back into the cistern, appears: "Black water climbed the cistern steps, with small blind fish in it.", ends: The water was only a shimmer on hot stone.}
        city: {name: the mirage city, at: gate, title: The City at the Gate, trait: open on the mirage, aim: make the mirage city stand still long enough to enter, appears: "The mirage drew up to the gate, and lowered a bridge.", ends: The domes wavered and slid back to the horizon.}
        snowfall: {name: a desert snowfall, at: court, title: Snow on the Salt Road, trait: snowbound, aim: show a dying prince the snow of his homeland, appears: "Snow came down on the courtyard, and the camels screamed at it.", ends: The snow was only blown salt.}
        garden: {name: a night garden, at: bazaar, title: The Garden in the Bazaar, trait: in flower, aim: grow a whole garden from one pomegranate seed, appears: "Vines climbed the awnings, and every stall hung heavy with pomegranates.", ends: "The garden was the pattern on a carpet."}
        camels: {name: the talking camels, at: stables, title: What the Camels Saw, trait: full of talk, aim: have the camels testify to what became of the lost caravan, appears: "The oldest camel cleared its throat, and asked where it should begin.", ends: "The camels went back to chewing."}
        moon: {name: a captive moon, at: cistern, title: The Moon in the Well, trait: moonlit, aim: draw the moon down into the cistern as a bride-price, appears: "The sky went dark, and the moon lay at the bottom of the cistern, turning slowly.", ends: "The moon was only a dropped coin."}
      peril:
        storm: {name: the warding of the gate, at: gate, title: The Red Wind, threat: the red wind is about to bury the halt, aim: ward the east gate, appears: "The wall of sand split on the gate, and went by on either side."}
        thirst: {name: the resealing of the cistern, at: cistern, title: What Drank the Well, threat: the thing that drank the well is about to come up for more, aim: renew the seal on the cistern, appears: "The seal glowed, and far below something turned over and slept."}
      hazard:
        heat: {name: the salamander skin, at: kiln, title: The Glass Kiln, kind: heat, trait: fireproof, appears: "{who} picked up a live coal, and found it pleasantly cool."}
      guise:
        envoy: {name: the likeness of the royal envoy, title: The Envoy Is Early, trait: the royal envoy, aim: become the royal envoy, appears: "{who} straightened, and {their} rags were cloth of gold.", ends: The cloth of gold was only a horse blanket.}
      treasure:
        map: {name: the map of the hidden wells, at: treasury, title: The Map of Wells}
        jar: {name: the eighth jar, at: treasury, title: The Eighth Jar}
      sensor:
        lenses: {name: the tower's great lens, at: tower}
      source:
        drip: {name: the last drip of the spring, at: cistern}
        fire: {name: the travellers' fire, at: court}
      channel:
        mirrors: {name: the signal mirrors}
      talisman:
        flask: {name: the flask of first rain}
        rose: {name: the desert rose}
      bolt:
        sand: {name: a scourge of sand}
        noon: {name: a splinter of noon}
      patter:
        tale: {name: a tale within a tale, skill: storytelling, uses: "{who} began a tale, and another inside it, until nobody was sure which they were in."}
