cause: [股权转让纠纷]
parties:
  - {name: 阙明轩, role: plaintiff}
  - {name: 谌雅琴, role: defendant}
  - {name: 临海市启航教育科技有限公司, role: third_party}
claims:
  - {words: [股权转让款], by: 阙明轩, amount: 800000}
  - {words: [违约金], by: 阙明轩, amount: null}
  - {words: [律师费], by: 阙明轩, amount: 25000}
  - {words: [未披露债务], by: 谌雅琴, amount: 350000}
witnesses:
  - {name: 蔺春华, party: 谌雅琴}
exhibits:
  - {words: [股权转让协议], party: 阙明轩}
  - {words: [工商变更], party: 阙明轩}
  - {words: [委托代理合同], party: 阙明轩}
  - {words: [催款函], party: 谌雅琴}
