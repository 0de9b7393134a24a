target datalayout = "e-i8:32:32-f80:96:96"
