format: 1
settings:
  fete:
    name: Nether Wimbush, an English village on the day of the summer fete
    starts: ["11:00", "13:00"]
    places:
      green: {name: the green}
      marquee: {name: the produce tent}
      pub: {name: the Startled Hare}
      hall: {name: the village hall}
      cupboard: {name: the trophy cupboard}
      stones: {name: the standing stones}
      pond: {name: the water meadow}
      apiary: {name: the bee shed}
    routes:
      - {between: [green, marquee], id: flap, name: the tent flap, door: open}
      - {between: [green, pub], takes: 3 min}
      - {between: [green, hall], takes: 6 min}
      - {between: [hall, cupboard], name: the cupboard door}
      - {between: [green, stones], takes: 10 min}
      - {between: [green, pond], takes: 5 min}
      - {between: [pond, stones], takes: 4 min}
      - {between: [pub, apiary], takes: 2 min, name: the shed door}
    stock:
      magician:
        nigel: {name: Nigel Tapp, pronouns: he, at: pub, note: Second in everything for eleven years.}
        poppy: {name: Poppy Sandhu, pronouns: she, at: green, note: "Nine and three quarters, and has not been told that it is impossible."}
      mystic:
        thrupp: {name: Granny Thrupp, pronouns: she, at: pond, note: Her jam has never been beaten or analysed.}
        alf: {name: Alf the hedger, pronouns: he, at: stones, note: "Appears in the parish records for 1640, and in the photograph."}
      wizard:
        bellweather: {name: Canon Bellweather, pronouns: he, at: green, note: Was moved to a quiet parish after the incident.}
        pym: {name: Mrs Pym, pronouns: she, at: hall, note: "Chairs the committee, and something older."}
        fanshawe: {name: Major Fanshawe, pronouns: he, at: pub, note: Does not talk about which regiment.}
      skeptic:
        odgers: {name: Dr Odgers, pronouns: she, at: hall, note: Retired from forensics to judge vegetables.}
        grice: {name: Councillor Grice, pronouns: he, at: hall, note: Has not seen a risk assessment for any of this.}
      friend:
        maureen: {name: Maureen the postmistress, pronouns: she, at: green, note: Faster than the post.}
        colin: {name: Colin, pronouns: he, at: pub, note: Only came to do the tombola.}
      rogue:
        giles: {name: Giles Prowse, pronouns: he, at: pub, note: Has drawings for a bypass.}
        fenella: {name: Fenella Crake, pronouns: she, at: marquee, note: "From Upper Wimbush, and that says it all."}
      believers:
        morris: {name: the morris men, at: pub}
        infants: {name: the infant-school children, at: green}
      doubters:
        judges: {name: the county judges, at: hall}
      wonder:
        marrow: {name: a monstrous marrow, at: marquee, title: Best in Show, trait: full of marrow, aim: grow a marrow that nobody can place second, appears: "The marrow creaked, swelled, and lifted the tent off its pegs.", ends: The marrow sighed and was only a courgette.}
        dance: {name: the dance of the stones, at: stones, title: The Stones Step Out, trait: dancing, aim: get the standing stones dancing again, appears: "The stones pulled up their feet, bowed to their partners, and began.", ends: "The stones stood still, in slightly the wrong places."}
        sunshine: {name: a patch of sunshine, at: green, title: Weather Permitting, trait: sunny, aim: give the fete its first dry day since 1976, appears: "The rain parted at the edge of the green, and sun fell on the bunting.", ends: The drizzle resumed.}
        barrel: {name: a bottomless barrel, at: pub, title: Last Orders, trait: well stocked, aim: make the pub's last barrel outlast the brewery strike, appears: "The barrel filled its four hundredth pint, and gurgled for more glasses.", ends: "The barrel coughed, and was dry."}
        village: {name: the drowned village, at: pond, title: Lower Wimbush Rises, trait: full of bells, aim: raise Lower Wimbush from under the water meadow, appears: "A steeple came up through the buttercups, dripping, and struck thirteen.", ends: "The steeple sank with a small, rude noise."}
        pig: {name: a flying pig, at: green, title: When Pigs Fly, trait: overflown, aim: hold the squire to what he promised for when pigs fly, appears: "The prize sow took a short run, and cleared the church tower.", ends: "The sow came down in the bran tub."}
      peril:
        fairies: {name: the renewal of the bounds, at: stones, title: The Lease Is Up, threat: the fairies are about to foreclose on a thousand-year lease, aim: renew the bounds, appears: "There was a thin, furious sound of very small lawyers leaving."}
        worm: {name: the settling of the Worm, at: pond, title: The Wimbush Worm, threat: the brass band is about to wake the Wimbush Worm, aim: ward the water meadow, appears: "The meadow heaved once, and began to snore."}
      hazard:
        bees: {name: the queen-bee scent, at: apiary, title: The Bee Shed, kind: swarm, trait: beloved of bees, appears: "A passing bee saw {who_object}, and curtsied."}
      guise:
        goose: {name: the shape of a goose, title: Loose Goose, trait: a goose, aim: turn into a goose, appears: "{who} said something short, and it came out as a honk.", ends: "The goose was only a ratepayer, hissing."}
      treasure:
        cup: {name: the Wimbush Cup, at: cupboard, title: The Wimbush Cup}
        recipe: {name: the forbidden chutney recipe, at: cupboard, title: The Secret Ingredient}
      sensor:
        webcam: {name: the parish webcam, at: hall}
      source:
        ley: {name: the ley line, at: stones}
        well: {name: the wishing well, at: pond}
      channel:
        walkie: {name: the stewards' walkie-talkie}
      talisman:
        dolly: {name: the corn dolly}
        spoon: {name: the jam spoon}
      token:
        rosette: {name: a first-prize rosette}
      bolt:
        nettles: {name: a lash of nettles}
        hail: {name: a very local hailstorm}
      patter:
        tradition: {name: an invented tradition, skill: folklore, uses: "{who} explained that this had been done every year since the Conquest."}
