; A mark elsewhere is text: ﻿
@g = global [3 x i8] c"﻿"
