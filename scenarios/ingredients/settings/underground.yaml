format: 1
settings:
  underground:
    name: Coldharbour Junction, a city station after the last train
    starts: ["23:00", "00:30"]
    places:
      concourse: {name: the concourse}
      platform: {name: the disused platform}
      control: {name: the control room}
      property: {name: the lost property office}
      cafe: {name: the all-night cafe}
      arches: {name: the railway arches}
      roof: {name: the station roof}
      tunnel: {name: the flooded tunnel}
    routes:
      - {between: [concourse, platform], takes: 5 min}
      - {between: [concourse, control], takes: 6 min}
      - {between: [concourse, property], takes: 2 min, name: the steel shutter}
      - {between: [concourse, cafe], takes: 2 min, id: cafe_door, name: the cafe door, door: open}
      - {between: [concourse, arches], takes: 6 min}
      - {between: [cafe, arches], takes: 3 min}
      - {between: [concourse, roof], takes: 8 min}
      - {between: [platform, tunnel], takes: 2 min, name: the flood door}
    stock:
      magician:
        dez: {name: Dez Okoro, pronouns: he, at: arches, note: "Does card tricks for change, and has lately stopped needing the cards."}
        marnie: {name: Marnie Vale, pronouns: she, at: cafe, note: Paints things on walls that are gone by morning.}
      mystic:
        bea: {name: Pigeon Bea, pronouns: she, at: roof, note: "Knows what the birds know, which is everything."}
        solomon: {name: Solomon the cleaner, pronouns: he, at: platform, note: Has mopped the same sigil into the floor since 1988.}
      wizard:
        kestrel: {name: Nora Kestrel, pronouns: she, at: cafe, note: "Finds lost things, cash in advance."}
        lazlo: {name: Mr Lazlo, pronouns: he, at: arches, note: Holds the lease on everything below street level.}
        achebe: {name: Sergeant Achebe, pronouns: she, at: control, note: The whole of the transport police's other department.}
      skeptic:
        dunmore: {name: Controller Dunmore, pronouns: he, at: control, note: "If it is not in the timetable, it did not happen."}
        rao: {name: Dr Rao, pronouns: she, at: control, note: A structural engineer on overtime.}
      friend:
        tash: {name: Tash, pronouns: she, at: cafe, note: Works nights and films everything.}
        wilf: {name: Old Wilf, pronouns: he, at: concourse, note: Missed his train in 1974.}
      rogue:
        crispin: {name: Crispin Hale, pronouns: he, at: cafe, note: "Has plans for luxury flats, and needs the site empty."}
        jinx: {name: Jinx, pronouns: she, at: arches, note: Sells other people's luck.}
      believers:
        clubbers: {name: the stranded clubbers, at: cafe}
        sleepers: {name: the rough sleepers, at: arches}
      doubters:
        engineers: {name: the night engineers, at: control}
      wonder:
        train: {name: the ghost train, at: platform, title: The Last Train, trait: in service, aim: bring in the train that vanished in 1940, appears: "A wooden train sighed in at the platform, and its passengers looked at their watches.", ends: The rails were rust again.}
        forest: {name: the old forest, at: concourse, title: What Was Here Before, trait: forested, aim: bring back the forest that the station was built on, appears: "Oaks shouldered up through the tiles, and a deer looked at the departures board.", ends: The oaks were iron pillars again.}
        sky: {name: the true night sky, at: roof, title: Lights Out, trait: starlit, aim: give the city its stars back, appears: "The orange glow peeled away, and there was the whole Milky Way.", ends: The sky went back to orange.}
        commuters: {name: the dead commuters, at: concourse, title: Rush Hour, trait: haunted, aim: let the dead of the last crash finish their journey home, appears: "The barriers opened for nobody, and then for three hundred people in wet hats.", ends: "The barriers snapped shut on empty air."}
        tiger: {name: a painted tiger, at: arches, title: Wet Paint, trait: prowled, aim: let the tiger off the wall, appears: "The tiger peeled itself off the brickwork, still wet, and yawned.", ends: "The tiger was only a stain on the bricks."}
        seaside: {name: the seaside, at: cafe, title: Day Return, trait: by the sea, aim: take the night shift to the seaside without leaving the cafe, appears: "Sand blew in under the tables, and the tide came up to the counter.", ends: "The sea was only a spilled mop bucket."}
      peril:
        river: {name: the binding of the lost river, at: platform, title: The Lost River, threat: the river that they bricked over is about to take the line back, aim: bind the water for another year, appears: "The water stopped at the platform edge, and stood behind the yellow line."}
        rats: {name: the warding of the arches, at: arches, title: The Rat King's Rent, threat: the Rat King is coming for his back rent, aim: ward the arches, appears: "Ten thousand small feet stopped dead, and went the other way."}
      hazard:
        flood: {name: the gill trick, at: tunnel, title: Below the Waterline, kind: rising water, trait: gilled, appears: "Three neat slits opened under {whose} collar."}
      guise:
        inspector: {name: the look of a ticket inspector, title: Tickets Please, trait: a ticket inspector, aim: become the sort of official whom nobody looks in the eye, appears: "{who} sighed, and had always worked here.", ends: The uniform was only a bin bag and a lanyard.}
      treasure:
        umbrella: {name: Death's umbrella, at: property, title: Unclaimed After Ninety Days}
        ticket: {name: the underworld return ticket, at: property, title: Valid for One Return}
      sensor:
        cctv: {name: the security camera, at: control}
      source:
        rail: {name: the live rail, at: platform}
        roost: {name: the great roost, at: roof}
      channel:
        radio: {name: the staff radio}
      talisman:
        punch: {name: the brass ticket punch}
        keys: {name: the ring of dead keys}
      token:
        card: {name: a season ticket}
      bolt:
        volts: {name: a jolt of stolen current}
        glass: {name: a gust of broken glass}
      patter:
        permit: {name: a filming permit, skill: patter, uses: "{who} waved a filming permit, and said that it was all for an advert."}
      trapping:
        cones: {name: the cones and hazard tape, skill: stagecraft, uses: "{who} put out cones and tape until it looked official."}
