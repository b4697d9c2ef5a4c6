format: moot-case/2
id: emu-balloon
title: Tolliver v. Larkspur Balloon Tours
procedure: us-civil-bench
event_date: 2024-10-12
hearing_date: 2025-08-19
parties:
  - {id: tolliver, name: June Tolliver, role: plaintiff, pleading: A tour balloon flew low over her pens and stampeded her emus into a fence.}
  - {id: larkspur, name: Larkspur Balloon Tours, role: defendant, pleading: "Any descent was forced by an emergency, and a coyote may have panicked the birds."}
claims:
  - id: negligence
    title: Negligent operation of an aircraft
    by: tolliver
    against: [larkspur]
    amount: 21500
    elements:
      - {id: flew-low, statement: The balloon passed over the pens at less than 500 feet.}
      - {id: caused-panic, statement: The balloon caused the emus to stampede.}
  - id: emergency
    title: Sudden emergency
    by: larkspur
    defeats: [negligence]
    elements:
      - {id: forced-down, statement: An unforeseen emergency forced the pilot to descend.}
agreed:
  - Larkspur's balloon Marigold crossed the Tolliver ranch at about 7:40 a.m. on October 12, 2024.
  - Eleven emus died that morning after running into a wire fence.
exhibits:
  - id: track
    label: Exhibit 1
    party: tolliver
    title: Flight recorder summary
    text: The flight lasted 68 minutes. Height above ground at the emu pens was 140 feet. No equipment fault or sudden change of wind was recorded.
  - id: warden
    label: Exhibit 2
    party: larkspur
    title: Game warden's note
    text: I visited the ranch on October 13. There were coyote tracks of uncertain age outside the east fence. None of the carcasses had bite marks.
witnesses:
  - id: ruiz
    name: Mateo Ruiz
    party: tolliver
    role: A hand at the Tolliver ranch
    statement:
      - I have worked for June Tolliver for eight years, and she is my mother-in-law. We kept seventy birds and sold their oil.
      - That morning I was filling the water troughs and the birds were feeding quietly. I had left my glasses in the bunkhouse.
      - The balloon came over at barely twice the height of our seventy-foot windmill. The instant its burner roared, the whole flock bolted away from it.
      - I waved my hat and shouted at the pilot. I took no pictures because my phone was dead.
      - A coyote had spooked the flock once in September. I saw no coyote on the morning of the flight.
      - I called the veterinarian, Dr. Sandoval, who arrived at nine. I had been meaning to fix a sagging stretch of the fence since spring.
  - id: keane
    name: Bridget Keane
    party: larkspur
    role: The balloon's pilot
    statement:
      - I hold a commercial balloon certificate and have logged 1,300 hours. I launched from the county fairground with five passengers.
      - The ranch is marked in red on our company map. I did not look at the map that day.
      - I usually cross farmland at a thousand feet. Over the pens my altimeter showed about 150 feet above the ground.
      - I came down by choice because a passenger wanted photographs of the pond. A pilot light had flickered at launch. Both burners worked normally in the air, and the wind was steady.
      - I gave one burn of ten seconds to climb away. I thought a few of the birds were already running before I fired it.
      - We landed in a hayfield and had the usual champagne toast. I made no report until the owner rang me on Monday.
