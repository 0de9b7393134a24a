target datalayout = "e-po1:32:32-ve"
