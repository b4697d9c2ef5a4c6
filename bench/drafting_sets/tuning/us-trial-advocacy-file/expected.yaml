cause: [negligent operation]
parties: [{name: Casey Dunmore, role: plaintiff}, {name: Alcott Valley Transit Authority, role: defendant}]
claims: [{words: [negligent operation], by: Casey Dunmore, amount: [85000, null]}, {words: [negligent training], by: Casey Dunmore, amount: [85000, null]}]
witnesses:
  - {name: Casey Dunmore, party: Casey Dunmore}
  - {name: Sasha Whitlow, party: Casey Dunmore}
  - {name: Robin Achterberg, party: Alcott Valley Transit Authority}
  - {name: Morgan Pell, party: Alcott Valley Transit Authority}
exhibits:
  - {words: [camera stills], party: Casey Dunmore}
  - {words: [hospital bill], party: Casey Dunmore}
  - {words: [training record], party: Alcott Valley Transit Authority}
  - {words: [route map]}
stipulations: [{words: [course of her employment]}, {words: [are authentic]}]
