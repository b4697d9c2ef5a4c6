format: moot-template/2
id: prc-offence
title: {en: Another offense (general), zh: 其他罪名（通用）}
procedure: prc-criminal
cause: 指控之罪
