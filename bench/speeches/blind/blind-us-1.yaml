format: moot-case/2
id: blind-us-1
title: Tidewell Seafood v. Norhaven Cold Storage
procedure: us-civil-bench
event_date: 2024-07-13
hearing_date: 2025-05-12
parties:
  - {id: tidewell, name: Tidewell Seafood, role: plaintiff, pleading: "Tidewell delivered sound scallops. Norhaven ignored a freezer alarm, and the scallops thawed and were ruined."}
  - {id: norhaven, name: Norhaven Cold Storage, role: defendant, pleading: "The scallops arrived partly thawed. Norhaven responded reasonably to a storm outage, and the loss is overstated."}
claims:
  - id: bailment
    title: Negligence of a warehouse
    by: tidewell
    against: [norhaven]
    amount: 84000
    elements:
      - {id: sound-delivery, statement: The scallops were in good condition when Tidewell delivered them to Norhaven.}
      - {id: careless, statement: Norhaven failed to use reasonable care in keeping the freezer cold.}
      - {id: cause, statement: The warming of Norhaven's freezer caused the scallops to spoil.}
      - {id: loss, statement: "Tidewell lost $84,000 on the scallops."}
agreed:
  - Tidewell delivered 6,000 pounds of scallops to Norhaven on July 8, 2024.
  - Norhaven stored the scallops in Freezer C.
  - A storm cut power to the warehouse at 11 p.m. on July 12, 2024.
exhibits:
  - {id: receipt, label: Exhibit 1, party: tidewell, title: Warehouse receipt, stipulated: true, text: "July 8, 2024. Received twelve pallets of scallops. Probe temperature minus 4 degrees Fahrenheit. Two pallets probed. No damage noted. Signed, Gus Pelletier."}
  - {id: log, label: Exhibit 2, party: tidewell, title: Freezer C log, stipulated: true, text: "July 13. The high temperature alarm sounded at 2:10 a.m. The alarm was silenced at 2:14 a.m. The freezer reached 46 degrees at 3 p.m. Cooling resumed at 6 p.m."}
  - {id: order, label: Exhibit 3, party: tidewell, title: Purchase order, stipulated: true, text: "Bellamy Hotels agrees to buy 6,000 pounds of scallops from Tidewell at $14 a pound, for a total of $84,000. Delivery is due July 20, 2024."}
  - {id: truck, label: Exhibit A, party: norhaven, title: Truck report, stipulated: true, text: "July 8, 2024. The refrigeration unit on Tidewell's truck was off for ninety minutes on the way to Norhaven. The driver reset the unit."}
witnesses:
  - id: okafor
    name: Nadia Okafor
    party: tidewell
    role: Owner of Tidewell
    statement:
      - I have owned Tidewell for eleven years. I inspected the scallops on the morning of July 8 and they were frozen solid. I did not ride with the truck.
      - Nobody from Norhaven called me until July 15. I went to the warehouse that day. The scallops were gray and smelled sour.
      - Bellamy Hotels canceled its order. I sold the spoiled scallops to a bait dealer for $3,000. I did not send any sample to a laboratory.
  - id: pelletier
    name: Gus Pelletier
    party: norhaven
    role: Norhaven's warehouse manager
    statement:
      - I manage the warehouse. I saw water stains on several cartons when the scallops arrived. I did not write the stains on the receipt.
      - The backup generator failed to start on the night of the storm. We had skipped its last two monthly tests. The night guard silenced the alarm and did not call me.
      - I learned of the outage at 8 a.m. on July 13. I ordered a rental generator within twenty minutes. Flooded roads delayed it until evening. Another customer's shrimp in Freezer C also spoiled.
