format: moot-template/2
id: us-civil-claim
title: {en: Another civil claim, zh: 其他民事请求（通用）}
procedure: us-civil-bench
cause: The claim
