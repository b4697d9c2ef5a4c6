cause: [Breach of contract]
parties:
  - {name: "Halloran Stainless Works, LLC", role: plaintiff}
  - {name: Two Herons Cider Co., role: defendant}
claims:
  - {words: [breach of contract], by: "Halloran Stainless Works, LLC", amount: 159000}
  - {words: [quantum meruit], by: "Halloran Stainless Works, LLC", amount: 21750}
  - {words: [replevin, return of the chiller], by: "Halloran Stainless Works, LLC", amount: null}
  - {words: [express warranty], by: Two Herons Cider Co., amount: 204300}
  - {words: [intentional interference], by: Two Herons Cider Co., amount: null}
  - {words: [prejudgment interest], by: "Halloran Stainless Works, LLC", amount: null, optional: true}
  - {words: [attorney fees], by: "Halloran Stainless Works, LLC", amount: null, optional: true}
witnesses:
  - {name: Bridget Halloran, party: "Halloran Stainless Works, LLC"}
  - {name: Tomás Nakagawa, party: Two Herons Cider Co.}
  - {name: Vandana S. Rao, party: Two Herons Cider Co.}
exhibits:
  - {words: [purchase agreement], party: "Halloran Stainless Works, LLC"}
  - {words: [delivery receipt], party: "Halloran Stainless Works, LLC"}
  - {words: [Invoice No. 2291], party: "Halloran Stainless Works, LLC"}
  - {words: [notice of revocation], party: Two Herons Cider Co.}
  - {words: [test report], party: Two Herons Cider Co.}
