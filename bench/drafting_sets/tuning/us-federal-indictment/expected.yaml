cause: [wire fraud]
parties:
  - {name: United States of America, role: prosecution}
  - {name: Leopold Vask, role: defendant}
  - {name: Ruth Ann Pelletier, role: defendant}
claims:
  - {words: [conspiracy], by: United States of America, amount: null}
  - {words: [wire fraud], by: United States of America, amount: null}
witnesses: [{name: Carla Nwosu, party: United States of America}, {name: Edwin Marsh, party: United States of America}]
exhibits:
  - {words: [brochure], party: United States of America}
  - {words: [wire confirmation], party: United States of America}
  - {words: [email from Vask], party: United States of America}
stipulations: [{words: [interstate commerce]}, {words: [business records]}]
