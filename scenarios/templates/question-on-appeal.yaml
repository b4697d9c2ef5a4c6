format: moot-template/2
id: question-on-appeal
title: {en: A question of law on appeal, zh: 就法律问题上诉}
procedure: us-appeal
cause: Appeal
