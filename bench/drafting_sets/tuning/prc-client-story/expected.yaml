parties: [{name: 唐雪梅, role: plaintiff}, {name: 龚建国, role: defendant}]
claims: [{words: [归还], by: 唐雪梅, amount: 60000}, {words: [利息], by: 唐雪梅, amount: 3000}]
witnesses: [{name: 李丹, party: 唐雪梅}]
exhibits: [{words: [借条], optional: true}]
