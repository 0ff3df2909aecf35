format: 1
settings:
  starship:
    name: the Long Patience, a colony ship in the ninth generation of a six-generation voyage
    starts: ["02:00", "09:00", "21:00"]
    places:
      spine: {name: the spine corridor}
      mess: {name: the mess hall}
      farm: {name: the algae gardens}
      bridge: {name: the bridge}
      archive: {name: the founders' vault}
      dome: {name: the observation dome}
      engines: {name: the engine room}
      core: {name: the reactor gallery}
    routes:
      - {between: [spine, mess], takes: 2 min, id: mess_hatch, name: the mess hatch, door: open}
      - {between: [spine, farm], takes: 4 min}
      - {between: [spine, bridge], takes: 8 min}
      - {between: [bridge, archive], name: the vault hatch}
      - {between: [spine, dome], takes: 5 min}
      - {between: [spine, engines], takes: 7 min}
      - {between: [farm, engines], takes: 3 min, name: the crawlway}
      - {between: [engines, core], name: the shield door}
    stock:
      magician:
        juno: {name: Juno Adeyemi, pronouns: she, at: mess, note: "Teaches Earth Studies, and embroiders."}
        kip: {name: Kip Sixdeck, pronouns: he, at: farm, note: "Not on the manifest, and never has been."}
      mystic:
        oye: {name: Grandmother Oye, pronouns: she, at: farm, note: Remembers someone who remembered rain.}
        tally: {name: Brother Tally, pronouns: he, at: engines, note: Sings the maintenance manual at the proper hours.}
      wizard:
        vashti: {name: Chief Vashti, pronouns: she, at: engines, note: Ran out of spare parts years ago and has told nobody.}
        ilyan: {name: Navigator Ilyan, pronouns: he, at: dome, note: Knows why the ship is late.}
        renko: {name: Marshal Renko, pronouns: she, at: bridge, note: Keeps order by means not in the charter.}
      skeptic:
        sato: {name: Dr Sato, pronouns: she, at: bridge, note: Puts it all down to carbon dioxide.}
        brandt: {name: Auditor Brandt, pronouns: he, at: bridge, note: Can account for every gram aboard.}
      friend:
        mouse: {name: Mouse, pronouns: she, at: spine, note: Grew up in the ducts.}
        osei: {name: Cook Osei, pronouns: he, at: mess, note: "Has two hundred recipes, all algae."}
      rogue:
        dace: {name: Purser Dace, pronouns: he, at: mess, note: Sells air on credit.}
        lux: {name: Lux Varga, pronouns: she, at: dome, note: Has the only working lifeboat.}
      believers:
        hands: {name: the deckhands, at: mess}
        children: {name: the ninth-generation children, at: farm}
      doubters:
        officers: {name: the watch officers, at: bridge}
      wonder:
        rain: {name: the first rain, at: farm, title: The First Rain, trait: rainy, aim: make it rain for people who have never seen weather, appears: "Clouds gathered under the ceiling, and it rained on the algae.", ends: The rain was only a leaking coolant pipe.}
        planet: {name: a blue world, at: dome, title: Landfall, trait: in sight of land, aim: put a living planet in the window, appears: "A blue world rose in the glass, close enough to show its rivers.", ends: There was only the usual dark in the glass.}
        feast: {name: the founders' feast, at: mess, title: Real Bread, trait: laid for a feast, aim: conjure a dinner that is not algae, appears: "The trays filled with bread, peaches and things that nobody could name.", ends: It was algae again.}
        whbarrel: {name: a star whale, at: dome, title: Something Alongside, trait: in company, aim: show the ship that it is not alone, appears: "An eye the size of a hatch slid past the glass, and looked in kindly.", ends: "The whale was only a smear on the glass."}
        birds: {name: the wild birds, at: spine, title: Dawn Chorus, trait: full of birdsong, aim: let loose the birds from the picture books, appears: "Sparrows burst from every vent, and went down the corridor like thrown gravel.", ends: "The birdsong was only a dry bearing in a fan."}
        captain: {name: the first captain, at: engines, title: The Old Man's Orders, trait: haunted, aim: ask the first captain why the ship never stopped, appears: "A man in a uniform from the murals stepped out of the steam, and asked for a report.", ends: "The captain was steam again."}
      peril:
        flare: {name: the warding of the dome, at: dome, title: The Flare, threat: a stellar flare is about to cook the forward decks, aim: ward the dome, appears: "The flare broke over the dome like surf, and nothing came through."}
        knocker: {name: the sealing of the hull, at: engines, title: Something on the Hull, threat: the thing that has been knocking on the hull is about to find the hatch, aim: seal the engine room, appears: "The knocking slowed, moved aft, and stopped."}
      hazard:
        rads: {name: a leaden skin, at: core, title: The Hot Deck, kind: radiation, trait: lead-skinned, appears: "{whose} skin turned dull and grey, and the counter stopped ticking."}
      guise:
        drone: {name: the shape of a cleaning drone, title: Routine Maintenance, trait: a cleaning drone, aim: pass for a cleaning drone, appears: "{who} folded up small, and trundled off humming.", ends: The drone was plainly someone crouching and humming.}
      treasure:
        seed: {name: the last apple seed, at: archive, title: The Last Seed}
        order: {name: the founders' sealed order, at: archive, title: Sealed Orders}
      sensor:
        monitor: {name: the deck monitor, at: bridge}
      source:
        hum: {name: the hum of the drive, at: engines}
        soil: {name: the tray of Earth soil, at: farm}
      channel:
        intercom: {name: the intercom}
      talisman:
        spanner: {name: the founder's spanner}
        pebble: {name: the pebble from Earth}
      token:
        tag: {name: an air-ration tag}
      bolt:
        arc: {name: a live arc}
        vacuum: {name: a pocket of vacuum}
      patter:
        bulletin: {name: a faked ship's bulletin, skill: jargon, uses: "{who} read out a faked bulletin about a scheduled test, in the flat voice of the ship."}
      trapping:
        projector: {name: the classroom projector, skill: tinkering, uses: "{who} rigged the classroom projector to show what was coming."}
      rite:
        cable: {name: a circle of copper cable}
        manifest: {name: the names of nine generations}
