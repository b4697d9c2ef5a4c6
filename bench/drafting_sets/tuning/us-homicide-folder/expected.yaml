cause: [manslaughter]
parties: [{name: Commonwealth of Verrin, role: prosecution}, {name: Jessamy Thorne, role: defendant}]
claims: [{words: [voluntary manslaughter], by: Commonwealth of Verrin, amount: null}, {words: [tampering], by: Commonwealth of Verrin, amount: null}]
witnesses:
  - {name: Imani Okonjo, party: Commonwealth of Verrin}
  - {name: Felix Baran, party: Commonwealth of Verrin}
  - {name: Jessamy Thorne, party: Jessamy Thorne}
  - {name: Lev Aronowitz, party: Jessamy Thorne}
exhibits: [{words: [keycard log, access log]}, {words: [text messages], party: Commonwealth of Verrin}]
stipulations: [{words: [died of injuries]}, {words: [keycard log]}, {words: [Fourth Amendment]}]
