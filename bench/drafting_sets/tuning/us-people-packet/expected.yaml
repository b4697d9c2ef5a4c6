cause: [hit and run]
parties: [{name: People of the State of Caldera, role: prosecution}, {name: Skyler Montrose, role: defendant}]
claims:
  - {words: [hit and run], by: People of the State of Caldera, amount: null}
  - {words: [reckless driving], by: People of the State of Caldera, amount: null}
witnesses:
  - {name: Dale Whitcomb, party: People of the State of Caldera}
  - {name: Ren Ishida, party: People of the State of Caldera}
  - {name: Skyler Montrose, party: Skyler Montrose}
  - {name: Avery Lund, party: Skyler Montrose}
exhibits: [{words: [map], party: People of the State of Caldera}, {words: [repair estimate], party: Skyler Montrose}]
stipulations: [{words: [broken pelvis]}, {words: [timely manner]}, {words: [qualified as an expert]}, {words: [are accurate]}]
