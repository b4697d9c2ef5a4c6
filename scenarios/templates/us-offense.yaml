format: moot-template/2
id: us-offense
title: {en: Another offense, zh: 其他罪名（通用）}
procedure: us-criminal-bench
cause: The offense charged
